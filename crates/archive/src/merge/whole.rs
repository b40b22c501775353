//! Merging a whole archive into another, such as that of a backup.

use super::{
    games::{Settled, shares_attachments},
    imports::{Joined, Players, Twins},
};
use crate::{Archive, ArchiveLine, Change, KeptGame, Record, StudyVersion, record_date::RecordDate};
use reversi_game::{GameId, SeatedGame};
use std::{
    collections::{BTreeMap, BTreeSet, HashSet, VecDeque},
    ops::AddAssign,
};

/// So many reviews and attachments are merged in one step.
const ATTACHMENTS_A_STEP: usize = 2000;
/// So many imported games are replayed in one step, to find their twins.
const IMPORTS_A_STEP: usize = 100;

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
    /// The games that were not here. They are counted last, since some may prove to be old ones under new ids.
    added: BTreeSet<GameId>,
    /// The players of the other's imported games that were not here as they are.
    players: HashSet<Players>,
    /// Those players' games, until they have joined `twins`.
    imports: Vec<ArchiveLine>,
    twins: Twins,
    /// The keys of the sets of twins that may have a game twice.
    unjoined: Vec<u64>,
    /// The deleted games that either side still had, each with whether that was this side. Their mistakes go last.
    deleted: Vec<(ArchiveLine, bool)>,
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
        if !self.attachments.is_empty() {
            self.take_attachments();
        } else if !self.players.is_empty() {
            self.imports = self.archive.imports_of(&std::mem::take(&mut self.players));
        } else if !self.imports.is_empty() {
            let part = self.imports.drain(self.imports.len().saturating_sub(IMPORTS_A_STEP)..);
            self.unjoined.extend(part.filter_map(|line| self.twins.add(&line)));
        } else if !self.unjoined.is_empty() {
            self.join_twins();
        } else if let Some((line, was_here)) = self.deleted.pop() {
            self.settle_deletion(&line, was_here);
        } else {
            return false;
        }
        true
    }

    /// The merged archive, what storage must do to follow it, and what it gained.
    pub fn finish(mut self) -> (Archive, Change, MergeReport) {
        while self.step() {}
        self.report.games.added = self.added.len() as u32;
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

    fn take_attachments(&mut self) {
        for _ in 0..ATTACHMENTS_A_STEP {
            let Some(line) = self.attachments.pop_front() else { break };
            match line.attached_to().and_then(|id| self.moved.get(&id)) {
                None => self.take_progress(&line),
                Some(&Some(id)) => self.take_progress(&line.reattached(id)),
                Some(None) => {}
            }
        }
    }

    fn join_twins(&mut self) {
        let mut games = 0;
        while games < IMPORTS_A_STEP
            && let Some(key) = self.unjoined.pop()
        {
            let twins = self.twins.with_key(key);
            games += twins.len();
            for Joined { gone, id, heir, is_heir_fuller } in self.archive.join_twins(twins, &mut self.change) {
                let was_here = !self.added.remove(&id);
                if self.archive.is_deleted(heir) {
                    self.deleted.push((gone, was_here));
                } else if was_here {
                    self.added.remove(&heir);
                    self.report.games.updated += u32::from(is_heir_fuller);
                }
            }
        }
    }

    /// A game that is listed under another id has been neither deleted nor left out.
    fn settle_deletion(&mut self, line: &ArchiveLine, was_here: bool) {
        let Some(game) = line.game() else { return };
        let successor = self.archive.revived_as(line).or_else(|| {
            let seated = game.players().and_then(|_| game.replay())?;
            self.archive.listed_twin(&RecordDate::new(&seated.credits()), self.twins.of(&seated)).map(|twin| twin.id)
        });
        if was_here {
            self.report.games.deleted += u32::from(!successor.is_some_and(|id| self.added.remove(&id)));
        } else {
            self.report.games.left_out += u32::from(successor.is_none());
        }
        self.archive.forget_mistakes(game, &mut self.change);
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

        // An empty archive has no twin to bring, so a first restore need not replay every import.
        if !self.original.is_empty() && self.archive.counterpart(line) != Some(line) {
            self.players.extend(game.players().cloned());
        }
        let mut change = Change::default();
        let Settled { holder, replaced } = self.archive.merge_game(line.clone(), &mut change);
        let new_id = holder.game().map(|game| game.id).filter(|_| shares_attachments(line, &holder));
        if new_id != Some(game.id) {
            self.moved.insert(game.id, new_id);
        }
        let (counts, listed) = (&mut self.report.games, replaced.filter(|ours| !ours.is_deleted_game()));
        if holder.is_deleted_game() {
            let was_here = listed.is_some();
            self.deleted
                .extend(listed.or_else(|| (!line.is_deleted_game()).then(|| line.clone())).map(|it| (it, was_here)));
        } else if change.adds(&holder) {
            match listed {
                Some(ours) => counts.updated += u32::from(!shares_attachments(&ours, &holder)),
                None if continues_hand => counts.updated += 1,
                None => self.added.extend(holder.game().map(|game| game.id)),
            }
        }
        self.change.extend(change);
    }
}
