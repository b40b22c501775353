//! The set of lines, with the indexes by which it is read.

use crate::{
    ArchiveLine, Attempt, Change, KeptGame, Mistake, Record, Review, TAKEAWAYS, Time,
    format::{BOOKMARK, DELETED, GAME, LESSON},
    results::Results,
};
use arcstr::Substr;
use reversi_game::{Channel, GameId};
use reversi_rules::Variant;
use rpds::{RedBlackTreeMap, RedBlackTreeSet};
use std::ops::Bound;

/// Everything that a player keeps. Its maps are persistent, so a copy costs nothing, and changing one copy costs the
/// same however many others are held.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    /// The readable lines, by their keys.
    lines: RedBlackTreeMap<Substr, ArchiveLine>,
    unreadable: RedBlackTreeSet<ArchiveLine>,
    games: ByTime,
    mistakes: ByTime,
    attempts: ByTime,
    reviews: RedBlackTreeMap<GameId, Review>,
    /// The imported games that have no takeaways.
    unreviewed: RedBlackTreeSet<(Time, GameId)>,
    /// The states of each study, by its id.
    studies: RedBlackTreeMap<u64, Vec<ArchiveLine>>,
    pub(crate) results: [Results; Variant::ALL.len()],
    work: u64,
    bytes: u64,
}

type ByTime = RedBlackTreeMap<(Time, Substr), ArchiveLine>;

/// A record, and when it was made.
pub type Dated<'a, T> = (Time, &'a T);

/// Records of one kind, the earliest first. Counting them, or taking the latest, does not visit the rest.
pub trait Timeline<'a, T: 'a>: DoubleEndedIterator<Item = Dated<'a, T>> + ExactSizeIterator {}

impl<'a, T: 'a, I: DoubleEndedIterator<Item = Dated<'a, T>> + ExactSizeIterator> Timeline<'a, T> for I {}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        (self.bytes, self.work) == (other.bytes, other.work) && self.lines().eq(other.lines())
    }
}

impl Eq for Archive {}

impl Archive {
    /// Every line, read or not.
    pub fn lines(&self) -> impl Iterator<Item = &ArchiveLine> {
        self.lines.values().chain(&self.unreadable)
    }

    /// Whether it has no line.
    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    /// The size of its lines, each with a line feed.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Roughly how many seconds of the player's time went into it.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// How many lines are damaged, or from a newer release.
    pub fn unreadable(&self) -> usize {
        self.unreadable.size()
    }

