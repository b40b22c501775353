use crate::{Finding, Idea, contrast::Contrast, ideas, verdict::loss};
use reversi_protocol::Line;
use reversi_rules::{Move, Position, Square};

/// Why one move is worse than another: the engine's line after each, and what differs between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Where both lines start.
    pub position: Position,
    /// The worse move and best play after it.
    pub worse: Line,
    /// The better move and best play after it.
    pub better: Line,
    /// The idea that the lines establish. With none, the reason is the better line and what it gains.
    pub finding: Option<Finding>,
}

/// How much of the better line is shown where no idea says.
const PLAIN_PLIES: usize = 5;

impl Reason {
    /// Compares two lines, if both are legal and start with a disc.
    pub fn new(position: Position, worse: &Line, better: &Line) -> Option<Self> {
        let contrast = Contrast::new(position, &worse.moves, &better.moves, loss(worse.score, better.score))?;
        Some(Self { position, worse: worse.clone(), better: better.clone(), finding: ideas::find(&contrast) })
    }

    /// The idea, if one is established.
    pub fn idea(&self) -> Option<Idea> {
        self.finding.map(|finding| finding.idea)
    }

    /// The discs between the two moves.
    pub fn loss(&self) -> u32 {
        loss(self.worse.score, self.better.score)
    }

    /// The move that is better.
    pub fn better_move(&self) -> Option<Square> {
        self.better.moves.first()?.square()
    }

    /// The moves to draw from the worse line and from the better one: as many as show the idea.
    pub fn lines_to_draw(&self) -> [&[Move]; 2] {
        let [worse, better] = self.finding.map_or([1, PLAIN_PLIES], |finding| finding.plies);
        [(&self.worse, worse), (&self.better, better)].map(|(line, plies)| &line.moves[..plies.min(line.moves.len())])
    }
}
