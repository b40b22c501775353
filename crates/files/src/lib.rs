//! Reads and writes game files for the page. It runs in a worker of its own, so that the page neither holds the
//! parsers nor waits for them.

mod fault;
mod game_list;
mod records;

pub use fault::{out_of_reach, too_large};

use game_list::GameList;
use reversi_notation::Cause;
use reversi_rules::Goal;
use reversi_study::files::{ROWS_A_PAGE, Reply, Request};

/// Decodes Shift-JIS, or gives `None` for bytes that are not.
pub type Decoder = fn(&[u8]) -> Option<String>;

/// Answers the page's requests, and holds the games of the files last read.
pub struct FileWorker {
    shift_jis: Decoder,
    games: GameList,
}

impl FileWorker {
    /// A worker with no files yet.
    pub fn new(shift_jis: Decoder) -> Self {
        Self { shift_jis, games: GameList::default() }
    }

    /// The reply to a request, given the bytes of the files that came with it.
    pub fn answer(&mut self, request: Request, files: Vec<Vec<u8>>) -> Reply {
        match request {
            Request::Read { anti } => self.read(&files, if anti { Goal::Fewest } else { Goal::Most }),
            Request::Search { words, limit } => Reply::Listed(self.games.search(&words, limit)),
            Request::Pick(index) => self.games.pick(index),
            Request::Write(studied) => Reply::Written(records::write(*studied)),
        }
    }

    fn read(&mut self, files: &[Vec<u8>], goal: Goal) -> Reply {
        let games = GameList::read(files, goal, self.shift_jis);
        match games.count() {
            1 => return games.pick(0),
            // WTHOR's names may follow its games.
            0 if self.games.add_names(files) => {}
            0 if files.is_empty() => return Reply::Refused(fault::of(Cause::Empty, None)),
            0 => return Reply::Refused(fault::of(Cause::WthorNames, None)),
            _ => self.games = games,
        }
        Reply::Listed(self.games.search("", ROWS_A_PAGE))
    }
}
