use reversi_rules::{Color, Ending, Goal, Outcome, Position, Variant};
use serde::{Deserialize, Serialize};

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// What ended it. A record that gives no cause has [`Ending::LastMove`], even if its moves stop early.
    pub ending: Ending,
    /// By how many discs it was won, where that is known.
    pub margin: Option<u8>,
}

impl From<Ending> for GameResult {
    fn from(ending: Ending) -> Self {
        Self { ending, margin: None }
    }
}

impl GameResult {
    /// A game that Black won by `margin` discs, or lost if that is negative.
    pub fn by_margin(margin: i32) -> Self {
        let outcome = match margin {
            1.. => Outcome::Win(Color::Black),
            0 => Outcome::Draw,
            _ => Outcome::Win(Color::White),
        };
        Self { ending: Ending::LastMove(outcome), margin: Some(margin.unsigned_abs().min(64) as u8) }
    }

    /// A win, of which no more is known.
    pub fn won_by(winner: Color) -> Self {
        Ending::LastMove(Outcome::Win(winner)).into()
    }

    /// The result on the board, once the game is over.
    pub fn on_board(position: Position) -> Option<Self> {
        position.is_over().then(|| Self::by_margin(position.with_turn(Color::Black).final_score()))
    }

    /// A tournament score, which shares out every square. Any other count is of a game in progress.
    pub fn by_score(black: Option<u8>, white: Option<u8>, variant: Variant) -> Option<Self> {
        let (black, white) = (u32::from(black?), u32::from(white?));
        let lead = black as i32 - white as i32;
        let margin = if variant.goal() == Goal::Most { lead } else { -lead };
        (black + white == variant.size().squares().len()).then(|| Self::by_margin(margin))
    }

    /// A margin that a record states. One that no board can hold means "unfinished": Edax writes -127.
    pub fn by_stated_margin(margin: i32) -> Option<Self> {
        (margin.abs() <= 64).then(|| Self::by_margin(margin))
    }

    /// How a game with this result ended before its last move, if it did, given where its moves `end`. A result with no
    /// cause on an unfinished board is taken for a resignation, or an agreed draw.
    pub fn early_ending(self, end: Position) -> Option<Ending> {
        match self.ending {
            Ending::LastMove(_) | Ending::Agreement(_) if end.is_over() => None,
            Ending::LastMove(Outcome::Win(winner)) => Some(Ending::Resignation(!winner)),
            Ending::LastMove(Outcome::Draw) => Some(Ending::Agreement(Outcome::Draw)),
            ending => Some(ending),
        }
    }

    /// Who won.
    pub fn outcome(self) -> Outcome {
        self.ending.outcome()
    }

    /// Black's margin, where it is known.
    pub fn black_margin(self) -> Option<i32> {
        let sign = if self.outcome() == Outcome::Win(Color::White) { -1 } else { 1 };
        self.margin.map(|margin| sign * i32::from(margin))
    }
}
