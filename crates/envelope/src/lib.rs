//! What all stored data shares, whichever place it belongs to. There is no browser in it.
//!
//! ```
//! use reversi_envelope::{Preference, Preferences, self as envelope};
//!
//! let mut chosen = Preferences::default();
//! chosen.set(Preference::THEME, "wood");
//! let text = envelope::write(&chosen);
//! assert_eq!(text, r#"{"version":1,"data":"theme=wood"}"#);
//! assert_eq!(envelope::read(&text), Some(chosen));
//! ```

pub mod checksum;
mod json;
mod preferences;

pub use json::{Stored, read, read_part, write};
pub use preferences::{Preference, Preferences};
