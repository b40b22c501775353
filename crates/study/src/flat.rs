//! A [`StudiedGame`] as it is stored, and as it is sent to the file worker.

use crate::{Caption, Owner, StudiedGame, studied_game::line_end};
use reversi_envelope::Stored;
use reversi_game::GameId;
use reversi_rules::{Game, Glyph, Move, NodeId, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::num::NonZero;

/// A studied game without nesting. Nodes are numbered from the root, 0, and node `n` is reached by `moves[n - 1]`.
#[derive(Serialize, Deserialize)]
struct Flat {
    start: Position,
    #[serde(with = "reversi_rules::move_list")]
    moves: Vec<Move>,
    parents: Vec<usize>,
    end: usize,
    line_end: usize,
    cursor: usize,
    /// How many discs of the game itself were dealt out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    given: Option<NonZero<usize>>,
    caption: Caption,
    comments: Vec<String>,
    owner: Option<(Option<GameId>, [bool; 2])>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    /// A digit for each node: the number of its glyph, or 0. Nodes past the last glyph have none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    glyphs: String,
}

impl Stored for StudiedGame {
    const VERSION: u32 = 1;
}

impl Serialize for StudiedGame {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let game = &self.game;
        let digit = |node| char::from(b'0' + game.glyph(node).map_or(0, Glyph::number));
        let flat = Flat {
            start: game.start(),
            moves: game.nodes().filter_map(|node| game.ply_to(node)).map(|ply| ply.played).collect(),
            parents: game.nodes().filter_map(|node| game.parent(node)).map(NodeId::index).collect(),
            end: self.end.index(),
            line_end: line_end(game).index(),
            cursor: game.cursor().index(),
            given: NonZero::new(self.given()),
            caption: self.caption.clone(),
            comments: self.comments.clone(),
            owner: self.owner.map(|owner| (owner.unnoted_game, owner.sides)),
            title: game.title().into(),
            glyphs: game.nodes().map(digit).collect::<String>().trim_end_matches('0').into(),
        };
        flat.serialize(to)
    }
}

impl<'de> Deserialize<'de> for StudiedGame {
    /// Replays every move, so a stored game is always legal.
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Flat::deserialize(from)?.replay().ok_or_else(|| D::Error::custom("not a game"))
    }
}

impl Flat {
    fn replay(self) -> Option<StudiedGame> {
        let mut game = Game::new(self.start);
        let mut nodes = vec![Game::ROOT];
        for (played, parent) in self.moves.into_iter().zip(self.parents) {
            game.go_to(*nodes.get(parent)?);
            game.play(played).ok()?;
            nodes.push(game.cursor());
        }
        for (&node, digit) in nodes.iter().zip(self.glyphs.bytes()) {
            game.set_glyph(node, Glyph::numbered(digit.wrapping_sub(b'0')));
        }
        game.set_title(&self.title);
        game.go_to(*nodes.get(self.end)?);
        game.mark_given(self.given.map_or(0, NonZero::get));
        for index in [self.line_end, self.cursor] {
            game.go_to(*nodes.get(index)?);
        }
        let owner = self.owner.map(|(unnoted_game, sides)| Owner { unnoted_game, sides });
        Some(StudiedGame { game, end: nodes[self.end], caption: self.caption, comments: self.comments, owner })
    }
}
