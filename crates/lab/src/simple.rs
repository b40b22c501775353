//! An evaluation from rules of thumb: mobility, corners and the squares beside them, and discs near the end.
//! Training starts from it, and is measured against it.

use reversi_engine::{
    Model,
    eval::{Patterns, STEPS_PER_DISC},
};
use reversi_rules::{Board, Goal, Square, SquareSet, Variant};

/// Worths in discs.
const MOVE: f32 = 1.0;
const CORNER: f32 = 9.0;
const X_SQUARE: f32 = -4.5;
const C_SQUARE: f32 = -1.5;
const LATE_DISC: f32 = 0.6;

/// The term that counts when the board is nearly full.
const LAST_STAGE: usize = 1;

pub fn model(variant: Variant) -> Model {
    let size = variant.size();
    let patterns = Patterns::new(size);
    let toward_goal = if variant.goal() == Goal::Most { 1.0 } else { -1.0 };
    // Patterns overlap, so each takes its share of a square's worth.
    let share = |square: Square| {
        let lone = patterns.weights_of(Board { mover: square.to_set(), opponent: SquareSet::EMPTY });
        let covering =
            lone.into_iter().zip(patterns.weights_of(Board::default())).filter(|(with, without)| with != without);
        1.0 / covering.count().max(1) as f32
    };
    let shares: Vec<f32> = (0..64).map(|index| share(Square::wrapping(index))).collect();
    let mut model = Model::blank(variant);
    for (squares, pattern) in Patterns::shapes(size) {
        let area: SquareSet = squares.iter().copied().collect();
        let shared = |set: SquareSet| set.into_iter().map(|square| shares[square.index()]).sum::<f32>();
        for board in fillings(&squares) {
            let lead = |worth: &dyn Fn(Board) -> f32| worth(board) - worth(board.passed());
            // A move is seen only by the patterns that hold its line, which are about half of those on its square.
            let mobility = lead(&|side| 2.0 * MOVE * shared(side.moves(size) & area));
            let corners =
                if holds_corner_block(area, variant) { lead(&|side| corner_worth(side, variant)) } else { 0.0 };
            let terms = &mut model.terms[patterns.weights_of(board)[pattern] as usize];
            terms[0] = steps(mobility + toward_goal * corners);
            terms[LAST_STAGE] = steps(toward_goal * lead(&|side| LATE_DISC * shared(side.mover)));
        }
    }
    model
}

fn steps(discs: f32) -> i8 {
    (discs * STEPS_PER_DISC as f32).round() as i8
}

/// Whether `area` is the three-by-three block in the top left corner.
fn holds_corner_block(area: SquareSet, variant: Variant) -> bool {
    area == top_left(variant).to_set().grown().grown() & variant.size().squares()
}

fn top_left(variant: Variant) -> Square {
    variant.size().corners().first().expect("a board has corners")
}

fn corner_worth(side: Board, variant: Variant) -> f32 {
    let corner = top_left(variant);
    if side.occupied().contains(corner) {
        return if side.mover.contains(corner) { CORNER } else { 0.0 };
    }
    let (beside, edges) = (side.mover & corner.to_set().grown(), variant.size().edges());
    C_SQUARE * (beside & edges).len() as f32 + X_SQUARE * (beside - edges).len() as f32
}

/// Every way to fill some squares.
fn fillings(squares: &[Square]) -> impl Iterator<Item = Board> + '_ {
    (0..3usize.pow(squares.len() as u32)).map(move |number| {
        let with_digit = |digit| (0..).zip(squares).filter(move |&(place, _)| number / 3usize.pow(place) % 3 == digit);
        Board {
            mover: with_digit(1).map(|(_, &square)| square).collect(),
            opponent: with_digit(2).map(|(_, &square)| square).collect(),
        }
    })
}
