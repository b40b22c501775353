//! What becomes of two states of a game that have one id.
//!
//! A state gives way only to one that [includes](SeatedGame::includes) its every step. Otherwise the game has gone two
//! ways, and one of them takes another id. Which one, and which id, follow from the moves alone, so every tab and
//! device comes to the same archive, and either game can be played on meanwhile.

use crate::{
    Archive, ArchiveLine, Change, KeptGame, Record,
    format::{ATTACHMENT, REVIEW},
};
use reversi_envelope::checksum::fnv64;
use reversi_game::{GameId, SeatedGame};

/// What a newcomer is to the state that holds its id.
enum Relation {
    Earlier,
    Later,
    /// It went another way, and must take this id.
    Leaves(GameId),
    /// It went another way, and the holder must take this id.
    Displaces(GameId),
}

/// What came of taking in a game.
pub(crate) struct Settled {
    /// The line that now stands for it.
    pub holder: ArchiveLine,
    /// The earlier state that gave way to it.
    pub replaced: Option<ArchiveLine>,
}

/// What the archive knows of a game that is being played elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Nothing newer.
    Current,
    /// It was played on to this state, or has taken this state's id.
    Continued(Box<SeatedGame>),
    /// It was deleted.
    Deleted,
    /// Another way that it went holds its id. Once it is added, each has an id of its own.
    Parted,
}

impl Archive {
    /// Compares a game with its kept state.
    pub fn fate(&self, seated: &SeatedGame) -> Fate {
        match self.kept_state(seated) {
            Some((kept, true)) if kept.includes(seated) => Fate::Deleted,
            Some((kept, _)) if kept.supersedes(seated) => Fate::Continued(kept.into()),
            Some((kept, _)) if kept.id() != seated.id() => Fate::Continued(seated.clone().with_id(kept.id()).into()),
            None if self.holder(seated.id()).is_some() => Fate::Parted,
            _ => Fate::Current,
        }
    }

    /// Whether keeping a game would add nothing to the archive but the time on its clock.
    pub fn has_seen(&self, seated: &SeatedGame) -> bool {
        self.kept_state(seated).is_some_and(|(kept, is_deleted)| {
            let is_alike =
                kept.looks_like(seated) && (kept.course(), kept.marks()) == (seated.course(), seated.marks());
            is_alike || !seated.supersedes(&kept) || is_deleted && kept.includes(seated)
        })
    }

    /// An earlier or later state of a game, under whichever id it has taken, and whether that is deleted.
    fn kept_state(&self, seated: &SeatedGame) -> Option<(SeatedGame, bool)> {
        let mut id = seated.id();
        loop {
            let holder = self.holder(id)?;
            let game = holder.game()?;
            if let Some(kept) = game.replay().filter(|kept| !kept.has_parted_from(seated)) {
                return Some((kept, holder.is_deleted_game()));
            }
            let Relation::Leaves(next) = self.parting(id, &path(seated), &kept_path(game)) else { return None };
            id = next;
        }
    }

    /// Takes in a game, deleted or not.
    pub(crate) fn merge_game(&mut self, line: ArchiveLine, change: &mut Change) -> Settled {
        let Some((game, holder)) = line.game().and_then(|game| Some((game, self.holder(game.id)?.clone()))) else {
            self.put_in(&line, change);
            return Settled { holder: line, replaced: None };
        };
        if holder == line {
            return Settled { holder, replaced: None };
        }
        // A review may come before its game does, as the journal is read before the database.
        let has_ended = |line: &ArchiveLine| line.game().is_some_and(|game| game.outcome.is_some());
        let only_newcomer_has_ended = has_ended(&line) && !line.is_deleted_game() && !has_ended(&holder);
        let replaced = match self.relation(&line, &holder) {
            Relation::Earlier => {
                change.remove(&line);
                return Settled { holder, replaced: None };
            }
            Relation::Leaves(id) => {
                change.remove(&line);
                return self.merge_game(renamed(&line, id), change);
            }
            Relation::Later => {
                self.take_out(&holder, change);
                if !shares_attachments(&holder, &line) {
                    // One from before the game ended is of another ending, which was undone.
                    let attachments = self.detach_all(game.id, change).into_iter();
                    let early = attachments.filter(|it| only_newcomer_has_ended && it.time() >= line.time());
                    early.for_each(|it| self.put_in(&it, change));
                }
                Some(holder)
            }
            Relation::Displaces(id) => {
                self.take_out(&holder, change);
                let attachments = if only_newcomer_has_ended { Vec::new() } else { self.detach_all(game.id, change) };
                let moved = self.merge_game(renamed(&holder, id), change).holder;
                if let Some(moved) = moved.game().filter(|_| shares_attachments(&holder, &moved)) {
                    attachments.iter().for_each(|line| self.take_in(&line.reattached(moved.id), change));
                }
                None
            }
        };
        self.put_in(&line, change);
        Settled { holder: line, replaced }
    }

