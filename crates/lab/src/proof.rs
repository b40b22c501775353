//! Proves the value of a 6×6 game, and keeps the top of the proof as its book.
//!
//! For each colour it finds a move, against every defence, that keeps the value: by the book while many squares
//! are empty, and by the solver after that. Black can get at least the value and White can hold Black to it, so
//! it is the result of perfect play.

use crate::progress;
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use reversi_engine::{Book, DISC, Engine, Model, PROOF_EMPTIES, Processor, ScoredMove, Unattended, finish, game_value};
use reversi_protocol::Effort;
use reversi_rules::{Board, Color, Size, Square, SquareSet};
use std::collections::HashMap;

/// A position that takes the solver more nodes than this goes into the book, so that no move takes long.
const MAX_SOLVER_NODES: u64 = 12_000_000;

/// Picks the move to try first. It need not be right: the proof decides.
const ADVICE: Effort = Effort { depth: 12, exact_empties: 0 };

struct Prover {
    engine: Engine,
    /// What the side being proved for must score, in discs.
    value: i32,
    /// Canonical boards with that side to move.
    settled: HashMap<Board, Finding>,
    nodes: u64,
    bar: ProgressBar,
}

#[derive(Clone, Copy)]
enum Finding {
    Refuted,
    LeftToSolver,
    Booked(ScoredMove),
}

pub fn book(model: &Model) -> Result<Book> {
    let variant = model.variant;
    let mut book = Book::new(variant);
    for color in Color::ALL {
        let value = game_value(variant, color).context("only the 6×6 games can be proven")?;
        let engine = Engine::configured(model.weights(), 27, Processor::fastest());
        let mut prover =
            Prover { engine, value, settled: HashMap::new(), nodes: 0, bar: progress::counter("positions") };
        let start = variant.start().board();
        let holds = if color == Color::Black { prover.can_keep(start)? } else { prover.survives_replies(start)? };
        ensure!(holds, "{color} cannot be sure of {value:+}");
        if color == Color::Black {
            prover.copy_own(start, &mut book)
        } else {
            prover.copy_replies(start, &mut book)
        }
        prover.bar.finish_and_clear();
        println!(
            "{variant}: {color} scores at least {value:+}: {} positions, {} nodes",
            prover.settled.len(),
            prover.nodes
        );
    }
    Ok(book)
}

fn after(board: Board, square: Square) -> Board {
    board.play_unchecked(square, board.flips(square))
}

/// The boards that the mover can leave, by a pass if need be.
fn successors(board: Board) -> Vec<Board> {
    let moves = board.moves(Size::Six);
    if moves.is_empty() { vec![board.passed()] } else { moves.into_iter().map(|square| after(board, square)).collect() }
}

fn is_over(board: Board) -> bool {
    (board.moves(Size::Six) | board.passed().moves(Size::Six)).is_empty()
}

impl Prover {
    /// Whether the value is kept against every move of the other side, who is to move.
    fn survives_replies(&mut self, board: Board) -> Result<bool> {
        let mut replies = successors(board);
        // The most dangerous reply first, so that a wrong move is found out early.
        replies.sort_by_cached_key(|&reply| self.engine.weights().evaluate(reply));
        for reply in replies {
            if !self.can_keep(reply)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the side to move can keep the value.
    fn can_keep(&mut self, board: Board) -> Result<bool> {
        let (board, _) = board.canonical();
        if is_over(board) {
            return Ok(board.final_score(self.engine.variant()) >= self.value);
        }
        if board.moves(Size::Six).is_empty() {
            return self.survives_replies(board.passed());
        }
        let finding = match self.settled.get(&board) {
            Some(&finding) => finding,
            None => self.examine(board)?,
        };
        self.settled.insert(board, finding);
        self.bar.set_position(self.settled.len() as u64);
        Ok(!matches!(finding, Finding::Refuted))
    }

    fn examine(&mut self, board: Board) -> Result<Finding> {
        let mut first = None;
        if board.empties(Size::Six).len() <= PROOF_EMPTIES {
            first = finish(self.engine.secure(board, self.value, &mut Unattended))?;
            self.nodes += self.engine.nodes();
            match first {
                None => return Ok(Finding::Refuted),
                Some(_) if self.engine.nodes() <= MAX_SOLVER_NODES => return Ok(Finding::LeftToSolver),
                Some(_) => {}
            }
        }
        let mut untried = board.moves(Size::Six);
        while let Some(candidate) = self.advice(board, first.take().map_or(untried, Square::to_set))? {
            if self.survives_replies(after(board, candidate.square))? {
                return Ok(Finding::Booked(ScoredMove { score: candidate.score.max(self.value * DISC), ..candidate }));
            }
            untried ^= candidate.square.to_set();
        }
        Ok(Finding::Refuted)
    }

    /// The most promising of some moves.
    fn advice(&mut self, board: Board, moves: SquareSet) -> Result<Option<ScoredMove>> {
        let found = finish(self.engine.best_among(board, moves, ADVICE, &mut Unattended))?;
        self.nodes += self.engine.nodes();
        Ok(found)
    }

    /// Copies the proof's moves from here on, leaving out the lines that were tried and given up.
    fn copy_own(&mut self, board: Board, book: &mut Book) {
        let (board, _) = board.canonical();
        if board.moves(Size::Six).is_empty() && !is_over(board) {
            self.copy_replies(board.passed(), book);
        } else if let Some(&Finding::Booked(booked)) = self.settled.get(&board) {
            self.settled.insert(board, Finding::LeftToSolver);
            book.insert(board, booked);
            self.copy_replies(after(board, booked.square), book);
        }
    }

    fn copy_replies(&mut self, board: Board, book: &mut Book) {
        successors(board).into_iter().for_each(|reply| self.copy_own(reply, book));
    }
}
