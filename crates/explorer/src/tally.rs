use reversi_rules::{Color, Outcome};
use std::ops::AddAssign;

/// Some games, and how they came out for the side that made a move in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// All of them, those with no result included.
    pub games: u32,
    /// Those that the mover won.
    pub wins: u32,
    /// Those that were drawn.
    pub draws: u32,
    /// Those that the mover lost.
    pub losses: u32,
}

impl Tally {
    /// One game, with its result if it has one.
    pub fn of_game(outcome: Option<Outcome>, mover: Color) -> Self {
        let count = |wanted| u32::from(outcome == Some(wanted));
        Self::from([1, count(Outcome::Win(mover)), count(Outcome::Draw), count(Outcome::Win(!mover))])
    }
}

/// The games, wins, draws and losses.
impl From<[u32; 4]> for Tally {
    fn from([games, wins, draws, losses]: [u32; 4]) -> Self {
        Self { games, wins, draws, losses }
    }
}

impl From<Tally> for [u32; 4] {
    fn from(Tally { games, wins, draws, losses }: Tally) -> Self {
        [games, wins, draws, losses]
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}
