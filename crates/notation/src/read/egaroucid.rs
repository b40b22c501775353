//! Egaroucid's JSON: an entry for each position, under the number of its discs.

use super::{dates::tidy_date, json, replay::Replay, words::Written};
use crate::{Details, GameRecord, GameResult, ReadFault, error::excerpt, tidy::tidy};
use reversi_rules::{Color, Goal, Position, Size, SquareSet, Variant};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// Squares are numbered from h8 (0) to a1 (63), in moves and as bits.
#[derive(Deserialize)]
struct Entry {
    /// The move that led here, or -1.
    policy: i32,
    /// Who is to move: 0 is Black.
    player: Option<i32>,
    board_player: Option<u64>,
    board_opponent: Option<u64>,
}

/// Whether this is a key such as `"12"` with an entry as its value.
pub fn is_entry(key: &str, value: &str) -> bool {
    key.parse::<u8>().is_ok() && value.split(['{', '}']).next().is_some_and(|fields| fields.contains("\"policy\""))
}

pub fn parse(text: &str, goal: Goal) -> Result<GameRecord, ReadFault> {
    let fields: BTreeMap<String, Value> = json::read(text)?;
    let variant = Variant::new(Size::Eight, goal);
    let mut entries = BTreeMap::new();
    for (key, value) in &fields {
        let Ok(discs) = key.parse::<u32>() else { continue };
        entries.insert(discs, Entry::deserialize(value).map_err(|_| ReadFault::Syntax(excerpt(key)))?);
    }
    let stated = entries.values().next().and_then(|first| first.position(variant)).transpose()?;
    let mut replay = Replay::new(stated.unwrap_or(variant.start()));
    let start_discs = 64 - replay.position().empties().len();
    for (&discs, entry) in entries.range(start_discs + 1..) {
        // The board was edited here.
        if entry.policy < 0 || discs + replay.position().empties().len() != 65 {
            return Err(ReadFault::LateSetup);
        }
        replay.play(&written(entry.policy))?;
    }
    let words = |key| fields.get(key).and_then(Value::as_str).unwrap_or_default();
    let count = |key| u8::try_from(fields.get(key)?.as_u64()?).ok();
    let mut record = replay.finish(Details {
        black: tidy(words("black_player")),
        white: tidy(words("white_player")),
        date: tidy_date(words("date")),
        result: GameResult::by_score(count("black_discs"), count("white_discs"), variant),
        ..Details::default()
    });
    record.describe(words("memo"));
    Ok(record)
}

impl Entry {
    fn position(&self, variant: Variant) -> Option<Result<Position, ReadFault>> {
        let discs = |bits: u64| -> SquareSet {
            (0..64)
                .filter(|number| bits >> number & 1 == 1)
                .filter_map(|number| written(number).on(Size::Eight))
                .collect()
        };
        let (mover, opponent) = (discs(self.board_player?), discs(self.board_opponent?));
        let position = match self.player? {
            0 => Position::new(variant, mover, opponent, Color::Black),
            _ => Position::new(variant, opponent, mover, Color::White),
        };
        Some(position.map_err(|_| ReadFault::Start))
    }
}

fn written(number: i32) -> Written {
    match u8::try_from(number) {
        Ok(number @ ..64) => Written::Square(7 - number % 8, 7 - number / 8),
        _ => Written::Junk(number.to_string()),
    }
}
