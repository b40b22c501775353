//! Moves as they are spelled, before any board gives them a meaning.

use super::after;
use crate::error::excerpt;
use reversi_rules::{Size, Square};
use std::fmt;

/// A move as a record gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// A file and a rank, from 0. They may be off the board.
    Square(u8, u8),
    Pass,
    /// Text where a move should be.
    Junk(String),
}

const PASSES: [&str; 7] = ["passes", "pass", "pa", "ps", "pp", "--", "@@@@"];

impl Written {
    /// One move that fills a field.
    pub fn parse(text: &str) -> Self {
        match Self::take(text.trim()) {
            Some((written, "")) => written,
            _ => Self::Junk(excerpt(text)),
        }
    }

    /// The move at the start of `text`, and the rest.
    fn take(text: &str) -> Option<(Self, &str)> {
        match *text.as_bytes() {
            [file, rank @ b'1'..=b'9', ..] if file.is_ascii_alphabetic() => {
                Some((Self::Square(file.to_ascii_lowercase() - b'a', rank - b'1'), &text[2..]))
            }
            _ => PASSES.iter().find_map(|pass| after(text, pass)).map(|rest| (Self::Pass, rest)),
        }
    }

    pub fn on(&self, size: Size) -> Option<Square> {
        match *self {
            Self::Square(file, rank) => size.square(file, rank),
            _ => None,
        }
    }

    pub fn is_square(&self) -> bool {
        matches!(self, Self::Square(..))
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(file, rank) => write!(f, "{}{}", char::from(b'a' + file), rank + 1),
            Self::Pass => f.write_str("pass"),
            Self::Junk(text) => f.write_str(text),
        }
    }
}

/// No game has this many moves, so a reader that stops here has already met a fault.
pub const TOO_MANY_MOVES: usize = 200;

/// The moves of a word such as `f5d6pac3`. Whatever cannot be read ends the list as junk.
pub fn glued_moves(word: &str) -> Vec<Written> {
    let mut moves = Vec::new();
    let mut rest = word;
    while !rest.is_empty() && moves.len() < TOO_MANY_MOVES {
        match Written::take(rest) {
            // The 0 of "a10" belongs to its square.
            Some((written, next)) if !next.starts_with(|mark: char| mark.is_ascii_digit()) => {
                moves.push(written);
                rest = next;
            }
            taken => {
                moves.push(Written::Junk(rest.chars().take(if taken.is_some() { 3 } else { 2 }).collect()));
                break;
            }
        }
    }
    moves
}

/// The ASCII form of a full-width letter or sign, as Japanese keyboards type them, or of a typographic dash.
pub fn narrow(mark: char) -> char {
    match mark {
        '\u{ff01}'..='\u{ff5e}' => char::from((mark as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        _ => mark,
    }
}

/// Whether a character is of Chinese, Japanese or Korean, in which words need no spaces around them.
pub fn is_wide(mark: char) -> bool {
    mark >= '\u{3000}'
}
