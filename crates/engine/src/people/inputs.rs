//! What the model is told about a move.

use super::{DEPTHS, SeenMove};
use crate::DISC;
use reversi_rules::{Board, Size, Square, SquareSet, Symmetry};

/// How many inputs there are. About a sixth of them are set for any one move.
pub const CUES: usize = 683;

/// An input that is set, and its value.
pub type Cue = (u16, f32);

/// The ten squares from a1 to d4 that every other square is a mirror image of.
const EIGHTH: SquareSet = SquareSet(0x080c_0e0f);

const LOSS_KNOTS: [f32; 10] = [0.0, 0.5, 1.0, 2.0, 3.0, 4.5, 6.0, 9.0, 14.0, 24.0];
const MOVE_COUNT_KNOTS: [f32; 8] = [0.0, 1.0, 2.0, 4.0, 6.0, 9.0, 12.0, 18.0];

/// A person with a move to make.
pub struct Decision<'a> {
    /// The discs.
    pub board: Board,
    /// The board that they are on.
    pub size: Size,
    /// Where the last disc was placed.
    pub last: Option<Square>,
    /// How many standard deviations the person is above the average tournament player.
    pub skill: Option<f32>,
    /// The legal moves.
    pub seen: &'a [SeenMove],
    /// What is known of the game, beyond those scores.
    pub knowledge: Knowledge<'a>,
}

/// Only the standard game has people's games to learn from.
#[derive(Clone, Copy)]
pub enum Knowledge<'a> {
    /// The standard game, with the [`Popularity`](super::Popularity) of each move.
    Standard(&'a [u8]),
    /// Any other. The model is not shown the board, and a disc of score counts for this many of the standard game's.
    ScoresAlone(f32),
}

/// Numbers the inputs in the order in which they are described.
struct Cues<'a> {
    next: usize,
    set: &'a mut Vec<Cue>,
}

impl Cues<'_> {
    fn one_of(&mut self, count: usize, which: impl IntoIterator<Item = usize>) {
        self.set.extend(which.into_iter().map(|index| ((self.next + index) as u16, 1.0)));
        self.next += count;
    }

    fn flag(&mut self, is_set: bool) {
        self.one_of(1, is_set.then_some(0));
    }

    fn squares(&mut self, squares: SquareSet) {
        self.one_of(64, squares.into_iter().map(Square::index));
    }

    /// A quantity, shared between the two knots that it lies between.
    fn amount(&mut self, value: impl Into<Option<f32>>, knots: &[f32]) {
        if let Some(value) = value.into() {
            let below = knots[1..knots.len() - 1].iter().filter(|&&knot| knot <= value).count();
            let share = ((value - knots[below]) / (knots[below + 1] - knots[below])).clamp(0.0, 1.0);
            let both = [(below, 1.0 - share), (below + 1, share)].into_iter().filter(|&(_, share)| share > 0.0);
            self.set.extend(both.map(|(knot, share)| ((self.next + knot) as u16, share)));
        }
        self.next += knots.len();
    }

    fn count(&mut self, squares: SquareSet, knots: &[f32]) {
        self.amount(squares.len() as f32, knots);
    }

    fn change(&mut self, before: SquareSet, after: SquareSet) {
        self.amount(after.len() as f32 - before.len() as f32, &[-6.0, -3.0, -1.0, 0.0, 1.0, 3.0, 6.0]);
    }
}

impl Decision<'_> {
    /// Lists the inputs that are set for the move at `index`.
    pub fn cues(&self, index: usize, set: &mut Vec<Cue>) {
        set.clear();
        let mut cues = Cues { next: 0, set };
        self.describe_scores(index, &mut cues);
        if let Knowledge::Standard(popularity) = self.knowledge {
            describe_popularity(popularity, index, &mut cues);
            let (board, square, last) = self.oriented(self.seen[index].square);
            describe_discs(board, square, last, &mut cues);
            describe_outcome(board, square, &mut cues);
            debug_assert_eq!(cues.next, CUES);
        }
    }

    /// A first guess at the logarithm of a move's chance. The network learns what to add to it.
    pub fn prior(&self, index: usize) -> f32 {
        -0.25 * self.loss(index, DEPTHS.len() - 1)
    }

    fn discs(&self, score: i16) -> f32 {
        let scale = match self.knowledge {
            Knowledge::Standard(_) => 1.0,
            Knowledge::ScoresAlone(scale) => scale,
        };
        f32::from(score) * scale / DISC as f32
    }

    fn best(&self, pass: usize) -> i16 {
        self.seen.iter().fold(i16::MIN, |best, seen| best.max(seen.scores[pass]))
    }

    fn loss(&self, index: usize, pass: usize) -> f32 {
        self.discs(self.best(pass) - self.seen[index].scores[pass])
    }

    fn describe_scores(&self, index: usize, cues: &mut Cues) {
        let (seen, deepest) = (self.seen[index], DEPTHS.len() - 1);
        let empties = self.board.empties(self.size).len();
        cues.amount(empties as f32, &[2.0, 4.0, 6.0, 8.0, 10.0, 11.0, 15.0, 22.0, 30.0, 38.0, 46.0, 53.0, 60.0]);
        cues.flag(empties % 2 == 1);
        cues.flag(matches!(self.knowledge, Knowledge::ScoresAlone(_)));
        cues.amount(self.skill, &[-2.5, -1.0, 0.0, 1.0, 2.5]);
        cues.amount(self.seen.len() as f32, &[2.0, 4.0, 7.0, 11.0, 18.0]);
        for pass in 0..DEPTHS.len() {
            cues.amount(self.loss(index, pass), &LOSS_KNOTS);
            let better = self.seen.iter().filter(|other| other.scores[pass] > seen.scores[pass]).count();
            cues.one_of(3, (better < 3).then_some(better));
        }
        for score in [seen.scores[deepest], self.best(deepest)] {
            cues.amount(self.discs(score), &[-40.0, -16.0, -5.0, 0.0, 5.0, 16.0, 40.0]);
        }
        cues.one_of(8, self.last.map(|last| usize::from(last.distance(seen.square))));
    }

    /// The board, the move and the last move, turned so that the move lies in one eighth.
    fn oriented(&self, square: Square) -> (Board, Square, SquareSet) {
        let last = self.last.map_or(SquareSet::EMPTY, Square::to_set);
        let turns = Symmetry::ALL.into_iter().filter(|turn| EIGHTH.contains(turn.square(square)));
        let views = turns.map(|turn| (self.board.transformed(turn), turn.square(square), turn.set(last)));
        views.min_by_key(|&(board, _, last)| (board, last)).expect("the eighths cover the board")
    }
}

