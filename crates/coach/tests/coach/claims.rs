//! Checks what each idea's sentence says, by playing both lines on the naive grid.

use crate::naive::{Cell, Grid, around, cell, other};
use reversi_coach::{Finding, Idea, Reason};
use reversi_protocol::Line;
use reversi_rules::Goal;

/// A line: each move with the grid before it, and the grid at its end.
struct Played {
    steps: Vec<(Grid, Option<Cell>)>,
    end: Grid,
}

impl Played {
    fn new(reason: &Reason, line: &Line, plies: usize) -> Self {
        let mut played = Self { steps: Vec::new(), end: Grid::parse(&reason.position.to_string()) };
        for name in line.moves.iter().take(plies).map(|played| played.name(reason.position.size())) {
            let at = (name != "pass").then(|| cell(&name));
            let next = played.end.play(at);
            played.steps.push((std::mem::replace(&mut played.end, next), at));
        }
        played
    }

    fn after(&self, plies: usize) -> &Grid {
        self.steps.get(plies).map_or(&self.end, |(grid, _)| grid)
    }

    fn does(&self, side: char, played: Option<Cell>) -> bool {
        self.steps.iter().any(|(grid, at)| grid.turn == side && *at == played)
    }

    fn flips(&self, ply: usize) -> usize {
        let (grid, at) = &self.steps[ply];
        grid.flips(grid.turn, at.unwrap()).len()
    }

    fn placed(&self, side: char) -> usize {
        self.steps.iter().filter(|(grid, at)| grid.turn == side && at.is_some()).count()
    }

    /// Who fills the last of some cells, and where.
    fn last_in(&self, region: &[Cell]) -> Option<(char, Cell)> {
        let last =
            self.steps.iter().rev().find_map(|(grid, at)| Some((grid.turn, at.filter(|at| region.contains(at))?)));
        last.filter(|_| region.iter().all(|&at| self.end.at(at) != '-'))
    }
}

/// Whether a reason's finding is true of its two lines.
pub fn holds(reason: &Reason, finding: Finding) -> bool {
    let size = reason.position.size();
    let lines = [&reason.worse, &reason.better];
    let unfinished =
        lines.map(|line| Played::new(reason, line, usize::MAX)).into_iter().filter(|line| !line.end.is_over());
    let horizon = unfinished.map(|line| line.steps.len()).min().unwrap_or(usize::MAX);
    let [worse, better] = lines.map(|line| Played::new(reason, line, horizon));
    let (start, played, best) = (worse.after(0), worse.steps[0].1.unwrap(), better.steps[0].1.unwrap());
    let (me, them) = (start.turn, other(start.turn));
    let square = cell(&size.name(finding.square));
    let marked: Vec<Cell> = finding.marked.into_iter().map(|at| cell(&size.name(at))).collect();
    let counts = finding.counts.map(|count| count as usize);
    let counted = |measure: &dyn Fn(&Played) -> usize| [measure(&worse), measure(&better)] == counts;
    let (is_more, is_fewer) = (counts[0] > counts[1], counts[0] < counts[1]);

    let is_corner = start.rims(square) == 2 && start.at(square) == '-';
    let touches = is_corner && around(played).contains(&square);
    let only = |one: &Played, other: &Played, side, at| one.does(side, at) && !other.does(side, at);
    let concedes = |side| is_corner && only(&worse, &better, side, Some(square));
    let forgoes = |side| is_corner && only(&better, &worse, side, Some(square));
    let is_offered =
        |line: &Played| line.steps.iter().any(|(grid, _)| grid.turn == them && grid.moves(them).contains(&square));
    let loses_edge = |side| {
        let is_edge = marked.len() == start.width as usize && marked.iter().all(|&at| start.rims(at) > 0);
        let count = |line: &Played| marked.iter().filter(|&&at| line.end.at(at) == side).count();
        is_edge && is_more && worse.end.lasting(&marked, side) >= counts[0] && count(&better) == counts[1]
    };
    let loses_region = |side| {
        let is_closed = marked.iter().flat_map(|&at| around(at)).all(|at| start.at(at) != '-' || marked.contains(&at));
        let is_region = is_closed && marked.len() > 1 && marked.iter().all(|&at| start.at(at) == '-');
        is_region && worse.last_in(&marked) == Some((side, square)) && better.last_in(&marked).unwrap().0 != side
    };
    let frontier = |line: &Played| line.after(1).frontier(me).len();
    let own_moves = |line: &Played| line.after(finding.plies[0]).moves(me).len();
    let is_late = start.cells('-').len() <= 10;

    let is_true = match finding.idea {
        Idea::WipeOut => worse.end.cells(me).is_empty() && !better.end.cells(me).is_empty(),
        Idea::XSquare => touches && start.rims(played) == 0 && concedes(them),
        Idea::CSquare => touches && start.rims(played) == 1 && concedes(them),
        Idea::OpensCorner => touches && is_offered(&worse) && !is_offered(&better),
        Idea::GivesCorner => concedes(them),
        Idea::MissesCorner => best == square && forgoes(me),
        Idea::ForgoesCorner => forgoes(me),
        Idea::Wedge => {
            let (before, at) = &worse.steps[finding.plies[0] - 1];
            let (x, y) = square;
            let sides =
                if y == 0 || y == start.width - 1 { [(x - 1, y), (x + 1, y)] } else { [(x, y - 1), (x, y + 1)] };
            let is_between = start.rims(square) == 1 && sides.iter().all(|&at| before.at(at) == me);
            let stays = (finding.plies[0]..=worse.steps.len()).all(|plies| worse.after(plies).at(square) == them);
            *at == Some(square) && is_between && stays && better.end.at(square) != them
        }
        Idea::WeakensEdge => marked.contains(&played) && loses_edge(them),
        Idea::LosesEdge => loses_edge(them),
        Idea::Parity => loses_region(them),
        Idea::MustPass => only(&worse, &better, me, None),
        Idea::MissesPass => only(&better, &worse, them, None),
        Idea::Greedy => counted(&|line| line.flips(0)) && is_more && frontier(&worse) > frontier(&better) && !is_late,
        Idea::Wall => counted(&frontier) && is_more,
        Idea::FewMoves => finding.plies == [2, 2] && counted(&own_moves) && is_fewer,
        Idea::RunsOutOfMoves => worse.after(finding.plies[0]).turn == me && counted(&own_moves) && is_fewer,
        Idea::FreesOpponent => counted(&|line| line.after(1).moves(them).len()) && is_more,
        Idea::KeySquare => square == best && worse.steps[1].1 == Some(best),
        Idea::TooFewFlips => counted(&|line| line.flips(0)) && is_fewer && is_late,
        Idea::Sweep => worse.steps[1].1 == Some(square) && counted(&|line| line.flips(1)) && is_more && is_late,
        Idea::AntiTakesCorner => played == square && concedes(me),
        Idea::AntiGetsCorner => concedes(me),
        Idea::AntiSparesCorner => forgoes(them),
        Idea::AntiEdge => loses_edge(me),
        Idea::AntiParity => loses_region(me),
        Idea::AntiMissesPass => only(&better, &worse, me, None) && better.placed(me) < worse.placed(me),
        Idea::AntiTooManyFlips => counted(&|line| line.flips(0)) && is_more && is_late,
    };
    let suits_either =
        matches!(finding.idea, Idea::FewMoves | Idea::RunsOutOfMoves | Idea::FreesOpponent | Idea::KeySquare);
    let is_anti = reason.position.variant().goal() == Goal::Fewest;
    is_true && (suits_either || finding.idea.name().starts_with("anti-") == is_anti)
}
