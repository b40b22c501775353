use crate::{Assessment, Report, ReviewedMove};
use reversi_protocol::{Analysis, Effort, Task};
use reversi_rules::{Game, Ply};
use std::{error::Error, fmt};

/// How far the coach looks: as far as a hint, so that the two agree.
pub const EFFORT: Effort = Effort::HINT;

/// A game under review. It asks and is answered, so any number of engines can serve it, in any order.
///
/// It asks from the end of the game backwards: the exact verdicts come first, and each search finds the one after
/// it in the hash table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    report: Report,
    /// The moves that no engine has been given, the next one last.
    waiting: Vec<Ticket>,
}

/// Pairs an answer with its question: the index of a move in the [`Report`].
pub type Ticket = usize;

/// An answer that is not about the position and move asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnusableAnswer;

impl Review {
    /// Starts on the whole line through the game's cursor.
    pub fn new(game: &Game) -> Self {
        let reviewed =
            |ply: Ply| Some(ReviewedMove { position: ply.before, square: ply.played.square()?, assessment: None });
        let moves: Vec<_> = game.line().filter_map(reviewed).collect();
        Self { waiting: (0..moves.len()).collect(), report: Report { moves } }
    }

    /// The next question for an idle engine, unless all have been handed out.
    pub fn next_task(&mut self) -> Option<(Ticket, Task)> {
        let ticket = self.waiting.pop()?;
        let ReviewedMove { position, square, .. } = self.report.moves[ticket];
        Some((ticket, Task::Analyse { position, also: square.to_set(), effort: EFFORT, budget: None, stream: false }))
    }

    /// Takes an engine's answer. One that is refused changes nothing.
    pub fn answer(&mut self, ticket: Ticket, analysis: &Analysis) -> Result<(), UnusableAnswer> {
        let asked = self.report.moves.get(ticket).ok_or(UnusableAnswer)?;
        let assessment = Assessment::new(asked.position, asked.square, analysis).ok_or(UnusableAnswer)?;
        self.report.moves[ticket].assessment = Some(assessment);
        self.waiting.retain(|&waiting| waiting != ticket);
        Ok(())
    }

    /// Takes back a question whose engine was stopped or failed, to be asked next.
    pub fn ask_again(&mut self, ticket: Ticket) {
        let is_open = self.report.moves.get(ticket).is_some_and(|reviewed| reviewed.assessment.is_none());
        if is_open && !self.waiting.contains(&ticket) {
            self.waiting.push(ticket);
        }
    }

    /// What is known so far.
    pub fn report(&self) -> &Report {
        &self.report
    }
}

impl fmt::Display for UnusableAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the engine's answer does not fit the move under review")
    }
}

impl Error for UnusableAnswer {}
