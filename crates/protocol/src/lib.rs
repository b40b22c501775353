//! What the page asks and the engine answers. Messages cross to and from the worker as JSON text.
//!
//! ```
//! use reversi_protocol::{Level, Request, Task};
//! use reversi_rules::Variant;
//!
//! let (position, strength) = (Variant::Six.start(), Level::MAX.into());
//! let task = Task::Choose { position, last: None, strength, seed: 7, max_ms: None, time_left_ms: None };
//! let request = Request::Start { id: 1, task };
//! assert_eq!(Request::from_json(&request.to_json())?, request);
//! # Ok::<(), serde_json::Error>(())
//! ```

mod answer;
mod level;
mod message;
mod prediction;
mod score;
mod strength;

pub use answer::{Analysis, Choice, Line};
pub use level::{Level, UnknownLevel};
pub use message::{Answer, Effort, Failure, Reply, Request, RequestId, Task};
pub use prediction::{Chance, Prediction};
pub use score::{Certainty, Score};
pub use strength::{Rating, Strength, UnknownRating};
