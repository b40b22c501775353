//! Othello Quest's JSON. A game is any object with a `position`, however it is wrapped.

use super::{
    MAX_DEPTH, Span,
    replay::{Replay, size},
    typed_line::TypedLine,
    words::Written,
};
use crate::{
    Cause, Details, Ending, GameResult, Record,
    details::{tidy, tidy_date},
    error::excerpt,
};
use reversi_rules::{Goal, Size, Variant};
use serde::Deserialize;
use serde_json::Value;

const KEY: &str = "\"position\"";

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

fn is_position(text: &str) -> bool {
    let value = text.strip_prefix(KEY).and_then(|rest| rest.trim_start().strip_prefix(':'));
    value.is_some_and(|value| value.trim_start().starts_with('{'))
}

/// Where the JSON around the first game starts.
pub fn find(text: &str) -> Option<usize> {
    let (key, _) = text.match_indices(KEY).find(|&(at, _)| is_position(&text[at..]))?;
    text[..key].find('{')
}

/// Follows brackets alone, so that a title, a socket's prefix or a broken neighbour does no harm.
pub fn split(text: &str) -> Result<Vec<Span>, Cause> {
    let mut games = Vec::new();
    let mut open = Vec::new();
    // How many brackets were open inside the game in hand, and where it started.
    let mut game: Option<(usize, usize)> = None;
    let (mut in_string, mut escaped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => in_string = false,
            _ if escaped => {}
            b'"' if !in_string && is_position(&text[at..]) => {
                let start =
                    open.last().copied().filter(|&start| games.last().is_none_or(|last: &Span| last.end <= start));
                if let Some(start) = start.filter(|&start| game.is_none_or(|(_, earlier)| earlier < start)) {
                    games.extend(game.map(|(_, broken)| broken..start));
                    game = Some((open.len(), start));
                }
                in_string = true;
            }
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' | b'[' if open.len() == MAX_DEPTH => return Err(Cause::TooDeep),
            b'{' | b'[' => open.push(at),
            b'}' | b']' => {
                games.extend(game.take_if(|&mut (depth, _)| depth == open.len()).map(|(_, start)| start..at + 1));
                open.pop();
            }
            _ => {}
        }
        escaped = in_string && byte == b'\\' && !escaped;
    }
    games.extend(game.map(|(_, start)| start..text.len()));
    Ok(games)
}

pub fn parse(text: &str) -> Result<Record, Cause> {
    let game: QuestGame = serde_json::from_str(text.trim_end()).map_err(|error| cause(text, &error))?;
    let size = game.position.size.map_or(Ok(Size::Eight), |width| size(&width.to_string()))?;
    let mut replay = Replay::new(Variant::new(size, Goal::Most).start());
    let opening = game.position.start_pos.unwrap_or_default();
    let typed = TypedLine::read(&opening);
    if typed.has_prose {
        return Err(Cause::Start);
    }
    typed.moves.iter().try_for_each(|written| replay.play(written))?;
    let mut result = None;
    for entry in game.position.moves.unwrap_or_default() {
        let mover = replay.position().turn();
        match entry.played.as_deref() {
            None | Some("") => {}
            Some("-") => replay.play(&Written::Pass)?,
            Some(square) => replay.play(&Written::parse(square))?,
        }
        if let Some(how) = entry.ending.as_deref().and_then(|ending| ending.strip_prefix("LOSE:")) {
            let ending = if how.starts_with("TIME") { Ending::Timeout } else { Ending::Resignation };
            result = Some(GameResult::without_margin((!mover).into(), ending));
        }
    }
    let players = game.players.unwrap_or_default();
    let name = |index: usize| tidy(players.get(index).and_then(|player| player.name.as_ref()?.as_str()).unwrap_or(""));
    let date = tidy_date(game.created.as_ref().and_then(Value::as_str).unwrap_or(""));
    let site = "Othello Quest".into();
    Ok(replay.finish(Details { black: name(0), white: name(1), site, date, result, ..Details::default() }))
}

fn cause(text: &str, error: &serde_json::Error) -> Cause {
    if error.is_eof() {
        return Cause::Truncated;
    }
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    Cause::Syntax(excerpt(&line[line.floor_char_boundary(error.column().saturating_sub(8))..]))
}
