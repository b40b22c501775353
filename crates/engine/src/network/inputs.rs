//! What the network sees of a position, and which row each input looks up.
//!
//! Each value of each input has a *place* in one long table. Mirror images have different places, but share a row.

use super::{
    INPUTS,
    regions::{REGION_PLACES, REGIONS, Regions},
};
use crate::eval::{CENTRES, CHIRAL_PATTERNS, CHIRAL_PLACES, Features, Orientation, PATTERNS, Patterns, TABLE_LENGTH};
use reversi_rules::{Board, Size, SquareSet};

// The patterns, each side's number of moves, and the regions.
const _: () = assert!(INPUTS == PATTERNS + 2 + REGIONS);

/// The patterns' own places are followed by those of the one shape whose mirror image is no turn of it.
const CHIRAL_START: usize = TABLE_LENGTH;
const COUNTS_START: usize = CHIRAL_START + CHIRAL_PLACES.end - CHIRAL_PLACES.start;
const REGIONS_START: usize = COUNTS_START + 2 * COUNTS;
pub(super) const PLACES: usize = REGIONS_START + REGION_PLACES;

/// Room for any number of squares.
const COUNTS: usize = 65;

/// For each pattern, the place of its empty filling.
const ORIGINS: [i32; PATTERNS] = {
    let (mut origins, mut pattern) = ([0; PATTERNS], 0);
    while pattern < PATTERNS {
        let is_chiral = CHIRAL_PATTERNS.start <= pattern && pattern < CHIRAL_PATTERNS.end;
        origins[pattern] = (CENTRES[pattern] + if is_chiral { CHIRAL_START - CHIRAL_PLACES.start } else { 0 }) as i32;
        pattern += 1;
    }
    origins
};

/// The place of each input, always below [`PLACES`]. The row there is turned by as many quarters as the input's index.
#[inline(always)]
pub(super) fn places(features: &Features, regions: &Regions, board: Board, moves: [SquareSet; 2]) -> [u32; INPUTS] {
    let mut places = [0; INPUTS];
    for pattern in 0..PATTERNS {
        places[pattern] = (ORIGINS[pattern] + i32::from(features.filling(pattern))) as u32;
    }
    for side in 0..2 {
        places[PATTERNS + side] = (COUNTS_START + side * COUNTS) as u32 + moves[side].len();
    }
    for (place, within) in places[PATTERNS + 2..].iter_mut().zip(regions.places(!board.occupied(), moves)) {
        *place = REGIONS_START as u32 + u32::from(within);
    }
    places
}

/// A row, and how its blocks are rearranged: block `b` is added to block `orientation.after(b)` of the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input(u32);

impl Input {
    #[inline]
    fn new(row: usize, orientation: Orientation) -> Self {
        Self((row * 8 + orientation.index()) as u32)
    }

    /// Its index in [`NetworkModel::rows`](super::NetworkModel::rows).
    #[inline]
    pub fn row(self) -> usize {
        self.0 as usize / 8
    }

    /// How the row lies.
    #[inline]
    pub fn orientation(self) -> Orientation {
        Orientation::of_index(self.0 as usize)
    }

    #[inline]
    fn then(self, next: Orientation) -> Self {
        Self::new(self.row(), next.after(self.orientation()))
    }
}

/// Finds the rows that a position looks up.
pub struct Inputs {
    patterns: Patterns,
    pub(super) regions: Regions,
    row_count: usize,
    pub(super) by_place: Vec<Input>,
}

impl Inputs {
    /// Lays out the rows.
    #[expect(clippy::new_without_default, reason = "it takes milliseconds, which a default should not")]
    pub fn new() -> Self {
        let patterns = Patterns::new(Size::Eight);
        let of_pattern = |place: usize| Input::new(patterns.shared[place] as usize, patterns.orientations[place]);
        let chiral = CHIRAL_PLACES.map(|place| of_pattern(place).then(Orientation::MIRRORED));
        let mut by_place = Vec::with_capacity(PLACES);
        by_place.extend((0..TABLE_LENGTH).map(of_pattern).chain(chiral));
        let mut row_count = patterns.weight_count();
        for twin in [None; 2 * COUNTS].into_iter().chain(Regions::twins()) {
            by_place.push(match twin {
                Some((twin, mirror)) => by_place[REGIONS_START + twin].then(mirror),
                None => Input::new(row_count, Orientation::UPRIGHT),
            });
            row_count += usize::from(twin.is_none());
        }
        Self { patterns, regions: Regions::new(), row_count, by_place }
    }

    /// How many distinct rows there are.
    pub fn row_count(&self) -> usize {
        self.row_count
    }

    /// The inputs of a board.
    #[inline]
    pub fn of(&self, board: Board) -> [Input; INPUTS] {
        let moves = [board, board.passed()].map(|board| board.moves(Size::Eight));
        let places = places(&self.patterns.features(board), &self.regions, board, moves);
        let mut inputs = places.map(|place| self.by_place[place as usize]);
        for (index, input) in inputs.iter_mut().enumerate() {
            *input = input.then(Orientation::new(index, false));
        }
        inputs
    }

    /// For each row, the first place that has it, which is where it lies upright.
    pub(super) fn first_places(&self) -> Vec<usize> {
        let mut places = vec![0; self.row_count()];
        self.by_place.iter().enumerate().rev().for_each(|(place, input)| places[input.row()] = place);
        places
    }
}
