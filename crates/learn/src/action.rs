use reversi_archive::Attempt;
use reversi_protocol::{Reply, Request, RequestId};
use reversi_rules::Square;

/// Something that happens in a lesson or a puzzle. Any action is safe at any moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The player chooses a square, legal or not.
    Tap(Square),
    /// The player asks for a hint, or a clearer one.
    Hint,
    /// The player gives up a puzzle, and watches its solution.
    Solution,
    /// The player takes back a wrong move, starts again, or asks a stalled engine again.
    Retry,
    /// The player takes back their last move against the computer.
    Undo,
    /// The player goes on to a lesson's next exercise.
    Next,
    /// The pause with this ticket is over.
    Waited(RequestId),
    /// The engine speaks.
    Engine(Reply),
    /// The engine cannot be started.
    EngineDown,
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Let the player see the latest move, then send [`Action::Waited`] with this ticket.
    Wait(RequestId),
    /// Send this to the engine.
    Engine(Request),
    /// Store a try at a puzzle.
    NoteAttempt(Attempt),
    /// Store that the lesson with this name was finished.
    NoteLesson(String),
}