    /// Takes out a game's review and attachments.
    pub(crate) fn detach_all(&mut self, id: GameId, change: &mut Change) -> Vec<ArchiveLine> {
        let review = self.find(&format!("{REVIEW}\t{id}")).into_iter();
        let attachments: Vec<_> = review.chain(self.starting_with(format!("{ATTACHMENT}\t{id} "))).cloned().collect();
        attachments.iter().for_each(|line| self.take_out(line, change));
        attachments
    }

    fn relation(&self, newcomer: &ArchiveLine, holder: &ArchiveLine) -> Relation {
        let [new, held] = [newcomer, holder].map(|line| line.game().expect("only games are compared"));
        let (new_seated, held_seated) = (new.replay(), held.replay());
        let (new_includes, held_includes) = match (&new_seated, &held_seated) {
            (Some(new), Some(held)) => (new.includes(held), held.includes(new)),
            _ => (new.stored == held.stored, new.stored == held.stored),
        };
        let rank = |line: &ArchiveLine, seated: &Option<SeatedGame>| {
            let revision = seated.as_ref().map(SeatedGame::revision);
            let is_finished = line.game().is_some_and(|game| game.outcome.is_some());
            (line.is_deleted_game(), revision, is_finished, line.time(), line.clone())
        };
        match (new_includes, held_includes) {
            (false, false) => self.parting(new.id, &kept_path(new), &kept_path(held)),
            (true, true) if rank(newcomer, &new_seated) > rank(holder, &held_seated) => Relation::Later,
            (true, false) => Relation::Later,
            (_, true) => Relation::Earlier,
        }
    }

    /// The way that sorts first keeps the id. The other is named after its steps up to the first that differs, which stay
    /// the same however it is played on.
    fn parting(&self, id: GameId, newcomer: &str, holder: &str) -> Relation {
        let name = |path: &str, steps: usize| derived_id(id, &path.as_bytes()[..path.len().min(2 * steps)]);
        // It may have left already, when the holder went yet another way.
        let mut names = (1..=newcomer.len() / 2).map(|steps| name(newcomer, steps));
        if let Some(known) = names.find(|&name| self.holder(name).is_some()) {
            return Relation::Leaves(known);
        }
        let shared = newcomer.as_bytes().chunks(2).zip(holder.as_bytes().chunks(2)).take_while(|(a, b)| a == b).count();
        if newcomer > holder {
            Relation::Leaves(name(newcomer, shared + 1))
        } else {
            Relation::Displaces(name(holder, shared + 1))
        }
    }
}

/// Whether a review of the `earlier` state still holds for the `later`.
pub(crate) fn shares_attachments(earlier: &ArchiveLine, later: &ArchiveLine) -> bool {
    let (Some(old), Some(new)) = (earlier.game(), later.game()) else { return false };
    !later.is_deleted_game() && (old == new || old.outcome == new.outcome && kept_path(old) == kept_path(new))
}

/// An id that depends on nothing but these two.
fn derived_id(id: GameId, reason: &[u8]) -> GameId {
    fnv64(id.to_le_bytes().into_iter().chain(reason.iter().copied())) >> 11
}

/// The id that a deleted game takes when it is revived, on any device.
pub(crate) fn revived_id(id: GameId) -> GameId {
    derived_id(id, b"revived")
}

/// A game's start and steps, as text of an even length.
fn path(seated: &SeatedGame) -> String {
    let start = seated.game().start();
    format!("{:10}{start}{}", start.variant().name(), seated.course())
}

/// A game that cannot be replayed is like no other.
fn kept_path(game: &KeptGame) -> String {
    game.replay().map_or_else(|| game.stored.to_string(), |seated| path(&seated))
}

/// The same line, for the game under another id.
pub(crate) fn renamed(line: &ArchiveLine, id: GameId) -> ArchiveLine {
    let game = line.game().expect("only games are renamed").with_id(id);
    let record = if line.is_deleted_game() { Record::Deleted(game) } else { Record::Game(game) };
    ArchiveLine::new(&record.line(line.time()))
}
