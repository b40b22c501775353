use reversi_protocol::Level;
use reversi_rules::Color;

/// Who plays one colour of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// Someone at this device. Only such a seat takes taps, hints and undos.
    Person,
    /// The engine, at a level.
    Computer(Level),
}

impl Seat {
    /// Black's and White's seats, with the computer in that of this colour, if in any.
    pub(crate) fn pair(computer: Option<Color>, level: Level) -> [Self; 2] {
        Color::ALL.map(|color| if computer == Some(color) { Self::Computer(level) } else { Self::Person })
    }
}
