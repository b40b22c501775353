//! The page's words, from the catalogue in `assets/text/`.

use crate::services::browser;
use reversi_archive::{Suggestion, Time};
use reversi_play::Contest;
use reversi_protocol::Level;
use reversi_rules::{Color, Move, Size, Variant};
use reversi_text::{Catalogue, Plurals, Values};
use std::cell::RefCell;

thread_local! {
    static CATALOGUE: RefCell<Catalogue<'static>> = RefCell::new(Catalogue::english());
}

/// Switches to the language that `boot.js` has loaded into the document, and gives its code.
pub fn take_up_language() -> String {
    let language = language();
    let source = browser::document().get_element_by_id("words").and_then(|words| words.text_content());
    // The catalogue borrows its text for good. That costs a few kilobytes, each time a player changes language.
    CATALOGUE.set(Catalogue::translated(source.unwrap_or_default().leak(), Plurals::of(&language)));
    language
}

fn language() -> String {
    browser::root().get_attribute("lang").unwrap_or_default()
}

/// An entry.
pub fn t(key: &str) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.text(key))
}

/// An entry with its placeholders filled.
pub fn fill(key: &str, values: Values) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.fill(key, values))
}

/// The form of an entry that suits a number, filled.
pub fn count(key: &str, number: u32, values: Values) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.count(key, number, values))
}

/// A day, as it is written in the page's language and, if the browser speaks that too, in its region.
pub fn date(time: Time) -> String {
    let (language, options) = (language(), js_sys::Object::new());
    let regional = browser::window().navigator().language().filter(|tag| tag.starts_with(&language) && tag.len() == 5);
    // Setting a field of a fresh object cannot fail.
    let _ = js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    js_sys::Date::new(&(time as f64).into()).to_locale_date_string(&regional.unwrap_or(language), &options).into()
}

pub fn suggestion_text(Suggestion { level, is_harder, run }: Suggestion) -> String {
    let key = if is_harder { "suggestion.harder" } else { "suggestion.easier" };
    fill(key, &[("count", &run), ("number", &level), ("name", &level_name(level))])
}

/// Words that another crate takes from the catalogue, such as the coach's.
pub fn worded(say: &dyn Fn(&Catalogue) -> String) -> String {
    CATALOGUE.with_borrow(say)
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

pub fn move_name(played: Move, size: Size) -> String {
    if played == Move::Pass { t("moves.pass") } else { played.name(size) }
}

/// "You" or "Computer"; between two people, the colour.
pub fn player_name(contest: &Contest, color: Color) -> String {
    match contest.computer() {
        None => color_name(color),
        Some(computer) => t(if computer == color { "player.computer" } else { "player.you" }),
    }
}

/// "Against" a level, or "Two players".
pub fn opponent_name(contest: &Contest) -> String {
    match contest.computer() {
        Some(_) => fill("setup.against", &[("level", &level_name(contest.level()))]),
        None => t("setup.side.both"),
    }
}
