//! Chooses the positions of an 8×8 book: those that people reach, or failing that those that the engine expects.

use crate::{evaluation::Evaluation, progress, wthor};
use anyhow::Result;
use reversi_engine::DISC;
use reversi_rules::{Board, Size, Square, SquareSet};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap, HashMap, HashSet},
    path::PathBuf,
};

/// Canonical boards that have a move, and which of their [`distinct_moves`] are played.
pub type Lines = BTreeMap<Board, SquareSet>;

/// A position is in the book if this many games reach it.
const MIN_GAMES: u32 = 20;

/// With fewer empties a position is soon solved, which beats any book.
const MIN_EMPTIES: u32 = 24;

/// The engine expects a move that loses no more than this, by a search this deep.
const PLAUSIBLE: i32 = 2 * DISC;
const PLAUSIBLE_DEPTH: u8 = 10;

/// What one more ply costs a line's claim to be explored, beside what its moves lose.
const PLY_COST: i32 = DISC / 2;

/// The canonical board after a move.
pub fn after(board: Board, square: Square) -> Board {
    board.play_unchecked(square, board.flips(square)).canonical().0
}

/// The legal moves, with only the first of those that mirror each other.
pub fn distinct_moves(board: Board) -> SquareSet {
    let mut seen = HashSet::new();
    board.moves(Size::Eight).into_iter().filter(|&square| seen.insert(after(board, square))).collect()
}

/// The positions that enough games in WTHOR files reach, by any order of moves and in any orientation.
pub fn played(paths: &[PathBuf]) -> Result<Lines> {
    let mut games: HashMap<Board, u32> = HashMap::new();
    let mut steps = HashSet::new();
    for game in wthor::games(paths)? {
        for (position, square) in game.moves().take_while(|(position, _)| position.empties().len() >= MIN_EMPTIES) {
            let board = position.board().canonical().0;
            *games.entry(board).or_default() += 1;
            steps.insert((board, after(position.board(), square)));
        }
    }
    let played_from = |board| {
        distinct_moves(board).into_iter().filter(|&square| steps.contains(&(board, after(board, square)))).collect()
    };
    Ok(games
        .into_iter()
        .filter(|&(_, count)| count >= MIN_GAMES)
        .map(|(board, _)| (board, played_from(board)))
        .collect())
}

/// The `count` positions that the engine thinks likeliest.
pub fn expected(judge: &Evaluation, count: usize) -> Result<Lines> {
    let (mut engine, mut lines) = (judge.engine(25), Lines::new());
    let mut frontier = BinaryHeap::from([(Reverse(0), judge.model.variant.start().board().canonical().0)]);
    let bar = progress::bar("lines", count);
    while lines.len() < count
        && let Some((Reverse(cost), board)) = frontier.pop()
    {
        let (mut untried, mut best) = (distinct_moves(board), None);
        if untried.is_empty() || lines.contains_key(&board) {
            continue;
        }
        while let Some(found) = super::best_among(&mut engine, board, untried, PLAUSIBLE_DEPTH)? {
            let loss = *best.get_or_insert(found.score) - found.score;
            if loss > PLAUSIBLE {
                break;
            }
            frontier.push((Reverse(cost + PLY_COST + loss), after(board, found.square)));
            untried ^= found.square.to_set();
        }
        lines.insert(board, distinct_moves(board) - untried);
        bar.inc(1);
    }
    Ok(lines)
}
