//! Imported games that the player says are their own.

use crate::{
    Archive, ArchiveLine, Change, Discarded, Time,
    merge::imports::{Twin, credited},
    record_date::RecordDate,
};
use reversi_game::{GameId, SeatedGame};

const NOON_MS: i64 = 12 * 3600 * 1000;

/// What a claim did, from which it can be [undone](Archive::undo_claim).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// The games that it added, or seated the other way.
    pub added: Vec<GameId>,
    /// How many of its games were here already.
    pub known: u32,
    /// The games that had been claimed for the other colour.
    reseated: Vec<Discarded>,
}

impl Archive {
    /// Keeps imported games, each at its own date or else now, and otherwise in their order.
    pub fn claim(&mut self, games: &[SeatedGame], now: Time) -> (Claim, Change) {
        let (mut claim, mut change) = (Claim::default(), Change::default());
        let mut imported = self.twins_of(games);
        for (index, seated) in (0..).zip(games) {
            let (twins, date) = (imported.of(seated), RecordDate::new(&seated.credits()));
            let known = self.listed_twin(&date, twins);
            let is_fuller = known.is_none_or(|known| date.precision() > known.date.precision());
            let known = known.and_then(|twin| self.game(twin.id)).and_then(|(at, game)| Some((at, game.replay()?)));
            let credits = known.as_ref().filter(|_| !is_fuller).map_or(seated, |(_, kept)| kept).credits();
            let is_seated = known.as_ref().is_some_and(|(_, kept)| kept.own_color() == seated.own_color());
            claim.known += u32::from(is_seated);
            match &known {
                Some((at, kept)) if is_seated && !is_fuller => {
                    // It may have been claimed from a record that had no result.
                    if seated.includes(kept) && !kept.includes(seated) {
                        change.extend(self.add(&credited(seated, kept.id(), &credits).line(*at)));
                    }
                    continue;
                }
                Some((_, kept)) if !is_seated => self.unseat(kept.id(), &mut claim, now, &mut change),
                _ => {}
            }

            let twin = Twin { id: self.free_id(seated.id(), &date, twins), date: RecordDate::new(&credits) };
            let (id, latest) = (twin.id, now.saturating_sub(games.len() as Time) + index);
            let at =
                credits.date.map_or(latest, |date| latest.min((date.span().start + NOON_MS).max(0) as Time + index));
            // Another tab may have ended a review just as an earlier claim was undone.
            self.detach_all(id, &mut change);
            self.put_in(&ArchiveLine::new(&credited(seated, id, &credits).line(at)), &mut change);
            twins.push(twin);
            if !is_seated {
                claim.added.push(id);
                continue;
            }
            // An id stands for one date on every device, so a fuller date takes its own.
            for joined in self.join_twins(twins, &mut change) {
                claim.added.iter_mut().filter(|id| **id == joined.id).for_each(|id| *id = joined.heir);
            }
        }
        (claim, change)
    }

    /// Takes away the games that a claim added, and gives those that it reseated their old seats.
    pub fn undo_claim(&mut self, claim: &Claim) -> Change {
        let mut change = Change::default();
        claim.added.iter().for_each(|&id| self.unclaim(id, &mut change));
        claim.reseated.iter().for_each(|discarded| _ = self.put_back(discarded, &mut change));
        change
    }

    /// The id under which an imported game is kept, for either colour, if it has been claimed.
    pub fn claimed(&self, seated: &SeatedGame) -> Option<GameId> {
        let mut twins = self.twins_of(std::slice::from_ref(seated));
        self.listed_twin(&RecordDate::new(&seated.credits()), twins.of(seated)).map(|twin| twin.id)
    }

    /// Makes way for a game that had been claimed for the other colour.
    fn unseat(&mut self, id: GameId, claim: &mut Claim, now: Time, change: &mut Change) {
        // A file may have one game twice, for either colour.
        if let Some(place) = claim.added.iter().position(|&added| added == id) {
            self.unclaim(claim.added.remove(place), change);
        } else if let Some((discarded, discarding)) = self.discard(id, now) {
            claim.reseated.push(discarded);
            change.extend(discarding);
        }
    }

    /// A game that was deleted with a fuller date takes the id after that one's, so that the deletion does not cover it.
    fn free_id(&self, own: GameId, date: &RecordDate, twins: &[Twin]) -> GameId {
        let fuller =
            twins.iter().filter(|twin| twin.date.precision() > date.precision() && twin.date.agrees_with(date));
        let first = fuller.map(|twin| twin.id).filter(|&id| self.is_deleted(id)).min().unwrap_or(own);
        (first..).find(|&id| self.holder(id).is_none()).expect("an archive is finite")
    }

    /// It leaves no deletion on record, not even one that was undone: any device may rightly keep the game under its id.
    fn unclaim(&mut self, id: GameId, change: &mut Change) {
        let ids = Vec::from_iter(self.revivals(id));
        let Some(game) = ids.last().and_then(|&id| self.game(id)).map(|(_, game)| game.clone()) else { return };
        change.extend(self.withdraw_game(game.id));
        for deletion in Vec::from_iter(ids.iter().filter_map(|&id| self.holder(id)).cloned()) {
            self.take_out(&deletion, change);
        }
        self.forget_mistakes(&game, change);
    }
}
