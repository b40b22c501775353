//! What the explorer asks the file worker about the player's own games and imported ones, and what that answers.

use crate::files::Row;
use reversi_game::GameId;
use reversi_rules::Position;
use serde::{Deserialize, Serialize};

/// A question about a position. A file that comes with it is the player's games, as lines of the archive, which the
/// worker keeps in place of any earlier ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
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

/// The answer to a [`Query`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// For each legal move from the top left, its games, and the mover's wins, draws and losses.
    pub tallies: Vec<[u32; 4]>,
    /// How many games reach the position.
    pub found: usize,
    /// The first of them in the files, if they are imported.
    pub rows: Vec<Row>,
    /// The latest of them, if they are the player's own.
    pub own_games: Vec<GameId>,
    /// The names that fit the query's, those with the most games first. None are given unless games are listed.
    pub players: Vec<String>,
}

impl Query {
    /// A question about all the imported games, which lists none.
    pub fn new(position: Position) -> Self {
        Self { position, is_own: false, player: String::new(), colors: [true; 2], limit: 0 }
    }

    /// The message as it is posted.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages hold only plain data")
    }
}

impl Findings {
    /// Reads a posted message.
    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}
