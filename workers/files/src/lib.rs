//! Reads and writes game files for the page, and searches games for the explorer. It runs in a worker of its own, so
//! that the page neither holds the parsers nor waits for them.

mod fault;
mod game_list;
mod index;
mod own_games;
mod platform;
mod records;
mod search;

pub use fault::{out_of_reach, too_large};
pub use platform::{Decompose, Platform};

use game_list::GameList;
use own_games::OwnGames;
use reversi_rules::Goal;
use reversi_study::files::{Exploration, FileReply, FileRequest, Findings, ROWS_A_PAGE};

/// Answers the page's requests, and holds the games of the files last listed, and the player's own.
pub struct FileServer {
    platform: Platform,
    games: GameList,
    own_games: OwnGames,
}

impl FileServer {
    /// A worker with no files yet.
    pub fn new(platform: Platform) -> Self {
        Self { platform, games: GameList::default(), own_games: OwnGames::default() }
    }

    /// The reply to a request, given the bytes of the files that came with it.
    pub fn answer(&mut self, request: FileRequest, files: Vec<Vec<u8>>) -> FileReply {
        let decompose = self.platform.decompose;
        match request {
            FileRequest::Read { anti } => self.read(&files, if anti { Goal::Fewest } else { Goal::Most }),
            FileRequest::Search { words, limit } => self.search(&words, limit),
            FileRequest::Pick(index) => self.games.pick(index),
            FileRequest::Write(studied) => FileReply::Written(records::write(*studied)),
            FileRequest::Explore(query) => FileReply::Explored(self.explore(&query, files.first())),
            FileRequest::Players(words) => FileReply::Players(self.games.players(&words, decompose)),
            FileRequest::GamesOf(name) => FileReply::Games(self.games.games_of(&name, decompose)),
        }
    }

    fn explore(&mut self, query: &Exploration, own_games: Option<&Vec<u8>>) -> Findings {
        let decompose = self.platform.decompose;
        if let Some(lines) = own_games {
            self.own_games = OwnGames::read(&String::from_utf8_lossy(lines), decompose);
        }
        if query.is_own { self.own_games.explore(query, decompose) } else { self.games.explore(query, decompose) }
    }

    fn read(&mut self, files: &[Vec<u8>], goal: Goal) -> FileReply {
        match GameList::read(files, goal, &self.platform) {
            Ok(games) if games.count() == 1 => games.pick(0),
            Ok(games) => {
                self.games = games;
                self.search("", ROWS_A_PAGE)
            }
            Err(cause) => FileReply::Refused(fault::of(cause, None)),
        }
    }

    fn search(&self, words: &str, limit: usize) -> FileReply {
        FileReply::Listed(self.games.list(&search::Search::new(words, self.platform.decompose), limit))
    }
}
