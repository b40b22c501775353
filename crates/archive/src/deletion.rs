//! Deleting a game so that it stays deleted, and undoing that.

use crate::{
    Archive, Change, KeptGame, Mistake, Record, Time,
    entry::{DELETED, Entry, GAME},
    line::{game_line, mistake_key},
    merge::{derived_id, renamed},
};
use reversi_game::GameId;
use reversi_rules::Ply;
use std::rc::Rc;

/// What went with a deleted game, from which it can be [revived](Archive::revive).
#[derive(Clone, Debug)]
pub struct Discarded {
    game: Rc<Entry>,
    attachments: Vec<Rc<Entry>>,
    mistakes: Vec<Rc<Entry>>,
}

impl Discarded {
    /// The game, and when it was kept.
    pub fn game(&self) -> (Time, &KeptGame) {
        (self.game.time(), self.game.game().expect("a game was discarded"))
    }
}

impl Archive {
    /// Deletes a game with its review, its notes and its mistakes. A line remains to say so, and no copy of the game
    /// comes back unless it has been played further.
    pub fn discard(&mut self, id: GameId, now: Time) -> Option<(Discarded, Change)> {
        let entry = self.find(&format!("{GAME}\t{id}"))?.clone();
        let (game, mut change) = (entry.game()?, Change::default());
        let attachments = self.detach_all(id, &mut change);
        change.extend(self.add(&game_line(DELETED, game, now)));
        let mistakes = self.forget_mistakes(game, &mut change);
        Some((Discarded { game: entry, attachments, mistakes }, change))
    }

    /// Brings a discarded game back. It takes the id in the result, since the old one may be on record as deleted
    /// elsewhere by now.
    pub fn revive(&mut self, discarded: &Discarded, now: Time) -> (GameId, Change) {
        let id = derived_id(discarded.game().1.id, &now.to_le_bytes());
        let game = renamed(&discarded.game, id).line.clone();
        let attachments = discarded.attachments.iter().map(|entry| entry.reattached(id));
        let mistakes = discarded.mistakes.iter().map(|entry| entry.line.clone());
        let mut change = Change::default();
        [game].into_iter().chain(attachments).chain(mistakes).for_each(|line| change.extend(self.add(&line)));
        (id, change)
    }

    /// Drops a game, its review and its notes, and leaves no trace: adding the removed lines, or restoring a backup,
    /// brings them back. A player's deletion is [`Self::discard`].
    pub fn delete_game(&mut self, id: GameId) -> Change {
        let mut change = Change::default();
        if let Some(entry) = self.find(&format!("{GAME}\t{id}")).cloned() {
            self.take_out(&entry, &mut change);
        }
        self.detach_all(id, &mut change);
        change
    }

    /// Whether the game with this id was discarded.
    pub fn is_deleted(&self, id: GameId) -> bool {
        self.find(&format!("{DELETED}\t{id}")).is_some()
    }

    /// Takes out the mistakes of a deleted game, except those that a reviewed game shares.
    pub(crate) fn forget_mistakes(&mut self, game: &KeptGame, change: &mut Change) -> Vec<Rc<Entry>> {
        let Some(seated) = game.replay() else { return Vec::new() };
        let (mut forgotten, mut transcript) = (Vec::new(), String::new());
        for ply in seated.game().line() {
            transcript.extend(ply.played.square().map(|square| ply.before.size().name(square)));
            let Some(entry) = self.find(&mistake_key(ply.before)).cloned() else { continue };
            if let Some(Record::Mistake(mistake)) = entry.record()
                && is_made(mistake, ply)
                && !self.has_reviewed_game_with(mistake, &transcript)
            {
                self.take_out(&entry, change);
                forgotten.push(entry);
            }
        }
        forgotten
    }

    /// Only the games whose text has the `transcript` are replayed.
    fn has_reviewed_game_with(&self, mistake: &Mistake, transcript: &str) -> bool {
        let games = self.starting_with(format!("{GAME}\t")).filter_map(|entry| entry.game());
        let alike = games.filter(|game| game.stored.contains(transcript) && self.review(game.id).is_some());
        alike.filter_map(KeptGame::replay).any(|seated| seated.game().line().any(|ply| is_made(mistake, ply)))
    }
}

fn is_made(mistake: &Mistake, ply: Ply) -> bool {
    ply.before == mistake.position && ply.played == mistake.played.into()
}
