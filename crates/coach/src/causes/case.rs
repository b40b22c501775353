//! A mistake under investigation, and the experiments that can be made on it.

use super::difference::sets_apart;
use crate::{
    Cause, Explanation, LineTally, Way, contrast::Contrast, exposure::Exposure, geometry::recoloured,
    tally::MOST_MARKS, trace::Trace, verdict::loss,
};
use reversi_protocol::{Analysis, Effort, Line, Task};
use reversi_rules::{Color, Move, Position, Square, SquareSet};
use std::{cell::Cell, ops::Deref};

/// Looks for one cause.
pub type Test = fn(&Case) -> Option<Explanation>;

/// The percentage of the loss that an experiment must account for.
pub const MUCH: i32 = 40;
/// In hundredths of a disc, what a short search cannot tell apart.
pub const ALIKE: i32 = 100;
/// In hundredths of a disc, what a search can clearly tell apart.
pub const CLEARLY: i32 = 250;
/// In hundredths of a disc, the least lead of a reply that is named where no other cause is clear.
pub const NARROWLY: i32 = 150;
/// In hundredths of a disc, a lead that needs no closer look.
const BEYOND_DOUBT: i32 = 800;
/// The most moves that are played on the board to show a cause.
pub const SHOWN: usize = 4;

/// A short reason shows in a short search.
const EFFORT: Effort = Effort { depth: 8, exact_empties: 15 };
/// A reply is named only after a closer look, since a short search often favours one of several that are as good.
const CLOSE_LOOK: Effort = Effort { depth: 12, exact_empties: 18 };
/// So many of the best replies get that look.
const CONTENDERS: usize = 4;

/// A position to be valued. It need not be one that play can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Experiment {
    position: Position,
    also: SquareSet,
    effort: Effort,
}

impl Experiment {
    pub fn every_move(position: Position) -> Self {
        Self { position, also: position.moves(), effort: EFFORT }
    }

    pub fn task(self) -> Task {
        Task::Analyse { position: self.position, also: self.also, effort: self.effort, budget: None, stream: false }
    }

    pub fn is_answered_by(self, analysis: &Analysis) -> bool {
        let is_legal = |line: &Line| !line.moves.is_empty() && Trace::new(self.position, &line.moves).is_some();
        !analysis.lines.is_empty()
            && analysis.lines.iter().all(is_legal)
            && self.also.into_iter().all(|square| analysis.line_after(square.into()).is_some())
    }
}

/// Something that one side brings about in a line.
#[derive(Clone, Copy)]
pub struct Motif {
    /// How many moves of the line show it.
    pub plies: usize,
    pub key: Square,
    pub target: Square,
    pub marked: SquareSet,
}

impl Motif {
    pub fn new(plies: usize, key: Square, target: Square) -> Self {
        Self { plies, key, target, marked: key.to_set() | target.to_set() }
    }

    pub fn marking(self, marked: SquareSet) -> Self {
        Self { marked, ..self }
    }
}

/// The two lines, with the results of the experiments so far.
///
/// An experiment that has not been made gives `None`, and is noted as wanted. Whatever was concluded
/// without it is void, and is worked out again once the result is in.
pub struct Case<'a> {
    lines: Contrast,
    results: &'a [(Experiment, Analysis)],
    wanted: Cell<Option<Experiment>>,
}

impl Deref for Case<'_> {
    type Target = Contrast;

    fn deref(&self) -> &Contrast {
        &self.lines
    }
}

impl<'a> Case<'a> {
    pub fn new(start: Position, worse: &Line, better: &Line, results: &'a [(Experiment, Analysis)]) -> Option<Self> {
        let lines = Contrast::new(start, &worse.moves, &better.moves, loss(worse.score, better.score))?;
        (lines.loss > 0).then_some(Self { lines, results, wanted: Cell::new(None) })
    }

    /// The first experiment that was needed and has not been made.
    fn wanted(&self) -> Option<Experiment> {
        self.wanted.get()
    }

