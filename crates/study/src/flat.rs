//! A [`StudiedGame`] as it is stored, and as it is sent to the file worker.

use crate::{
    Owner, StudiedGame,
    first_form::{self, Caption},
    studied_game::line_end,
};
use reversi_envelope::Stored;
use reversi_game::{Channel, GameId};
use reversi_notation::{Annotation, Details};
use reversi_rules::{Game, Move, NodeId, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{collections::BTreeMap, num::NonZero};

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
    #[serde(default)]
    details: Details,
    #[serde(default)]
    annotations: BTreeMap<usize, Annotation>,
    #[serde(default)]
    is_from_play: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    channel: Option<Channel>,
    owner: Option<(Option<GameId>, [bool; 2])>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    /// Only [version 1](first_form) has these three.
    #[serde(default, skip_serializing)]
    caption: Option<Caption>,
    #[serde(default, skip_serializing)]
    comments: Vec<String>,
    #[serde(default, skip_serializing)]
    glyphs: String,
}

impl Stored for StudiedGame {
    const VERSION: u32 = 2;
}

impl Serialize for StudiedGame {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let game = &self.game;
        let flat = Flat {
            start: game.start(),
            moves: game.nodes().filter_map(|node| game.ply_to(node)).map(|ply| ply.played).collect(),
            parents: game.nodes().filter_map(|node| game.parent(node)).map(NodeId::index).collect(),
            end: self.end.index(),
            line_end: line_end(game).index(),
            cursor: game.cursor().index(),
            given: NonZero::new(self.given()),
            details: self.details.clone(),
            annotations: self.annotations.iter().map(|(node, it)| (node.index(), it.clone())).collect(),
            is_from_play: self.is_from_play,
            channel: self.channel,
            owner: self.owner.map(|owner| (owner.unnoted_game, owner.sides)),
            title: self.annotations.title.clone(),
            caption: None,
            comments: Vec::new(),
            glyphs: String::new(),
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
        let mut annotations = first_form::annotations(&game, &self.comments, &self.glyphs);
        annotations.title = self.title;
        for (index, written) in self.annotations {
            annotations.edit(*nodes.get(index)?, |annotation| *annotation = written);
        }
        game.go_to(*nodes.get(self.end)?);
        game.mark_given(self.given.map_or(0, NonZero::get));
        for index in [self.line_end, self.cursor] {
            game.go_to(*nodes.get(index)?);
        }
        let owner = self.owner.map(|(unnoted_game, sides)| Owner { unnoted_game, sides });
        let (details, is_from_play) = self.caption.map_or((self.details, self.is_from_play), Caption::read);
        Some(StudiedGame {
            game,
            end: nodes[self.end],
            details,
            annotations,
            owner,
            is_from_play,
            channel: self.channel,
        })
    }
}
