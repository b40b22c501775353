use crate::{Effect, StudiedGame, mistake_search::MistakeSearch, studied_game::line_end};
use reversi_coach::{
    Explanation, GameReview, KeptReview, Report, Ticket, UnusableAnswer, Verdict, accepted_moves, improvements, tasks,
};
use reversi_game::GameId;
use reversi_notation::{Annotations, Glyph};
use reversi_protocol::{Analysis, Answer, Task};
use reversi_rules::{Color, Ending, Game, NodeId, Position, SquareSet, Symmetry};
use serde::{Deserialize, Serialize};

/// What the coach has to say when a mistake is practised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MistakeNote {
    /// Where the mistake was made.
    pub position: Position,
    /// Why it was one.
    pub explanation: Option<Explanation>,
    /// The moves that are better than the mistake, good or not.
    pub improvements: SquareSet,
}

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
    /// It begins once the verdicts on such a game have settled.
    search: Option<MistakeSearch>,
    pub(crate) collected: Vec<MistakeNote>,
}

/// What a review asks of an engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewJob {
    /// A question of the coach's.
    Coach(Ticket),
    /// The value of every move, where the player made the mistake at this index.
    Mistake(usize),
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
            search: None,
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

    /// A side's accuracy, as the command gives it.
    pub fn accuracy(&self, color: Color) -> Option<u32> {
        self.review.accuracy(color)
    }

    /// How the game ended before its last move, if it did and the reviewed line is the game itself.
    pub fn ending(&self, studied: &StudiedGame) -> Option<Ending> {
        studied.early_ending().filter(|_| self.end == studied.end)
    }

    /// The index of the reviewed move that leads to `node`.
    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&reviewed| reviewed == node)
    }

    /// The node after this many reviewed moves.
    pub(crate) fn node_after(&self, moves: usize) -> NodeId {
        self.nodes.iter().take(moves).next_back().copied().unwrap_or(Game::ROOT)
    }

    /// The indexes of the player's key moments, three at most.
    pub fn moments(&self, studied: &StudiedGame) -> Vec<usize> {
        self.review.moments(&studied.players_sides())
    }

    /// Whether nothing is left to do. Until then the page shows no result, so whatever it shows has been kept.
    pub fn is_ready(&self) -> bool {
        self.review.is_settled() && self.search.as_ref().is_none_or(MistakeSearch::is_complete)
    }

    /// The value of every move in place of the one at an index, if the review needed to know that.
    pub(crate) fn values_at(&self, index: usize) -> Option<&Analysis> {
        self.search.as_ref()?.found().find(|found| found.0 == index).map(|found| found.1)
    }

    /// Work for an idle engine.
    pub(crate) fn next_task(&mut self) -> Option<(ReviewJob, Task)> {
        match self.search.as_mut().and_then(MistakeSearch::next_open) {
            Some(index) => Some((ReviewJob::Mistake(index), tasks::every_move(self.report().moves[index].position))),
            None => self.review.next_task().map(|(ticket, task)| (ReviewJob::Coach(ticket), task)),
        }
    }

    pub(crate) fn answer(&mut self, job: ReviewJob, answer: Answer) -> Result<(), UnusableAnswer> {
        match (job, answer) {
            (ReviewJob::Coach(ticket), answer) => self.review.answer(ticket, &answer)?,
            (ReviewJob::Mistake(index), Answer::Analysis(values)) => {
                if let Some(search) = &mut self.search {
                    search.answer(index, Some(values));
                }
            }
            (ReviewJob::Mistake(_), _) => return Err(UnusableAnswer),
        }
        Ok(())
    }

    /// Takes back work whose engine was stopped or failed.
    pub(crate) fn ask_again(&mut self, job: ReviewJob) {
        match job {
            ReviewJob::Coach(ticket) => self.review.ask_again(ticket),
            ReviewJob::Mistake(index) => self.search.iter_mut().for_each(|it| it.answer(index, None)),
        }
    }

    /// Notes a review of the player's own game, once: its accuracy and its mistakes together, or nothing yet.
    pub(crate) fn conclude(&mut self, studied: &StudiedGame) -> Vec<Effect> {
        let is_due = self.noted_game.is_none() && self.end == studied.end && self.review.is_settled();
        let Some(id) = studied.owner.and_then(|owner| owner.unnoted_game).filter(|_| is_due) else { return Vec::new() };
        let moments = self.moments(studied);
        let search = self.search.get_or_insert_with(|| MistakeSearch::new(moments));
        if !search.is_complete() {
            return Vec::new();
        }
        self.noted_game = Some(id);
        let mut effects = Vec::new();
        for (index, values) in search.found() {
            let reviewed = &self.review.report().moves[index];
            let (position, played) = (reviewed.position, reviewed.square);
            let Some(assessment) = &reviewed.assessment else { continue };
            let explanation = self.review.explanation(index).cloned();
            self.collected.push(MistakeNote { position, explanation, improvements: improvements(values, played) });
            effects.push(Effect::Mistake { position, played, accepted: accepted_moves(values, played, assessment) });
        }
        // The accuracy of a side that never had a choice says nothing of the player, so it stays out of their mean.
        let recorded = |color| self.accuracy(color).filter(|_| self.review.had_choice(color));
        effects.insert(0, Effect::Reviewed(id, Color::ALL.map(recorded)));
        effects
    }

    /// Collects no more mistakes.
    pub(crate) fn stop_collecting(&mut self) {
        self.search = None;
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
