//! Deleting a game so that it stays deleted, and undoing that.

use crate::{
    Archive, ArchiveLine, Change, Dated, KeptGame, Mistake, Record, Time,
    format::mistake_key,
    merge::games::{renamed, revived_id, shares_attachments},
};
use reversi_game::GameId;
use reversi_rules::Ply;
use std::iter;

/// What went with a deleted game, from which it can be [revived](Archive::revive).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discarded {
    game: ArchiveLine,
    attachments: Vec<ArchiveLine>,
    mistakes: Vec<ArchiveLine>,
}

impl Discarded {
    /// The game, and when it was kept.
    pub fn game(&self) -> Dated<'_, KeptGame> {
        (self.game.time(), self.game.game().expect("a game was discarded"))
    }
}

impl Archive {
    /// Deletes a game with its review, its attachments and its mistakes. A line remains to say so, and no copy of the
    /// game comes back unless it has been played further.
    pub fn discard(&mut self, id: GameId, now: Time) -> Option<(Discarded, Change)> {
        let line = self.holder(id).filter(|line| !line.is_deleted_game())?.clone();
        let (game, mut change) = (line.game()?, Change::default());
        let attachments = self.detach_all(id, &mut change);
        change.extend(self.add(&Record::Deleted(game.clone()).line(now)));
        let mistakes = self.forget_mistakes(game, &mut change);
        Some((Discarded { game: line, attachments, mistakes }, change))
    }

    /// Brings a discarded game back. It takes the id in the result, since the old one may be on record as deleted
    /// elsewhere by now.
    pub fn revive(&mut self, discarded: &Discarded) -> (GameId, Change) {
        let mut change = Change::default();
        let mut id = self.put_back(discarded, &mut change);
        // It may have been claimed again meanwhile.
        if let Some(seated) = self.game(id).and_then(|(_, game)| game.players().and_then(|_| game.replay())) {
            let mut twins = self.twins_of(std::slice::from_ref(&seated));
            let joined = self.join_twins(twins.of(&seated), &mut change);
            id = joined.iter().find(|joined| joined.id == id).map_or(id, |joined| joined.heir);
        }
        (id, change)
    }

    /// Lists a discarded game under the first of its later ids that has not been deleted too.
    pub(crate) fn put_back(&mut self, discarded: &Discarded, change: &mut Change) -> GameId {
        let mut id = discarded.game().1.id;
        let holder = loop {
            id = revived_id(id);
            let holder = self.merge_game(renamed(&discarded.game, id), change).holder;
            if !holder.is_deleted_game() {
                break holder;
            }
        };
        let id = holder.game().map_or(id, |game| game.id);
        let attachments = discarded.attachments.iter().filter(|_| shares_attachments(&discarded.game, &holder));
        for line in attachments.map(|line| line.reattached(id)).chain(discarded.mistakes.clone()) {
            self.take_in(&line, change);
        }
        id
    }

    /// An id, and then each that its game would take when it was revived, up to the first that is not deleted.
    pub(crate) fn revivals(&self, id: GameId) -> impl Iterator<Item = GameId> {
        iter::successors(Some(id), |&id| self.is_deleted(id).then(|| revived_id(id)))
    }

    /// The id under which the game of a line is listed, if its deletion was undone.
    pub(crate) fn revived_as(&self, line: &ArchiveLine) -> Option<GameId> {
        let game = line.game()?;
        // Earlier releases took the new id from the clock, so only its time leads to such a game.
        let of_that_time = || {
            let other = self.game_from(line.time()).filter(|other| other.time() == line.time())?.game()?;
            (other.with_id(game.id) == game.with_id(game.id)).then_some(other.id)
        };
        self.revivals(game.id).last().filter(|&id| self.game(id).is_some()).or_else(of_that_time)
    }

    /// Drops a game whose result no longer holds, with its review and its attachments. It leaves no trace, so it can be
    /// kept again. A player's deletion is [`Self::discard`].
    pub fn withdraw_game(&mut self, id: GameId) -> Change {
        let mut change = Change::default();
        if let Some(line) = self.holder(id).filter(|line| !line.is_deleted_game()).cloned() {
            self.take_out(&line, &mut change);
        }
        self.detach_all(id, &mut change);
        change
    }

    /// Takes out the mistakes of a deleted game, except those that a reviewed game shares.
    pub(crate) fn forget_mistakes(&mut self, game: &KeptGame, change: &mut Change) -> Vec<ArchiveLine> {
        let Some(seated) = game.replay() else { return Vec::new() };
        let (mut forgotten, mut transcript) = (Vec::new(), String::new());
        // Only the games whose text has the moves so far are replayed, and all are searched at most once.
        let mut alike: Option<Vec<&KeptGame>> = None;
        for ply in seated.game().line() {
            transcript.extend(ply.played.square().map(|square| ply.before.size().name(square)));
            let Some(line) = self.find(&mistake_key(ply.before)) else { continue };
            let Some(Record::Mistake(mistake)) = line.record() else { continue };
            if is_made(mistake, ply) {
                let alike = alike.get_or_insert_with(|| self.games().map(|(_, game)| game).collect());
                alike.retain(|game| game.has_moves(&transcript));
                let mut reviewed =
                    alike.iter().filter(|game| self.review(game.id).is_some()).flat_map(|it| it.replay());
                if !reviewed.any(|seated| seated.game().line().any(|ply| is_made(mistake, ply))) {
                    forgotten.push(line.clone());
                }
            }
        }
        forgotten.iter().for_each(|line| self.take_out(line, change));
        forgotten
    }
}

fn is_made(mistake: &Mistake, ply: Ply) -> bool {
    ply.before == mistake.position && ply.played == mistake.played.into()
}