    /// The first cause that holds and fits, or the experiment that must be made first.
    pub fn first_of(
        &self,
        tests: &[Test],
        fits: &dyn Fn(&Explanation) -> bool,
    ) -> Result<Option<Explanation>, Experiment> {
        self.first_with_lead(CLEARLY, tests, fits)
    }

    /// The same, where a reply that is named must lead the others by so much.
    pub fn first_with_lead(
        &self,
        least: i32,
        tests: &[Test],
        fits: &dyn Fn(&Explanation) -> bool,
    ) -> Result<Option<Explanation>, Experiment> {
        let stands_out = |it: &Explanation| self.lead(it.replies()).is_some_and(|lead| lead >= least);
        let holds = |it: &Explanation| fits(it) && sets_apart(self, it) && (!it.rests_on_reply() || stands_out(it));
        let found = tests.iter().map_while(|test| self.wanted().is_none().then(|| test(self))).flatten().find(holds);
        self.wanted().map_or(Ok(found), Err)
    }

    fn result(&self, experiment: Experiment) -> Option<&'a Analysis> {
        let serves = |made: &Experiment| {
            (made.position, made.effort) == (experiment.position, experiment.effort)
                && (experiment.also - made.also).is_empty()
        };
        let result = self.results.iter().find(|(made, _)| serves(made)).map(|(_, analysis)| analysis);
        if result.is_none() && !experiment.position.is_over() {
            self.wanted.set(self.wanted().or(Some(experiment)));
        }
        result
    }

    /// Every move of a position, the best first.
    pub fn options(&self, position: Position) -> Option<&'a Analysis> {
        self.result(Experiment::every_move(position))
    }

    /// What a position is worth to the player, in hundredths of a disc.
    pub fn value(&self, position: Position) -> Option<i32> {
        let score = match position.is_over() {
            true => 100 * position.final_score(),
            false => {
                self.result(Experiment { position, also: SquareSet::EMPTY, effort: EFFORT })?
                    .lines
                    .first()?
                    .score
                    .centidiscs
            }
        };
        Some(if position.turn() == self.mover() { score } else { -score })
    }

    /// Hundredths of a disc, as a percentage of the loss.
    pub fn share(&self, centidiscs: i32) -> i32 {
        centidiscs / self.loss as i32
    }

    /// What the side to move would lose if it could not play on `squares`.
    pub fn worth(&self, position: Position, squares: SquareSet) -> Option<i32> {
        if (position.moves() & squares).is_empty() || (position.moves() - squares).is_empty() {
            return Some(0);
        }
        let lines = &self.options(position)?.lines;
        let other = lines.iter().find(|line| line.moves[0].square().is_some_and(|square| !squares.contains(square)))?;
        Some(lines[0].score.centidiscs - other.score.centidiscs)
    }

    /// The line of the opponent's reply on a square, if it is within two discs of the best reply to the move played.
    pub fn good_reply(&self, square: Square) -> Option<Trace> {
        let after = self.worse.after(1).filter(|after| after.moves().contains(square))?;
        let replies = self.options(after)?;
        let line = replies.line_after(square.into())?;
        let is_good =
            self.worse.reply() == Some(square) || replies.lines[0].score.centidiscs - line.score.centidiscs <= 200;
        Trace::new(after, &line.moves).filter(|_| is_good)
    }

    /// The share of the loss that goes when some replies are taken away from the opponent, after both moves.
    pub fn share_of_replies(&self, replies: SquareSet) -> Option<i32> {
        let [worse, better] = self.after(1, |position| self.worth(position, replies))?;
        Some(self.share(worse? - better?))
    }

    /// The reply, if at least `share` of the loss goes when it is taken away.
    pub fn refutation(&self, share: i32) -> Option<Motif> {
        let reply = self.worse.reply()?;
        (self.share_of_replies(reply.to_set())? >= share).then_some(Motif::new(2, reply, reply))
    }

    /// How far a reply leads the other replies, after the move played and after the better move. It trails them if
    /// this is negative, and has no lead where it cannot be played.
    pub fn leads(&self, reply: Square) -> Option<[Option<i32>; 2]> {
        self.after(1, |position| {
            let replies = position.moves().contains(reply).then(|| self.options(position))??;
            let other = replies.lines.iter().find(|line| line.moves[0] != reply.into())?;
            Some(replies.line_after(reply.into())?.score.centidiscs - other.score.centidiscs)
        })
    }

    /// How far some replies to the move played all lead every other.
    fn lead(&self, named: SquareSet) -> Option<i32> {
        let lead = |replies: &Analysis| {
            let is_named = |line: &&Line| line.moves[0].square().is_some_and(|square| named.contains(square));
            let score = replies.lines.iter().filter(is_named).nth(named.len() as usize - 1)?.score;
            // Proven scores differ by two discs or not at all.
            Some(replies.lines.iter().find(|line| !is_named(line)).map_or(CLEARLY, |other| {
                score.centidiscs - other.score.centidiscs + if score.is_exact() { ALIKE } else { 0 }
            }))
        };
        let position = self.worse.after(1)?;
        let replies = self.options(position)?;
        if replies.lines.iter().all(|line| line.score.is_exact()) || !(0..BEYOND_DOUBT).contains(&lead(replies)?) {
            return lead(replies);
        }
        let also = replies.lines.iter().take(CONTENDERS).filter_map(|line| line.moves[0].square()).collect();
        lead(self.result(Experiment { position, also, effort: CLOSE_LOOK })?)
    }

    /// Whether a reply is as good as any after the better move too, so that it cannot be blamed on the move played.
    pub fn is_good_anyway(&self, reply: Square) -> bool {
        self.better.reply() == Some(reply)
            || self.leads(reply).and_then(|[_, lead]| lead).is_some_and(|it| it >= -ALIKE)
    }

    /// The share of the loss that goes when some of the discs that the move flips are left as they were.
    pub fn share_of_flips(&self, discs: SquareSet) -> Option<i32> {
        let after = self.worse.after(1)?;
        Some(self.share(self.value(recoloured(after, discs)?)? - self.value(after)?))
    }

    /// The lines of the other moves that regain at least a percentage of the loss.
    fn rivals(&self, share: i32) -> Option<Vec<Trace>> {
        let options = self.options(self.start)?;
        let score = |square: Square| Some(options.line_after(square.into())?.score.centidiscs);
        let (worse, better) = (score(self.worse_move)?, score(self.better_move)?);
        // A short search may see little of the loss, and its noise must not pass for a gain.
        let bar = worse + (better - worse).max(50 * self.loss as i32) * share / 100;
        let is_rival = |line: &&Line| line.score.centidiscs >= bar && line.moves[0] != self.better_move.into();
        Some(options.lines.iter().filter(is_rival).filter_map(|line| Trace::new(self.start, &line.moves)).collect())
    }

    /// Whether a fault goes with the loss. It does not if another move has the same fault, and is nearly as good as
    /// the best all the same.
    pub fn goes_with_loss(&self, has_fault: impl Fn(&Trace) -> bool) -> Option<bool> {
        Some(!self.rivals(75)?.iter().any(has_fault))
    }

    /// Whether the moves on some squares, the better one apart, all regain little of the loss, and there
    /// are several. The point then lies in the better move, and not in anything that sets the move played apart.
    pub fn all_fail(&self, squares: SquareSet) -> Option<bool> {
        let others = (self.start.moves() & squares) - self.worse_move.to_set() - self.better_move.to_set();
        let is_other = |rival: &Trace| rival.first_by(self.mover()).is_some_and(|first| others.contains(first.square));
        Some(others.len() >= 2 && !self.rivals(MUCH)?.iter().any(is_other))
    }

    /// What the opponent brings about after the move played, and after no good move.
    pub fn allowed(&self, find: impl Fn(&Trace, Color) -> Option<Motif>) -> Option<Motif> {
        let happens = |trace: &Trace| find(trace, self.opponent()).is_some();
        let motif = find(&self.worse, self.opponent())?;
        (!happens(&self.better) && self.goes_with_loss(happens)?).then_some(motif)
    }

    /// What the player brings about with every good move, and not with the move played.
    pub fn missed(&self, find: impl Fn(&Trace, Color) -> Option<Motif>) -> Option<Motif> {
        let fails = |trace: &Trace| find(trace, self.mover()).is_none();
        let motif = find(&self.better, self.mover())?;
        (fails(&self.worse) && self.goes_with_loss(fails)?).then_some(motif)
    }

    /// What the better move does for the player, or else what the move played lets the opponent do.
    pub fn missed_or_allowed(
        &self,
        cause: Cause,
        find: impl Fn(&Trace, Color) -> Option<Motif>,
    ) -> Option<Explanation> {
        let missed = self.missed(&find).map(|motif| self.explain(cause, Way::Misses, motif));
        missed.or_else(|| Some(self.explain(cause, Way::Allows, self.allowed(&find)?)))
    }

    /// The position as it would be if the opponent could move twice.
    pub fn second_turn(&self) -> Position {
        self.start.with_turn(self.opponent())
    }

    /// The cause that is a count of moves, in this variant.
    pub fn mobility(&self) -> Cause {
        if self.is_anti() { Cause::AntiMobility } else { Cause::Mobility }
    }

    pub fn explain(&self, cause: Cause, way: Way, motif: Motif) -> Explanation {
        Explanation { cause: Some(cause), ..self.show(way, motif) }
    }

    /// A cause that a count shows, and no one move.
    pub fn count(&self, cause: Cause, tally: LineTally) -> Explanation {
        let (plies, motif) = (usize::from(tally.plies), Motif::new(tally.plies.into(), tally.square, tally.square));
        let counted = Explanation { tally: Some(tally), ..self.explain(cause, Way::Counts, motif) };
        if !tally.counts_moves() {
            return Explanation { marked: tally.marked(&self.worse), ..counted };
        }
        // A later count is made in the line where a side is left short, which is shown up to that point.
        let line = if plies > 1 && plies % 2 == 1 { &self.better } else { &self.worse };
        let moves = line.steps().take(plies.max(2)).map(|step| step.played).collect();
        if tally.follows_loss_of(self.better_move) {
            return Explanation { moves, ..counted };
        }
        let exposure = Exposure::of(self.start, [self.worse_move, self.better_move], Some(cause));
        let discs = exposure.filter(|_| tally.shows_exposure()).map_or(SquareSet::EMPTY, Exposure::discs);
        let squares = tally.marked(line);
        let counted_discs = if let Some(Exposure::Open(_)) = exposure { SquareSet::EMPTY } else { discs };
        let marked = [squares | counted_discs, discs, squares - tally.marked(&self.better)]
            .into_iter()
            .find(|marks| (1..=MOST_MARKS).contains(&marks.len()));
        Explanation { marked: marked.unwrap_or_default(), moves, ..counted }
    }

    /// With no cause to name, the start of the better line is all there is to show.
    pub fn unexplained(&self) -> Explanation {
        self.show(Way::Misses, Motif::new(SHOWN, self.better_move, self.better_move))
    }

    fn show(&self, way: Way, Motif { plies, key, target, marked }: Motif) -> Explanation {
        let line = if way.is_missed() { &self.better } else { &self.worse };
        let moves: Vec<Move> = line.steps().take(plies.clamp(2, SHOWN)).map(|step| step.played).collect();
        let (played, better) = (self.worse_move, self.better_move);
        Explanation { cause: None, played, better, marked, moves, way, key, target, tally: None, also: None }
    }
}
