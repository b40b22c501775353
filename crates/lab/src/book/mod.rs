//! Makes an 8×8 opening book: chooses its positions, searches where its lines end, and backs the scores up.

pub mod lines;

use crate::{evaluation::Evaluation, progress};
use anyhow::Result;
use indicatif::ProgressBar;
use lines::{Lines, after};
use reversi_engine::{Book, DISC, Engine, ScoredMove, Unattended, finish};
use reversi_protocol::Effort;
use reversi_rules::{Board, Size, SquareSet};
use std::collections::HashMap;

/// A first search is this much shallower than the book's depth. It is enough for a move that is clearly bad.
const FIRST_LOOK_SAVES: u8 = 4;

/// A move this near to the best is searched to the full depth.
const CONTENDING: i32 = 3 * DISC / 2;

/// The book plays any move this near to the best, for variety.
const AS_GOOD: i32 = DISC / 2;

struct Scorer<'a> {
    engine: Engine,
    lines: &'a Lines,
    depth: u8,
    /// The best score of each canonical board that is done.
    values: HashMap<Board, i32>,
    book: Book,
    bar: ProgressBar,
}

/// Scores every move of `lines`, and the best other move of each position.
pub fn score(judge: &Evaluation, lines: &Lines, depth: u8) -> Result<Book> {
    let (book, bar) = (Book::new(judge.model.variant), progress::bar("book", lines.len()));
    let mut scorer = Scorer { engine: judge.engine(26), lines, depth, values: HashMap::new(), book, bar };
    lines.keys().try_for_each(|&board| scorer.value(board).map(drop))?;
    Ok(scorer.book)
}

impl Scorer<'_> {
    /// Enters a board of the lines in the book, after all that follow from it, and returns its best score.
    fn value(&mut self, board: Board) -> Result<i32> {
        if let Some(&value) = self.values.get(&board) {
            return Ok(value);
        }
        let (mut settled, mut groups, mut others) = (Vec::new(), Vec::new(), SquareSet::EMPTY);
        for square in lines::distinct_moves(board) {
            if self.lines.contains_key(&after(board, square)) {
                settled.push(ScoredMove { square, score: -self.value(after(board, square))? });
            } else if self.lines[&board].contains(square) {
                groups.push(square.to_set());
            } else {
                others |= square.to_set();
            }
        }
        groups.push(others);

        let mut rough = Vec::new();
        for group in groups {
            let found = best_among(&mut self.engine, board, group, self.depth.saturating_sub(FIRST_LOOK_SAVES))?;
            rough.extend(found.map(|found| (found, group)));
        }
        rough.sort_by_key(|(found, _)| -found.score);
        let best_of = |moves: &[ScoredMove]| moves.iter().map(|known| known.score).max();
        for (found, group) in rough {
            if best_of(&settled).is_some_and(|best| found.score < best - CONTENDING) {
                settled.push(found);
            } else {
                settled.extend(best_among(&mut self.engine, board, group, self.depth)?);
            }
        }

        let value = best_of(&settled).expect("a board of the lines has a move");
        for known in settled {
            if known.score >= value - AS_GOOD {
                self.book.insert(board, known)
            } else {
                self.book.insert_score(board, known)
            }
        }
        self.values.insert(board, value);
        self.bar.inc(1);
        Ok(value)
    }
}

fn best_among(engine: &mut Engine, board: Board, squares: SquareSet, depth: u8) -> Result<Option<ScoredMove>> {
    // Every search ends on the same side's move, so their scores compare fairly.
    let depth = depth.saturating_sub((board.empties(Size::Eight).len() % 2) as u8);
    Ok(finish(engine.best_among(board, squares, Effort { depth, exact_empties: 0 }, &mut Unattended))?)
}
