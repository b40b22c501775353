//! The exact solver for the last dozen empties. Scores are in discs, and each search asks only whether `alpha`
//! is beaten.

use super::{Context, FREEDOM_PER_MOVE, MAX_EMPTIES, Tuned, cache::Solved, last_plies::NO_MOVE, parity};
use crate::kernel::Kernel;
use reversi_rules::{Board, Square, SquareSet};

/// At least this many of a side's discs are usually unstable, so stability is not worth finding without more.
const UNSTABLE_DISCS: i32 = 5;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    /// Closes in on the score by null-window searches. `alpha` and `beta` are even, as every score is.
    pub(super) fn solve_in_window(self, context: &mut Context, board: Board, alpha: i32, beta: i32) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                let (mut lower, mut upper) = (alpha, beta);
                let mut bar = 0.clamp(alpha, beta - 2);
                loop {
                    let score = self.beats(context, board, bar);
                    if score > bar {
                        (lower, bar) = (score, score);
                    } else {
                        (upper, bar) = (score, score - 2);
                    }
                    if lower >= upper {
                        return score;
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn beats(self, context: &mut Context, board: Board, alpha: i32) -> i32 {
        let empties = context.playable - board.occupied();
        let odd = parity::odd_quadrants(empties);
        let first = Square::wrapping(empties.0.trailing_zeros());
        match empties.len() {
            0 => Self::final_discs(context, board),
            1 => Self::last_one(context, board.mover, first),
            2 => self.last_two(context, board, first, Square::wrapping(empties.0.ilog2())),
            3 => self.last_three(context, board, odd, alpha),
            4 => self.by_parity::<4>(context, board, odd, alpha),
            5 => self.by_parity::<5>(context, board, odd, alpha),
            count => self.fastest_first(context, board, self.moves(context, board), odd, count, alpha),
        }
    }

    /// Stable discs stay with their owner, and so cap the score: the opponent's when playing for the most
    /// discs, and the mover's own when playing for the fewest. Empty squares left at the end go to the side
    /// that is ahead, which never takes that side below its stable discs.
    #[inline(always)]
    pub(super) fn stability_limit(context: &Context, board: Board, alpha: i32) -> Option<i32> {
        let harmful = if ANTI { board } else { board.passed() };
        let limit = |stable: SquareSet| context.square_count - 2 * stable.len() as i32;
        if limit(harmful.mover) + 2 * UNSTABLE_DISCS > alpha || (harmful.mover & context.corners).is_empty() {
            return None;
        }
        let limit = limit(harmful.stable(context.size));
        (limit <= alpha).then_some(limit)
    }

    /// Four or five empties: tries odd quadrants first, and corners first or last among those.
    #[inline(always)]
    fn by_parity<const EMPTIES: u32>(self, context: &mut Context, board: Board, odd: SquareSet, alpha: i32) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                context.nodes += 1;
                let mut moves = self.moves(context, board);
                if moves.is_empty() {
                    if self.moves(context, board.passed()).is_empty() {
                        return Self::final_discs(context, board);
                    }
                    return -self.by_parity::<EMPTIES>(context, board.passed(), odd, -alpha - 1);
                }
                if EMPTIES == 5
                    && let Some(limit) = Self::stability_limit(context, board, alpha)
                {
                    return limit;
                }
                let favoured = if ANTI { !context.corners } else { context.corners };
                let mut best = NO_MOVE;
                loop {
                    let square = Square::wrapping(prefer(prefer(moves, odd), favoured).0.trailing_zeros());
                    let next = board.play_unchecked(square, self.0.flips(board, square));
                    let odd = parity::after(odd, square);
                    best = best.max(-match EMPTIES {
                        4 => self.last_three(context, next, odd, -alpha - 1),
                        _ => self.by_parity::<4>(context, next, odd, -alpha - 1),
                    });
                    moves ^= square.to_set();
                    if best > alpha || moves.is_empty() {
                        return best;
                    }
                }
            },
        )
    }

    /// From six empties up, it pays to remember results, and to try first the moves that leave the fewest replies.
    #[inline(always)]
    fn fastest_first(
        self,
        context: &mut Context,
        board: Board,
        moves: SquareSet,
        odd: SquareSet,
        empties: u32,
        alpha: i32,
    ) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                context.nodes += 1;
                if moves.is_empty() {
                    let replies = self.moves(context, board.passed());
                    if replies.is_empty() {
                        return Self::final_discs(context, board);
                    }
                    return -self.fastest_first(context, board.passed(), replies, odd, empties, -alpha - 1);
                }
                let mut remembered = SquareSet::EMPTY;
                if let Some(solved) = context.cache.get(board) {
                    if i32::from(solved.lower) > alpha {
                        return solved.lower.into();
                    }
                    if i32::from(solved.upper) <= alpha {
                        return solved.upper.into();
                    }
                    remembered = solved.best.to_set();
                }
                if let Some(limit) = Self::stability_limit(context, board, alpha) {
                    return limit;
                }

                // A key holds a move's cost, then its square, then its place in `children`.
                let mut keys = [i32::MAX; 16];
                let mut children = [const { std::mem::MaybeUninit::<(Board, SquareSet)>::uninit() }; 16];
                const { assert!(MAX_EMPTIES <= 16) };
                let mut count = 0;
                for square in moves {
                    let next = board.play_unchecked(square, self.0.flips(board, square));
                    let replies = self.moves(context, next);
                    let cost = Self::weigh_freedom(context, next, replies)
                        - FREEDOM_PER_MOVE / 2 * i32::from(odd.contains(square))
                        - Self::toward_goal(FREEDOM_PER_MOVE * 3 / 4) * i32::from(context.corners.contains(square))
                        - 1000 * i32::from(remembered.contains(square));
                    keys[count % 16] = cost << 10 | (square.index() << 4 | count) as i32;
                    children[count % 16].write((next, replies));
                    count += 1;
                }

                let (mut best, mut best_square) = (NO_MOVE, Square::wrapping(0));
                for _ in 0..count {
                    let key = keys[..count].iter().fold(i32::MAX, |least, &key| least.min(key));
                    let (square, place) = (Square::wrapping(key as u32 >> 4), key as usize % 16);
                    keys[place] = i32::MAX;
                    // SAFETY: a key below `i32::MAX` names a place that was written with it.
                    let (next, replies) = unsafe { children[place].assume_init() };
                    let odd = parity::after(odd, square);
                    let score = -if empties == 6 {
                        self.by_parity::<5>(context, next, odd, -alpha - 1)
                    } else {
                        self.fastest_first(context, next, replies, odd, empties - 1, -alpha - 1)
                    };
                    if score > best {
                        (best, best_square) = (score, square);
                        if best > alpha {
                            break;
                        }
                    }
                }
                let (lower, upper) = if best > alpha { (best as i8, i8::MAX) } else { (i8::MIN, best as i8) };
                context.cache.put(Solved { board, lower, upper, best: best_square });
                best
            },
        )
    }
}

/// Those of `squares` that are `wanted`, or all of them if none is.
#[inline(always)]
fn prefer(squares: SquareSet, wanted: SquareSet) -> SquareSet {
    std::hint::select_unpredictable((squares & wanted).is_empty(), squares, squares & wanted)
}
