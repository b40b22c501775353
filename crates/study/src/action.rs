use crate::{Edit, Focus, Mode, Stride, StudiedGame};
use reversi_game::GameId;
use reversi_notation::MarkShape;
use reversi_protocol::{Rating, Reply, Request, RequestId};
use reversi_rules::{Move, Position, Square, SquareSet};

/// Something that happened. Any action is safe at any moment: one that makes no sense then does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Study something else.
    Open(Box<StudiedGame>),
    /// Return to what that replaced.
    Reopen,
    /// A square was chosen: to play a variation, or to try again.
    Tap(Square),
    /// Play these moves from the position on the board.
    Follow(Vec<Move>),
    /// Move about the game. In the editor, a step back undoes the last change. While a line is being played out,
    /// the steps back and on are through that line.
    Stride(Stride),
    /// Go to the position after this many moves of the reviewed line.
    Visit(usize),
    /// Switch between the review and the analysis board. The review is of the main line, and choosing it
    /// again returns to its story.
    SetMode(Mode),
    /// Review the line on the board, or carry on with a review of it that was cancelled.
    StartReview,
    /// Go to the stop of the [`ReviewWalk`](crate::ReviewWalk) at this index. Any other way of moving about the game ends the walk.
    Walk(usize),
    /// Stop the review, and keep what it has found.
    CancelReview,
    /// Choose what to see of the reviewed move. While trying again, the better line is the answer.
    Show(Focus),
    /// Look for a better move than the reviewed one at an index.
    TryAgain(usize),
    /// Carry on with an analysis that has used up its time.
    Deepen,
    /// Say whether the page has room for the review and the live analysis at once.
    ShowTogether(bool),
    /// Find how often people of this strength play each move, or with `None` stop doing so.
    Predict(Option<Rating>),
    /// Work on the position editor's draft.
    Edit(Edit),
    /// Write this on the last disc placed, or on the start. Blank text removes the note.
    Note(String),
    /// Name the study.
    Rename(String),
    /// Whatever has been typed into the note or the name so far is one change, and what is typed next is another.
    EndTyping,
    /// Draw a shape on a square of the position on the board, or take that shape off it.
    Mark(Square, MarkShape),
    /// Take every shape off that position.
    ClearMarks,
    /// Put the variation that the board is in before the line that it branches from.
    Promote,
    /// Make the line on the board the main line.
    MakeMain,
    /// Delete the last disc placed, and all that follows it.
    Delete,
    /// Turn the board clockwise: by half if the game has the usual start, which a quarter would change.
    Turn,
    /// Mirror the board: in a diagonal if the game has the usual start, and otherwise left for right.
    Mirror,
    /// Turn or mirror the board so that the first move of the line on it is [`customary_first_move`](crate::customary_first_move).
    Normalise,
    /// Take back the last change, which may be a new move.
    Undo,
    /// Nobody is looking, so the engines stop.
    Sleep,
    /// Somebody is looking again, or wants engines that failed to be tried again.
    Wake,
    /// An engine said something.
    Engine(Reply),
    /// An engine cannot be started, or keeps stopping.
    EngineDown,
    /// An [`Effect::Wait`] ran out.
    Waited(RequestId),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to an engine, started if need be.
    Engine(usize, Request),
    /// End an engine, to free its memory.
    Close(usize),
    /// Answer with [`Action::Waited`] after this many seconds. It supersedes any earlier wait.
    Wait(RequestId, u32),
    /// Store [`Study::saved`](crate::Study::saved).
    Save,
    /// A review of the player's own game has ended, with Black's and White's accuracy.
    Reviewed(GameId, [Option<u32>; 2]),
    /// The player made this mistake in that game.
    Mistake {
        /// Where it was made.
        position: Position,
        /// The mistake.
        played: Square,
        /// The moves that would have been good.
        accepted: SquareSet,
    },
    /// The player has found a good move in this position at the first try.
    PutRight(Position),
    /// The game that was opened gave way to a study of the same moves, whose board is turned or mirrored.
    Reoriented,
}
