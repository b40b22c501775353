//! SGF's properties for the signs on moves and the marks on squares.

use crate::{Glyph, MarkShape};

/// Each sign, with the name and the value of its property.
pub const GLYPHS: [(Glyph, &str, &str); 6] = [
    (Glyph::Good, "TE", "1"),
    (Glyph::Brilliant, "TE", "2"),
    (Glyph::Mistake, "BM", "1"),
    (Glyph::Blunder, "BM", "2"),
    (Glyph::Interesting, "IT", ""),
    (Glyph::Inaccuracy, "DO", ""),
];

/// Each shape, with the name of its property.
pub const MARKS: [(MarkShape, &str); 4] =
    [(MarkShape::Circle, "CR"), (MarkShape::Cross, "MA"), (MarkShape::Triangle, "TR"), (MarkShape::Square, "SQ")];
