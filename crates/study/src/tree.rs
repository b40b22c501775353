//! The shape of a study: its main line, its variations, and the order in which they are read.

use crate::StudiedGame;
use reversi_rules::{Game, NodeId, Ply};
use std::iter::successors;

/// In a tree with more moves than this, a variation shows only its first move until the board is in it.
const UNFOLDED_MOVES: usize = 600;

/// Moves that follow one another with no variation or note between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// 0 in the main line, 1 in its variations, and so on.
    pub depth: usize,
    /// Whether it is the start of a variation.
    pub opens_variation: bool,
    /// Whether the moves after it are left out.
    pub is_folded: bool,
    /// At least one.
    pub plies: Vec<Ply>,
}

impl StudiedGame {
    /// The tree as a book prints it: each move of a line, then the moves that were tried in its place.
    pub fn stretches(&self) -> Vec<Stretch> {
        let is_large = self.game.nodes().nth(UNFOLDED_MOVES).is_some();
        let unfolded: Option<Vec<_>> = is_large.then(|| self.game.line().map(|ply| ply.node).collect());
        let mut stretches = Vec::new();
        if let Some(&first) = self.game.children(Game::ROOT).first() {
            self.add_stretches(first, 0, unfolded.as_deref(), &mut stretches);
        }
        stretches
    }

    /// The recursion is at most as deep as a game is long.
    fn add_stretches(&self, first: NodeId, depth: usize, unfolded: Option<&[NodeId]>, stretches: &mut Vec<Stretch>) {
        let is_folded = depth > 0 && unfolded.is_some_and(|line| !line.contains(&first));
        let mut stretch = Stretch { depth, opens_variation: depth > 0, is_folded: false, plies: Vec::new() };
        for node in self.first_choices(first) {
            stretch.plies.extend(self.game.ply_to(node));
            let is_last = self.game.children(node).is_empty();
            let others = self.siblings(node).strip_prefix(&[node]).unwrap_or_default();
            let has_words = self.note_on(node).is_some()
                || self.game.children(node).first().is_some_and(|&next| self.lead_in(next).is_some());
            if is_folded || is_last || !others.is_empty() || has_words {
                stretches.push(Stretch {
                    plies: std::mem::take(&mut stretch.plies),
                    is_folded: is_folded && !is_last,
                    ..stretch
                });
                stretch.opens_variation = false;
            }
            if is_folded {
                break;
            }
            others.iter().for_each(|&other| self.add_stretches(other, depth + 1, unfolded, stretches));
        }
    }

    /// How many lines it has besides the main one.
    pub fn variations(&self) -> usize {
        self.game.nodes().filter(|&node| self.game.children(node).is_empty()).count() - 1
    }

    /// How many variations the way to the board enters.
    pub fn depth(&self) -> usize {
        self.departures().count()
    }

    /// Where the first choice at every fork leads.
    pub fn main_line_end(&self) -> NodeId {
        self.first_choices(Game::ROOT).last().unwrap_or(Game::ROOT)
    }

    /// Where a review ends: with the main line, or in the player's own game with the moves that were played.
    pub(crate) fn review_end(&self) -> NodeId {
        if self.owner.is_some() && self.has_own_moves() && self.is_on_main_line(self.end) {
            self.end
        } else {
            self.main_line_end()
        }
    }

    pub(crate) fn is_on_main_line(&self, node: NodeId) -> bool {
        self.first_choices(Game::ROOT).any(|main| main == node)
    }

    /// The first move of each variation on the way to the board.
    pub(crate) fn departures(&self) -> impl Iterator<Item = NodeId> {
        self.game.history().map(|ply| ply.node).filter(|node| self.siblings(*node).first() != Some(node))
    }

    /// The moves from the position before `node`, itself among them.
    pub(crate) fn siblings(&self, node: NodeId) -> &[NodeId] {
        self.game.parent(node).map_or(&[], |parent| self.game.children(parent))
    }

    /// A node, and then each one before it.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.game.parent(node))
    }

    fn first_choices(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(from), |&node| self.game.children(node).first().copied())
    }
}
