use crate::{
    Shortfall, Verdict,
    verdict::{changes_result, is_clearly_better, loss},
};
use reversi_protocol::{Analysis, Certainty, Effort, Score, Task};
use reversi_rules::{Position, Square, SquareSet};

/// An estimated lead of this many discs counts as a win.
const CLEAR_LEAD: i32 = 4;

/// What the coach makes of one move. Scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The value of the move played.
    pub score: Score,
    /// The best move: the one played, if none is better.
    pub best: Square,
    /// The value of the best move, and so of the position.
    pub best_score: Score,
    /// How good the move was.
    pub verdict: Verdict,
    /// Its line beside the best move's. Every move that loses a disc has one.
    pub shortfall: Option<Shortfall>,
}

impl Assessment {
    /// Judges a move, if the analysis is of this position and values it. A move that is within the engine's
    /// uncertainty of the best counts as the best.
    pub fn new(position: Position, played: Square, analysis: &Analysis) -> Option<Self> {
        let (line, top) = (analysis.line_after(played.into())?, analysis.lines.first()?);
        let top = if is_clearly_better(top.score, line.score) { top } else { line };
        let verdict = if position.moves().len() == 1 { Verdict::Forced } else { Verdict::of(line.score, top.score) };
        let shortfall = Some(Shortfall::new(position, line, top)?).filter(|shortfall| shortfall.loss() > 0);
        let best = shortfall.as_ref().and_then(Shortfall::better_move).unwrap_or(played);
        Some(Self { score: line.score, best, best_score: top.score, verdict, shortfall })
    }

    /// The discs that the move lost.
    pub fn loss(&self) -> u32 {
        loss(self.score, self.best_score)
    }

    /// Whether that loss is proven.
    pub fn is_exact(&self) -> bool {
        self.score.is_exact() && self.best_score.is_exact()
    }
}

/// Asks for the value of every move, which "Try again" needs.
pub fn every_move_task(position: Position) -> Task {
    Task::Analyse { position, also: position.moves(), effort: Effort::HINT, budget: None, stream: false }
}

/// The moves that "Try again" accepts, given the value of every move: the good ones, and the [`rescues`].
/// [`Assessment::new`] says why another falls short.
///
/// Two searches can differ a little, so the review's own word stands: its best move passes, and the mistake fails.
pub fn accepted_moves(analysis: &Analysis, mistake: Square, reviewed: &Assessment) -> SquareSet {
    ((good_moves(analysis) | rescues(analysis, reviewed)) - mistake.to_set()) | reviewed.best.to_set()
}

/// The moves that fall short of the best, but win where the reviewed mistake did not.
pub fn rescues(analysis: &Analysis, reviewed: &Assessment) -> SquareSet {
    let wins = |score: Score| score.discs() >= if score.certainty == Certainty::Estimate { CLEAR_LEAD } else { 1 };
    let threw_it_away = changes_result(reviewed.score, reviewed.best_score);
    moves_that(analysis, |score| threw_it_away && wins(score) && !is_good(score, analysis)) - reviewed.best.to_set()
}

fn is_good(score: Score, analysis: &Analysis) -> bool {
    let top = analysis.lines.first().map_or(score, |line| line.score);
    !is_clearly_better(top, score) || Verdict::of(score, top).is_good()
}

fn moves_that(analysis: &Analysis, score: impl Fn(Score) -> bool) -> SquareSet {
    analysis.lines.iter().filter(|line| score(line.score)).filter_map(|line| line.moves.first()?.square()).collect()
}

/// The moves that are good, given the value of every move.
pub(crate) fn good_moves(analysis: &Analysis) -> SquareSet {
    moves_that(analysis, |score| is_good(score, analysis))
}

/// The moves that are clearly better than the mistake, given the value of every move. Some may still not be good.
pub fn improvements(analysis: &Analysis, mistake: Square) -> SquareSet {
    let Some(played) = analysis.line_after(mistake.into()) else { return SquareSet::EMPTY };
    moves_that(analysis, |score| is_clearly_better(score, played.score))
}
