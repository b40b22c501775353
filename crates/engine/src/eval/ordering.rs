//! What the solver expects a move to cost, near the end, where the evaluation is too dear to ask.
//!
//! A cost is the sum of six trained numbers: one for the replies that the move leaves, one for its square and the
//! empties in that quadrant, and one for each edge of the grid afterwards.

use crate::kernel;
use reversi_rules::{Board, Goal, Size, Square, SquareSet, Variant};

/// Beyond any count of replies or empties in the solver's last plies.
const COUNTS: usize = 16;
/// By how many of the replies take a corner, and then by how many there are.
const REPLIES: usize = 5 * COUNTS;
/// By the parity of all the empties, the square's place in its quadrant, and that quadrant's empties.
const SQUARES: usize = 2 * 16 * COUNTS;
const EDGES: usize = 3usize.pow(8);

/// The trained numbers, as they are stored. Mirror images share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ordering(pub Box<[i8; Self::LENGTH]>);

impl Ordering {
    /// How many numbers there are.
    pub const LENGTH: usize = REPLIES + SQUARES + EDGES;

    /// The numbers of empties at which the solver goes by it.
    pub const EMPTIES: std::ops::RangeInclusive<u32> = 6..=crate::leaves::MAX_EMPTIES;

    /// What `lab ordering` trained. It fits the solver rather than any weights, so it is compiled in.
    pub fn trained(variant: Variant) -> Self {
        let bytes: &[u8; Self::LENGTH] = match variant {
            Variant::Standard => include_bytes!("../../orderings/standard.ordering"),
            Variant::Six => include_bytes!("../../orderings/six.ordering"),
            Variant::Anti => include_bytes!("../../orderings/anti.ordering"),
            Variant::AntiSix => include_bytes!("../../orderings/anti-six.ordering"),
        };
        Self(Box::new(bytes.map(|byte| byte as i8)))
    }

    /// Before training: leave few replies, prefer odd quadrants, and take corners or shun them.
    pub fn rule_of_thumb(variant: Variant) -> Self {
        let is_anti = variant.goal() == Goal::Fewest;
        let mut costs = [0; Self::LENGTH];
        for (index, cost) in costs[..REPLIES].iter_mut().enumerate() {
            *cost = 4 * (index % COUNTS + if is_anti { 0 } else { index / COUNTS }) as i8;
        }
        for (parity, square, count) in square_cases() {
            let corner = i8::from(variant.size().corners().contains(square)) * if is_anti { 3 } else { -3 };
            costs[square_number(parity, square, count)] = corner - 2 * (count % 2) as i8;
        }
        Self(Box::new(costs))
    }

    /// Which numbers add up to the cost of a legal move, on a board with [`Self::EMPTIES`].
    pub fn numbers_of(size: Size, board: Board, square: Square) -> [usize; 6] {
        let (empties, next) = (board.empties(size), board.play_unchecked(square, board.flips(square)));
        let [a, b, c, d] = kernel::edges(next).map(edge_number);
        let by_square = square_number(empties.len() as usize % 2, square, in_quadrant(empties, square));
        [replies_number(next.moves(size), size.corners()), by_square, a, b, c, d]
    }
}

/// An [`Ordering`], unfolded for speed.
pub(crate) struct Costs {
    replies: [i8; 128],
    squares: [[[i8; COUNTS]; 64]; 2],
    edges: [i8; 1 << 16],
}

impl Costs {
    pub fn new(Ordering(numbers): &Ordering) -> Box<Self> {
        let mut costs = Box::new(Self { replies: [0; 128], squares: [[[0; COUNTS]; 64]; 2], edges: [0; 1 << 16] });
        costs.replies[..REPLIES].copy_from_slice(&numbers[..REPLIES]);
        for (parity, square, count) in square_cases() {
            costs.squares[parity][square.index()][count] = numbers[square_number(parity, square, count)];
        }
        for edge in (0..=u16::MAX).filter(|edge| edge & edge >> 8 == 0) {
            costs.edges[usize::from(edge)] = numbers[edge_number(edge)];
        }
        costs
    }

    /// The part of a move's cost that is due to its square, among `empties`.
    #[inline(always)]
    pub fn of_square(&self, square: Square, empties: SquareSet) -> i32 {
        self.squares[empties.len() as usize % 2][square.index()][in_quadrant(empties, square)].into()
    }

    /// The part that is due to what the move leaves.
    #[inline(always)]
    pub fn of_outcome(&self, replies: SquareSet, corners: SquareSet, edges: [u16; 4]) -> i32 {
        let by_replies = self.replies[replies_number(replies, corners) % 128].into();
        edges.iter().fold(by_replies, |sum, &edge| sum + i32::from(self.edges[usize::from(edge)]))
    }
}

#[inline(always)]
fn replies_number(replies: SquareSet, corners: SquareSet) -> usize {
    (replies & corners).len() as usize * COUNTS + replies.len() as usize
}

#[inline(always)]
fn in_quadrant(empties: SquareSet, square: Square) -> usize {
    // A quadrant starts at the square whose index has only these two bits of this one's.
    (empties.0 >> (square.index() & 0b100_100) & 0x0f0f_0f0f).count_ones() as usize % COUNTS
}

fn square_cases() -> impl Iterator<Item = (usize, Square, usize)> {
    (0..2 * 64 * COUNTS).map(|case| (case / COUNTS / 64, Square::wrapping((case / COUNTS) as u32), case % COUNTS))
}

fn square_number(parity: usize, square: Square, count: usize) -> usize {
    let [across, down] = [square.index() % 8, square.index() / 8].map(|place| place.min(7 - place));
    REPLIES + (parity * 16 + across.min(down) * 4 + across.max(down)) * COUNTS + count
}

fn edge_number(edge: u16) -> usize {
    let digit =
        |sum: usize, place: u32| 3 * sum + usize::from(edge >> place & 1) + 2 * usize::from(edge >> (place + 8) & 1);
    REPLIES + SQUARES + (0..8).fold(0, digit).min((0..8).rev().fold(0, digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solver_adds_up_the_numbers_that_the_lab_trains() {
        let mut rng = fastrand::Rng::with_seed(1);
        let ordering = Ordering(Box::new(std::array::from_fn(|_| rng.i8(..))));
        let costs = Costs::new(&ordering);
        let mut checked = 0;
        for variant in Variant::ALL.repeat(5) {
            let (size, mut board) = (variant.size(), variant.start().board());
            while let Some(square) = rng.choice(Vec::from_iter(board.moves(size))) {
                let (empties, next) = (board.empties(size), board.play_unchecked(square, board.flips(square)));
                if Ordering::EMPTIES.contains(&empties.len()) {
                    let trained = Ordering::numbers_of(size, board, square).map(|number| i32::from(ordering.0[number]));
                    let outcome = costs.of_outcome(next.moves(size), size.corners(), kernel::edges(next));
                    assert_eq!(costs.of_square(square, empties) + outcome, trained.iter().sum::<i32>());
                    checked += 1;
                }
                board = next;
            }
        }
        assert!(checked > 100);
    }
}
