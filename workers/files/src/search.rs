//! Finding a game in a list, however its names are typed.

use crate::platform::Decompose;
use reversi_notation::Details;
use reversi_study::unaccented;

/// What a player has typed.
pub struct Search {
    words: String,
    /// The game's number in the list, if the search is `12` or `#12`.
    number: Option<usize>,
}

impl Search {
    pub fn new(typed: &str, decompose: Decompose) -> Self {
        let words = fold(typed.trim(), decompose);
        Self { number: words.trim_start_matches('#').parse().ok(), words }
    }

    /// Whether it finds the game with this number, from 1, and this [`text_of`] it.
    pub fn finds(&self, number: usize, text: &str) -> bool {
        self.number == Some(number) || self.words.split_whitespace().all(|word| text.contains(word))
    }
}

/// The text of a game that a search looks through.
pub fn text_of(Details { black, white, event, site, date, .. }: &Details, decompose: Decompose) -> String {
    fold(&format!("{black} {white} {event} {site} {date}"), decompose)
}

/// In lower case, with no accents and no full-width forms.
pub fn fold(text: &str, decompose: Decompose) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    unaccented(&decompose(text).to_lowercase())
}
