//! The page's words, from the catalogue in `assets/text/`.

use reversi_protocol::Level;
use reversi_rules::{Color, Variant};
use reversi_text::{Catalogue, Values};

thread_local! {
    static CATALOGUE: Catalogue<'static> = Catalogue::english();
}

/// An entry.
pub fn t(key: &str) -> String {
    CATALOGUE.with(|catalogue| catalogue.text(key))
}

/// An entry with its placeholders filled.
pub fn fill(key: &str, values: Values) -> String {
    CATALOGUE.with(|catalogue| catalogue.fill(key, values))
}

/// The form of an entry that suits a number, filled.
pub fn count(key: &str, number: u32, values: Values) -> String {
    CATALOGUE.with(|catalogue| catalogue.count(key, number, values))
}

pub fn color_name(color: Color) -> String {
    t(&format!("color.{color}"))
}

pub fn variant_name(variant: Variant) -> String {
    t(&format!("variant.{variant}"))
}

pub fn level_name(level: Level) -> String {
    t(&format!("level.{level}.name"))
}
