use crate::{Size, Square};
use std::{error::Error, fmt};

/// A turn: a disc placed, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A disc placed on a square.
    Place(Square),
    /// The turn of a player who has no square to play.
    Pass,
}

impl Move {
    /// The square played, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }

    /// The square's name, or `pass`.
    pub fn name(self, size: Size) -> String {
        self.square().map_or_else(|| "pass".into(), |square| size.name(square))
    }

    /// The move with a [name](Self::name), in either letter case.
    pub fn parse(name: &str, size: Size) -> Option<Self> {
        if name.eq_ignore_ascii_case("pass") { Some(Self::Pass) } else { size.parse_square(name).map(Self::Place) }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

/// Why a move cannot be played. It reads on from the move's name: "h3 flips nothing".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The square is not on this board.
    OffBoard,
    /// The square already holds a disc.
    Occupied,
    /// The disc would outflank none.
    FlipsNothing,
    /// A pass, by a player who can move.
    NeedlessPass,
    /// Neither side can move.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "is not on the board",
            Self::Occupied => "is already taken",
            Self::FlipsNothing => "flips nothing",
            Self::NeedlessPass => "is not allowed while there is a move",
            Self::GameOver => "comes after the end of the game",
        })
    }
}

impl Error for IllegalMove {}
