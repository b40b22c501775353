//! What the page asks of the file worker, and what that answers. Each request has one reply, in order.

use crate::StudiedGame;
use reversi_game::{GameId, SeatedGame};
use reversi_rules::{Ending, Position};
use serde::{Deserialize, Serialize};

/// A message to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileRequest {
    /// Read the files that come with the message. One game is opened, and more are listed.
    Read {
        /// Whether games that do not state their goal are Anti-Reversi.
        anti: bool,
    },
    /// List some games of the files last read.
    Search {
        /// Words that must all be in the names, event or date, or a game's number, such as `12` or `#12`.
        words: String,
        /// The most rows to give.
        limit: usize,
    },
    /// Open the game at an index.
    Pick(usize),
    /// Write a game in each of [`FORMATS`].
    Write(Box<StudiedGame>),
    /// Count what was played in a position. A file that comes with the message is the player's games, as lines of the
    /// archive, which the worker keeps in place of any earlier ones.
    Explore(Exploration),
    /// Name the commonest players of the files last read who have these words in their name.
    Players(String),
    /// Seat the player with this name in each of their games in those files.
    GamesOf(String),
}

/// The explorer's question about a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exploration {
    /// The position on the board.
    pub position: Position,
    /// Whether it is about the player's own games, rather than the files last listed.
    pub is_own: bool,
    /// A player's name, or words of it. Without one, the player of an own game is meant.
    pub player: String,
    /// Whether games in which that player had Black count, and whether those with White do.
    pub colors: [bool; 2],
    /// The most games to list.
    pub limit: usize,
}

/// The formats that the worker writes, by name and extension. A board string is of the position on the board, SGF
/// and PGN hold the whole study, and the others hold the line through that position.
pub const FORMATS: [(&str, &str); 5] =
    [("transcript", "txt"), ("board", "obf"), ("ggf", "ggf"), ("sgf", "sgf"), ("pgn", "pgn")];

/// How many games are listed at first, and how many more each time that more are asked for.
pub const ROWS_A_PAGE: usize = 40;

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileReply {
    /// A game.
    Opened {
        /// The game.
        studied: Box<StudiedGame>,
        /// The encoding that its file was guessed to have, if that is not Unicode and no list has said so.
        encoding: Option<String>,
    },
    /// Some of many games.
    Listed(Listing),
    /// Nothing could be read. The files read before are still there.
    Refused(Fault),
    /// A game in each of [`FORMATS`].
    Written(Vec<WrittenFormat>),
    /// What was played in a position.
    Explored(Findings),
    /// Names, each with its number of games.
    Players(Vec<(String, usize)>),
    /// A player's games, the earliest first.
    Games(Vec<SeatedGame>),
}

/// A game in one format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenFormat {
    /// As it is usually written.
    pub usual: WrittenText,
    /// As it is written for the programs that misread that. For a format that none does, it is the same.
    pub adapted: WrittenText,
}

/// The contents of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenText {
    /// The text.
    pub text: String,
    /// The catalogue's key for each thing that it leaves out, and that changes the game.
    pub warnings: Vec<String>,
}

/// The answer to an [`Exploration`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// For each legal move from the top left, its games, and the mover's wins, draws and losses.
    pub tallies: Vec<[u32; 4]>,
    /// How many games reach the position.
    pub found: usize,
    /// The first of them in the files, if they are imported.
    pub rows: Vec<GameRow>,
    /// The latest of them, if they are the player's own.
    pub own_games: Vec<GameId>,
    /// The names that fit the one asked for, those with the most games first. None are given unless games are listed.
    pub players: Vec<String>,
}

/// The games that a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The first of them.
    pub rows: Vec<GameRow>,
    /// How many were found.
    pub found: usize,
    /// How many games of all the files cannot be read.
    pub unreadable: usize,
    /// Whether they are WTHOR's, and came without its list of players.
    pub lacks_names: bool,
    /// The encodings that the files were guessed to have, other than Unicode.
    pub encodings: Vec<String>,
    /// The position from which most of the files' games start, unless none can be read.
    pub start: Option<Position>,
}

/// A game in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameRow {
    /// What to [`FileRequest::Pick`].
    pub index: usize,
    /// Who played Black, and who White.
    pub names: [String; 2],
    /// The event, or else the site.
    pub venue: String,
    /// As in its [`Details`](reversi_notation::Details).
    pub date: String,
    /// Black's and White's discs after the last move.
    pub discs: [u32; 2],
    /// How it ended, unless it is unfinished.
    pub ending: Option<Ending>,
    /// Why it cannot be read.
    pub fault: Option<Fault>,
}

/// What is wrong with a file or a game, for the catalogue to word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The catalogue's key.
    pub key: String,
    /// Its `{number}`.
    pub number: usize,
    /// Its `{text}`.
    pub text: String,
    /// The line on which the game starts, or 0 if that tells nothing.
    pub line: usize,
}
