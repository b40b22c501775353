use crate::{Analysis, Choice, Prediction, Rating, Strength};
use reversi_rules::{Position, Square, SquareSet, Variant};
use serde::{Deserialize, Serialize};

/// Pairs each reply with its request, so that late replies can be dropped.
pub type RequestId = u32;

/// A message to the worker. It works on one task at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Starts a task, and stops the one before it.
    Start {
        /// Comes back in every reply to this task.
        id: RequestId,
        /// What to do.
        task: Task,
    },
    /// Stops the task in hand, if there is one.
    Stop,
}

/// Work for the engine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Choose a move to play. The answer is a [`Choice`].
    Choose {
        /// The side to move must have a move.
        position: Position,
        /// Where the last disc was placed, if that is known. It draws a person's eye.
        last: Option<Square>,
        /// How well to play.
        #[serde(rename = "level")]
        strength: Strength,
        /// Varies the play. It stays the same through a game.
        seed: u32,
        /// A cap on the thinking time.
        max_ms: Option<u32>,
        /// What the computer's clock has left for the whole game. The engine shares it among its remaining moves.
        time_left_ms: Option<u32>,
    },
    /// Say how likely a person is to play each legal move. The answer is a [`Prediction`]. It never waits for the
    /// network, and is the same on every device.
    Predict {
        /// Any position.
        position: Position,
        /// Where the last disc was placed, if that is known.
        last: Option<Square>,
        /// The person's strength. Without one, it is the average tournament player's.
        rating: Option<Rating>,
    },
    /// Value moves. The answer is an [`Analysis`].
    Analyse {
        /// Any position. Where a pass is due, the one line starts with it.
        position: Position,
        /// The moves to value besides the best one.
        also: SquareSet,
        /// How far to look.
        effort: Effort,
        /// After this many positions the search falls back on its last whole pass. An analysis with a budget starts
        /// from empty tables, so its answer depends neither on the device nor on what the engine did before, and mirror
        /// images get the same answer, mirrored.
        budget: Option<u32>,
        /// Whether to send [`Reply::Progress`] as the search deepens.
        stream: bool,
    },
    /// Make up a random opening that leaves the game about even. The answer is an [`Analysis`] of the start
    /// position whose one line is the opening.
    Opening {
        /// The game to open.
        variant: Variant,
        /// Picks the opening.
        seed: u32,
    },
}

impl Task {
    /// The game it is about.
    pub fn variant(&self) -> Variant {
        match *self {
            Self::Choose { position, .. } | Self::Predict { position, .. } | Self::Analyse { position, .. } => {
                position.variant()
            }
            Self::Opening { variant, .. } => variant,
        }
    }
}

/// How far an analysis looks. It counts work, not time, so every device reaches the same depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// Moves to look ahead.
    pub depth: u8,
    /// With this many empty squares or fewer, solve the game instead.
    pub exact_empties: u8,
}

impl Effort {
    /// Deepens until the game is solved.
    pub const UNLIMITED: Self = Self { depth: 64, exact_empties: 64 };
    /// Strong advice with no noticeable wait.
    pub const HINT: Self = Self { depth: 12, exact_empties: 18 };
}

/// A message from the worker. Each task ends with exactly one of `Done`, `Stopped` and `Failed`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The worker has loaded. Requests sent before this may be lost.
    Ready,
    /// The task is still running. Sent about once a second, so that silence means a hang.
    Working(RequestId),
    /// The analysis so far.
    Progress(RequestId, Analysis),
    /// The task's result.
    Done(RequestId, Answer),
    /// The task was stopped, by [`Request::Stop`] or by the next task.
    Stopped(RequestId),
    /// The task cannot be done.
    Failed(RequestId, Failure),
}

/// The result of a [`Task`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// A move to play.
    Choice(Choice),
    /// Valued moves.
    Analysis(Analysis),
    /// The moves that a person might play.
    Prediction(Prediction),
}

/// Why a [`Task`] has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// A move was asked for where there is none.
    NoMove,
    /// The engine's files are missing or damaged, and fetching them again did not help.
    Assets,
}

macro_rules! json_text {
    ($message:ty) => {
        impl $message {
            /// The message as it is posted.
            pub fn to_json(&self) -> String {
                serde_json::to_string(self).expect("messages hold only plain data")
            }

            /// Reads a posted message.
            pub fn from_json(text: &str) -> serde_json::Result<Self> {
                serde_json::from_str(text)
            }
        }
    };
}

json_text!(Request);
json_text!(Reply);
