//! Which squares the evaluation looks at together.

use super::{Features, Orientation, mirror_twins};
use reversi_rules::{Board, Size, Square};
use std::ops::Range;

/// A pattern in one orientation. Its 6×6 form has as many orientations, and no more squares.
struct PatternShape {
    orientations: usize,
    eight: &'static str,
    six: &'static str,
}

const SHAPES: [PatternShape; 11] = [
    PatternShape { orientations: 4, eight: "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2", six: "a1 b1 c1 d1 e1 f1 b2 c2 d2 e2" },
    PatternShape { orientations: 4, eight: "a1 b1 c1 a2 b2 c2 a3 b3 c3", six: "a1 b1 c1 a2 b2 c2 a3 b3 c3" },
    PatternShape { orientations: 8, eight: "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", six: "a1 b1 c1 d1 a2 b2 c2 a3" },
    PatternShape { orientations: 4, eight: "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2", six: "b1 c1 d1 e1 c2 d2 c3 d3" },
    PatternShape { orientations: 4, eight: "a2 b2 c2 d2 e2 f2 g2 h2", six: "a2 b2 c2 d2 e2 f2" },
    PatternShape { orientations: 4, eight: "a3 b3 c3 d3 e3 f3 g3 h3", six: "a3 b3 c3 d3 e3 f3" },
    PatternShape { orientations: 4, eight: "a4 b4 c4 d4 e4 f4 g4 h4", six: "b2 c2 d2 e2 b3 c3 d3 e3" },
    PatternShape { orientations: 2, eight: "a1 b2 c3 d4 e5 f6 g7 h8", six: "a1 b2 c3 d4 e5 f6" },
    PatternShape { orientations: 4, eight: "b1 c2 d3 e4 f5 g6 h7", six: "b1 c2 d3 e4 f5 a1 f6" },
    PatternShape { orientations: 4, eight: "c1 d2 e3 f4 g5 h6", six: "c1 d2 e3 f4" },
    PatternShape { orientations: 4, eight: "d1 e2 f3 g4 h5 e1 f2 g3 h4", six: "d1 e2 f3" },
];

/// The number of patterns, counting each orientation.
pub const PATTERNS: usize = 46;

impl PatternShape {
    /// The room it takes in a table: three states for each square.
    const fn fillings(&self) -> usize {
        3usize.pow((self.eight.len() as u32 + 1) / 3)
    }

    fn squares(&self, size: Size) -> Vec<Square> {
        let names = if size == Size::Eight { self.eight } else { self.six };
        names.split(' ').filter_map(|name| size.parse_square(name)).collect()
    }
}

/// For each pattern, where its empty filling lies in a table; and the length of that table.
const LAYOUT: ([usize; PATTERNS], usize) = {
    let mut centres = [0; PATTERNS];
    let (mut shape, mut pattern, mut length) = (0, 0, 0);
    while shape < SHAPES.len() {
        let end = pattern + SHAPES[shape].orientations;
        while pattern < end {
            centres[pattern] = length + SHAPES[shape].fillings() / 2;
            pattern += 1;
        }
        length += SHAPES[shape].fillings();
        shape += 1;
    }
    assert!(pattern == PATTERNS);
    (centres, length)
};
pub(crate) const CENTRES: [usize; PATTERNS] = LAYOUT.0;
pub(crate) const TABLE_LENGTH: usize = LAYOUT.1;

/// Each pattern is its shape turned by as many quarters as its index. These four, of the one shape with eight
/// orientations, are mirrored first.
pub(crate) const CHIRAL_PATTERNS: Range<usize> = 12..16;

/// That shape's part of a table.
pub(crate) const CHIRAL_PLACES: Range<usize> = {
    let (centre, half) = (CENTRES[CHIRAL_PATTERNS.start], SHAPES[2].fillings() / 2);
    centre - half..centre + half + 1
};

/// The features of a lone disc of the mover on each square, aligned for vector loads.
#[repr(align(64))]
pub(super) struct LoneDiscs(pub [Features; 64]);

/// The patterns of one board size.
pub struct Patterns {
    pub(super) discs: Box<LoneDiscs>,
    /// For each place in a table, the weight that it shares with its mirror images.
    pub(crate) shared: Vec<u32>,
    /// For each place, how its filling lies against the first of those mirror images.
    pub(crate) orientations: Vec<Orientation>,
    weight_count: usize,
}

impl Patterns {
    /// Lays out the patterns for a board size.
    pub fn new(size: Size) -> Self {
        let mut patterns = Self {
            discs: Box::new(LoneDiscs([Features::NONE; 64])),
            shared: vec![0; TABLE_LENGTH],
            orientations: vec![Orientation::UPRIGHT; TABLE_LENGTH],
            weight_count: 0,
        };
        let mut pattern = 0;
        for shape in &SHAPES {
            let squares = shape.squares(size);
            patterns.share_weights(&squares, CENTRES[pattern]);
            for _ in 0..shape.orientations {
                let orientation = Orientation::new(pattern, CHIRAL_PATTERNS.contains(&pattern));
                for (digit, &square) in (0..).zip(&squares) {
                    patterns.discs.0[orientation.square(square).index()].0[pattern] = 3i16.pow(digit);
                }
                pattern += 1;
            }
        }
        patterns
    }

    /// Numbers the fillings of a shape, giving one number to those that mirror each other.
    fn share_weights(&mut self, squares: &[Square], centre: usize) {
        let start = centre - 3usize.pow(squares.len() as u32) / 2;
        let (shared, orientations) = (&mut self.shared[start..], &mut self.orientations[start..]);
        for (filling, twin) in mirror_twins(squares, 3).enumerate() {
            match twin {
                Some((twin, mirror)) => (shared[filling], orientations[filling]) = (shared[twin], mirror),
                None => {
                    shared[filling] = self.weight_count as u32;
                    self.weight_count += 1;
                }
            }
        }
    }

    /// How many distinct weights a [`Model`](super::Model) has.
    pub fn weight_count(&self) -> usize {
        self.weight_count
    }

    /// The weights that add up to the value of `board`.
    #[inline]
    pub fn weights_of(&self, board: Board) -> [u32; PATTERNS] {
        let features = self.features(board);
        std::array::from_fn(|pattern| self.shared[CENTRES[pattern].wrapping_add_signed(features.0[pattern].into())])
    }

    /// The squares of each shape, with the index of the pattern that has it upright.
    pub fn shapes(size: Size) -> impl Iterator<Item = (Vec<Square>, usize)> {
        SHAPES.iter().scan(0usize, move |pattern, shape| {
            *pattern += shape.orientations;
            Some((shape.squares(size), (*pattern - shape.orientations).next_multiple_of(4)))
        })
    }
}
