use crate::{
    Attempt, Change, KeptGame, Mistake, Record, Review, Time,
    entry::{Entry, GAME, REVIEW, key_of},
};
use reversi_game::GameId;
use std::{cell::OnceCell, rc::Rc};

/// Everything that a player keeps. A copy is cheap, and shares the records.
#[derive(Clone, Debug, Default, Eq)]
pub struct Archive {
    /// In the order of their keys.
    entries: Vec<Rc<Entry>>,
    /// Their indexes in the order of their times. A page asks for that several times to draw itself once.
    by_time: OnceCell<Vec<usize>>,
}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

/// A record, and when it was made.
pub type Dated<'a, T> = (Time, &'a T);

impl Archive {
    /// Takes in a line. Where two are states of one thing, the one that gives way is listed as removed.
    pub fn add(&mut self, line: &str) -> Change {
        let (entry, mut change) = (Rc::new(Entry::new(line)), Change::default());
        match entry.game() {
            Some(_) => _ = self.merge_game(entry, &mut change),
            None => self.merge_by_time(entry, &mut change),
        }
        self.settle(&mut change);
        change
    }

    /// Takes in a record made now. It counts as later than its last state, even if the clock has been put back.
    pub fn note(&mut self, record: &Record, now: Time) -> Change {
        self.add_as_latest(|at| record.line(at), now)
    }

    /// Drops a line, if it is there.
    pub fn remove(&mut self, line: &str) {
        if let Some(index) = self.index_of(line) {
            self.entries_mut().remove(index);
        }
    }

    /// Whether it has this very line.
    pub fn contains(&self, line: &str) -> bool {
        self.index_of(line).is_some()
    }

    /// Reduces changes that were made to it one after another to what they came to, since storage removes lines last.
    pub fn settle(&self, change: &mut Change) {
        if !change.added.is_empty() && !change.removed.is_empty() {
            change.added.retain(|line| self.contains(line));
            change.removed.retain(|line| !self.contains(line));
        }
    }

    /// Every line, read or not.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|entry| entry.line.as_str())
    }

    /// How many lines are damaged, or from a newer release.
    pub fn unreadable(&self) -> usize {
        self.entries.iter().filter(|entry| entry.content.is_none()).count()
    }

    /// The games, the earliest first.
    pub fn games(&self) -> Vec<Dated<'_, KeptGame>> {
        self.in_order(|record| if let Record::Game(game) = record { Some(game) } else { None })
    }

    /// The lines of the games, in no particular order.
    pub fn game_lines(&self) -> impl Iterator<Item = &str> {
        self.starting_with(format!("{GAME}\t")).map(|entry| entry.line.as_str())
    }

    /// The game with this id.
    pub fn game(&self, id: GameId) -> Option<Dated<'_, KeptGame>> {
        let entry = self.find(&format!("{GAME}\t{id}"))?;
        Some((entry.time(), entry.game()?))
    }

    /// The latest review of the game with this id.
    pub fn review(&self, id: GameId) -> Option<&Review> {
        if let Record::Review(review) = self.find(&format!("{REVIEW}\t{id}"))?.record()? { Some(review) } else { None }
    }

    /// The player's mistakes, the earliest first.
    pub fn mistakes(&self) -> Vec<Dated<'_, Mistake>> {
        self.in_order(|record| if let Record::Mistake(mistake) = record { Some(mistake) } else { None })
    }

    /// Every try at a puzzle, the earliest first.
    pub fn attempts(&self) -> Vec<Dated<'_, Attempt>> {
        self.in_order(|record| if let Record::Attempt(attempt) = record { Some(attempt) } else { None })
    }

    /// Whether the lesson with this name was ever finished.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.find(&format!("lesson.1\t{lesson}")).is_some()
    }

    /// Takes in the line that `line_at` gives for now, or for just after its last state if that is later.
    pub(crate) fn add_as_latest(&mut self, line_at: impl Fn(Time) -> String, now: Time) -> Change {
        let line = line_at(now);
        match self.find(key_of(&line)) {
            Some(known) if known.line == line_at(known.time()) => Change::default(),
            Some(known) if known.time() >= now => self.add(&line_at(known.time().saturating_add(1))),
            _ => self.add(&line),
        }
    }

    /// Of two states of anything but a game, the later is kept.
    pub(crate) fn merge_by_time(&mut self, entry: Rc<Entry>, change: &mut Change) {
        let known = self.search(entry.key()).ok().map(|index| self.entries[index].clone());
        match known {
            _ if entry.attached_to().is_some_and(|id| self.is_deleted(id)) => change.removed.push(entry.line.clone()),
            Some(known) if known.line == entry.line => {}
            Some(known) if (known.time(), &known.line) > (entry.time(), &entry.line) => {
                change.removed.push(entry.line.clone());
            }
            Some(known) => {
                self.take_out(&known, change);
                self.put_in(entry, change);
            }
            None => self.put_in(entry, change),
        }
    }

    /// Adds an entry whose key is free.
    pub(crate) fn put_in(&mut self, entry: Rc<Entry>, change: &mut Change) {
        if let Err(index) = self.search(entry.key()) {
            change.added.push(entry.line.clone());
            self.entries_mut().insert(index, entry);
        }
    }

    pub(crate) fn take_out(&mut self, entry: &Entry, change: &mut Change) {
        if let Ok(index) = self.search(entry.key()) {
            change.removed.push(self.entries_mut().remove(index).line.clone());
        }
    }

    /// The readable entry with this key.
    pub(crate) fn find(&self, key: &str) -> Option<&Rc<Entry>> {
        Some(&self.entries[self.search((key, true)).ok()?])
    }

    /// The readable entries whose keys start so.
    pub(crate) fn starting_with(&self, prefix: String) -> impl Iterator<Item = &Rc<Entry>> {
        let first = self.entries.partition_point(|entry| entry.key().0 < prefix.as_str());
        let entries = self.entries[first..].iter().take_while(move |entry| entry.line.starts_with(&prefix));
        entries.filter(|entry| entry.content.is_some())
    }

    fn entries_mut(&mut self) -> &mut Vec<Rc<Entry>> {
        self.by_time.take();
        &mut self.entries
    }

    fn index_of(&self, line: &str) -> Option<usize> {
        let keys = [(key_of(line), true), (line, true), (line, false)];
        keys.into_iter().filter_map(|key| self.search(key).ok()).find(|&index| self.entries[index].line == line)
    }

    fn search(&self, key: (&str, bool)) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.key().cmp(&key))
    }

    fn in_order<T>(&self, pick: fn(&Record) -> Option<&T>) -> Vec<Dated<'_, T>> {
        let by_time = self.by_time.get_or_init(|| {
            let mut indexes = Vec::from_iter(0..self.entries.len());
            indexes.sort_by_key(|&index| self.entries[index].time());
            indexes
        });
        let entries = by_time.iter().map(|&index| &self.entries[index]);
        entries.filter_map(|entry| Some((entry.time(), pick(entry.record()?)?))).collect()
    }
}
