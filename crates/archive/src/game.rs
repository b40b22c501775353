use reversi_play::{Contest, ContestId, stored};
use reversi_protocol::Level;
use reversi_rules::{Color, Outcome, Variant};

/// A finished or set-aside game. It carries a summary, so that thousands can be counted without replaying any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    /// The game's own.
    pub id: ContestId,
    /// The size and the goal.
    pub variant: Variant,
    /// The computer's colour, or `None` with two players.
    pub computer: Option<Color>,
    /// How well the computer played.
    pub level: Level,
    /// `None` if it was set aside.
    pub outcome: Option<Outcome>,
    pub(crate) stored: String,
}

impl KeptGame {
    /// Sums up a game.
    pub fn new(contest: &Contest) -> Self {
        Self {
            id: contest.id(),
            variant: contest.position().variant(),
            computer: contest.computer(),
            level: contest.level(),
            outcome: contest.outcome(),
            stored: stored::write(contest),
        }
    }

    /// Replays it, unless its moves are damaged or from a newer release.
    pub fn contest(&self) -> Option<Contest> {
        stored::read(&self.stored)
    }
}
