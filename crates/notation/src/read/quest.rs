//! Othello Quest's JSON. A game is any object with a `position`, however it is wrapped.

use super::{
    dates::tidy_date,
    json,
    replay::{Replay, size},
    typed_line::TypedLine,
    words::Written,
};
use crate::{Details, GameRecord, ReadFault, tidy::tidy};
use reversi_rules::{Ending, Goal, Outcome, Size, Variant};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct QuestGame {
    position: QuestPosition,
    players: Option<Vec<Player>>,
    created: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct QuestPosition {
    moves: Option<Vec<Entry>>,
    start_pos: Option<String>,
    size: Option<u32>,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "m")]
    played: Option<String>,
    #[serde(rename = "s")]
    ending: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    name: Option<Value>,
}

pub fn parse(text: &str) -> Result<GameRecord, ReadFault> {
    let game: QuestGame = json::read(text)?;
    let size = game.position.size.map_or(Ok(Size::Eight), |width| size(&width.to_string()))?;
    let mut replay = Replay::new(Variant::new(size, Goal::Most).start());
    let opening = game.position.start_pos.unwrap_or_default();
    let typed = TypedLine::read(&opening);
    if typed.has_prose {
        return Err(ReadFault::Start);
    }
    typed.moves.iter().try_for_each(|written| replay.play(written))?;
    replay.game().mark_given(typed.moves.iter().filter(|written| written.is_square()).count());
    let mut result = None;
    for entry in game.position.moves.unwrap_or_default() {
        let mover = replay.position().turn();
        match entry.played.as_deref() {
            None | Some("") => {}
            Some("-") => replay.play(&Written::Pass)?,
            Some(square) => replay.play(&Written::parse(square))?,
        }
        if let Some(how) = entry.ending.as_deref().and_then(|ending| ending.strip_prefix("LOSE:")) {
            let ending = if how.starts_with("TIME") { Ending::Time(mover) } else { Ending::Resignation(mover) };
            result = Some(ending.into());
        } else if entry.ending.is_some_and(|ending| ending.starts_with("DRAW")) {
            result = Some(Ending::Agreement(Outcome::Draw).into());
        }
    }
    let players = game.players.unwrap_or_default();
    let name = |index: usize| tidy(players.get(index).and_then(|player| player.name.as_ref()?.as_str()).unwrap_or(""));
    let date = match game.created {
        Some(Value::String(date)) => tidy_date(&date),
        Some(Value::Number(time)) => tidy_date(&time.to_string()),
        _ => String::new(),
    };
    let site = "Othello Quest".into();
    Ok(replay.finish(Details { black: name(0), white: name(1), site, date, result, ..Details::default() }))
}
