use reversi_play::GameId;
use reversi_rules::{Color, Game, NodeId};
use serde::{Deserialize, Serialize};

/// What is being studied: a game, with the variations tried on it.
#[derive(Clone, Debug, PartialEq)]
pub struct StudiedGame {
    /// The moves. The cursor is the position on the board.
    pub game: Game,
    /// Where the game itself ends, as against its variations.
    pub end: NodeId,
    /// Who played it, and where.
    pub caption: Caption,
    /// The remark on each node, by its index. Nodes past the last remark have no entry.
    pub comments: Vec<String>,
    /// Set for a game of the player's own.
    pub owner: Option<Owner>,
}

/// What a record says about its game. Text that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    /// Who played Black, and who White.
    pub names: [String; 2],
    /// The event and the date.
    pub occasion: String,
    /// The record's details in full, as JSON. Only the file worker reads them, to write them out again.
    pub details: String,
}

/// What makes a game the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    /// The kept game, until its review has been noted.
    pub unnoted_game: Option<GameId>,
    /// Whether the player had Black, and whether White.
    pub sides: [bool; 2],
}

impl From<Game> for StudiedGame {
    /// The line through the cursor becomes the game itself.
    fn from(game: Game) -> Self {
        Self { end: line_end(&game), game, caption: Caption::default(), comments: Vec::new(), owner: None }
    }
}

impl StudiedGame {
    /// The remark on the last disc placed, or at the start on the whole game.
    pub fn comment(&self) -> Option<&str> {
        let node = self.game.last_placement().map_or(Game::ROOT, |ply| ply.node);
        self.comments.get(node.index()).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// Whether the player had this side. In someone else's game both sides count.
    pub fn is_players(&self, color: Color) -> bool {
        self.owner.is_none_or(|owner| owner.sides[color as usize])
    }

    /// Whether the board has left a game's own moves.
    pub fn is_in_variation(&self) -> bool {
        self.end != Game::ROOT && self.fork() != self.game.cursor()
    }

    /// The last position on the way to the cursor that belongs to the game itself.
    pub(crate) fn fork(&self) -> NodeId {
        let (mut ours, mut theirs) = (self.game.cursor(), self.end);
        while ours != theirs {
            // A node comes after its parent, so the later of two is no ancestor of the other.
            let later = if ours > theirs { &mut ours } else { &mut theirs };
            *later = self.game.parent(*later).unwrap_or(Game::ROOT);
        }
        ours
    }
}

/// The last node of the line through the cursor.
pub(crate) fn line_end(game: &Game) -> NodeId {
    game.line().last().map_or(Game::ROOT, |ply| ply.node)
}
