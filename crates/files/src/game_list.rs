//! The games of some files, as one list.

use crate::{Decoder, fault, records};
use reversi_notation::{Cause, Document, Format, ReadError, Record, Summary};
use reversi_rules::{Goal, Size, Variant};
use reversi_study::{StudiedGame, files::{Fault, Listing, Reply, Row}};

#[derive(Default)]
pub struct GameList {
    files: Vec<File>,
    entries: Vec<Entry>,
}

struct File(Result<Document, Cause>);

struct Entry {
    file: usize,
    game: usize,
    summary: Result<Summary, Fault>,
}

impl GameList {
    /// A file that cannot be opened counts as one bad game, and WTHOR's names as none.
    pub fn read(files: &[Vec<u8>], goal: Goal, shift_jis: Decoder) -> Self {
        let mut games = Self::default();
        for bytes in files {
            let mut file = match Document::open(bytes, Variant::new(Size::Eight, goal), &shift_jis) {
                Err(Cause::WthorNames) => continue,
                document => File(document),
            };
            if let Ok(document) = &mut file.0 {
                files.iter().for_each(|names| _ = document.add_names(names));
            }
            for game in 0..file.0.as_ref().map_or(1, Document::count) {
                games.entries.push(Entry { file: games.files.len(), game, summary: summary(file.record(game)) });
            }
            games.files.push(file);
        }
        games
    }

    /// Gives WTHOR's games their names, and says whether any took them.
    pub fn add_names(&mut self, files: &[Vec<u8>]) -> bool {
        let mut is_named = false;
        for document in self.files.iter_mut().filter_map(|file| file.0.as_mut().ok()) {
            files.iter().for_each(|names| is_named |= document.add_names(names));
        }
        for entry in self.entries.iter_mut().filter(|_| is_named) {
            entry.summary = summary(self.files[entry.file].record(entry.game));
        }
        is_named
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn pick(&self, index: usize) -> Reply {
        match self.entries.get(index).map(|entry| self.files[entry.file].studied_game(entry.game)) {
            Some(Ok(studied)) => Reply::Opened(studied.into()),
            Some(Err(error)) => Reply::Refused(fault::of(error.cause, error.line)),
            None => Reply::Refused(fault::of(Cause::NoGame, None)),
        }
    }

    fn lacks_names(&self, entry: &Entry) -> bool {
        self.files[entry.file].0.as_ref().is_ok_and(|document| document.format() == Format::Wthor)
            && entry.summary.as_ref().is_ok_and(|summary| summary.details.black.is_empty())
    }

    /// A search for a number also finds the game with that number.
    pub fn search(&self, words: &str, limit: usize) -> Listing {
        let (words, number) = (words.trim(), words.trim().parse().ok());
        let is_found = |(index, entry): &(usize, &Entry)| {
            words.is_empty()
                || number == Some(index + 1)
                || entry.summary.as_ref().is_ok_and(|summary| summary.matches(words))
        };
        let found: Vec<_> = self.entries.iter().enumerate().filter(is_found).collect();
        Listing {
            rows: found.iter().take(limit).map(|&(index, entry)| entry.row(index)).collect(),
            found: found.len(),
            unreadable: self.entries.iter().filter(|entry| entry.summary.is_err()).count(),
            lacks_names: self.entries.first().is_some_and(|entry| self.lacks_names(entry)),
        }
    }
}

impl File {
    fn record(&self, game: usize) -> Result<Record, ReadError> {
        let whole_file = |cause| ReadError { game: 1, line: None, cause };
        let document = self.0.as_ref().map_err(|cause| whole_file(cause.clone()))?;
        document.game_of_any_size(game).unwrap_or(Err(whole_file(Cause::NoGame)))
    }

    fn studied_game(&self, game: usize) -> Result<StudiedGame, ReadError> {
        let mut studied = records::studied_game(self.record(game)?);
        if let Some(node) = self.0.as_ref().ok().and_then(|document| document.shown_node(game, &studied.game)) {
            studied.game.go_to(node);
            studied.game.pass_if_forced();
        }
        Ok(studied)
    }
}

fn summary(record: Result<Record, ReadError>) -> Result<Summary, Fault> {
    record.map(|record| record.summary()).map_err(|error| fault::of(error.cause, error.line))
}

impl Entry {
    fn row(&self, index: usize) -> Row {
        match &self.summary {
            Ok(Summary { details, black, white, .. }) => {
                let caption = records::caption(details);
                let discs = format!("{black}–{white}");
                Row { index, names: caption.names, occasion: caption.occasion, discs, fault: None }
            }
            Err(fault) => Row { index, fault: Some(fault.clone()), ..Row::default() },
        }
    }
}
