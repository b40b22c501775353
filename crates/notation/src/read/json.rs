//! Finds the games in JSON, from Othello Quest or Egaroucid.

use super::{MAX_DEPTH, Span, egaroucid, quest};
use crate::{GameRecord, ReadFault, error::excerpt};
use reversi_rules::Goal;
use serde::de::DeserializeOwned;

/// The key that starts `text`, if its value is an object, and what follows the brace.
fn object_key(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.strip_prefix('"')?.split_once('"')?;
    Some((key, rest.trim_start().strip_prefix(':')?.trim_start().strip_prefix('{')?))
}

/// Whether `text` starts with a key that makes the object around it a game.
fn is_game_key(text: &str) -> bool {
    object_key(text).is_some_and(|(key, value)| key == "position" || egaroucid::is_entry(key, value))
}

fn first_game_key(text: &str) -> Option<usize> {
    text.match_indices('"').map(|(at, _)| at).find(|&at| is_game_key(&text[at..]))
}

/// Where the JSON around the first game starts.
pub fn find(text: &str) -> Option<usize> {
    text[..first_game_key(text)?].find('{')
}

/// Follows brackets alone, so that a title, a socket's prefix or a broken neighbour does no harm.
pub fn split(text: &str) -> Result<Vec<Span>, ReadFault> {
    let mut games = Vec::new();
    let mut open = Vec::new();
    // How many brackets were open inside the game in hand, and where it started.
    let mut game: Option<(usize, usize)> = None;
    let (mut in_string, mut escaped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => in_string = false,
            _ if escaped => {}
            b'"' if !in_string && is_game_key(&text[at..]) => {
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
            b'{' | b'[' if open.len() == MAX_DEPTH => return Err(ReadFault::TooDeep),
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

pub fn parse(text: &str, goal: Goal) -> Result<GameRecord, ReadFault> {
    match first_game_key(text).and_then(|at| object_key(&text[at..])) {
        Some(("position", _)) | None => quest::parse(text),
        Some(_) => egaroucid::parse(text, goal),
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadFault> {
    serde_json::from_str(text.trim_end()).map_err(|error| cause(text, &error))
}

fn cause(text: &str, error: &serde_json::Error) -> ReadFault {
    if error.is_eof() {
        return ReadFault::Truncated;
    }
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    ReadFault::Syntax(excerpt(&line[line.floor_char_boundary(error.column().saturating_sub(8))..]))
}
