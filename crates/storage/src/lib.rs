//! What all stored data shares, whichever place it belongs to. There is no browser in it.
//!
//! ```
//! use reversi_storage::{Preference, Preferences, envelope};
//!
//! let mut chosen = Preferences::default();
//! chosen.set(Preference::THEME, "wood");
//! let text = envelope::write(&chosen);
//! assert_eq!(text, r#"{"version":1,"data":"theme=wood"}"#);
//! assert_eq!(envelope::read(&text), Some(chosen));
//! ```

pub mod checksum;
pub mod envelope;
mod preferences;

pub use envelope::Stored;
pub use preferences::{Preference, Preferences};
