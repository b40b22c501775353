//! A line of the archive, with what it was read as.

use crate::{KeptGame, Record, Review, StudyVersion, Time, format::key_of};
use arcstr::{ArcStr, Substr};
use reversi_game::GameId;
use std::{borrow::Borrow, cmp::Ordering, ops::Deref, rc::Rc};

/// A line of text that has been read once. It compares as its text, and a copy is cheap.
#[derive(Clone, Debug)]
pub struct ArchiveLine(Rc<ReadLine>);

#[derive(Debug)]
struct ReadLine {
    text: ArcStr,
    record: Option<(Time, Record)>,
}

impl ArchiveLine {
    /// Reads a line.
    pub fn new(text: &str) -> Self {
        let text = ArcStr::from(text);
        Self(Rc::new(ReadLine { record: Record::parse(&text), text }))
    }

    /// `None` if it is damaged or from a newer release. Such a line stays as it is, in backups too.
    pub fn record(&self) -> Option<&Record> {
        self.0.record.as_ref().map(|(_, record)| record)
    }

    /// When its record was made.
    pub fn time(&self) -> Time {
        self.0.record.as_ref().map_or(0, |&(at, _)| at)
    }

    /// It is shared only by states of one thing. An unreadable line never takes the place of a readable one, nor gives
    /// way to it.
    pub(crate) fn key(&self) -> Substr {
        match self.record() {
            None | Some(Record::Attempt(_)) => self.0.text.substr(..),
            Some(_) => self.0.text.substr_using(key_of),
        }
    }

    /// The game that it holds, deleted or not.
    pub(crate) fn game(&self) -> Option<&KeptGame> {
        if let Record::Game(game) | Record::Deleted(game) = self.record()? { Some(game) } else { None }
    }

    pub(crate) fn is_deleted_game(&self) -> bool {
        matches!(self.record(), Some(Record::Deleted(_)))
    }

    pub(crate) fn study(&self) -> Option<&StudyVersion> {
        if let Record::Study(state) = self.record()? { Some(state) } else { None }
    }

    /// The game that it belongs to, if it is a review or an attachment.
    pub(crate) fn attached_to(&self) -> Option<GameId> {
        if let Record::Review(Review { game, .. }) | Record::Attachment { game, .. } = self.record()? {
            Some(*game)
        } else {
            None
        }
    }

    /// This review or attachment, for the game under another id.
    pub(crate) fn reattached(&self, id: GameId) -> Self {
        let (kind, rest) = self.split_once('\t').unwrap_or_default();
        Self::new(&format!("{kind}\t{id}{}", rest.trim_start_matches(|mark: char| mark.is_ascii_digit())))
    }
}

impl Deref for ArchiveLine {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.text
    }
}

impl Borrow<str> for ArchiveLine {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq for ArchiveLine {
    fn eq(&self, other: &Self) -> bool {
        self.0.text == other.0.text
    }
}

impl Eq for ArchiveLine {}

impl PartialOrd for ArchiveLine {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for ArchiveLine {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.text.cmp(&other.0.text)
    }
}
