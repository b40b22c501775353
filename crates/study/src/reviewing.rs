use crate::{Effect, MistakeNote, StudiedGame, studied_game::line_end};
use reversi_coach::{GameReview, KeptReview, Report, Verdict, accepted_moves, improvements};
use reversi_game::GameId;
use reversi_notation::{Annotations, Glyph};
use reversi_protocol::Analysis;
use reversi_rules::{Color, Game, NodeId, Position, Symmetry};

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
    /// Whether its verdicts have been written on the moves.
    pub(crate) has_marked: bool,
    /// The player's own game, once this review of it has been noted.
    pub(crate) noted_game: Option<GameId>,
    /// The player's own mistakes that still need their good moves found, by index.
    uncollected: Vec<usize>,
    pub(crate) collected: Vec<MistakeNote>,
}

impl Reviewing {
    /// Starts on the line through the cursor, if that has a move. A `kept` review of that line is taken as it is,
    /// or turned to fit.
    pub(crate) fn new(game: &Game, kept: Option<&KeptReview>) -> Option<Self> {
        let nodes: Vec<_> = game.placements().map(|ply| ply.node).collect();
        let recall = |turn| GameReview::recall(game, &kept?.transformed(turn));
        (!nodes.is_empty()).then(|| Self {
            review: Symmetry::ALL.into_iter().find_map(recall).unwrap_or_else(|| GameReview::new(game)),
            nodes,
            end: line_end(game),
            is_cancelled: false,
            has_marked: false,
            noted_game: None,
            uncollected: Vec::new(),
            collected: Vec::new(),
        })
    }

    /// Finds its moves again on the line of a game that has been built anew, and says whether they are the same.
    pub(crate) fn renumber(&mut self, game: &Game) -> bool {
        let reviewed = self.report().moves.iter().map(|reviewed| (reviewed.position, Some(reviewed.square)));
        let is_same = reviewed.eq(game.placements().map(|ply| (ply.before, ply.played.square())));
        (self.nodes, self.end, self.has_marked) =
            (game.placements().map(|ply| ply.node).collect(), line_end(game), false);
        is_same
    }

    /// The review of the same line on a turned board. One that had not settled starts again.
    pub(crate) fn turned(&self, game: &Game, kept: Option<&KeptReview>) -> Option<Self> {
        Some(Self { is_cancelled: self.is_cancelled, ..Self::new(game, kept)? })
    }

    /// Writes the verdicts on the moves, once they have settled, and says whether that changed any.
    pub(crate) fn mark(&mut self, annotations: &mut Annotations) -> bool {
        if self.has_marked || !self.review.is_settled() {
            return false;
        }
        self.has_marked = true;
        let mut is_changed = false;
        for (index, _, assessment) in self.report().assessed() {
            let (node, old) = (self.nodes[index], annotations.at(self.nodes[index]).glyph);
            let glyph = match assessment.verdict {
                Verdict::Inaccuracy => Some(Glyph::Inaccuracy),
                Verdict::Mistake => Some(Glyph::Mistake),
                Verdict::Blunder => Some(Glyph::Blunder),
                Verdict::Forced | Verdict::Best | Verdict::Good => old.filter(|glyph| !glyph.is_error()),
            };
            is_changed |= glyph != old;
            annotations.edit(node, |annotation| annotation.glyph = glyph);
        }
        is_changed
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
