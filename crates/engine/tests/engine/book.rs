//! The 8×8 books, and what analysis makes of them.

use crate::{analyse, book, engine};
use fastrand::Rng;
use reversi_engine::{Book, DISC};
use reversi_protocol::{Effort, Line};
use reversi_rules::{Board, Game, Move, Position, SquareSet, Variant};
use std::collections::HashSet;

const WITH_SCORES: [Variant; 2] = [Variant::Standard, Variant::Anti];

/// Every board that the book's moves lead to from the start, and that it knows.
fn boards(book: &Book) -> HashSet<Board> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![book.variant().start().board()]);
    while let Some(board) = waiting.pop() {
        if !book.scores(board).is_empty() && seen.insert(board.canonical().0) {
            waiting.extend(
                book.scores(board).iter().map(|known| board.play_unchecked(known.square, board.flips(known.square))),
            );
        }
    }
    seen
}

#[test]
fn scores_are_backed_up_through_the_whole_tree() {
    for (variant, least) in [(Variant::Standard, 7000), (Variant::Anti, 200)] {
        let book = book(variant);
        let boards = boards(&book);
        assert!(boards.len() >= least, "{variant}: {} positions", boards.len());
        for board in boards {
            for known in book.scores(board) {
                let replies = book.scores(board.play_unchecked(known.square, board.flips(known.square)));
                assert!(replies.first().is_none_or(|best| best.score == -known.score), "{variant} {board:?}");
            }
        }
    }
}

#[test]
fn the_four_first_moves_score_alike() {
    for variant in Variant::ALL {
        let start = variant.start();
        let lines = analyse(&mut engine(variant), start, start.moves(), Effort::HINT).lines;
        assert_eq!(Vec::from_iter(lines.iter().map(|line| line.score)), [lines[0].score; 4], "{variant}");
    }
}

#[test]
fn analysis_gives_the_books_scores_and_values_the_other_moves_below_its_best() {
    let (book, mut engine) = (book(Variant::Standard), engine(Variant::Standard));
    let position = Game::from_transcript(Variant::Standard.start(), "f5d6c3d3c4f4f6f3e6e7").unwrap().position();
    let analysis = analyse(&mut engine, position, position.moves(), Effort::HINT);
    let known = book.scores(position.board());
    assert!(known.len() > 1 && analysis.lines.len() == position.moves().len() as usize);
    assert_eq!(analysis.lines[0].moves[0], Move::Place(known[0].square));
    for known in known {
        assert_eq!(analysis.line_after(known.square.into()).unwrap().score.centidiscs, known.score * 100 / DISC);
    }
    for Line { moves, .. } in analysis.lines {
        let end = moves.iter().fold(position, |position, &played| position.play(played).unwrap());
        assert_eq!(end.empties().len(), position.empties().len() - u32::from(Effort::HINT.depth));
    }
}

#[test]
fn the_score_does_not_jump_on_leaving_the_book() {
    const WALKS: i32 = 60;
    let mut rng = Rng::with_seed(18);
    for variant in WITH_SCORES {
        let (book, mut engine) = (book(variant), engine(variant));
        let mut jump = |mut position: Position| loop {
            let known = rng.choice(book.scores(position.board())).unwrap();
            position = position.play(known.square).unwrap();
            if book.scores(position.board()).is_empty() {
                let searched = analyse(&mut engine, position, SquareSet::EMPTY, Effort::HINT).lines[0].score;
                return -searched.centidiscs - known.score * 100 / DISC;
            }
        };
        let jumps = Vec::from_iter((0..WALKS).map(|_| jump(variant.start())));
        assert!((jumps.iter().sum::<i32>() / WALKS).abs() <= 50, "{variant}: {jumps:?}");
        assert!(jumps.iter().map(|jump| jump.abs()).sum::<i32>() / WALKS <= 100, "{variant}: {jumps:?}");
    }
}
