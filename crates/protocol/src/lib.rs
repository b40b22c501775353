//! What the page asks and the engine answers. Messages cross to and from the worker as JSON text.
//!
//! ```
//! use reversi_protocol::{Level, Request, Task};
//! use reversi_rules::Variant;
//!
//! let task = Task::Choose { position: Variant::Six.start(), level: Level::MAX, seed: 7, max_ms: None };
//! let request = Request::Start { id: 1, task };
//! assert_eq!(Request::from_json(&request.to_json())?, request);
//! # Ok::<(), serde_json::Error>(())
//! ```

mod answer;
mod level;
mod message;
mod score;

pub use answer::{Analysis, Choice, Line};
pub use level::{Level, UnknownLevel};
pub use message::{Answer, Effort, Failure, Reply, Request, RequestId, Task};
pub use score::{Certainty, Score};
