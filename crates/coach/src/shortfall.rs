use crate::{trace::Trace, verdict::loss};
use reversi_protocol::Line;
use reversi_rules::{Position, Square};

/// The engine's line after a move, beside its line after a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// Where both lines start.
    pub position: Position,
    /// The worse move and best play after it.
    pub worse: Line,
    /// The better move and best play after it.
    pub better: Line,
}

impl Shortfall {
    /// Pairs two lines, if both are legal and start with a disc.
    pub fn new(position: Position, worse: &Line, better: &Line) -> Option<Self> {
        let fits = |line: &Line| line.moves.first()?.square().and(Trace::new(position, &line.moves));
        fits(worse).and(fits(better)).map(|_| Self { position, worse: worse.clone(), better: better.clone() })
    }

    /// The discs between the two moves.
    pub fn loss(&self) -> u32 {
        loss(self.worse.score, self.better.score)
    }

    /// The move that is better.
    pub fn better_move(&self) -> Option<Square> {
        self.better.moves.first()?.square()
    }
}
