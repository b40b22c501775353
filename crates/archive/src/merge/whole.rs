//! Merging a whole archive into another, such as that of a backup.

use super::games::{Settled, shares_attachments};
use crate::{Archive, ArchiveLine, Change, KeptGame, Record, StudyVersion, Time};
use reversi_game::{GameId, SeatedGame};
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    ops::AddAssign,
};

/// So many reviews and attachments are merged in one step.
const ATTACHMENTS_A_STEP: usize = 2000;

/// What another archive brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MergeReport {
    /// What became of its games.
    pub games: MergedCounts,
    /// What became of its studies.
    pub studies: MergedCounts,
    /// How many live matches were new.
    pub matches: u32,
    /// Whether there was anything new of reviews, mistakes, lessons, puzzles or the repertoire.
    pub has_progress: bool,
}

/// What became of another archive's games, or of its studies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MergedCounts {
    /// They were not here.
    pub added: u32,
    /// They were here, but had got further there.
    pub updated: u32,
    /// They were here, and have gone, since the player had deleted them there.
    pub deleted: u32,
    /// They stay out, since the player had deleted them here.
    pub left_out: u32,
}

impl AddAssign for MergeReport {
    fn add_assign(&mut self, later: Self) {
        self.games += later.games;
        self.studies += later.studies;
        self.matches += later.matches;
        self.has_progress |= later.has_progress;
    }
}

impl AddAssign for MergedCounts {
    fn add_assign(&mut self, later: Self) {
        self.added += later.added;
        self.updated += later.updated;
        self.deleted += later.deleted;
        self.left_out += later.left_out;
    }
}

/// A merge that goes a line at a time, so that a large one need not hold up a page.
#[derive(Default)]
pub struct Merging {
    archive: Archive,
    /// As it was before.
    original: Archive,
    in_hand: Option<SeatedGame>,
    change: Change,
    report: MergeReport,
    /// Reviews and attachments wait until it is known what became of their games.
    attachments: VecDeque<ArchiveLine>,
    /// The other's games that did not keep their ids: each with the id that its attachments must follow it to, or with
    /// none if they no longer hold.
    moved: BTreeMap<GameId, Option<GameId>>,
    /// The deleted games that either side still had. Their mistakes go last.
    deleted: Vec<KeptGame>,
    /// The times of the games that the merge has deleted. A game that was revived comes with its time, and a new id.
    deleted_times: BTreeSet<Time>,
    /// The other's studies, each with whether a state of it is no deletion.
    studies: BTreeMap<u64, bool>,
}

impl Archive {
    /// Merges another in. [`Merging`] does the same a step at a time.
    pub fn merge(&mut self, other: &Self) -> (Change, MergeReport) {
        let mut merging = Merging::new(self.clone(), None);
        other.lines().for_each(|line| merging.take(line));
        let (archive, change, report) = merging.finish();
        *self = archive;
        (change, report)
    }
}

impl Merging {
    /// Starts from an archive. A copy of the game `in_hand` adds nothing, though the archive may not have that.
    pub fn new(archive: Archive, in_hand: Option<SeatedGame>) -> Self {
        Self { original: archive.clone(), archive, in_hand, ..Self::default() }
    }

    /// Takes in a line of the other archive. They may come in any order.
    pub fn take(&mut self, line: &ArchiveLine) {
        match line.record() {
            Some(Record::Game(game) | Record::Deleted(game)) => self.take_game(game, line),
            Some(Record::Review(_) | Record::Attachment { .. }) => self.attachments.push_back(line.clone()),
            Some(Record::Study(state)) => self.take_study(state, line),
            Some(&Record::Match { id, .. }) => {
                self.report.matches += u32::from(self.archive.matches().all(|(known, _)| known != id));
                self.archive.take_in(line, &mut self.change);
            }
            _ => self.take_progress(line),
        }
    }

    /// Once every line has been taken, does a little of the work that remains, and says whether there was any.
    pub fn step(&mut self) -> bool {
        if self.attachments.is_empty() {
            return self.deleted.pop().map(|game| self.archive.forget_mistakes(&game, &mut self.change)).is_some();
        }
        for _ in 0..ATTACHMENTS_A_STEP {
            let Some(line) = self.attachments.pop_front() else { break };
            match line.attached_to().and_then(|id| self.moved.get(&id)) {
                None => self.take_progress(&line),
                Some(&Some(id)) => self.take_progress(&line.reattached(id)),
                Some(None) => {}
            }
        }
        true
    }

    /// The merged archive, what storage must do to follow it, and what it gained.
    pub fn finish(mut self) -> (Archive, Change, MergeReport) {
        while self.step() {}
        let counts = &mut self.report.studies;
        for (&id, &is_theirs) in &self.studies {
            let states =
                |archive: &Archive| archive.study_states(id).iter().map(ArchiveLine::key).collect::<BTreeSet<_>>();
            match (self.original.has_study(id), self.archive.has_study(id)) {
                (false, true) => counts.added += 1,
                (true, true) => counts.updated += u32::from(states(&self.original) != states(&self.archive)),
                (true, false) => counts.deleted += 1,
                (false, false) => counts.left_out += u32::from(is_theirs),
            }
        }
        (self.archive, self.change, self.report)
    }

    fn take_progress(&mut self, line: &ArchiveLine) {
        // A mistake may yet go again, with a game that was deleted.
        let is_lasting = self.deleted.is_empty() || !matches!(line.record(), Some(Record::Mistake(_)));
        let is_new = is_lasting && self.archive.counterpart(line).is_none_or(|known| known.record() != line.record());
        self.archive.take_in(line, &mut self.change);
        self.report.has_progress = self.report.has_progress || is_new && self.change.adds(line);
    }

    fn take_study(&mut self, state: &StudyVersion, line: &ArchiveLine) {
        *self.studies.entry(state.edition.id).or_default() |= !state.is_deletion();
        self.archive.take_in(line, &mut self.change);
    }

    fn take_game(&mut self, game: &KeptGame, line: &ArchiveLine) {
        let in_hand =
            self.in_hand.as_ref().filter(|ours| ours.id() == game.id && self.archive.holder(game.id).is_none());
        let both = in_hand.filter(|_| !line.is_deleted_game()).and_then(|ours| Some((ours, game.replay()?)));
        if both.as_ref().is_some_and(|(ours, theirs)| theirs.is_under_way() && ours.includes(theirs)) {
            return;
        }
        let continues_hand = both.is_some_and(|(ours, theirs)| theirs.includes(ours));

        let mut change = Change::default();
        let Settled { holder, replaced } = self.archive.merge_game(line.clone(), &mut change);
        let new_id = holder.game().map(|game| game.id).filter(|_| shares_attachments(line, &holder));
        if new_id != Some(game.id) {
            self.moved.insert(game.id, new_id);
        }
        let (counts, listed) = (&mut self.report.games, replaced.filter(|ours| !ours.is_deleted_game()));
        if holder.is_deleted_game() {
            counts.deleted += u32::from(listed.is_some());
            counts.left_out += u32::from(!line.is_deleted_game());
            self.deleted.extend(holder.game().filter(|_| listed.is_some() || !line.is_deleted_game()).cloned());
            self.deleted_times.extend(listed.map(|ours| ours.time()));
        } else if change.adds(&holder) {
            match listed {
                Some(ours) => counts.updated += u32::from(!shares_attachments(&ours, &holder)),
                None if continues_hand => counts.updated += 1,
                None if self.deleted_times.remove(&line.time()) => counts.deleted -= 1,
                None => counts.added += 1,
            }
        }
        self.change.extend(change);
    }
}
