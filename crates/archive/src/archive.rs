use crate::{Attempt, KeptGame, Mistake, Record, Review, Time};
use reversi_play::GameId;
use std::rc::Rc;

/// Everything that a player keeps. A copy is cheap, and shares the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// In the order of their keys.
    entries: Vec<Rc<Entry>>,
}

#[derive(Debug, PartialEq, Eq)]
struct Entry {
    line: String,
    key_length: usize,
    /// `None` for a line that is damaged or from a newer release. It stays as it is, in backups too.
    content: Option<(Time, Record)>,
}

/// A record, and when it was made.
pub type Dated<'a, T> = (Time, &'a T);

/// What storage must do to follow an archive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// Lines to store.
    pub added: Vec<String>,
    /// Lines to remove, after that.
    pub removed: Vec<String>,
}

impl Entry {
    fn new(line: &str) -> Self {
        let content = Record::parse(line);
        let key_length = content.as_ref().map_or(line, |(_, record)| record.key_in(line)).len();
        Self { line: line.into(), key_length, content }
    }

    /// An unreadable line never takes the place of a readable one, nor gives way to it.
    fn key(&self) -> (&str, bool) {
        (&self.line[..self.key_length], self.content.is_some())
    }

    /// Of two states of one thing the higher is kept: a finished game, and otherwise the later.
    fn rank(&self) -> (bool, Option<Time>, &str) {
        let is_finished = matches!(&self.content, Some((_, Record::Game(game))) if game.outcome.is_some());
        (is_finished, self.content.as_ref().map(|content| content.0), &self.line)
    }
}

impl Archive {
    /// Takes in a line. Where two are states of one thing, the one that gives way is listed as removed.
    pub fn add(&mut self, line: &str) -> Change {
        let (entry, mut change) = (Entry::new(line), Change::default());
        match self.search(entry.key()) {
            Ok(index) if self.entries[index].line == line => {}
            Ok(index) if self.entries[index].rank() > entry.rank() => change.removed.push(entry.line),
            Ok(index) => {
                change.added.push(line.into());
                change.removed.push(std::mem::replace(&mut self.entries[index], Rc::new(entry)).line.clone());
            }
            Err(index) => {
                change.added.push(line.into());
                self.entries.insert(index, Rc::new(entry));
            }
        }
        change
    }

    /// Takes in a record made now. It counts as later than its last state, even if the clock has been put back.
    pub fn note(&mut self, record: &Record, now: Time) -> Change {
        let line = record.line(now);
        match self.find(record.key_in(&line)) {
            Some((_, known)) if known == record => Change::default(),
            Some(&(at, _)) if at >= now => self.add(&record.line(at.saturating_add(1))),
            _ => self.add(&line),
        }
    }

    /// Drops a line, if it is there.
    pub fn remove(&mut self, line: &str) {
        if let Some(index) = self.search(Entry::new(line).key()).ok().filter(|&index| self.entries[index].line == line)
        {
            self.entries.remove(index);
        }
    }

    /// Drops a game and its review. Adding the removed lines brings them back.
    pub fn delete_game(&mut self, id: GameId) -> Change {
        let indexes = ["game.1", "review.1"].map(|kind| self.search((&format!("{kind}\t{id}"), true)));
        let removed = indexes.into_iter().rev().flatten().map(|index| self.entries.remove(index).line.clone());
        Change { added: Vec::new(), removed: removed.collect() }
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

    /// The game with this id.
    pub fn game(&self, id: GameId) -> Option<Dated<'_, KeptGame>> {
        if let (at, Record::Game(game)) = self.find(&format!("game.1\t{id}"))? { Some((*at, game)) } else { None }
    }

    /// The latest review of the game with this id.
    pub fn review(&self, id: GameId) -> Option<&Review> {
        if let (_, Record::Review(review)) = self.find(&format!("review.1\t{id}"))? { Some(review) } else { None }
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

    fn search(&self, key: (&str, bool)) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.key().cmp(&key))
    }

    fn find(&self, key: &str) -> Option<&(Time, Record)> {
        self.entries[self.search((key, true)).ok()?].content.as_ref()
    }

    fn in_order<T>(&self, pick: fn(&Record) -> Option<&T>) -> Vec<Dated<'_, T>> {
        let records = self.entries.iter().filter_map(|entry| entry.content.as_ref());
        let mut picked: Vec<_> = records.filter_map(|(at, record)| Some((*at, pick(record)?))).collect();
        picked.sort_by_key(|&(at, _)| at);
        picked
    }
}

impl Change {
    /// Follows it with a later one.
    pub fn extend(&mut self, later: Self) {
        self.added.extend(later.added);
        self.removed.extend(later.removed);
    }

    /// Whether there is nothing to do.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }
}
