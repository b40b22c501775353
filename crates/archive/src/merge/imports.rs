//! What becomes of two copies of an imported game that have different ids.
//!
//! *Twins* have the same players and moves, in any orientation. Two whose dates agree are one game, and the vaguer gives
//! way to the fuller. It leaves no deletion on record, since it may yet turn out to be of another day.

use super::games::{revived_id, shares_attachments};
use crate::{Archive, ArchiveLine, Change, KeptGame, Record, format::DELETED, record_date::RecordDate};
use reversi_game::{Channel, Credits, GameId, SeatedGame};
use reversi_rules::{Color, Symmetry};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

/// Black's and White's names.
pub(crate) type Players = [String; 2];

/// Imported games, in sets of twins.
#[derive(Default)]
pub(crate) struct Twins(HashMap<u64, Vec<Twin>>);

/// An imported game, deleted or not.
pub(crate) struct Twin {
    pub id: GameId,
    pub date: RecordDate,
}

/// A game that gave way to its twin.
pub(crate) struct Joined {
    pub gone: ArchiveLine,
    pub id: GameId,
    /// The twin, which may be a deleted one.
    pub heir: GameId,
    pub is_heir_fuller: bool,
}

impl Twins {
    /// Adds the game of a line, and gives the key of its set if that has just become a pair.
    pub fn add(&mut self, line: &ArchiveLine) -> Option<u64> {
        let seated = line.game()?.replay()?;
        let key = fingerprint(&seated);
        let twins = self.0.entry(key).or_default();
        twins.push(Twin { id: seated.id(), date: RecordDate::new(&seated.credits()) });
        (twins.len() == 2).then_some(key)
    }

    pub fn with_key(&self, key: u64) -> &[Twin] {
        &self.0[&key]
    }

    /// The set that a game would be in.
    pub fn of(&mut self, seated: &SeatedGame) -> &mut Vec<Twin> {
        self.0.entry(fingerprint(seated)).or_default()
    }
}

impl Twin {
    /// Whether it was revived or claimed again once that twin had been deleted.
    fn comes_after(&self, deleted: &Self) -> bool {
        [revived_id(deleted.id), deleted.id.wrapping_add(1)].contains(&self.id)
    }
}

impl Archive {
    /// The imported games of these players, deleted or not. None is replayed.
    pub(crate) fn imports_of(&self, players: &HashSet<Players>) -> Vec<ArchiveLine> {
        let is_theirs =
            |line: &&ArchiveLine| line.game().and_then(KeptGame::players).is_some_and(|it| players.contains(it));
        self.listed_games().chain(self.starting_with(format!("{DELETED}\t"))).filter(is_theirs).cloned().collect()
    }

    /// The twins of these games. Only the games of their players are replayed.
    pub(crate) fn twins_of(&self, games: &[SeatedGame]) -> Twins {
        let mut twins = Twins::default();
        let imports = self.imports_of(&games.iter().map(|seated| seated.credits().names).collect());
        imports.iter().for_each(|line| _ = twins.add(line));
        twins
    }

    /// Of the listed twins whose dates agree with this one, that of the same date, or else the fullest.
    pub(crate) fn listed_twin<'a>(&self, date: &RecordDate, twins: &'a [Twin]) -> Option<&'a Twin> {
        let same = twins.iter().filter(|twin| twin.date.agrees_with(date) && self.game(twin.id).is_some());
        same.max_by_key(|twin| (twin.date.precision() == date.precision(), twin.date.precision(), Reverse(twin.id)))
    }

    /// Leaves each game among some twins listed once.
    pub(crate) fn join_twins(&mut self, twins: &[Twin], change: &mut Change) -> Vec<Joined> {
        let deleted = Vec::from_iter(twins.iter().filter(|twin| self.is_deleted(twin.id)));
        let lines = twins.iter().filter_map(|twin| Some((twin, self.holder(twin.id)?.clone())));
        let mut listed = Vec::from_iter(lines.filter(|(_, line)| !line.is_deleted_game()));
        // Two orientations of one record sort as they do when they part, so the one that kept the id stays.
        listed.sort_by_cached_key(|(twin, line)| {
            (Reverse(twin.date.precision()), line.game().and_then(KeptGame::replay).map(|it| it.course()), twin.id)
        });
        listed.dedup_by_key(|(twin, _)| twin.id);
        let (mut staying, mut joined) = (Vec::<&Twin>::new(), Vec::new());
        for (twin, gone) in listed {
            let is_fuller = |other: &Twin| other.date.precision() > twin.date.precision();
            let is_back = deleted.iter().any(|other| twin.comes_after(other));
            let deletions = deleted.iter().filter(|other| !is_back && is_fuller(other));
            match staying.iter().chain(deletions).find(|other| other.date.agrees_with(&twin.date)) {
                Some(heir) => {
                    self.give_way(twin.id, heir.id, change);
                    joined.push(Joined { gone, id: twin.id, heir: heir.id, is_heir_fuller: is_fuller(heir) });
                }
                None => staying.push(twin),
            }
        }
        joined
    }

    /// The heir keeps its id and its date. It takes the other's moves and seat if only those have a result, or a review.
    fn give_way(&mut self, id: GameId, heir: GameId, change: &mut Change) {
        let Some((gone, mut kept)) = self.holder(id).cloned().zip(self.holder(heir).cloned()) else { return };
        let worth = |line: &ArchiveLine| line.game().map(|it| (it.outcome.is_some(), self.review(it.id).is_some()));
        let seat = |line: &ArchiveLine| line.game().and_then(KeptGame::own_color);
        let is_alike = |kept: &ArchiveLine| shares_attachments(&gone, kept) && seat(&gone) == seat(kept);
        if !kept.is_deleted_game()
            && !is_alike(&kept)
            && worth(&gone) > worth(&kept)
            && let [Some(theirs), Some(ours)] = [&gone, &kept].map(|line| line.game()?.replay())
        {
            change.extend(self.withdraw_game(heir));
            kept = ArchiveLine::new(&credited(&theirs, heir, &ours.credits()).line(kept.time()));
            self.put_in(&kept, change);
        }
        self.take_out(&gone, change);
        for line in self.detach_all(id, change).iter().filter(|_| is_alike(&kept)) {
            self.take_in(&line.reattached(heir), change);
        }
    }
}

/// An imported game's moves, ending and seat, under another id and with another record's names and date.
pub(crate) fn credited(seated: &SeatedGame, id: GameId, credits: &Credits) -> Record {
    let own = seated.elsewhere().map_or(Color::Black, |(theirs, _)| !theirs);
    let names = credits.names.each_ref().map(String::as_str);
    let mut moves = seated.game().clone();
    moves.mark_given(seated.given_discs());
    let game = SeatedGame::played_elsewhere(id, Channel::File, &moves, own, names, seated.ending());
    let game = credits.written_date.iter().fold(game.with_date(credits.date), |it, words| it.with_written_date(words));
    Record::Game(KeptGame::new(&game))
}

/// It is shared only by twins, and is never stored.
fn fingerprint(seated: &SeatedGame) -> u64 {
    let boards = |turn| Vec::from_iter(seated.game().placements().map(|ply| ply.after.board().transformed(turn)));
    let mut hasher = DefaultHasher::new();
    (seated.credits().names, seated.position().variant(), Symmetry::ALL.map(boards).iter().min()).hash(&mut hasher);
    hasher.finish()
}
