//! The catalogue of everything that the game says. English is compiled in from `assets/text/en/`; another
//! language is the same kind of text, read at run time.
//!
//! An entry is a line, `key = text`, and `#` starts a comment line. `{name}` is a placeholder. Text that depends on
//! a number has two entries, `key.one` and `key.other`, and the number is `{count}`.
//!
//! ```
//! use reversi_text::{Catalogue, Plurals};
//!
//! let french = Catalogue::translated("pions.one = {count} pion\npions.other = {count} pions", Plurals::ZeroAndOne);
//! assert_eq!(french.count("pions", 0, &[]), "0 pion");
//! assert_eq!(french.count("pions", 2, &[]), "2 pions");
//! assert_eq!(french.text("app.name"), "Reversi");
//! ```

mod language;
mod spoken;

pub use language::{LANGUAGES, Language, Plurals};
pub use spoken::{speak, with_catalogue};

use std::{collections::HashMap, fmt::Display};

/// Every English entry.
pub const ENGLISH: &str = reversi_assets::ENGLISH;

/// Placeholders' names, and what to put in their place.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// The text of one language, with English where it has gaps.
#[derive(Clone, Debug)]
pub struct Catalogue<'a> {
    entries: HashMap<&'a str, &'a str>,
    plurals: Plurals,
}

/// The keys and texts in a catalogue's source.
pub fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim_ascii(), text.trim_ascii()))
}

impl<'a> Catalogue<'a> {
    /// English.
    pub fn english() -> Self {
        Self::translated("", Plurals::One)
    }

    /// Another language, from its files joined together.
    pub fn translated(source: &'a str, plurals: Plurals) -> Self {
        let mut catalogue = Self { entries: entries(ENGLISH).collect(), plurals };
        catalogue.entries.extend(entries(source));
        catalogue
    }

    /// An entry, if there is one.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.get(key).copied()
    }

    /// An entry as it is written. A missing one shows as its key.
    pub fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or(key).to_owned()
    }

    /// An entry with its placeholders filled. Braces inside a value stay as they are.
    pub fn fill(&self, key: &str, values: Values) -> String {
        let mut pieces = self.get(key).unwrap_or(key).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = |(name, rest)| Some((values.iter().find(|value| value.0 == name)?.1, rest));
            filled += &match piece.split_once('}').and_then(known) {
                Some((value, rest)) => format!("{value}{rest}"),
                None => format!("{{{piece}"),
            };
        }
        filled
    }

    /// The form of an entry that suits `count`, filled.
    pub fn count(&self, key: &str, count: u32, values: Values) -> String {
        let is_one = matches!((self.plurals, count), (Plurals::One, 1) | (Plurals::ZeroAndOne, 0 | 1));
        let form = if is_one { "one" } else { "other" };
        self.fill(&format!("{key}.{form}"), &[&[("count", &count as &dyn Display)], values].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_never_read_as_placeholders() {
        let catalogue = Catalogue::translated("# a note = none\nboth = {a} = {b} {c}", Plurals::One);
        assert_eq!(catalogue.fill("both", &[("a", &"{b}"), ("b", &2)]), "{b} = 2 {c}");
        assert_eq!(catalogue.get("# a note"), None);
    }

    #[test]
    fn each_language_counts_in_its_own_way() {
        let forms =
            |plurals| [0, 1, 2].map(|n| Catalogue::translated("n.one = 1\nn.other = n", plurals).count("n", n, &[]));
        assert_eq!(forms(Plurals::One), ["n", "1", "n"]);
        assert_eq!(forms(Plurals::ZeroAndOne), ["1", "1", "n"]);
        assert_eq!(forms(Plurals::Never), ["n", "n", "n"]);
    }
}
