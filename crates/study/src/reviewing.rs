use crate::{Effect, StudiedGame, studied_game::line_end};
use reversi_coach::{Report, Review, Verdict, accepted_moves};
use reversi_protocol::Analysis;
use reversi_rules::{Color, Game, Move, NodeId, Position};

/// A review, and where its moves lie in the game's tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    pub(crate) review: Review,
    /// The node that each reviewed move leads to.
    nodes: Vec<NodeId>,
    /// Where the reviewed line ends.
    pub(crate) end: NodeId,
    /// Whether it was stopped before the end.
    pub is_cancelled: bool,
    /// The player's own mistakes that still need their good moves found, by index.
    uncollected: Vec<usize>,
}

impl Reviewing {
    /// Starts on the line through the cursor, if that has a move.
    pub(crate) fn new(game: &Game) -> Option<Self> {
        let nodes: Vec<_> = game.line().filter(|ply| ply.played != Move::Pass).map(|ply| ply.node).collect();
        let (review, end) = (Review::new(game), line_end(game));
        (!nodes.is_empty()).then_some(Self { review, nodes, end, is_cancelled: false, uncollected: Vec::new() })
    }

    /// What is known so far.
    pub fn report(&self) -> &Report {
        self.review.report()
    }

    /// The index of the reviewed move that leads to `node`.
    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&reviewed| reviewed == node)
    }

    /// The node after this many reviewed moves.
    pub(crate) fn node_after(&self, moves: usize) -> NodeId {
        self.nodes.iter().take(moves).next_back().copied().unwrap_or(Game::ROOT)
    }

    /// The indexes of the player's mistakes.
    pub fn mistakes(&self, studied: &StudiedGame) -> Vec<usize> {
        let mistakes = self.report().assessed().filter(|(_, _, assessment)| assessment.verdict >= Verdict::Mistake);
        mistakes.filter(|(_, played, _)| studied.is_players(played.position.turn())).map(|(index, ..)| index).collect()
    }

    /// Notes the end of a review of the player's own game, and lines up their mistakes.
    pub(crate) fn conclude(&mut self, studied: &StudiedGame) -> Option<Effect> {
        let id = studied.owner?.unnoted_game.filter(|_| self.end == studied.end && self.report().is_complete())?;
        self.uncollected = self.mistakes(studied);
        Some(Effect::Reviewed(id, Color::ALL.map(|color| self.report().accuracy(color))))
    }

    /// The position of the mistake to be collected next.
    pub(crate) fn to_collect(&self) -> Option<Position> {
        Some(self.report().moves[*self.uncollected.last()?].position)
    }

    /// Takes the value of every move there.
    pub(crate) fn collect(&mut self, values: &Analysis) -> Option<Effect> {
        let reviewed = &self.review.report().moves[self.uncollected.pop()?];
        let accepted = accepted_moves(values, reviewed.square, reviewed.assessment.as_ref()?.best);
        Some(Effect::Mistake { position: reviewed.position, played: reviewed.square, accepted })
    }
}
