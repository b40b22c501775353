//! The games of some files, as one list.

use crate::{
    fault,
    index::{Index, Indexed},
    platform::{Decompose, Platform},
    records,
    search::{self, Search},
};
use reversi_explorer::PlayedGame;
use reversi_game::SeatedGame;
use reversi_notation::{Document, Format, GameRecord, GameResult, GameSummary, ReadError, ReadFault};
use reversi_rules::{Goal, Position, Size, Variant};
use reversi_study::{
    StudiedGame,
    claiming::MOST_GAMES,
    files::{Exploration, Fault, FileReply, Findings, GameRow, Listing},
};
use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

/// The most that one game may take as JSON. The page copies, stores and lays out all of it between taps.
const MAX_GAME_BYTES: usize = 1 << 20;

/// More characters than a row has room for.
const ROW_WIDTH: usize = 200;

#[derive(Default)]
pub struct GameList {
    files: Vec<File>,
    entries: Vec<Entry>,
    index: Index,
    /// Where most of the games start.
    start: Option<Position>,
}

struct File(Result<Document, ReadFault>);

struct Entry {
    file: usize,
    game: usize,
    summary: Result<GameSummary, Fault>,
    /// What a search looks through.
    text: String,
}

impl GameList {
    /// A file that cannot be opened counts as one bad game. WTHOR's names count as none, and need its games.
    pub fn read(contents: &[Vec<u8>], goal: Goal, platform: &Platform) -> Result<Self, ReadFault> {
        let open = |bytes: &Vec<u8>| Document::from_bytes(bytes, Variant::new(Size::Eight, goal), &platform.locale);
        let documents = contents.iter().map(open).filter(|document| !matches!(document, Err(ReadFault::WthorNames)));
        let mut files: Vec<_> = documents.map(File).collect();
        if files.len() < contents.len() && !files.iter().any(File::is_wthor) {
            return Err(ReadFault::WthorNames);
        }
        let (mut entries, mut games) = (Vec::new(), Vec::new());
        // How many games start from each position, and the first that does, to settle a tie.
        let mut starts = HashMap::new();
        for (index, file) in files.iter_mut().enumerate() {
            if let Ok(document) = &mut file.0 {
                contents.iter().for_each(|names| _ = document.add_names(names));
            }
            for game in 0..file.0.as_ref().map_or(1, Document::count) {
                let record = file.record(game);
                games.extend(record.iter().map(|record| (entries.len(), indexed(record))));
                if let Ok(record) = &record {
                    starts.entry(record.game.start()).or_insert((0, Reverse(entries.len()))).0 += 1;
                }
                let summary = record.map(|record| record.summary());
                let text = summary.as_ref().map(|summary| search::text_of(&summary.details, platform.decompose));
                entries.push(Entry { file: index, game, text: text.unwrap_or_default(), summary });
            }
        }
        let index = Index::new(games.into_iter(), platform.decompose);
        let start = starts.into_iter().max_by_key(|&(_, rank)| rank).map(|(start, _)| start);
        if entries.is_empty() { Err(ReadFault::Empty) } else { Ok(Self { files, entries, index, start }) }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn pick(&self, index: usize) -> FileReply {
        let encoding = self.encodings().pop().filter(|_| self.count() == 1);
        let entry = self.entries.get(index).ok_or(fault::of(ReadFault::NoGame, None));
        let studied = entry.and_then(|entry| self.files[entry.file].studied_game(entry.game));
        studied.map_or_else(FileReply::Refused, |studied| FileReply::Opened { studied: studied.into(), encoding })
    }

    pub fn list(&self, search: &Search, limit: usize) -> Listing {
        let is_found = |(index, entry): &(usize, &Entry)| search.finds(index + 1, &entry.text);
        let found: Vec<_> = self.entries.iter().enumerate().filter(is_found).collect();
        Listing {
            rows: found.iter().take(limit).map(|&(index, entry)| entry.row(index)).collect(),
            found: found.len(),
            unreadable: self.entries.iter().filter(|entry| entry.summary.is_err()).count(),
            lacks_names: self.entries.first().is_some_and(|entry| self.lacks_names(entry)),
            encodings: self.encodings(),
            start: self.start,
        }
    }

    pub fn explore(&self, query: &Exploration, decompose: Decompose) -> Findings {
        let (mut findings, listed) = self.index.explore(query, decompose);
        findings.rows = listed.into_iter().map(|index| self.entries[index].row(index)).collect();
        findings
    }

    pub fn players(&self, words: &str, decompose: Decompose) -> Vec<(String, usize)> {
        self.index.players(words, decompose)
    }

    /// A player's games by their dates, and otherwise in the order of the files.
    pub fn games_of(&self, name: &str, decompose: Decompose) -> Vec<SeatedGame> {
        let games = self.index.games_of(name, decompose).map(|(index, own)| (&self.entries[index], own));
        let mut games: Vec<_> = games.filter_map(|(entry, own)| Some((entry.date()?, entry, own))).collect();
        games.sort_by_key(|&(date, ..)| date);
        let seat =
            |(_, entry, own): (_, &Entry, _)| self.files[entry.file].studied_game(entry.game).ok()?.seated_as(own);
        games.into_iter().filter_map(seat).take(MOST_GAMES).collect()
    }

    fn encodings(&self) -> Vec<String> {
        let names = self.files.iter().filter_map(|file| file.0.as_ref().ok()?.guessed_encoding());
        BTreeSet::from_iter(names).into_iter().map(String::from).collect()
    }

    fn lacks_names(&self, entry: &Entry) -> bool {
        self.files[entry.file].is_wthor() && entry.summary.as_ref().is_ok_and(|game| game.details.black.is_empty())
    }
}

fn indexed(record: &GameRecord) -> Indexed {
    let outcome = record.result().map(GameResult::outcome);
    let names = record.details.names().map(clip);
    Indexed { played: PlayedGame::new(&record.game, outcome), names, own_color: None }
}

fn clip(text: &str) -> String {
    text.chars().take(ROW_WIDTH).collect()
}

impl File {
    fn is_wthor(&self) -> bool {
        self.0.as_ref().is_ok_and(|document| document.format() == Format::Wthor)
    }

