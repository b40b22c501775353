use reversi_play::ContestId;
use reversi_protocol::wire;
use reversi_rules::{Color, Game, Move, NodeId, Ply, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// What is being studied: a game, with the variations tried on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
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
    /// The record's details in full, as JSON. Only the import worker reads them, to write them out again.
    pub details: String,
}

/// The stored game's id until its review has been noted, and whether the player had Black and whether White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner(pub Option<ContestId>, pub [bool; 2]);

impl From<Game> for Subject {
    /// The line through the cursor becomes the game itself.
    fn from(game: Game) -> Self {
        Self { end: line_end(&game), game, caption: Caption::default(), comments: Vec::new(), owner: None }
    }
}

impl Subject {
    /// The latest move that placed a disc.
    pub fn last_placement(&self) -> Option<Ply> {
        self.game.history().filter(|ply| ply.played != Move::Pass).last()
    }

    /// The remark on that move, or at the start on the whole game.
    pub fn comment(&self) -> Option<&str> {
        let node = self.last_placement().map_or(Game::ROOT, |ply| ply.node);
        self.comments.get(node.index()).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// Whether the player had this side. In someone else's game both sides count.
    pub fn is_players(&self, color: Color) -> bool {
        self.owner.is_none_or(|Owner(_, sides)| sides[color as usize])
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

/// A subject without nesting. Nodes are numbered from the root, 0, and node `n` is reached by `moves[n - 1]`.
#[derive(Serialize, Deserialize)]
struct Flat {
    #[serde(with = "wire::position")]
    start: Position,
    #[serde(with = "wire::moves")]
    moves: Vec<Move>,
    parents: Vec<usize>,
    end: usize,
    line_end: usize,
    cursor: usize,
    caption: Caption,
    comments: Vec<String>,
    owner: Option<Owner>,
}

impl Serialize for Subject {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let game = &self.game;
        let flat = Flat {
            start: game.start(),
            moves: game.nodes().filter_map(|node| game.ply_to(node)).map(|ply| ply.played).collect(),
            parents: game.nodes().filter_map(|node| game.parent(node)).map(NodeId::index).collect(),
            end: self.end.index(),
            line_end: line_end(game).index(),
            cursor: game.cursor().index(),
            caption: self.caption.clone(),
            comments: self.comments.clone(),
            owner: self.owner,
        };
        flat.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Subject {
    /// Replays every move, so a stored subject is always legal.
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Flat::deserialize(from)?.replay().ok_or_else(|| D::Error::custom("not a game"))
    }
}

impl Flat {
    fn replay(self) -> Option<Subject> {
        let mut game = Game::new(self.start);
        let mut nodes = vec![Game::ROOT];
        for (played, parent) in self.moves.into_iter().zip(self.parents) {
            game.go_to(*nodes.get(parent)?);
            game.play(played).ok()?;
            nodes.push(game.cursor());
        }
        for index in [self.end, self.line_end, self.cursor] {
            game.go_to(*nodes.get(index)?);
        }
        Some(Subject { game, end: nodes[self.end], caption: self.caption, comments: self.comments, owner: self.owner })
    }
}
