//! Deleting a game so that it stays deleted, and undoing that.

use crate::{
    Archive, ArchiveLine, Change, Dated, KeptGame, Mistake, Record, Time,
    format::mistake_key,
    merge::games::{derived_id, renamed},
};
use reversi_game::GameId;
use reversi_rules::Ply;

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
    pub fn revive(&mut self, discarded: &Discarded, now: Time) -> (GameId, Change) {
        let (id, mut change) = (derived_id(discarded.game().1.id, &now.to_le_bytes()), Change::default());
        let attachments = discarded.attachments.iter().map(|line| line.reattached(id));
        for line in [renamed(&discarded.game, id)].into_iter().chain(attachments).chain(discarded.mistakes.clone()) {
            self.take_in(&line, &mut change);
        }
        (id, change)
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
