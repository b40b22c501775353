use crate::{Effect, MistakeNote, StudiedGame, studied_game::line_end};
use reversi_coach::{GameReview, KeptReview, Report, accepted_moves, improvements};
use reversi_play::GameId;
use reversi_protocol::Analysis;
use reversi_rules::{Color, Game, NodeId, Position};

/// A review, and where its moves lie in the game's tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    pub(crate) review: GameReview,
    /// The node that each reviewed move leads to.
    nodes: Vec<NodeId>,
    /// Where the reviewed line ends.
    pub(crate) end: NodeId,
    /// Whether it was stopped before the end.
    pub is_cancelled: bool,
    /// The player's own game, once this review of it has been noted.
    pub(crate) noted_game: Option<GameId>,
    /// The player's own mistakes that still need their good moves found, by index.
    uncollected: Vec<usize>,
    pub(crate) collected: Vec<MistakeNote>,
}

impl Reviewing {
    /// Starts on the line through the cursor, if that has a move. A `kept` review of that line is taken as it is.
    pub(crate) fn new(game: &Game, kept: Option<&KeptReview>) -> Option<Self> {
        let nodes: Vec<_> = game.placements().map(|ply| ply.node).collect();
        (!nodes.is_empty()).then(|| Self {
            review: kept.and_then(|kept| GameReview::recall(game, kept)).unwrap_or_else(|| GameReview::new(game)),
            nodes,
            end: line_end(game),
            is_cancelled: false,
            noted_game: None,
            uncollected: Vec::new(),
            collected: Vec::new(),
        })
    }

    /// What is known so far.
    pub fn findings(&self) -> &GameReview {
        &self.review
    }

    /// The verdicts so far.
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

    /// The indexes of the player's mistakes to practise, three at most.
    pub fn mistakes(&self, studied: &StudiedGame) -> Vec<usize> {
        self.review.mistakes(&studied.players_sides())
    }

    /// The indexes of the player's key moments, three at most.
    pub fn moments(&self, studied: &StudiedGame) -> Vec<usize> {
        self.review.moments(&studied.players_sides())
    }

    /// Notes a settled review of the player's own game, once, and lines up their mistakes.
    pub(crate) fn conclude(&mut self, studied: &StudiedGame) -> Option<Effect> {
        let is_due = self.noted_game.is_none() && self.end == studied.end && self.review.is_settled();
        let id = studied.owner?.unnoted_game.filter(|_| is_due)?;
        (self.noted_game, self.uncollected) = (Some(id), self.mistakes(studied));
        Some(Effect::Reviewed(id, Color::ALL.map(|color| self.review.accuracy(color))))
    }

    /// Collects no more mistakes.
    pub(crate) fn stop_collecting(&mut self) {
        self.uncollected.clear();
    }

    /// The position of the mistake to be collected next.
    pub(crate) fn to_collect(&self) -> Option<Position> {
        Some(self.report().moves[*self.uncollected.last()?].position)
    }

    /// Takes the value of every move there.
    pub(crate) fn collect(&mut self, values: &Analysis) -> Option<Effect> {
        let index = self.uncollected.pop()?;
        let reviewed = &self.review.report().moves[index];
        let (position, played) = (reviewed.position, reviewed.square);
        let accepted = accepted_moves(values, played, reviewed.assessment.as_ref()?.best);
        let explanation = self.review.explanation(index).cloned();
        self.collected.push(MistakeNote { position, explanation, improvements: improvements(values, played) });
        Some(Effect::Mistake { position, played, accepted })
    }
}

impl StudiedGame {
    /// The player's side, if it is their own game and they had only one.
    pub fn own_color(&self) -> Option<Color> {
        if let [color] = self.players_sides()[..] { Some(color) } else { None }
    }

    fn players_sides(&self) -> Vec<Color> {
        Color::ALL.into_iter().filter(|&color| self.is_players(color)).collect()
    }
}
