//! Grows an 8×8 opening book, the likeliest lines first.

use crate::progress;
use anyhow::Result;
use reversi_engine::{Book, DISC, Engine, Model, ScoredMove, Unattended, finish};
use reversi_protocol::Effort;
use reversi_rules::{Board, Size, Square};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

/// A line is explored if no move in it loses more than this.
const PLAUSIBLE: i32 = 2 * DISC;

/// The book plays any move this near to the best, for variety.
const AS_GOOD: i32 = 3 * DISC / 4;

/// What one more ply costs a line's claim to be explored, beside what its moves lose.
const PLY_COST: i32 = DISC / 2;

/// The plausible moves of each canonical board.
type Tree = HashMap<Board, Vec<ScoredMove>>;

pub fn grow(model: &Model, positions: usize, depth: u8) -> Result<Book> {
    let mut engine = Engine::new(model.weights());
    let mut tree = Tree::new();
    let start = model.variant.start().board().canonical().0;
    let mut frontier = BinaryHeap::from([(Reverse(0), start)]);
    let bar = progress::bar("book", positions);
    while tree.len() < positions
        && let Some((Reverse(cost), board)) = frontier.pop()
    {
        if tree.contains_key(&board) || board.moves(Size::Eight).is_empty() {
            continue;
        }
        let moves = plausible_moves(&mut engine, board, depth)?;
        let lines = moves
            .iter()
            .map(|known| (Reverse(cost + PLY_COST + moves[0].score - known.score), after(board, known.square)));
        frontier.extend(lines);
        tree.insert(board, moves);
        bar.inc(1);
    }

    // Later positions first, so that each move takes the score of the deepest line below it.
    let mut boards: Vec<Board> = tree.keys().copied().collect();
    boards.sort_by_key(|&board| (board.empties(Size::Eight).len(), board));
    let mut book = Book::new(model.variant);
    let mut values: HashMap<Board, i32> = HashMap::new();
    for board in boards {
        let backed_up = |known: &ScoredMove| ScoredMove {
            score: values.get(&after(board, known.square)).map_or(known.score, |value| -value),
            ..*known
        };
        let moves: Vec<ScoredMove> = tree[&board].iter().map(backed_up).collect();
        let best = moves.iter().map(|known| known.score).max().expect("a board in the tree has a move");
        moves.into_iter().filter(|known| known.score >= best - AS_GOOD).for_each(|known| book.insert(board, known));
        values.insert(board, best);
    }
    Ok(book)
}

fn after(board: Board, square: Square) -> Board {
    board.play_unchecked(square, board.flips(square)).canonical().0
}

/// The best move, then the others until one is clearly worse.
fn plausible_moves(engine: &mut Engine, board: Board, depth: u8) -> Result<Vec<ScoredMove>> {
    // Lines of equal length end on the same side's move, so their scores compare fairly.
    let effort = Effort { depth: depth - (board.empties(Size::Eight).len() % 2) as u8, exact_empties: 0 };
    let mut untried = board.moves(Size::Eight);
    let mut moves: Vec<ScoredMove> = Vec::new();
    while let Some(found) = finish(engine.best_among(board, untried, effort, &mut Unattended))? {
        if moves.first().is_some_and(|best| found.score < best.score - PLAUSIBLE) {
            break;
        }
        moves.push(found);
        untried = untried.into_iter().filter(|&square| after(board, square) != after(board, found.square)).collect();
    }
    Ok(moves)
}
