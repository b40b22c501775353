use crate::{Details, Ending, GameResult};
use reversi_protocol::wire;
use reversi_rules::{Color, Game, Move, NodeId, Position, Variant};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A game with what is said about it. Its serde form is checked move by move as it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Flat", try_from = "Flat")]
pub struct Record {
    /// The moves and variations. Readers leave the cursor at the end of the main line.
    pub game: Game,
    /// Names, date and result.
    pub details: Details,
    /// Remarks on the move that leads to a node; at the root, on the whole game.
    pub comments: BTreeMap<NodeId, String>,
}

/// A game as a row of a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Names and date, with [`Record::result`] as the result.
    pub details: Details,
    /// The game played.
    #[serde(with = "wire::text")]
    pub variant: Variant,
    /// The discs placed.
    pub plies: usize,
    /// Black's discs after the last move.
    pub black: u32,
    /// White's discs after the last move.
    pub white: u32,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, details: Details::default(), comments: BTreeMap::new() }
    }
}

impl Record {
    /// The result at the cursor. A finished board outranks a stated count, which programs get wrong in many
    /// ways, but not a loss on time or by resignation.
    pub fn result(&self) -> Option<GameResult> {
        self.result_at(self.game.position())
    }

    pub(crate) fn result_at(&self, end: Position) -> Option<GameResult> {
        let stated = self.details.result;
        stated.filter(|result| result.ending != Ending::Count).or(GameResult::on_board(end)).or(stated)
    }

    /// The game up to the cursor, in brief.
    pub fn summary(&self) -> Summary {
        let (start, end) = (self.game.start(), self.game.position());
        Summary {
            details: Details { result: self.result(), ..self.details.clone() },
            variant: start.variant(),
            plies: (start.empties() - end.empties()).len() as usize,
            black: end.discs(Color::Black).len(),
            white: end.discs(Color::White).len(),
        }
    }
}

impl Summary {
    /// Whether every word of a search is in the names, event, site or date, in any letter case.
    pub fn matches(&self, search: &str) -> bool {
        let Details { black, white, event, site, date, .. } = &self.details;
        let text = format!("{black} {white} {event} {site} {date}").to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

/// A record without nesting. Nodes are numbered from the root, 0, and node `n` is reached by `moves[n - 1]`.
#[derive(Serialize, Deserialize)]
struct Flat {
    details: Details,
    #[serde(with = "wire::position")]
    start: Position,
    #[serde(with = "wire::moves")]
    moves: Vec<Move>,
    parents: Vec<usize>,
    comments: Vec<(usize, String)>,
    line_end: usize,
    cursor: usize,
}

impl From<Record> for Flat {
    fn from(Record { game, details, comments }: Record) -> Self {
        Self {
            details,
            start: game.start(),
            moves: game.nodes().filter_map(|node| game.ply_to(node)).map(|ply| ply.played).collect(),
            parents: game.nodes().filter_map(|node| game.parent(node)).map(NodeId::index).collect(),
            comments: comments.into_iter().map(|(node, text)| (node.index(), text)).collect(),
            line_end: game.line().last().map_or(0, |ply| ply.node.index()),
            cursor: game.cursor().index(),
        }
    }
}

impl TryFrom<Flat> for Record {
    type Error = &'static str;

    fn try_from(flat: Flat) -> Result<Self, Self::Error> {
        let node = |nodes: &[NodeId], index: usize| nodes.get(index).copied().ok_or("no such node");
        let mut game = Game::new(flat.start);
        let mut nodes = vec![Game::ROOT];
        for (played, parent) in flat.moves.into_iter().zip(flat.parents) {
            game.go_to(node(&nodes, parent)?);
            game.play(played).map_err(|_| "illegal move")?;
            nodes.push(game.cursor());
        }
        game.go_to(node(&nodes, flat.line_end)?);
        game.go_to(node(&nodes, flat.cursor)?);
        let comments = flat.comments.into_iter().map(|(index, text)| Ok((node(&nodes, index)?, text)));
        Ok(Self { game, details: flat.details, comments: comments.collect::<Result<_, Self::Error>>()? })
    }
}
