//! Imported games that the player says are their own.
//!
//! Two are one game if they have the same players and moves, in any orientation, unless their dates differ. Their ids
//! do not decide, since a game that is deleted and revived takes another.

use crate::{Archive, Change, Discarded, KeptGame, Record, Time};
use reversi_game::{Channel, Credits, GameId, SeatedGame};
use reversi_rules::{Board, Symmetry, Variant};
use std::collections::{HashMap, HashSet};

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

/// The players, and every board of a game in one orientation.
type Fingerprint = ([String; 2], Variant, Vec<Board>);

impl Archive {
    /// Keeps imported games, each at its own date or else now, and otherwise in their order.
    pub fn claim(&mut self, games: &[SeatedGame], now: Time) -> (Claim, Change) {
        let (mut claim, mut change) = (Claim::default(), Change::default());
        let mut imported = self.imported_like(games);
        for (index, seated) in (0..).zip(games) {
            let alike = imported.entry(fingerprint(seated)).or_default();
            let known = self.same_game(seated, alike);
            let known = known.and_then(|id| Some((self.game(id)?.0, self.game(id)?.1.replay()?)));
            let date = seated.credits().date.or(known.as_ref().and_then(|(_, kept)| kept.credits().date));
            let written = [Some(seated), known.as_ref().map(|(_, kept)| kept)].into_iter().flatten();
            let written = Vec::from_iter(written.filter_map(|it| it.credits().written_date)).pop();
            let dated = |game: &SeatedGame, id| {
                let game = game.clone().with_id(id).with_date(date);
                written.iter().fold(game, |game, words| game.with_written_date(words))
            };
            let latest = now.saturating_sub(games.len() as Time) + index;
            let at = date.map(|date| latest.min((date.span().start + NOON_MS).max(0) as Time + index));
            let (game, at) = match known {
                // It may have been claimed when less was read of a file: no date, or no agreed result.
                Some((kept_at, kept)) if kept.own_color() == seated.own_color() => {
                    claim.known += 1;
                    let fuller = if seated.includes(&kept) { seated } else { &kept };
                    let fuller = dated(fuller, kept.id());
                    if !fuller.supersedes(&kept) {
                        continue;
                    }
                    (fuller, at.unwrap_or(kept_at))
                }
                known => {
                    let other_seat = known.map(|(_, kept)| kept.id());
                    // A file may have one game twice, for either colour.
                    if let Some(place) = other_seat.and_then(|id| claim.added.iter().position(|&added| added == id)) {
                        self.unclaim(claim.added.remove(place), &mut change);
                    } else if let Some((discarded, discarding)) = other_seat.and_then(|id| self.discard(id, now)) {
                        claim.reseated.push(discarded);
                        change.extend(discarding);
                    }
                    let id = (seated.id()..).find(|&id| self.holder(id).is_none()).expect("an archive is finite");
                    // Another tab may have ended a review just as an earlier claim was undone.
                    self.detach_all(id, &mut change);
                    alike.push(id);
                    claim.added.push(id);
                    (dated(seated, id), at.unwrap_or(latest))
                }
            };
            change.extend(self.add(&Record::Game(KeptGame::new(&game)).line(at)));
        }
        (claim, change)
    }

    /// Takes away the games that a claim added, and gives those that it reseated their old seats.
    pub fn undo_claim(&mut self, claim: &Claim, now: Time) -> Change {
        let mut change = Change::default();
        claim.added.iter().for_each(|&id| self.unclaim(id, &mut change));
        claim.reseated.iter().for_each(|discarded| change.extend(self.revive(discarded, now).1));
        change
    }

    /// It leaves no deletion on record: the game has this id on every device, and any of them may rightly keep it.
    fn unclaim(&mut self, id: GameId, change: &mut Change) {
        let Some(game) = self.game(id).map(|(_, game)| game.clone()) else { return };
        change.extend(self.withdraw_game(id));
        self.forget_mistakes(&game, change);
    }

    /// The id under which an imported game is kept, for either colour, if it has been claimed.
    pub fn claimed(&self, seated: &SeatedGame) -> Option<GameId> {
        self.same_game(seated, self.imported_like(std::slice::from_ref(seated)).get(&fingerprint(seated))?)
    }

    /// The imported games of these games' players. No other is replayed.
    fn imported_like(&self, games: &[SeatedGame]) -> HashMap<Fingerprint, Vec<GameId>> {
        let players = HashSet::<_>::from_iter(games.iter().map(|seated| seated.credits().names));
        let is_like = |game: &&KeptGame| {
            matches!(game.marks.elsewhere, Some((_, Channel::File)))
                && game.credits.as_ref().is_some_and(|credits| players.contains(&credits.names))
        };
        let mut found = HashMap::<_, Vec<_>>::new();
        for seated in self.games().map(|(_, game)| game).filter(is_like).filter_map(KeptGame::replay) {
            found.entry(fingerprint(&seated)).or_default().push(seated.id());
        }
        found
    }

    /// Of the games with one fingerprint, that of the same date, or else one where either has none.
    fn same_game(&self, seated: &SeatedGame, alike: &[GameId]) -> Option<GameId> {
        let ours = day(&seated.credits());
        let days = alike.iter().filter_map(|&id| Some((id, day(self.game(id)?.1.credits.as_ref()?))));
        // An id follows from the whole date, even where the game was kept with only its year.
        let is_same = |(id, theirs): &(GameId, _)| ours == *theirs || *id == seated.id();
        let possible = days.filter(|kept| is_same(kept) || ours.is_none() || kept.1.is_none());
        possible.min_by_key(|kept| !is_same(kept)).map(|(id, _)| id)
    }
}

/// The parts of a date as its record wrote it, so that 05/06/1997 is 5.6.1997 but not 07/06/1997.
fn day(credits: &Credits) -> Option<Vec<String>> {
    let text = credits.date_text()?.to_lowercase();
    let parts = text.split(|mark: char| !mark.is_alphanumeric()).map(|part| part.trim_start_matches('0'));
    Some(parts.filter(|part| !part.is_empty()).map(String::from).collect())
}

fn fingerprint(seated: &SeatedGame) -> Fingerprint {
    let boards = |turn| Vec::from_iter(seated.game().placements().map(|ply| ply.after.board().transformed(turn)));
    let least = Symmetry::ALL.map(boards).into_iter().min().unwrap_or_default();
    (seated.credits().names, seated.position().variant(), least)
}
