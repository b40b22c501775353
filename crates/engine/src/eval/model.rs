//! The evaluation as it is trained and stored.

use super::{Patterns, Weights};
use crate::Spreads;
use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_rules::{Size, Variant};

/// Runs of zeros are the only repeats in it that are worth noting.
const FILE: FileKind = FileKind { tag: *b"RVWT", version: 2, packing: Packing::RLE };

/// The numbers that describe one weight through the game: a constant, a value at each of six evenly spaced
/// stages, and a correction for who has the last move.
pub const TERMS: usize = 8;
const STAGES: i32 = 6;

/// A stored term counts in steps this fine.
pub const STEPS_PER_DISC: i32 = 8;

/// The share of a term that counts in full.
pub const BLEND_ONE: i32 = 16;

/// Positions with the same parity, within a span of this many empties, have the same weights.
pub(super) const PHASE_SPAN: u32 = 4;

/// The share of each term in a weight, with this many squares empty.
pub fn blend(size: Size, empties: u32) -> [i32; TERMS] {
    let last_span = ((size.squares().len() - 5) / PHASE_SPAN) as i32;
    let span = ((empties / PHASE_SPAN) as i32).min(last_span);
    let progress = span * (STAGES - 1) * BLEND_ONE / last_span;
    let mut shares = [0; TERMS];
    shares[0] = BLEND_ONE;
    for stage in 0..STAGES {
        shares[1 + stage as usize] = (BLEND_ONE - (progress - stage * BLEND_ONE).abs()).max(0);
    }
    shares[TERMS - 1] = if empties % 2 == 1 { BLEND_ONE / 2 } else { -BLEND_ONE / 2 };
    shares
}

/// All that the engine has learnt about one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// The game it judges.
    pub variant: Variant,
    /// The terms of each weight, as numbered by [`Patterns`].
    pub terms: Vec<[i8; TERMS]>,
    /// The worth of having the move, by the number of empties, in the same steps.
    pub tempo: [i8; 65],
    /// How far shallow searches with these weights stray from deep ones.
    pub spreads: Spreads,
}

impl Model {
    /// A model that thinks every position even.
    pub fn blank(variant: Variant) -> Self {
        let terms = vec![[0; TERMS]; Patterns::new(variant.size()).weight_count()];
        Self { variant, terms, tempo: [0; 65], spreads: Spreads::CAUTIOUS }
    }

    /// Reads a weights file.
    pub fn from_bytes(variant: Variant, file: &[u8]) -> Result<Self, UnpackError> {
        let contents = FILE.unpack(variant as u8, file)?;
        let mut model = Self::blank(variant);
        let (spreads, rest) = Spreads::read(&contents).ok_or(UnpackError::Damaged)?;
        if rest.len() != model.tempo.len() + model.terms.len() * TERMS {
            return Err(UnpackError::Damaged);
        }
        model.spreads = spreads;
        let (tempo, planes) = rest.split_at(model.tempo.len());
        model.tempo = std::array::from_fn(|empties| tempo[empties] as i8);
        for (term, plane) in planes.chunks(model.terms.len()).enumerate() {
            let order = model.stored_order(term);
            order.into_iter().zip(plane).for_each(|(weight, &byte)| model.terms[weight as usize][term] = byte as i8);
        }
        Ok(model)
    }

    /// Writes a weights file. Like terms lie together, which packs best.
    pub fn to_bytes(&self) -> Vec<u8> {
        let plane = |term| self.stored_order(term).into_iter().map(move |weight| self.terms[weight as usize][term]);
        let planes = (0..TERMS).flat_map(plane);
        let numbers = self.tempo.into_iter().chain(planes).map(|number| number as u8);
        FILE.pack(self.variant as u8, &self.spreads.bytes().chain(numbers).collect::<Vec<_>>())
    }

    /// The weights by the size of their terms before this one. Small terms follow small ones, and pack best together.
    fn stored_order(&self, term: usize) -> Vec<u32> {
        let mut by_size = vec![Vec::new(); 256];
        for (weight, terms) in (0..).zip(&self.terms) {
            let size = terms[..term].iter().fold(0u8, |size, earlier| size.saturating_add(earlier.unsigned_abs()));
            by_size[usize::from(size)].push(weight);
        }
        by_size.concat()
    }

    /// Unfolds it for searching.
    pub fn weights(&self) -> Weights {
        Weights::new(self)
    }
}