fn describe_popularity(popularity: &[u8], index: usize, cues: &mut Cues) {
    let (own, most) = (popularity[index], popularity.iter().copied().fold(0, u8::max));
    cues.amount((most > 0).then_some(f32::from(most)), &[1.0, 10.0, 20.0, 34.0, 60.0]);
    cues.amount((own > 0).then_some(f32::from(own)), &[1.0, 10.0, 20.0, 34.0, 60.0]);
    cues.amount((own > 0).then_some(f32::from(most - own)), &[0.0, 2.0, 5.0, 10.0, 18.0, 30.0, 50.0]);
}

/// Where the discs are: on the whole board, and around the move wherever that is.
fn describe_discs(board: Board, square: Square, last: SquareSet, cues: &mut Cues) {
    let flips = board.flips(square);
    let after = board.play_unchecked(square, flips);
    cues.one_of(10, EIGHTH.into_iter().position(|other| other == square));
    let (replies, next_moves) = (after.moves(Size::Eight), after.passed().moves(Size::Eight));
    for squares in [board.mover, after.mover, flips, replies, next_moves, last] {
        cues.squares(squares);
    }
    let (near, (file, rank)) = (square.to_set().grown().grown(), Size::Eight.coordinates(square));
    for squares in [board.mover, after.mover, flips, replies] {
        let places = (squares & near).into_iter().map(|other| Size::Eight.coordinates(other));
        cues.one_of(25, places.map(|(across, down)| usize::from(5 * (down + 2 - rank) + across + 2 - file)));
    }
    cues.flag(!(flips & last).is_empty());
}

/// What the move does, in the terms that players think in.
fn describe_outcome(board: Board, square: Square, cues: &mut Cues) {
    let (size, flips) = (Size::Eight, board.flips(square));
    let after = board.play_unchecked(square, flips);
    let (empties, corners) = (after.empties(size), size.corners());
    let (threats, replies) = (board.passed().moves(size), after.moves(size));
    let (moves, next_moves) = (board.moves(size), after.passed().moves(size));
    let risky = (corners & empties).grown() - corners;

    cues.count(flips, &[1.0, 2.0, 3.0, 5.0, 8.0, 14.0]);
    cues.count(flips & square.to_set().grown(), &[1.0, 2.0, 3.0, 5.0]);
    cues.count(flips & empties.grown(), &[0.0, 1.0, 2.0, 4.0, 8.0]);
    cues.count(square.to_set().grown() & empties, &[0.0, 1.0, 3.0, 7.0]);
    cues.count(replies - threats, &[0.0, 1.0, 2.0, 4.0, 8.0]);
    cues.count(replies - risky, &MOVE_COUNT_KNOTS);
    cues.count(next_moves - risky, &MOVE_COUNT_KNOTS);
    cues.change(threats, replies);
    cues.change(moves, next_moves);
    cues.flag(replies.is_empty());
    cues.flag(threats.contains(square));
    for access in [replies, replies - threats, threats - replies, next_moves - moves, moves - next_moves] {
        cues.flag(!(access & corners).is_empty());
    }

    let mut region = square.to_set();
    while !((region.grown() & empties) - region).is_empty() {
        region |= region.grown() & empties;
    }
    cues.one_of(9, [(region.len() as usize - 1).min(7 + region.len() as usize % 2)]);
    cues.flag((replies & region).is_empty());
    cues.flag((threats & region).is_empty());
}