    /// The games.
    pub fn games(&self) -> impl Timeline<'_, KeptGame> {
        self.games.values().map(|line| (line.time(), line.game().expect("it was filed as a game")))
    }

    /// The lines of the games.
    pub fn game_lines(&self) -> impl Iterator<Item = &str> {
        self.listed_games().map(|line| &**line)
    }

    /// The game with this id.
    pub fn game(&self, id: GameId) -> Option<Dated<'_, KeptGame>> {
        let line = self.find(&format!("{GAME}\t{id}"))?;
        Some((line.time(), line.game()?))
    }

    /// Whether the game with this id was [discarded](Self::discard).
    pub fn is_deleted(&self, id: GameId) -> bool {
        self.find(&format!("{DELETED}\t{id}")).is_some()
    }

    /// The latest review of the game with this id.
    pub fn review(&self, id: GameId) -> Option<&Review> {
        self.reviews.get(&id)
    }

    /// The imported games that have no whole review, the earliest first. Counting them does not visit them.
    pub fn unreviewed_imports(&self) -> impl ExactSizeIterator<Item = GameId> {
        self.unreviewed.iter().map(|&(_, id)| id)
    }

    /// The player's mistakes.
    pub fn mistakes(&self) -> impl Timeline<'_, Mistake> {
        self.mistakes.values().map(|line| match line.record() {
            Some(Record::Mistake(mistake)) => (line.time(), mistake),
            _ => unreachable!("it was filed as a mistake"),
        })
    }

    /// Every try at a puzzle. None is ever removed.
    pub fn attempts(&self) -> impl Timeline<'_, Attempt> {
        self.attempts.values().map(|line| match line.record() {
            Some(Record::Attempt(attempt)) => (line.time(), attempt),
            _ => unreachable!("it was filed as an attempt"),
        })
    }

    /// Whether the lesson with this name was ever finished.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.find(&format!("{LESSON}\t{lesson}")).is_some()
    }

    /// How many exercises of a lesson have been answered since it was last begun.
    pub fn bookmark(&self, lesson: &str) -> usize {
        match self.find(&format!("{BOOKMARK}\t{lesson}")).and_then(ArchiveLine::record) {
            Some(&Record::Bookmark { answered, .. }) => answered,
            _ => 0,
        }
    }

    /// The lines of the games that are not deleted.
    pub(crate) fn listed_games(&self) -> impl Iterator<Item = &ArchiveLine> {
        self.games.values()
    }

    /// The first game that was kept at this time or later.
    pub(crate) fn game_from(&self, at: Time) -> Option<&ArchiveLine> {
        self.games.range((at, Substr::new())..).next().map(|(_, line)| line)
    }

    /// The readable line with this key.
    pub(crate) fn find(&self, key: &str) -> Option<&ArchiveLine> {
        self.lines.get(key)
    }

    /// The line that is a state of the same thing as this one.
    pub(crate) fn counterpart(&self, line: &ArchiveLine) -> Option<&ArchiveLine> {
        if line.record().is_some() { self.find(&line.key()) } else { self.unreadable.get(line) }
    }

    /// The game with this id, deleted or not.
    pub(crate) fn holder(&self, id: GameId) -> Option<&ArchiveLine> {
        [GAME, DELETED].into_iter().find_map(|kind| self.find(&format!("{kind}\t{id}")))
    }

    /// The readable lines that start so.
    pub(crate) fn starting_with(&self, prefix: String) -> impl Iterator<Item = &ArchiveLine> {
        let from = (Bound::Included(Substr::from(&prefix)), Bound::Unbounded);
        self.lines.range::<Substr, _>(from).map(|(_, line)| line).take_while(move |line| line.starts_with(&prefix))
    }

    /// The states of a study, in no particular order.
    pub(crate) fn study_states(&self, id: u64) -> &[ArchiveLine] {
        self.studies.get(&id).map_or(&[], Vec::as_slice)
    }

    /// The states of each study.
    pub(crate) fn all_study_states(&self) -> impl Iterator<Item = (u64, &[ArchiveLine])> {
        self.studies.iter().map(|(&id, states)| (id, states.as_slice()))
    }

    /// Adds a line that has no counterpart.
    pub(crate) fn put_in(&mut self, line: &ArchiveLine, change: &mut Change) {
        change.add(line);
        self.bytes += line.len() as u64 + 1;
        let Some(record) = line.record() else { return self.unreadable.insert_mut(line.clone()) };
        self.work += record.work();
        self.lines.insert_mut(line.key(), line.clone());
        if let Some(by_time) = self.by_time(record) {
            by_time.insert_mut((line.time(), line.key()), line.clone());
        }
        self.update_unreviewed(line);
        if let Record::Game(game) = record {
            self.results[game.variant as usize].count(game, 1);
        }
        if let Record::Review(review) = record {
            self.reviews.insert_mut(review.game, *review);
        }
        if let Record::Study(state) = record {
            let id = state.edition.id;
            self.studies.insert_mut(id, self.study_states(id).iter().chain([line]).cloned().collect());
        }
    }

    /// Drops a line, and adds that to `change`. Storage may have a line that the archive has not.
    pub fn take_out(&mut self, line: &ArchiveLine, change: &mut Change) {
        change.remove(line);
        if self.counterpart(line) != Some(line) {
            return;
        }
        self.bytes -= line.len() as u64 + 1;
        let Some(record) = line.record() else {
            self.unreadable.remove_mut(line);
            return;
        };
        self.work -= record.work();
        self.lines.remove_mut(&line.key());
        if let Some(by_time) = self.by_time(record) {
            by_time.remove_mut(&(line.time(), line.key()));
        }
        self.update_unreviewed(line);
        if let Record::Game(game) = record {
            self.results[game.variant as usize].count(game, -1);
        }
        if let Record::Review(review) = record {
            self.reviews.remove_mut(&review.game);
        }
        if let Record::Study(state) = record {
            let id = state.edition.id;
            self.studies.insert_mut(id, self.study_states(id).iter().filter(|&other| other != line).cloned().collect());
        }
    }

    /// Lists a game as unreviewed, or strikes it off, once it or its takeaways have come or gone.
    fn update_unreviewed(&mut self, line: &ArchiveLine) {
        let game_line = match line.record() {
            Some(Record::Game(_)) => Some(line),
            Some(Record::Attachment { game, kind, .. }) if *kind == TAKEAWAYS => self.find(&format!("{GAME}\t{game}")),
            _ => None,
        };
        let Some((at, game)) = game_line.and_then(|line| Some((line.time(), line.game()?))) else { return };
        if let (id, Some((_, Channel::File))) = (game.id, game.marks.elsewhere) {
            if self.game(id).is_some() && self.attachment(id, TAKEAWAYS).is_none() {
                self.unreviewed.insert_mut((at, id));
            } else {
                self.unreviewed.remove_mut(&(at, id));
            }
        }
    }

    fn by_time(&mut self, record: &Record) -> Option<&mut ByTime> {
        match record {
            Record::Game(_) => Some(&mut self.games),
            Record::Mistake(_) => Some(&mut self.mistakes),
            Record::Attempt(_) => Some(&mut self.attempts),
            _ => None,
        }
    }
}
