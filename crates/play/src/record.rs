//! A [`Contest`] as it is stored. Reading one replays its moves, so a stored game is always legal.

use crate::{Clock, Contest, ContestId, contest::Resignation, stored::Stored};
use reversi_protocol::{Level, wire};
use reversi_rules::{Color, Game, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
struct Record {
    id: ContestId,
    #[serde(with = "wire::position")]
    start: Position,
    /// The whole line, as a transcript.
    moves: String,
    /// How many steps of it are on the board. A pass is a step, and so is a resignation.
    shown: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    computer: Option<Seat>,
    level: Level,
    resigned: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Seat {
    Black,
    White,
}

impl Seat {
    fn of(color: Color) -> Self {
        if color == Color::Black { Self::Black } else { Self::White }
    }

    fn color(self) -> Color {
        Color::ALL[self as usize]
    }
}

impl Stored for Contest {
    const VERSION: u32 = 1;
}

impl Serialize for Contest {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut whole = self.game.clone();
        whole.go_to_end();
        let record = Record {
            id: self.id,
            start: whole.start(),
            moves: whole.transcript(),
            shown: match self.resigned() {
                // Past a pass that is due, too: reading a transcript plays it.
                Some(_) => whole.history().count() + usize::from(whole.position().must_pass()) + 1,
                None => self.game.history().count(),
            },
            given: Some(self.given).filter(|&given| given > 0),
            computer: self.computer.map(Seat::of),
            level: self.level,
            resigned: self.resignation.map(|resignation| Seat::of(resignation.by)),
            clock: self.clock,
        };
        record.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Contest {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Record { id, start, moves, shown, given, computer, level, resigned, clock } = Record::deserialize(from)?;
        let mut game = Game::from_transcript(start, &moves).map_err(D::Error::custom)?;
        let length = game.history().count();
        for _ in shown..length {
            game.back();
        }
        let resignation = resigned.map(|seat| Resignation { by: seat.color(), undone: shown <= length });
        Ok(Self { id, game, given: given.unwrap_or(0), computer: computer.map(Seat::color), level, resignation, clock })
    }
}
