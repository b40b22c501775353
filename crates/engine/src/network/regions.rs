//! Who can move where. The patterns show the discs, but a move's legality depends on lines that no one pattern holds.
//!
//! A region's filling is a number in base five. Each square's digit is 0 if it is taken, and otherwise 1, with 1 more if
//! the mover can play there and 2 more if the opponent can.

use crate::eval::{Orientation, mirror_twins};
use reversi_rules::{Size, Square, SquareSet};

/// A corner, the middle of an edge, and the squares inside a corner. With their turns they cover the board.
const SHAPES: [&str; 3] = ["a1 b1 a2 b2 c1 a3", "c1 d1 e1 f1 d2 e2", "b2 c2 b3 c3 d3 c4"];
const STATES: usize = 5;
const FILLINGS: usize = STATES.pow(6);

/// A quadrant is too large for that, so it only counts its empties and each side's moves, in base sixteen. Its centre
/// square is left out, so that no count can carry.
const QUADRANT: &str = "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4";
const TALLIES: usize = 16usize.pow(3);

/// Each shape and then the quadrant, in four turns.
pub(super) const REGIONS: usize = 4 * (SHAPES.len() + 1);

/// The room that they take in a table.
pub(super) const REGION_PLACES: usize = SHAPES.len() * FILLINGS + TALLIES;

type Lanes = [u16; REGIONS];

/// What a square adds to each region, for every set of squares in each rank.
#[repr(align(64))]
struct ByRank([[Lanes; 256]; 8]);

pub(super) struct Regions(Box<ByRank>);

impl Regions {
    pub fn new() -> Self {
        let mut by_rank = Box::new(ByRank([[[0; REGIONS]; 256]; 8]));
        for region in 0..REGIONS {
            let (names, base) = SHAPES.get(region / 4).map_or((QUADRANT, 1), |&names| (names, STATES as u16));
            for (digit, square) in (0..).zip(squares(names)) {
                let index = Orientation::new(region, false).square(square).index();
                let sets = by_rank.0[index / 8].iter_mut().enumerate().filter(|(set, _)| set >> (index % 8) & 1 == 1);
                sets.for_each(|(_, lanes)| lanes[region] += base.pow(digit));
            }
        }
        Self(by_rank)
    }

    /// Each region's place, always below [`REGION_PLACES`], given the moves of the mover and of the opponent.
    #[inline(always)]
    pub fn places(&self, empties: SquareSet, moves: [SquareSet; 2]) -> Lanes {
        let (mut places, own, other) = (self.sum(empties), self.sum(moves[0]), self.sum(moves[1]));
        for region in 0..REGIONS {
            let [for_own, for_other] = if region / 4 < SHAPES.len() { [1, 2] } else { [16, 256] };
            places[region] += (region / 4 * FILLINGS) as u16 + for_own * own[region] + for_other * other[region];
        }
        places
    }

    #[inline(always)]
    fn sum(&self, squares: SquareSet) -> Lanes {
        let mut sum = [0; REGIONS];
        for (sets, set) in self.0.0.iter().zip(squares.0.to_le_bytes()) {
            for (sum, share) in sum.iter_mut().zip(&sets[usize::from(set)]) {
                *sum += share;
            }
        }
        sum
    }

    /// For each place, an earlier one that is its mirror image, if there is one.
    pub fn twins() -> impl Iterator<Item = Option<(usize, Orientation)>> {
        let of_shape = |(shape, names)| {
            let in_table = move |(twin, mirror)| (shape * FILLINGS + twin, mirror);
            mirror_twins(&squares(names), STATES).map(move |twin| twin.map(in_table))
        };
        SHAPES.into_iter().enumerate().flat_map(of_shape).chain([None; TALLIES])
    }
}

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').filter_map(|name| Size::Eight.parse_square(name)).collect()
}
