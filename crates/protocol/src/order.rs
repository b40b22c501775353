use crate::{Request, RequestId, Task};
use serde::{Deserialize, Serialize};

/// A limit on an analysis, which also makes it stand alone. It starts from empty tables, so its answer does not depend
/// on the device, nor on what the engine did before. Mirror images get the same answer, mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Budget {
    /// After this many positions the search falls back on its last whole pass. Tracing the lines may take a few more.
    pub nodes: u32,
}

impl Budget {
    /// A budget of this many positions.
    pub const fn of(nodes: u32) -> Self {
        Self { nodes }
    }
}

/// All that a worker can be told. Every [`Request`] is one, and is written the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// Starts a task, and stops the one before it.
    Start {
        /// Comes back in every reply to this task.
        id: RequestId,
        /// What to do.
        task: Task,
        /// Only an analysis heeds it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        budget: Option<Budget>,
    },
    /// Stops the task in hand, if there is one.
    Stop,
}

impl From<Request> for Order {
    fn from(request: Request) -> Self {
        match request {
            Request::Start { id, task } => Self::Start { id, task, budget: None },
            Request::Stop => Self::Stop,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use reversi_rules::Variant;

    #[test]
    fn a_request_and_its_order_are_written_the_same() {
        for request in [Request::Stop, Request::Start { id: 3, task: Task::Opening { variant: Variant::Six, seed: 1 } }]
        {
            assert_eq!(Order::from(request.clone()).to_json(), request.to_json());
            assert_eq!(Order::from_json(&request.to_json()).unwrap(), request.into());
        }
    }
}
