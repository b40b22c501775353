//! Moves, scores and games, as NBoard writes and reads them.

use anyhow::{Context, Result};
use reversi_notation::Document;
use reversi_protocol::{Analysis, Line, Score};
use reversi_rules::{Game, Move, Size, Variant};

const PASS: &str = "PA";

pub fn move_name(played: Move, size: Size) -> String {
    played.square().map_or(PASS.into(), |square| size.name(square).to_ascii_uppercase())
}

/// A move may be followed by its score and its time, as in `F5/-1.00/2.5`.
pub fn read_move(text: &str, size: Size) -> Result<Move> {
    let name = text.split(['/', ' ']).next().unwrap_or_default();
    let played = if is_pass(name) { Some(Move::Pass) } else { Move::parse(name, size) };
    played.with_context(|| format!("\"{name}\" is no move"))
}

/// NBoard expects the engine to play its own passes, so one that is due after the last move is left unplayed.
pub fn read_game(ggf: &str, assumed: Variant) -> Result<Game> {
    let mut game = Document::from_text(ggf, assumed)?.first()?.game;
    let last_value = ggf.rsplit('[').next().and_then(|value| value.split(['/', ']']).next());
    if !last_value.is_some_and(is_pass) && game.history().last().is_some_and(|ply| ply.played == Move::Pass) {
        game.back();
    }
    Ok(game)
}

pub fn discs(score: Score) -> String {
    format!("{:.2}", f64::from(score.centidiscs) / 100.0)
}

/// A `search` line for each of the best `count` moves. The 0 is a number of games, which only a book would have.
pub fn hints(analysis: &Analysis, count: usize, size: Size) -> String {
    let hint = |line: &Line| {
        let moves: String = line.moves.iter().map(|&played| move_name(played, size)).collect();
        let depth = if line.score.is_exact() { "100%".into() } else { analysis.depth.to_string() };
        format!("search {moves} {} 0 {depth}\n", discs(line.score))
    };
    analysis.lines.iter().take(count).map(hint).collect()
}

fn is_pass(name: &str) -> bool {
    [PASS, "pass"].iter().any(|pass| name.eq_ignore_ascii_case(pass))
}
