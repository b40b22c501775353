//! The `gogui-rules_*` commands, by which GoGui learns a game other than Go.

use reversi_rules::{Color, Goal, Outcome, Position};

/// The reply to one of them, or `None` for any other command.
pub fn answer(command: &str, position: Position) -> Option<String> {
    Some(match command.strip_prefix("gogui-rules_")? {
        "game_id" => if position.variant().goal() == Goal::Most { "Othello" } else { "Anti-Reversi" }.into(),
        "board_size" => position.size().width().to_string(),
        "board" => board(position),
        "side_to_move" => position.turn().to_string(),
        "legal_moves" => legal_moves(position),
        "final_result" => final_result(position),
        _ => return None,
    })
}

/// GoGui counts ranks from the bottom, so the last comes first.
fn board(position: Position) -> String {
    let width = usize::from(position.size().width());
    let marks = position.to_string().replace('-', ".");
    (0..width).rev().map(|rank| &marks[rank * width..][..width]).collect::<Vec<_>>().join("\n")
}

/// GoGui looks for squares in capitals, and takes an empty list for the end of the game.
fn legal_moves(position: Position) -> String {
    let names: Vec<_> =
        position.moves().into_iter().map(|square| position.size().name(square).to_uppercase()).collect();
    if position.must_pass() { "pass".into() } else { names.join(" ") }
}

fn final_result(position: Position) -> String {
    let margin = position.final_score().abs();
    match position.outcome() {
        Some(Outcome::Win(Color::Black)) => format!("Black wins by {margin}."),
        Some(Outcome::Win(Color::White)) => format!("White wins by {margin}."),
        Some(Outcome::Draw) => "The game is a draw.".into(),
        None => "The game is not over.".into(),
    }
}
