//! The catalogue of everything that the game says, in [Fluent](https://projectfluent.org). English is compiled in from
//! `assets/text/en/`. Another language is read at run time, and falls back to English where it has a gap.
//!
//! ```
//! use reversi_rules::Color;
//! use reversi_text::{Catalogue, Conventions};
//!
//! let source = "
//! color-black = Noir
//! status-turn = À { $color } de jouer
//! games-count =
//!     { $count ->
//!         [one] { $count } partie
//!        *[other] { $count } parties
//!     }";
//! let french = Catalogue::translated("fr", source.into(), Conventions::PLAIN);
//! assert_eq!(french.fill("status-turn", &[("color", &Color::Black)]), "À Noir de jouer");
//! assert_eq!(french.count("games-count", 0, &[]), "0 partie");
//! assert_eq!(french.text("app-name"), "Reversi");
//! ```

mod catalogue;
mod language;
mod outline;
mod spoken;
mod value;

pub use catalogue::{Catalogue, Conventions};
pub use language::{LANGUAGES, Language};
pub use outline::{Outline, entries, outlines};
pub use spoken::{speak, with_catalogue};
pub use value::{Named, Ungrouped, Value, Values};

/// Every English entry, without the comments.
pub const ENGLISH: &str = reversi_assets::ENGLISH;

/// The entry for a classic opening, from its English name.
pub fn opening_id(name: &str) -> String {
    format!("opening-{}", name.to_ascii_lowercase().replace('\'', "").replace(' ', "-"))
}
