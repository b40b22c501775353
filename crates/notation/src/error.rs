use crate::{MAX_BYTES, MAX_DEPTH, link::LinkError};
use reversi_rules::IllegalMove;
use std::{error::Error, fmt};

/// Why one game of a file cannot be read, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The line on which it starts, from 1. Binary files have none.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: ReadFault,
}

/// What is wrong with a file or a game. It prints in English; the page words it from the data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadFault {
    /// The file is over [`MAX_BYTES`].
    TooLarge,
    /// Brackets nest deeper than [`MAX_DEPTH`].
    TooDeep,
    /// There is nothing but blank space.
    Empty,
    /// Nothing in the file looks like a game or a position.
    NoGame,
    /// The file is a ZIP or similar archive.
    Archive,
    /// The record breaks off.
    Truncated,
    /// The record is of chess.
    Chess,
    /// The record is of Go.
    Go,
    /// The record is of some other game.
    OtherGame,
    /// The file holds WTHOR's names, which [`Document::add_names`](crate::Document::add_names) takes.
    WthorNames,
    /// The file holds WTHOR's puzzles.
    WthorPuzzles,
    /// The board has this width, or these dimensions.
    BoardSize(String),
    /// The moves make a game only on a board of this width. Reading again with that size will succeed.
    OtherSize(u8),
    /// A board has this many marks, which is not its squares and the side to move.
    BoardLength(usize),
    /// A board does not say who is to move.
    NoSideToMove,
    /// The start position cannot be read.
    Start,
    /// Discs are added or removed after the first move.
    LateSetup,
    /// A scoresheet lacks this number, and has later ones.
    MissingNumber(usize),
    /// A scoresheet has this number on two squares.
    RepeatedNumber(usize),
    /// The format's syntax is broken at this text.
    Syntax(String),
    /// A move cannot be played.
    Move {
        /// One more than the discs placed before it.
        number: usize,
        /// The move as written.
        name: String,
        /// What is wrong with it.
        fault: MoveFault,
    },
}

/// What is wrong with a move. It reads on from the move's name: "h3 flips nothing".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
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
    /// The record gives it to the side that is not to move.
    OutOfTurn,
    /// It is neither a square nor a pass.
    Unreadable,
    /// It is the first half of a square, and the record ends there.
    Truncated,
}

/// The start of some text from a file, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(16).map(|mark| if mark.is_control() { ' ' } else { mark }).collect()
}

impl From<IllegalMove> for MoveFault {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::OffBoard => Self::OffBoard,
            IllegalMove::Occupied => Self::Occupied,
            IllegalMove::FlipsNothing => Self::FlipsNothing,
            IllegalMove::NeedlessPass => Self::NeedlessPass,
            IllegalMove::GameOver => Self::GameOver,
        }
    }
}

impl From<LinkError> for ReadFault {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Move(error) => {
                Self::Move { number: error.number, name: excerpt(&error.name), fault: error.cause.into() }
            }
            LinkError::Start => Self::Start,
            LinkError::Variant => Self::Syntax("variant=".into()),
            LinkError::Level => Self::Syntax("level=".into()),
            LinkError::Minutes => Self::Syntax("minutes=".into()),
            LinkError::Coach => Self::Syntax("coach=".into()),
            LinkError::TooLong => Self::Syntax("#".into()),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "game {} (line {line}): {}", self.game, self.cause),
            None => write!(f, "game {}: {}", self.game, self.cause),
        }
    }
}

impl fmt::Display for ReadFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the file is too large: the limit is {} MB", MAX_BYTES >> 20),
            Self::TooDeep => write!(f, "the file is nested too deep: the limit is {MAX_DEPTH} levels"),
            Self::Empty => f.write_str("the file is empty"),
            Self::NoGame => f.write_str(
                "no game found: expected moves such as f5d6c3, a board, PGN, GGF, SGF or WTHOR (save text as UTF-8)",
            ),
            Self::Archive => f.write_str("this is a compressed archive: unpack it first"),
            Self::Truncated => f.write_str("the record is truncated: it breaks off before its end"),
            Self::Chess => f.write_str("this is a game of chess, not Reversi"),
            Self::Go => f.write_str("this is a game of Go, not Reversi"),
            Self::OtherGame => f.write_str("this is a record of another game, not Reversi"),
            Self::WthorNames => f.write_str("this is WTHOR's list of names: the games are in the .wtb files"),
            Self::WthorPuzzles => f.write_str("this is a WTHOR puzzle file: only its game files can be read"),
            Self::BoardSize(size) => write!(f, "unsupported board size {size}: the sizes are 8 and 6"),
            Self::OtherSize(width) => write!(f, "these moves fit only the {width}×{width} board: choose that variant"),
            Self::BoardLength(found) => {
                write!(f, "expected 64 or 36 squares and the side to move, found {found} marks")
            }
            Self::NoSideToMove => f.write_str("the board does not give the side to move: add X or O after it"),
            Self::Start => f.write_str("the start position is damaged"),
            Self::LateSetup => f.write_str("discs are added or removed after the first move"),
            Self::MissingNumber(number) => write!(f, "move {number} is missing from the scoresheet"),
            Self::RepeatedNumber(number) => write!(f, "move {number} is on two squares of the scoresheet"),
            Self::Syntax(text) => write!(f, "the record is damaged at \"{text}\""),
            Self::Move { number, name, fault } => write!(f, "move {number}, {name}, {fault}"),
        }
    }
}

impl fmt::Display for MoveFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => IllegalMove::OffBoard.fmt(f),
            Self::Occupied => IllegalMove::Occupied.fmt(f),
            Self::FlipsNothing => IllegalMove::FlipsNothing.fmt(f),
            Self::NeedlessPass => IllegalMove::NeedlessPass.fmt(f),
            Self::GameOver => IllegalMove::GameOver.fmt(f),
            Self::OutOfTurn => f.write_str("is played out of turn"),
            Self::Unreadable => f.write_str("is not a square or a pass"),
            Self::Truncated => f.write_str("is half a square: the record is truncated"),
        }
    }
}

impl Error for ReadError {}

impl Error for ReadFault {}
