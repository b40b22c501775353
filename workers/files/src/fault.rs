//! From a cause to its entry in the catalogue.

use crate::game_list::MAX_GAME_BYTES;
use reversi_notation::{Cause, MAX_BYTES, MAX_DEPTH, MoveFault};
use reversi_study::files::Fault;

/// The refusal of files that are too large to fetch.
pub fn too_large() -> Fault {
    of(Cause::TooLarge, None)
}

/// The refusal of a file that the browser could not fetch, such as a folder.
pub fn out_of_reach() -> Fault {
    Fault { key: "fault.out-of-reach".into(), ..Fault::default() }
}

/// The refusal of a game that would slow the page.
pub fn game_too_large() -> Fault {
    Fault { key: "fault.game-too-large".into(), number: MAX_GAME_BYTES >> 20, ..Fault::default() }
}

pub fn of(cause: Cause, line: Option<usize>) -> Fault {
    let plain = |key| (key, 0, String::new());
    let (key, number, text) = match cause {
        Cause::TooLarge => ("fault.too-large", MAX_BYTES >> 20, String::new()),
        Cause::TooDeep => ("fault.too-deep", MAX_DEPTH, String::new()),
        Cause::Empty => plain("fault.empty"),
        Cause::NoGame => plain("fault.no-game"),
        Cause::Archive => plain("fault.archive"),
        Cause::Truncated => plain("fault.truncated"),
        Cause::Chess => plain("fault.chess"),
        Cause::Go => plain("fault.go"),
        Cause::OtherGame => plain("fault.other-game"),
        Cause::WthorNames => plain("fault.wthor-names"),
        Cause::WthorPuzzles => plain("fault.wthor-puzzles"),
        Cause::BoardSize(size) => ("fault.board-size", 0, size),
        Cause::OtherSize(width) => ("fault.other-size", width.into(), String::new()),
        Cause::BoardLength(marks) => ("fault.board-length", marks, String::new()),
        Cause::NoSideToMove => plain("fault.no-side"),
        Cause::Start => plain("fault.start"),
        Cause::LateSetup => plain("fault.late-setup"),
        Cause::Syntax(text) => ("fault.syntax", 0, text),
        Cause::Move { number, name, fault } => (move_key(fault), number, name),
    };
    Fault { key: key.into(), number, text, line: line.filter(|&line| line > 1).unwrap_or(0) }
}

fn move_key(fault: MoveFault) -> &'static str {
    match fault {
        MoveFault::OffBoard => "fault.move.off-board",
        MoveFault::Occupied => "fault.move.occupied",
        MoveFault::FlipsNothing => "fault.move.flips-nothing",
        MoveFault::NeedlessPass => "fault.move.needless-pass",
        MoveFault::GameOver => "fault.move.game-over",
        MoveFault::OutOfTurn => "fault.move.out-of-turn",
        MoveFault::Unreadable => "fault.move.unreadable",
        MoveFault::Truncated => "fault.move.truncated",
    }
}
