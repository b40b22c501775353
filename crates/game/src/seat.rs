use crate::Opponent;
use reversi_rules::Color;
use serde::{Deserialize, Serialize};

/// Who plays one colour of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this device. Only such a seat takes taps, hints and undos.
    Person,
    /// The engine.
    Computer(Opponent),
    /// Someone at another device, or at a real board.
    Elsewhere(Channel),
}

/// How the moves of someone elsewhere come here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    /// A turn at a time, each in a link.
    Link,
    /// All at once, at the end of a live match.
    Live,
    /// All at once, in an imported game.
    File,
}

impl Seat {
    /// Black's and White's seats, with the computer in that of this colour, if in any.
    pub(crate) fn pair(computer: Option<Color>, opponent: Opponent) -> [Self; 2] {
        Color::ALL.map(|color| if computer == Some(color) { Self::Computer(opponent) } else { Self::Person })
    }
}
