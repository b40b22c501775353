//! Shares a live analysis among several engines, by asking each about the position after one move.
//!
//! The work goes in passes, as one engine's does. No engine waits for a pass to end: it goes on to the next, where
//! it prefers the moves that it had before, since its hash table knows them.

use reversi_protocol::{Analysis, Certainty, Effort, Line, Score, Task};
use reversi_rules::{Move, Position, Symmetry};
use std::cmp::Reverse;

/// The first pass gives values at once.
const FIRST_DEPTH: u8 = 7;

/// After that, shallower passes than this take less time than their messages.
const SECOND_DEPTH: u8 = 11;

/// A search that would come this near to the end is slower than one that reaches it.
const SOLVER_LEAD: u8 = 10;

/// From this many empties, proving every move takes long enough that probable scores are worth having first.
const SLOW_PROOF_EMPTIES: u8 = 22;

/// One move in one pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Portion {
    branch: usize,
    pass: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedAnalysis {
    position: Position,
    passes: Vec<Pass>,
    branches: Vec<Branch>,
    nodes: u64,
}

/// What to ask of the position after each move.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pass {
    Whole(Effort),
    /// A search to the end, left as soon as it has a probable score.
    UntilProbable,
}

/// A move, which stands for its mirror images too.
#[derive(Clone, Debug, PartialEq)]
struct Branch {
    played: Move,
    after: Position,
    /// Its line and that line's depth, from each pass so far.
    found: Vec<(Line, u8)>,
    /// The engine that had it last, and how many positions that took.
    last_search: Option<(usize, u64)>,
    is_taken: bool,
}

impl SharedAnalysis {
    /// Starts on a position that has a move. It deepens until the game is solved.
    pub fn new(position: Position) -> Self {
        let empties = position.empties().len().saturating_sub(1) as u8;
        let depths = (FIRST_DEPTH..=empties.saturating_sub(SOLVER_LEAD)).filter(|depth| depth % 2 == empties % 2);
        let depths = depths.enumerate().filter(|&(pass, depth)| pass == 0 || depth >= SECOND_DEPTH);
        let estimates = depths.map(|(_, depth)| Pass::Whole(Effort { depth, exact_empties: 0 }));
        let probable = (empties >= SLOW_PROOF_EMPTIES).then_some(Pass::UntilProbable);
        let passes = estimates.chain(probable).chain([Pass::Whole(Effort::UNLIMITED)]).collect();
        let mut branches: Vec<Branch> = Vec::new();
        for (played, after) in outcomes(position) {
            if branches.iter().all(|branch| branch.image_in(position, played).is_none()) {
                branches.push(Branch { played, after, found: Vec::new(), last_search: None, is_taken: false });
            }
        }
        Self { position, passes, branches, nodes: 0 }
    }

    /// Work for an idle engine, if there is any that no other has.
    pub fn next_task(&mut self, engine: usize) -> Option<(Portion, Task)> {
        let open = self.branches.iter_mut().enumerate();
        let open = open.filter(|(_, branch)| !branch.is_taken && branch.found.len() < self.passes.len());
        // An engine takes its own moves the dearest first, so that what another may take over at the end is small.
        let (index, branch) = open.min_by_key(|(_, branch)| {
            let (last_engine, nodes) = branch.last_search.unwrap_or((engine, 0));
            (branch.found.len(), last_engine != engine, Reverse(nodes))
        })?;
        branch.is_taken = true;
        let portion = Portion { branch: index, pass: branch.found.len() };
        let (effort, stream) = match self.passes[portion.pass] {
            Pass::Whole(effort) => (effort, false),
            Pass::UntilProbable => (Effort::UNLIMITED, true),
        };
        Some((
            portion,
            Task::Analyse { position: branch.after, also: Default::default(), effort, budget: None, stream },
        ))
    }

    /// Whether an analysis that is still deepening is all that its share needs.
    pub fn is_enough(progress: &Analysis) -> bool {
        progress.lines.first().is_some_and(|line| line.score.certainty >= Certainty::Probable)
    }

    /// Takes an engine's analysis of the position after a move.
    pub fn answer(&mut self, portion: Portion, engine: usize, analysis: &Analysis) {
        let branch = &mut self.branches[portion.branch];
        let (replies, score) = match analysis.lines.first() {
            Some(reply) => (&reply.moves[..], reply.score),
            None => (&[][..], Score::exact(branch.after.final_score())),
        };
        branch.found.push((Line { moves: [&[branch.played], replies].concat(), score: -score }, analysis.depth + 1));
        (branch.last_search, branch.is_taken) = (Some((engine, analysis.nodes)), false);
        self.nodes += analysis.nodes;
    }

    /// Whether every pass is done.
    pub fn is_complete(&self) -> bool {
        self.branches.iter().all(|branch| branch.found.len() == self.passes.len())
    }

    /// The last pass that every move has been through.
    pub fn analysis(&self) -> Option<Analysis> {
        let pass = self.branches.iter().map(|branch| branch.found.len()).min()?.checked_sub(1)?;
        let line_of = |(played, _)| {
            self.branches.iter().find_map(|branch| {
                let (symmetry, (line, _)) = (branch.image_in(self.position, played)?, &branch.found[pass]);
                Some(Line { moves: line.moves.iter().map(|&played| symmetry.of_move(played)).collect(), ..*line })
            })
        };
        let mut lines: Vec<Line> = outcomes(self.position).filter_map(line_of).collect();
        lines.sort_by_key(|line| -line.score.centidiscs);
        // One move may be proven before the rest, but the scores are shown together, as of one kind.
        let certainty = lines.iter().map(|line| line.score.certainty).min()?;
        lines.iter_mut().for_each(|line| line.score.certainty = certainty);
        let depth = self.branches.iter().map(|branch| branch.found[pass].1).max()?;
        Some(Analysis { lines, depth, nodes: self.nodes })
    }
}

impl Branch {
    /// The symmetry of `position` that takes this move to `other`, if it has one.
    fn image_in(&self, position: Position, other: Move) -> Option<Symmetry> {
        let board = position.board();
        Symmetry::ALL.into_iter().find(|&turn| board.transformed(turn) == board && turn.of_move(self.played) == other)
    }
}

/// Each legal move, and the position after it.
fn outcomes(position: Position) -> impl Iterator<Item = (Move, Position)> {
    position.moves().into_iter().filter_map(move |square| Some((square.into(), position.play(square).ok()?)))
}
