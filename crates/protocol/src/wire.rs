//! JSON forms of the rules' types, for `#[serde(with = "…")]`. They live here since `rules` has no dependencies.

use reversi_rules::{Move, Position, Size, Square, SquareSet, Variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Anything that prints and parses, as a string.
pub mod text {
    use super::*;
    use std::{fmt::Display, str::FromStr};

    /// Writes the value.
    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&value.to_string())
    }

    /// Reads the value.
    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// A position, as its variant's name, a space and its board string.
pub mod position {
    use super::*;

    /// Writes the position.
    pub fn serialize<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&format!("{} {position}", position.variant()))
    }

    /// Reads and validates the position.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
        let text = String::deserialize(from)?;
        let (name, board) = text.split_once(' ').unwrap_or((&text, ""));
        let variant: Variant = name.parse().map_err(D::Error::custom)?;
        let position = Position::parse(board, variant.goal()).map_err(D::Error::custom)?;
        if position.variant() == variant { Ok(position) } else { Err(D::Error::custom("the board has the wrong size")) }
    }
}

/// A square, by its name on the 8×8 grid whatever the variant: the 6×6 board runs from `b2` to `g7`.
pub mod square {
    use super::*;

    /// Writes the square.
    pub fn serialize<S: Serializer>(square: &Square, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Size::Eight.name(*square))
    }

    /// Reads the square.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Square, D::Error> {
        Size::Eight.parse_square(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("not a square"))
    }
}

/// Moves, as one string of [`square`] names and `pass`, with spaces between.
pub mod moves {
    use super::*;

    /// Writes the moves.
    pub fn serialize<S: Serializer>(moves: &[Move], to: S) -> Result<S::Ok, S::Error> {
        moves.iter().map(|played| played.name(Size::Eight)).collect::<Vec<_>>().join(" ").serialize(to)
    }

    /// Reads the moves.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Move>, D::Error> {
        let text = String::deserialize(from)?;
        let moves = text.split_ascii_whitespace().map(|name| Move::parse(name, Size::Eight));
        moves.collect::<Option<_>>().ok_or_else(|| D::Error::custom("not a move"))
    }
}

/// A set of squares, written like [`moves`].
pub mod square_set {
    use super::*;

    /// Writes the set.
    pub fn serialize<S: Serializer>(set: &SquareSet, to: S) -> Result<S::Ok, S::Error> {
        moves::serialize(&set.into_iter().map(Move::Place).collect::<Vec<_>>(), to)
    }

    /// Reads the set.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<SquareSet, D::Error> {
        Ok(moves::deserialize(from)?.into_iter().filter_map(Move::square).collect())
    }
}
