//! Merging a backup into an archive.

use crate::{
    Archive, BadBackup, Change,
    backup::{self, PREFERENCES, SETTINGS},
    entry::{DELETED, Entry, GAME},
    merge::{Merged, shares_attachments},
};
use reversi_envelope::{self as envelope, Preferences};
use reversi_game::{GameId, Settings};
use std::{collections::HashMap, rc::Rc, vec};

/// What a backup brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// What storage must do.
    pub change: Change,
    /// How many games were new, or further on.
    pub games: u32,
    /// The preferences that it was made with.
    pub preferences: Preferences,
}

/// A restore that goes a step at a time, so that a large one need not hold up a page.
pub struct Restoring<'a> {
    archive: Archive,
    lines: vec::IntoIter<&'a str>,
    /// The file's games that did not keep their ids: each with the id that its review and notes must follow it to, or
    /// with none if they no longer hold.
    moved: HashMap<GameId, Option<GameId>>,
    /// The deleted games that either side still had.
    deleted: Vec<Rc<Entry>>,
    games_deleted: u32,
    settings: Option<Settings>,
    restored: Restored,
}

impl<'a> Restoring<'a> {
    /// Checks the file, and starts on it.
    pub fn new(archive: Archive, file: &'a str) -> Result<Self, BadBackup> {
        // A review must know what became of its game.
        let is_game = |line: &&str| line.starts_with(GAME) || line.starts_with(DELETED);
        let (mut lines, others): (Vec<_>, Vec<_>) = backup::read(file)?.into_iter().partition(is_game);
        lines.extend(others);
        Ok(Self {
            archive,
            lines: lines.into_iter(),
            moved: HashMap::new(),
            deleted: Vec::new(),
            games_deleted: 0,
            settings: None,
            restored: Restored::default(),
        })
    }

    /// Merges up to so many lines, and says whether any remain.
    pub fn advance(&mut self, lines: usize) -> bool {
        for _ in 0..lines {
            let Some(line) = self.lines.next() else { break };
            self.take(line);
        }
        self.lines.len() > 0
    }

    /// The choices for a new game that the lines so far have held.
    pub fn settings(&self) -> Option<&Settings> {
        self.settings.as_ref()
    }

    /// How many games the lines so far have deleted, since the player had deleted them where the backup was made.
    pub fn games_deleted(&self) -> u32 {
        self.games_deleted
    }

    /// The merged archive, and what it gained.
    pub fn finish(self) -> (Archive, Restored) {
        let Self { mut archive, deleted, mut restored, .. } = self;
        for game in deleted.iter().filter_map(|entry| entry.game()) {
            archive.forget_mistakes(game, &mut restored.change);
        }
        archive.settle(&mut restored.change);
        (archive, restored)
    }

    fn take(&mut self, line: &str) {
        if let Some(chosen) = line.strip_prefix(PREFERENCES) {
            self.restored.preferences = Preferences(chosen.into());
        } else if let Some(settings) = line.strip_prefix(SETTINGS).and_then(envelope::read) {
            self.settings = Some(settings);
        } else {
            let entry = Rc::new(Entry::new(line));
            match (entry.game(), entry.attached_to().and_then(|id| self.moved.get(&id))) {
                (Some(game), _) => self.take_game(game.id, &entry),
                (None, None) => self.archive.merge_by_time(entry, &mut self.restored.change),
                (None, Some(&Some(id))) => self.restored.change.extend(self.archive.add(&entry.reattached(id))),
                (None, Some(None)) => {}
            }
        }
    }

    fn take_game(&mut self, id: GameId, entry: &Rc<Entry>) {
        let mut change = Change::default();
        let Merged { holder, replaced } = self.archive.merge_game(entry.clone(), &mut change);
        let is_taken = change.added.contains(&holder.line);
        let new_id = holder.game().map(|game| game.id).filter(|_| shares_attachments(entry, &holder));
        if new_id != Some(id) {
            self.moved.insert(id, new_id);
        }
        if holder.is_deleted_game() {
            let deletes_ours = replaced.is_some_and(|ours| !ours.is_deleted_game());
            self.games_deleted += u32::from(deletes_ours);
            self.deleted.extend((deletes_ours || !entry.is_deleted_game()).then_some(holder));
        } else if is_taken && !replaced.is_some_and(|ours| shares_attachments(&ours, &holder)) {
            self.restored.games += 1;
        }
        self.restored.change.extend(change);
    }
}
