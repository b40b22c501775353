//! A [`KeptReview`] as a short text, a character for each move of its lines.
//!
//! A square is one of 64 digits, and a pass is a full stop. A number is written in base 32, the lowest digit first, with
//! 32 added to each digit but the last. A list is its length and then its items.

use super::{KeptLine, KeptMove, KeptReview};
use crate::Explanation;
use reversi_protocol::Certainty;
use reversi_rules::{Move, Position, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const PASS: u8 = b'.';
const CERTAINTIES: [Certainty; 3] = [Certainty::Estimate, Certainty::Probable, Certainty::Exact];

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredReview {
    Packed {
        start: Position,
        packed: String,
    },
    /// As releases wrote it before it was packed.
    #[serde(skip_serializing)]
    Spelt {
        start: Position,
        given: usize,
        moves: Vec<KeptMove>,
    },
}

impl Serialize for KeptReview {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut packer = Packer(String::new());
        packer.review(self);
        StoredReview::Packed { start: self.start, packed: packer.0 }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for KeptReview {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match StoredReview::deserialize(from)? {
            StoredReview::Packed { start, packed } => {
                Unpacker(packed.as_bytes()).review(start).ok_or_else(|| D::Error::custom("not a review"))
            }
            StoredReview::Spelt { start, given, moves } => Ok(Self { start, given, moves, eases: Vec::new() }),
        }
    }
}

struct Packer(String);

impl Packer {
    fn review(&mut self, review: &KeptReview) {
        self.number(review.given);
        self.list(&review.moves, |packer, KeptMove(risk, lines, explanation)| {
            packer.number(*risk);
            packer.list(lines, Self::line);
            packer.list(&explanation.as_ref().map(Explanation::pack).unwrap_or_default(), |it, &byte| it.number(byte));
        });
        self.list(&review.eases, |packer, &(index, ease)| [index, ease].into_iter().for_each(|it| packer.number(it)));
    }

    /// One number has the score's size, its sign and its certainty.
    fn line(&mut self, KeptLine(moves, score, certainty): &KeptLine) {
        self.number((2 * usize::from(score.unsigned_abs()) + usize::from(*score < 0)) * 3 + *certainty as usize);
        self.list(moves, |packer, played| packer.0.push(played.square().map_or(PASS, |it| DIGITS[it.index()]).into()));
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| write(self, item));
    }

    fn number(&mut self, number: impl Into<usize>) {
        let mut rest = number.into();
        while rest >= 32 {
            self.0.push(DIGITS[32 + rest % 32].into());
            rest /= 32;
        }
        self.0.push(DIGITS[rest].into());
    }
}

struct Unpacker<'a>(&'a [u8]);

impl Unpacker<'_> {
    fn review(&mut self, start: Position) -> Option<KeptReview> {
        let given = self.number()?;
        let moves = self.list(|unpacker| {
            let (risk, lines, bytes) = (unpacker.number()?, unpacker.list(Self::line)?, unpacker.list(Self::number)?);
            let explanation = if bytes.is_empty() { None } else { Some(Explanation::unpack(&mut &bytes[..])?) };
            Some(KeptMove(risk, lines, explanation))
        })?;
        let eases = self.list(|unpacker| Some((unpacker.number()?, unpacker.number()?)))?;
        self.0.is_empty().then_some(KeptReview { start, given, moves, eases })
    }

    fn line(&mut self) -> Option<KeptLine> {
        let number: i32 = self.number()?;
        let score = if number / 3 % 2 == 1 { -(number / 6) } else { number / 6 };
        let moves = self.list(|unpacker| match *unpacker.0.split_off_first()? {
            PASS => Some(Move::Pass),
            digit => Square::new(value(digit)?).map(Move::Place),
        })?;
        Some(KeptLine(moves, score.try_into().ok()?, CERTAINTIES[number as usize % 3]))
    }

    fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number::<usize>()?).map(|_| read(self)).collect()
    }

    fn number<T: TryFrom<usize>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..30).step_by(5) {
            let digit = value(*self.0.split_off_first()?)?;
            number |= (digit % 32) << shift;
            if digit < 32 {
                return number.try_into().ok();
            }
        }
        None
    }
}

fn value(digit: u8) -> Option<usize> {
    DIGITS.iter().position(|&known| known == digit)
}
