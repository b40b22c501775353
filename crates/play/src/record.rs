//! A [`SeatedGame`] as it is stored. Reading one replays its moves, so a stored game is always legal.

use crate::{
    Channel, Clock, Ending, GameId, Seat, SeatedGame, by_link::Correspondence, course::Revision, elsewhere::tidy_name,
    seated_game::EarlyEnd,
};
use reversi_protocol::{Level, wire};
use reversi_rules::{Color, Game, Move, Position};
use reversi_storage::Stored;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
struct Record {
    id: GameId,
    #[serde(with = "wire::position")]
    start: Position,
    /// The whole line, as a transcript.
    moves: String,
    /// How many steps of it are on the board. A pass is a step, and so is an early end.
    shown: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    brought: usize,
    /// The computer's seat. A seat that no field names is a person's.
    computer: Option<ColorName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    elsewhere: Option<(ColorName, Channel)>,
    #[serde(default, skip_serializing_if = "is_default")]
    names: [String; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Correspondence>,
    level: Level,
    /// Left out where it [goes without saying](implied_lowest_level).
    #[serde(skip_serializing_if = "Option::is_none")]
    lowest_level: Option<Level>,
    /// The loser by any early end, a loss on time included: the first release reads no other field for it.
    resigned: Option<ColorName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of_time: Option<ColorName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    used_undo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    used_hint: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    taken_back: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Unless a game says otherwise, the computer made all its moves at the present level.
fn implied_lowest_level(seated: &SeatedGame) -> Option<Level> {
    let mut played_here = seated.game.line().skip(seated.given.max(seated.brought));
    played_here
        .any(|ply| Some(ply.before.turn()) == seated.computer() && ply.played != Move::Pass)
        .then_some(seated.level)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ColorName {
    Black,
    White,
}

impl ColorName {
    fn of(color: Color) -> Self {
        if color == Color::Black { Self::Black } else { Self::White }
    }

    pub fn color(self) -> Color {
        Color::ALL[self as usize]
    }
}

impl Record {
    fn early_ending(&self) -> Option<Ending> {
        let has_no_time = |color| self.clock.is_some_and(|clock| clock.left(color) == 0);
        let loser = self.out_of_time.or(self.resigned)?.color();
        // The first release wrote no `out_of_time`.
        let is_on_time = self.out_of_time.is_some() || has_no_time(loser);
        Some(if is_on_time { Ending::Time(loser) } else { Ending::Resignation(loser) })
    }
}

impl Stored for SeatedGame {
    const VERSION: u32 = 1;
}

impl Serialize for SeatedGame {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (start, steps) = (self.game.start(), self.game.history().count());
        let (resigned, out_of_time) = match self.early_end.map(|end| end.ending) {
            Some(Ending::Resignation(loser)) => (Some(ColorName::of(loser)), None),
            Some(Ending::Time(loser)) => (Some(ColorName::of(loser)), Some(ColorName::of(loser))),
            Some(Ending::LastMove(_)) | None => (None, None),
        };
        let record = Record {
            id: self.id,
            start,
            moves: self.whole_transcript(),
            shown: match self.early_ending() {
                // Past a pass that is due, too: reading a transcript plays it.
                Some(_) => steps + usize::from(self.position().must_pass()) + 1,
                None => steps,
            },
            given: Some(self.given).filter(|&given| given > 0),
            brought: self.brought,
            computer: self.computer().map(ColorName::of),
            elsewhere: self.elsewhere().map(|(color, channel)| (ColorName::of(color), channel)),
            names: self.names.clone(),
            link: self.correspondence,
            level: self.level(),
            lowest_level: self.lowest_level.filter(|&lowest| Some(lowest) != implied_lowest_level(self)),
            resigned,
            out_of_time,
            clock: self.clock,
            used_undo: self.used_undo,
            used_hint: self.used_hint,
            taken_back: self.taken_back.clone(),
            revision: self.revision(),
        };
        record.serialize(to)
    }
}

impl<'de> Deserialize<'de> for SeatedGame {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let record = Record::deserialize(from)?;
        let mut game = Game::from_transcript(record.start, &record.moves).map_err(D::Error::custom)?;
        let length = game.history().count();
        for _ in record.shown..length {
            game.back();
        }
        let mut seats = Seat::pair(record.computer.map(ColorName::color), record.level);
        if let Some((name, channel)) = record.elsewhere {
            seats[name as usize] = Seat::Elsewhere(channel);
        }
        let seated = Self {
            id: record.id,
            game,
            given: record.given.unwrap_or(0),
            brought: record.brought,
            seats,
            names: record.names.each_ref().map(|name| tidy_name(name)),
            correspondence: record.link,
            level: record.level,
            lowest_level: None,
            early_end: record.early_ending().map(|ending| EarlyEnd { ending, is_undone: record.shown <= length }),
            clock: record.clock,
            used_undo: record.used_undo,
            used_hint: record.used_hint,
            taken_back: record.taken_back,
            revision: Revision(record.revision),
        };
        Ok(Self { lowest_level: record.lowest_level.or_else(|| implied_lowest_level(&seated)), ..seated })
    }
}