    fn document(&self) -> Result<&Document, Fault> {
        self.0.as_ref().map_err(|cause| fault::of(cause.clone(), None))
    }

    fn record(&self, game: usize) -> Result<GameRecord, Fault> {
        let record = self.document()?.game_of_any_size(game).ok_or_else(|| fault::of(ReadFault::NoGame, None))?;
        record.map_err(|ReadError { cause, line, .. }| fault::of(cause, line))
    }

    fn studied_game(&self, game: usize) -> Result<StudiedGame, Fault> {
        let mut studied = records::studied_game(self.record(game)?);
        if let Some(node) = self.document()?.shown_node(game, &studied.game) {
            studied.game.go_to(node);
        }
        let fits = serde_json::to_string(&studied).is_ok_and(|json| json.len() <= MAX_GAME_BYTES);
        if fits { Ok(studied) } else { Err(fault::game_too_large(MAX_GAME_BYTES)) }
    }
}

impl Entry {
    /// It is empty if none is certain, and `None` if the game cannot be read.
    fn date(&self) -> Option<&str> {
        Some(self.summary.as_ref().ok()?.details.iso_date().unwrap_or_default())
    }

    fn row(&self, index: usize) -> GameRow {
        match &self.summary {
            Ok(GameSummary { details, ending, black, white, .. }) => {
                let (names, venue, date) = (details.names().map(clip), clip(details.venue()), clip(&details.date));
                GameRow { index, names, venue, date, discs: [*black, *white], ending: *ending, fault: None }
            }
            Err(fault) => GameRow { index, fault: Some(fault.clone()), ..GameRow::default() },
        }
    }
}
