//! The values that the coach's sentences are filled with.

use crate::geometry::is_anti;
use reversi_rules::{Position, Size, Square, SquareSet};
use reversi_text::{Catalogue, Named};

/// The edge that `squares` fill.
pub fn edge_name(squares: SquareSet, size: Size) -> Named<'static> {
    let side = match squares.into_iter().nth(1).map(|second| size.coordinates(second)) {
        Some((_, 0)) => "top",
        Some((0, _)) => "left",
        Some((_, 1)) => "right",
        _ => "bottom",
    };
    Named("reason-edge", side)
}

/// Some squares, as the language lists them.
pub fn square_list(squares: impl IntoIterator<Item = Square>, size: Size, catalogue: &Catalogue) -> String {
    catalogue.list(squares.into_iter().map(|square| size.name(square)))
}

/// What `$who` is, where a side is spoken to or only spoken of.
pub fn who(is_listener: bool) -> &'static str {
    if is_listener { "you" } else { "onlooker" }
}

/// What a safe move is. It follows any sentence that speaks of one.
pub fn safe_move_gloss(position: Position, catalogue: &Catalogue) -> String {
    catalogue.text(&format!("because-safe-{}", goal_name(position)))
}

/// How the id of an entry ends, if it differs in Anti-Reversi.
pub fn goal_name(position: Position) -> &'static str {
    if is_anti(position) { "fewest" } else { "most" }
}
