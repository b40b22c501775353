use crate::{
    Explanation, UnusableAnswer,
    causes::{self, Case, Experiment},
};
use reversi_protocol::{Analysis, Line, Task};
use reversi_rules::{Position, Square};

/// The search for the cause of one mistake. It asks for one experiment at a time, and its [`Explanation`] follows
/// from the answers alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    position: Position,
    worse: Line,
    better: Line,
    results: Vec<(Experiment, Analysis)>,
    /// The explanation, or the experiment that it waits for.
    outcome: Result<Explanation, Experiment>,
}

impl Inquiry {
    /// Starts on a move, if the analysis is of this position, values the move, and has a better one.
    pub fn new(position: Position, played: Square, analysis: &Analysis) -> Option<Self> {
        let (worse, better) = (analysis.line_after(played.into())?.clone(), analysis.lines.first()?.clone());
        // An analysis of every move is the first experiment, already made.
        let options = Experiment::every_move(position);
        let results = Vec::from_iter(options.is_answered_by(analysis).then(|| (options, analysis.clone())));
        let outcome = causes::find(&Case::new(position, &worse, &better, &results)?);
        Some(Self { position, worse, better, results, outcome })
    }

    /// The question that is open, until the inquiry has ended.
    pub fn task(&self) -> Option<Task> {
        self.outcome.as_ref().err().map(|experiment| experiment.task())
    }

    /// Takes the answer to that question. One that is refused changes nothing.
    pub fn answer(&mut self, analysis: &Analysis) -> Result<(), UnusableAnswer> {
        let &asked =
            self.outcome.as_ref().err().filter(|asked| asked.is_answered_by(analysis)).ok_or(UnusableAnswer)?;
        self.results.push((asked, analysis.clone()));
        let case = Case::new(self.position, &self.worse, &self.better, &self.results).ok_or(UnusableAnswer)?;
        self.outcome = causes::find(&case);
        Ok(())
    }

    /// What was found, once no question is open.
    pub fn explanation(&self) -> Option<Explanation> {
        self.outcome.clone().ok()
    }

    /// Asks every question in turn, of an engine that answers at once.
    pub fn run(mut self, mut ask: impl FnMut(Task) -> Analysis) -> Result<Explanation, UnusableAnswer> {
        loop {
            match self.outcome {
                Ok(explanation) => return Ok(explanation),
                Err(experiment) => self.answer(&ask(experiment.task()))?,
            }
        }
    }
}
