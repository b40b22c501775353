use reversi_game::{Opponent, SeatedGame, Setup};
use reversi_protocol::{Reply, Request, RequestId};
use reversi_rules::{Game, Square};

/// Something that happened. Any action is safe at any moment: one that makes no sense then does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A square was chosen.
    Tap(Square),
    /// Go back to the player's previous decision.
    Undo,
    /// Restore what was undone.
    Redo,
    /// Ask for a hint, or for more of it.
    Hint,
    /// Keep the move that the coach has warned of. [`Self::Undo`] takes it back.
    PlayOn,
    /// Turn the coach on or off, from now on.
    SetCoach(bool),
    /// The same, for this game alone.
    SetCoachForGame(bool),
    /// Give up: the player against the computer, else the side to move.
    Resign,
    /// Change whom the computer plays as, from its next move on.
    SetOpponent(Opponent),
    /// Start a game.
    New(Setup),
    /// Start a game from the cursor of an opening that the player chose.
    NewFrom(Setup, Game),
    /// Start a game by link, from any opening that the player chose, with the friend of this name. It has no clock.
    NewByLink(Setup, Option<Game>, String),
    /// Start another game like this one.
    Rematch,
    /// Start another game like this one, against the computer as this opponent.
    Challenge(Opponent),
    /// Continue a game from elsewhere, such as a link, with the player on the side to move.
    Open {
        /// It continues from its cursor.
        game: Game,
        /// Whom the computer plays as, or `None` for two players.
        opponent: Option<Opponent>,
        /// Each side's time, or 0 for no clock.
        minutes: u8,
    },
    /// Return to a game that was [kept](Effect::Keep), or take up a game by link or a later state of one.
    Resume(SeatedGame),
    /// The engine said something.
    Engine(Reply),
    /// The engine cannot be started, or keeps stopping.
    EngineDown,
    /// Ask the engine again after it failed.
    Retry,
    /// So many milliseconds passed with the board in view, which count against whoever is on the clock.
    Tick(u32),
    /// Other tabs, or the archive, may have a newer state of the game. Storage looks, and calls [`Play::catch_up`](crate::Play::catch_up).
    CatchUp,
    /// An [`Effect::Wait`] ran out.
    Waited(RequestId),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to the engine.
    Engine(Request),
    /// Answer with [`Action::Waited`] after a pause. It supersedes any earlier wait.
    Wait(RequestId, Pause),
    /// Store the settings and the game in hand.
    Save,
    /// Keep a game that has ended, has had an early end undone, or is being set aside, in place of its earlier states.
    /// Games leave play only this way. A game by link is kept at every step.
    Keep(SeatedGame),
    /// Show that this square cannot be played.
    Refuse(Square),
}

/// Time for the player to see what happened. The page decides how long it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Before the computer replies, while the discs turn.
    Reply,
    /// Before a pass, while it is announced.
    Pass,
}
