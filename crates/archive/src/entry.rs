//! A line of the archive, with what it was read as.

use crate::{KeptGame, Record, RepertoireMove, Time, line::read_game, repertoire};
use reversi_game::GameId;

pub(crate) const GAME: &str = "game.1";
pub(crate) const DELETED: &str = "deleted.1";
pub(crate) const REVIEW: &str = "review.1";
pub(crate) const NOTE: &str = "note.1";
pub(crate) const REPERTOIRE: &str = "repertoire.1";
pub(crate) const STUDY: &str = "study.1";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub line: String,
    key_length: usize,
    /// `None` for a line that is damaged or from a newer release. It stays as it is, in backups too.
    pub content: Option<(Time, Content)>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Record(Record),
    /// The last state of a game that was deleted, by which its old copies are known.
    Deleted(KeptGame),
    /// A [`Note`](crate::Note) on this game.
    Note(GameId),
    /// A move, and whether it is marked.
    Repertoire(RepertoireMove, bool),
    Study,
}

impl Entry {
    pub fn new(line: &str) -> Self {
        let content = read(line);
        let key_length = match &content {
            None | Some((_, Content::Record(Record::Attempt(_)))) => line.len(),
            Some(_) => key_of(line).len(),
        };
        Self { line: line.into(), key_length, content }
    }

    /// It is shared only by states of one thing. An unreadable line never takes the place of a readable one, nor gives
    /// way to it.
    pub fn key(&self) -> (&str, bool) {
        (&self.line[..self.key_length], self.content.is_some())
    }

    pub fn time(&self) -> Time {
        self.content.as_ref().map_or(0, |content| content.0)
    }

    pub fn record(&self) -> Option<&Record> {
        if let (_, Content::Record(record)) = self.content.as_ref()? { Some(record) } else { None }
    }

    /// The game that it holds, deleted or not.
    pub fn game(&self) -> Option<&KeptGame> {
        match &self.content.as_ref()?.1 {
            Content::Record(Record::Game(game)) | Content::Deleted(game) => Some(game),
            _ => None,
        }
    }

    pub fn is_deleted_game(&self) -> bool {
        matches!(self.content, Some((_, Content::Deleted(_))))
    }

    /// The game that it belongs to, if it is a review or a note.
    pub fn attached_to(&self) -> Option<GameId> {
        match self.content.as_ref()?.1 {
            Content::Record(Record::Review(review)) => Some(review.game),
            Content::Note(game) => Some(game),
            _ => None,
        }
    }

    /// The line of this review or note, for the game under another id.
    pub fn reattached(&self, id: GameId) -> String {
        let (kind, rest) = self.line.split_once('\t').unwrap_or_default();
        format!("{kind}\t{id}{}", rest.trim_start_matches(|mark: char| mark.is_ascii_digit()))
    }

    pub fn subject(&self) -> &str {
        self.line.split('\t').nth(1).unwrap_or_default()
    }

    /// What follows the time.
    pub fn details(&self) -> &str {
        self.line.splitn(4, '\t').nth(3).unwrap_or_default()
    }
}

/// A line's kind and subject.
pub(crate) fn key_of(line: &str) -> &str {
    line.match_indices('\t').nth(1).map_or(line, |(end, _)| &line[..end])
}

fn read(line: &str) -> Option<(Time, Content)> {
    if let Some((at, record)) = Record::parse(line) {
        return Some((at, Content::Record(record)));
    }
    let fields: Vec<&str> = line.split('\t').collect();
    let [kind, subject, at, details @ ..] = &fields[..] else { return None };
    let content = match (*kind, details) {
        (DELETED, _) => Content::Deleted(read_game(subject, details)?),
        (NOTE, [_]) => Content::Note(subject.split_once(' ')?.0.parse().ok()?),
        (REPERTOIRE, [is_marked]) => repertoire::read(subject, is_marked)?,
        (STUDY, [_]) => Content::Study,
        _ => return None,
    };
    Some((at.parse().ok()?, content))
}
