//! A [`SeatedGame`] as it is stored. Reading one replays its moves, so a stored game is always legal.

use crate::{Clock, Ending, GameId, Seat, SeatedGame, seated_game::EarlyEnd};
use reversi_protocol::{Level, wire};
use reversi_rules::{Color, Game, Position};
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
    /// The computer's seat. A seat that no field names is a person's.
    computer: Option<ColorName>,
    level: Level,
    resigned: Option<ColorName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of_time: Option<ColorName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ColorName {
    Black,
    White,
}

impl ColorName {
    fn of(color: Color) -> Self {
        if color == Color::Black { Self::Black } else { Self::White }
    }

    fn color(self) -> Color {
        Color::ALL[self as usize]
    }
}

impl Record {
    fn early_ending(&self) -> Option<Ending> {
        let has_no_time = |color| self.clock.is_some_and(|clock| clock.left(color) == 0);
        match self.resigned.map(ColorName::color) {
            // The first release stored a loss on time as a resignation.
            Some(loser) if has_no_time(loser) => Some(Ending::Time(loser)),
            Some(loser) => Some(Ending::Resignation(loser)),
            None => self.out_of_time.map(|loser| Ending::Time(loser.color())),
        }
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
            Some(Ending::Time(loser)) => (None, Some(ColorName::of(loser))),
            Some(Ending::LastMove(_)) | None => (None, None),
        };
        let placed = self.game.line().filter_map(|ply| ply.played.square());
        let record = Record {
            id: self.id,
            start,
            moves: placed.map(|square| start.size().name(square)).collect(),
            shown: match self.early_ending() {
                // Past a pass that is due, too: reading a transcript plays it.
                Some(_) => steps + usize::from(self.position().must_pass()) + 1,
                None => steps,
            },
            given: Some(self.given).filter(|&given| given > 0),
            computer: self.computer().map(ColorName::of),
            level: self.level(),
            resigned,
            out_of_time,
            clock: self.clock,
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
        Ok(Self {
            id: record.id,
            game,
            given: record.given.unwrap_or(0),
            seats: Seat::pair(record.computer.map(ColorName::color), record.level),
            level: record.level,
            early_end: record.early_ending().map(|ending| EarlyEnd { ending, is_undone: record.shown <= length }),
            clock: record.clock,
        })
    }
}
