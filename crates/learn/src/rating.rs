use reversi_archive::Attempt;

/// Where someone starts whose games say nothing yet: among the easiest puzzles.
const FIRST: u32 = 600;
const LOWEST: i32 = 100;
/// The chance in thousandths of solving a puzzle rated 0, 100, 200… below the player: Elo's curve. Whole numbers give
/// every device the same rating.
const CHANCES: [i32; 9] = [500, 640, 760, 849, 909, 947, 969, 983, 990];

/// What the player's tries at one variant's proven puzzles add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRating {
    /// On Elo's scale.
    pub points: u32,
    /// How many puzzles have been solved, at any try.
    pub solved: u32,
    counted: i32,
}

impl Default for PuzzleRating {
    fn default() -> Self {
        Self { points: FIRST, solved: 0, counted: 0 }
    }
}

impl PuzzleRating {
    /// The same or, until a try has counted, where a player of this strength starts.
    pub fn starting_at(self, strength: u32) -> Self {
        if self.counted == 0 { Self { points: strength.clamp(FIRST, 10_000), ..self } } else { self }
    }

    /// Counts the first try at a puzzle. A success with help is stored as unrated, except by the first release, for
    /// which it was half a success.
    pub(crate) fn count(&mut self, attempt: &Attempt) {
        let earned = i32::from(attempt.solved) * if attempt.helped { 500 } else { 1000 };
        // Big steps at first let a strong player climb quickly.
        let (points, step) = (self.points as i32, (160 - 3 * self.counted).max(32));
        let surprise = earned - chance(points - attempt.rating.min(10_000) as i32);
        self.points = (points + (step * surprise + 500 * surprise.signum()) / 1000).max(LOWEST) as u32;
        self.counted += 1;
    }
}

fn chance(lead: i32) -> i32 {
    let gap = lead.unsigned_abs().min(799) as usize;
    let (below, above) = (CHANCES[gap / 100], CHANCES[gap / 100 + 1]);
    let favourite = below + (above - below) * (gap % 100) as i32 / 100;
    if lead < 0 { 1000 - favourite } else { favourite }
}
