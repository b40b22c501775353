//! A [`SeatedGame`] as it is stored. Reading one replays its moves, so a stored game is always legal.

use crate::{
    Channel, Clock, Coaching, GameDate, GameId, Opponent, Seat, SeatedGame,
    elsewhere::tidy_name,
    seated_game::{ChangeCount, Correspondence, EarlyEnd},
};
use reversi_envelope::Stored;
use reversi_rules::{Color, Ending, Game, Move, Outcome, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
struct Fields {
    id: GameId,
    start: Position,
    /// The whole line, as a transcript.
    moves: String,
    /// How many steps of it are on the board. A pass is a step, and so is an early end.
    shown: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_opening_chosen: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    brought: usize,
    /// The computer's seat. A seat that no field names is a person's.
    computer: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    elsewhere: Option<(Color, Channel)>,
    #[serde(default, skip_serializing_if = "is_default")]
    names: [String; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<GameDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    written_date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Correspondence>,
    #[serde(rename = "level")]
    opponent: Opponent,
    /// Left out where it [goes without saying](implied_weakest_opponent).
    #[serde(rename = "lowest_level", skip_serializing_if = "Option::is_none")]
    weakest_opponent: Option<Opponent>,
    resigned: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of_time: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    agreed: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    used_undo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    used_hint: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    coaching: Coaching,
    #[serde(default, skip_serializing_if = "is_default")]
    taken_back: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Unless a game says otherwise, the computer made all its moves as the present opponent.
fn implied_weakest_opponent(seated: &SeatedGame) -> Option<Opponent> {
    let mut played_here = seated.game.line().skip(seated.given.max(seated.brought));
    played_here
        .any(|ply| Some(ply.before.turn()) == seated.computer() && ply.played != Move::Pass)
        .then_some(seated.opponent)
}

impl Fields {
    fn early_ending(&self) -> Option<Ending> {
        let has_no_time = |color| self.clock.is_some_and(|clock| clock.left(color) == 0);
        let Some(loser) = self.out_of_time.or(self.resigned) else { return self.agreed.map(Ending::Agreement) };
        // A stored loss on time may be only a resignation with no time left.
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
        let (resigned, out_of_time, agreed) = match self.early_end.map(|end| end.ending) {
            Some(Ending::Resignation(loser)) => (Some(loser), None, None),
            Some(Ending::Time(loser)) => (None, Some(loser), None),
            Some(Ending::Agreement(outcome)) => (None, None, Some(outcome)),
            Some(Ending::LastMove(_)) | None => (None, None, None),
        };
        let fields = Fields {
            id: self.id,
            start,
            moves: self.whole_transcript(),
            shown: match self.early_ending() {
                // Past a pass that is due, too: reading a transcript plays it.
                Some(_) => steps + usize::from(self.position().must_pass()) + 1,
                None => steps,
            },
            given: Some(self.given).filter(|&given| given > 0),
            is_opening_chosen: self.is_opening_chosen,
            brought: self.brought,
            computer: self.computer(),
            elsewhere: self.elsewhere(),
            names: self.names.clone(),
            date: self.date,
            written_date: self.written_date.clone(),
            link: self.correspondence,
            opponent: self.opponent,
            weakest_opponent: self.weakest_opponent.filter(|&weakest| Some(weakest) != implied_weakest_opponent(self)),
            resigned,
            out_of_time,
            agreed,
            clock: self.clock,
            used_undo: self.used_undo,
            used_hint: self.used_hint,
            coaching: self.coaching,
            taken_back: self.taken_back.clone(),
            revision: self.revision(),
        };
        fields.serialize(to)
    }
}

impl<'de> Deserialize<'de> for SeatedGame {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let fields = Fields::deserialize(from)?;
        let mut game = Game::from_transcript(fields.start, &fields.moves).map_err(D::Error::custom)?;
        let length = game.history().count();
        for _ in fields.shown..length {
            game.back();
        }
        let mut seats = Seat::pair(fields.computer, fields.opponent);
        if let Some((color, channel)) = fields.elsewhere {
            seats[color as usize] = Seat::Elsewhere(channel);
        }
        let seated = Self {
            id: fields.id,
            game,
            given: fields.given.unwrap_or(0),
            is_opening_chosen: fields.is_opening_chosen,
            brought: fields.brought,
            seats,
            names: fields.names.each_ref().map(|name| tidy_name(name)),
            date: fields.date,
            written_date: fields.written_date.as_deref().map(tidy_name),
            correspondence: fields.link,
            opponent: fields.opponent,
            weakest_opponent: None,
            early_end: fields.early_ending().map(|ending| EarlyEnd { ending, is_undone: fields.shown <= length }),
            clock: fields.clock,
            used_undo: fields.used_undo,
            used_hint: fields.used_hint,
            coaching: fields.coaching,
            taken_back: fields.taken_back,
            revision: ChangeCount(fields.revision),
        };
        Ok(Self { weakest_opponent: fields.weakest_opponent.or_else(|| implied_weakest_opponent(&seated)), ..seated })
    }
}
