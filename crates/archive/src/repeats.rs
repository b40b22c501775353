//! Mistakes that the player makes again.

use crate::{Archive, Change, Record, Time, format::mistake_key};
use reversi_game::{GameId, Seat};
use reversi_rules::{Ply, Symmetry};

impl Archive {
    /// Dates now each kept mistake that the player's moves in a game repeat, in any orientation, so that it comes back.
    pub fn renew_mistakes(&mut self, id: GameId, now: Time) -> Change {
        let mut change = Change::default();
        let Some(seated) = self.game(id).and_then(|(_, game)| game.replay()) else { return change };
        let chosen = seated.game().placements().skip(seated.given_discs());
        for ply in chosen.filter(|ply| seated.seat(ply.before.turn()) == Seat::Person) {
            if let Some(line) = self.mistake_in(ply).map(|mistake| mistake.line(now)) {
                change.extend(self.add(&line));
            }
        }
        change
    }

    fn mistake_in(&self, ply: Ply) -> Option<&Record> {
        Symmetry::ALL.into_iter().find_map(|turn| {
            let record = self.find(&mistake_key(ply.before.transformed(turn)))?.record()?;
            matches!(record, Record::Mistake(mistake) if turn.of_move(ply.played) == mistake.played.into())
                .then_some(record)
        })
    }
}
