use crate::{Explanation, Inquiry, Merit, UnusableAnswer, verdict::loss};
use reversi_protocol::{Analysis, Line, Task};
use reversi_rules::{Position, SquareSet};
use reversi_text::Catalogue;

/// A smaller gap between two moves is too little to hang a cause on.
const LEAST_GAP: u32 = 3;
/// So many of the other moves are looked into, which keeps the wait short.
const ALTERNATIVES: usize = 3;

/// The search for the point of a hint: what the best move does that the strongest of the worse moves do not. It asks
/// and is answered, like the [`Inquiry`]s that it is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    merit: Merit,
    /// Those that may yet find a cause, the next one last.
    inquiries: Vec<Inquiry>,
}

impl Advice {
    /// Starts on the answer to [`every_move_task`](crate::every_move_task), unless the side to move has no move.
    pub fn new(position: Position, analysis: &Analysis) -> Option<Self> {
        let best = analysis.lines.first()?;
        let merit = Merit::of(position, best.moves.first()?.square()?)?;
        let mut inquiries = Vec::new();
        if !merit.feat.speaks_for_itself() {
            let worse = analysis.lines.iter().filter(|line| loss(line.score, best.score) >= LEAST_GAP);
            let inquire = |line: &Line| Inquiry::new(position, line.moves.first()?.square()?, analysis);
            inquiries.extend(worse.take(ALTERNATIVES).filter_map(inquire));
            inquiries.reverse();
        }
        let mut advice = Self { merit, inquiries };
        advice.drop_fruitless();
        Some(advice)
    }

    /// The question that is open, until the point is known.
    pub fn task(&self) -> Option<Task> {
        self.inquiries.last()?.task()
    }

    /// Takes the answer to that question. One that is refused changes nothing.
    pub fn answer(&mut self, analysis: &Analysis) -> Result<(), UnusableAnswer> {
        self.inquiries.last_mut().ok_or(UnusableAnswer)?.answer(analysis)?;
        self.drop_fruitless();
        Ok(())
    }

    /// The cause that makes the best move better than another, if one was found.
    pub fn explanation(&self) -> Option<Explanation> {
        self.inquiries.last()?.explanation()
    }

    /// The squares that the sentence is about, other than the move itself.
    pub fn marked(&self) -> SquareSet {
        if self.task().is_some() {
            return SquareSet::EMPTY;
        }
        self.explanation().map_or(self.merit.marked, |explanation| explanation.marked) - self.merit.square.to_set()
    }

    /// What is good about the move. While a question is open, that is only its [`Merit`].
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        match self.explanation() {
            Some(explanation) => explanation.advice(self.merit.position, catalogue),
            None => self.merit.sentence(catalogue),
        }
    }

    fn drop_fruitless(&mut self) {
        while self.explanation().is_some_and(|explanation| explanation.cause.is_none()) {
            self.inquiries.pop();
        }
    }
}
