//! What all stored data shares, whichever place it belongs to: a version, and checksums.
//!
//! ```
//! #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
//! struct Streak(u32);
//!
//! impl reversi_envelope::Stored for Streak {
//!     const VERSION: u32 = 1;
//! }
//!
//! assert_eq!(reversi_envelope::write(&Streak(7)), r#"{"version":1,"data":7}"#);
//! assert_eq!(reversi_envelope::read::<Streak>(r#"{"version":2,"data":7}"#), None);
//! ```

pub mod checksum;
mod json;

pub use json::{Stored, read, read_part, write};
