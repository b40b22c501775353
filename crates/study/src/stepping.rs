//! Moving about a game's tree. The cursor never rests where a pass is due.

use crate::{StudiedGame, studied_game::line_end};
use reversi_rules::{Game, NodeId};

/// A way to move the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// To the start.
    First,
    /// One disc back.
    Back,
    /// One disc on.
    Next,
    /// To the end of the line.
    Last,
    /// To the variation before this one, at the nearest fork.
    Up,
    /// To the variation after this one.
    Down,
    /// Out of a variation, to where it left the main line.
    Rejoin,
    /// To a node of this game.
    To(NodeId),
}

impl StudiedGame {
    pub(crate) fn step(&mut self, step: Stride) {
        let node = match step {
            Stride::First => Some(Game::ROOT),
            Stride::Back => self.game.last_placement().and_then(|ply| self.game.parent(ply.node)),
            Stride::Next => self.game.forward().then(|| self.game.cursor()),
            Stride::Last => Some(line_end(&self.game)),
            Stride::Up => self.neighbour(-1),
            Stride::Down => self.neighbour(1),
            Stride::Rejoin => {
                let fork = self.fork();
                self.game.go_to(self.main_line_end());
                Some(fork)
            }
            Stride::To(node) => self.game.nodes().nth(node.index()),
        };
        self.game.go_to(node.unwrap_or(self.game.cursor()));
        self.game.pass_if_forced();
    }

    /// The moves tried at the nearest fork on the way to the cursor, and which of them was taken.
    fn alternatives(&self) -> Option<(&[NodeId], usize)> {
        let siblings = |node| Some((self.game.children(self.game.parent(node)?), node));
        let forks = self.game.history().filter_map(|ply| siblings(ply.node));
        let (nodes, taken) = forks.filter(|(nodes, _)| nodes.len() > 1).last()?;
        Some((nodes, nodes.iter().position(|&node| node == taken)?))
    }

    fn neighbour(&self, offset: isize) -> Option<NodeId> {
        let (nodes, taken) = self.alternatives()?;
        Some(nodes[(taken + nodes.len()).saturating_add_signed(offset) % nodes.len()])
    }
}
