//! Reads and writes game files for the page, and searches games for the explorer. It runs in a worker of its own, so
//! that the page neither holds the parsers nor waits for them.

mod fault;
mod game_list;
mod index;
mod own_games;
mod records;
mod search;

pub use fault::{out_of_reach, too_large};

use game_list::GameList;
use own_games::OwnGames;
use reversi_rules::Goal;
use reversi_study::{
    claiming::Claim,
    exploring::{Findings, Query},
    files::{ROWS_A_PAGE, Reply, Request},
};

/// Unicode's compatibility decomposition, NFKD.
pub type Decompose = fn(&str) -> String;

/// What the worker takes from the browser.
pub struct Platform {
    /// The player's language, such as `ja-JP`, which helps to guess a file's encoding.
    pub locale: String,
    /// Lent by the browser, since its tables are large.
    pub decompose: Decompose,
}

/// Answers the page's requests, and holds the games of the files last listed, and the player's own.
pub struct FileWorker {
    platform: Platform,
    games: GameList,
    own_games: OwnGames,
}

impl FileWorker {
    /// A worker with no files yet.
    pub fn new(platform: Platform) -> Self {
        Self { platform, games: GameList::default(), own_games: OwnGames::default() }
    }

    /// The reply to a request, given the bytes of the files that came with it.
    pub fn answer(&mut self, request: Request, files: Vec<Vec<u8>>) -> Reply {
        match request {
            Request::Read { anti } => self.read(&files, if anti { Goal::Fewest } else { Goal::Most }),
            Request::Search { words, limit } => self.search(&words, limit),
            Request::Pick(index) => self.games.pick(index),
            Request::Write(studied) => Reply::Written(records::write(*studied)),
        }
    }

    /// The answer to the explorer, given any lines of the archive that came with its query.
    pub fn explore(&mut self, query: &Query, own_games: Option<&str>) -> Findings {
        let decompose = self.platform.decompose;
        if let Some(lines) = own_games {
            self.own_games = OwnGames::read(lines, decompose);
        }
        if query.is_own { self.own_games.explore(query, decompose) } else { self.games.explore(query, decompose) }
    }

    /// The reply to a claim, as JSON.
    pub fn claim(&self, claim: &Claim) -> serde_json::Result<String> {
        let decompose = self.platform.decompose;
        match claim {
            Claim::Players(words) => serde_json::to_string(&self.games.players(words, decompose)),
            Claim::Games(name) => serde_json::to_string(&self.games.games_of(name, decompose)),
        }
    }

    fn read(&mut self, files: &[Vec<u8>], goal: Goal) -> Reply {
        match GameList::read(files, goal, &self.platform) {
            Ok(games) if games.count() == 1 => games.pick(0),
            Ok(games) => {
                self.games = games;
                self.search("", ROWS_A_PAGE)
            }
            Err(cause) => Reply::Refused(fault::of(cause, None)),
        }
    }

    fn search(&self, words: &str, limit: usize) -> Reply {
        Reply::Listed(self.games.list(&search::Search::new(words, self.platform.decompose), limit))
    }
}
