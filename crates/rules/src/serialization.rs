//! The rules' types as strings. Players' stored data holds these forms, so they never change.
//!
//! Squares are named on the 8×8 grid whatever the variant: the 6×6 board runs from `b2` to `g7`.

use crate::{Move, Position, Size, Square, SquareSet, Variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.with_variant_name())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::parse_with_variant_name(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("not a position"))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Size::Eight.name(*self))
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Size::Eight.parse_square(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("not a square"))
    }
}

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        move_list::serialize(&Vec::from_iter(self.into_iter().map(Move::Place)), to)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(move_list::deserialize(from)?.into_iter().filter_map(Move::square).collect())
    }
}

/// Moves as one string, such as `f5 d6 pass`, for `#[serde(with = "move_list")]`.
pub mod move_list {
    use super::*;

    /// Writes the moves.
    pub fn serialize<S: Serializer>(moves: &[Move], to: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(moves.iter().map(|played| played.name(Size::Eight))).join(" ").serialize(to)
    }

    /// Reads the moves.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Move>, D::Error> {
        let text = String::deserialize(from)?;
        let moves = text.split_ascii_whitespace().map(|name| Move::parse(name, Size::Eight));
        moves.collect::<Option<_>>().ok_or_else(|| D::Error::custom("not a move"))
    }
}
