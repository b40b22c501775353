//! What a player can count in two lines, and find different.

use crate::{
    contrast::Contrast,
    geometry::{edges, edges_through, empty_corners, hole, safe_moves},
    names::{edge_name, goal_name, square_list, who},
    trace::Trace,
};
use reversi_rules::{Color, Position, Square, SquareSet, Symmetry};
use reversi_text::Catalogue;
use serde::{Deserialize, Serialize};

/// More marks than this are not counted, and hide the board.
pub(crate) const MOST_MARKS: u32 = 10;
/// A side with no more moves than this is short of them.
const SHORT: u8 = 5;

/// One thing, counted at the same point of the line after a worse move and of the line after a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineTally {
    /// What is counted.
    pub counted: Tallied,
    /// After how many moves it shows, passes included.
    pub plies: u8,
    /// The count in the worse line and in the better one.
    pub counts: [u8; 2],
    /// The corner, a square of the edge or the hole, or else the last move before the count in the worse line.
    pub square: Square,
}

/// What a [`LineTally`] counts. The "player" is the side that chooses between the two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tallied {
    /// The moves of the side whose turn it is.
    Moves,
    /// Those of them that risk no corner or, in Anti-Reversi, take none and flip nothing on an edge.
    SafeMoves,
    /// Whether the player ends the line with a corner.
    OwnCorner,
    /// Whether the opponent does.
    OpponentsCorner,
    /// The player's discs on one edge, at the end of the game.
    EdgeDiscs,
    /// The discs that the player places before the game ends, which differ by passes.
    Turns,
    /// The squares of one hole that the player fills.
    HoleSquares,
}

impl Tallied {
    /// Every kind, in the order of the enum.
    pub(crate) const ALL: [Self; 7] = [
        Self::Moves,
        Self::SafeMoves,
        Self::OwnCorner,
        Self::OpponentsCorner,
        Self::EdgeDiscs,
        Self::Turns,
        Self::HoleSquares,
    ];
}

impl Contrast {
    /// By how much the better line's count is better for the player, if more of it helps the side that wants discs.
    fn gain(&self, [worse, better]: [u32; 2]) -> i32 {
        (better as i32 - worse as i32) * if self.is_anti() { -1 } else { 1 }
    }

    /// The moves of the side to move after so many, if the worse line leaves the player clearly worse off.
    pub fn moves_tally(&self, counted: Tallied, plies: usize) -> Option<LineTally> {
        let counts = self.after(plies, |position| counted_moves(counted, position).len())?;
        let [more, fewer] = if plies % 2 == 1 { counts } else { [counts[1], counts[0]] };
        let square = self.worse.steps().nth(plies - 1)?.played.square()?;
        let gap = more.saturating_sub(fewer);
        // Two moves in twelve are no reason, and a grave loss needs a wider gap than a slight one.
        let is_wide = gap >= 2 && 4 * more >= 5 * fewer && (5 * gap >= self.loss || 2 * more >= 3 * fewer);
        is_wide.then(|| LineTally::new(counted, plies, counts, square))
    }

    /// The clearest count of moves within so many. The sooner it shows, and the simpler it is to make, the clearer.
    pub fn clearest_moves(&self, within: usize) -> Option<LineTally> {
        self.clearest_moves_of(within, LineTally::is_easy)
    }

    /// The same, among the counts that fit.
    pub fn clearest_moves_of(&self, within: usize, fits: impl Fn(LineTally) -> bool) -> Option<LineTally> {
        // A count is no reason if the other side's, one move on or back, makes up for it.
        let is_fair = |tally: &LineTally| {
            let (plies, gap) = (usize::from(tally.plies), i32::from(tally.counts[0].abs_diff(tally.counts[1])));
            let other = if plies == 1 { 2 } else { plies - 1 };
            let counts = self.after(other, |position| counted_moves(tally.counted, position).len() as i32);
            counts.is_none_or(|[worse, better]| gap > if other % 2 == 1 { better - worse } else { worse - better })
        };
        // Nor is one that the side's next turns undo, unless it is left short.
        let lasts = |tally: &LineTally| {
            let gap = |plies| self.after(plies, |it| tally.moves_in(it).len() as i32).map_or(0, |[a, b]| a - b);
            let plies = usize::from(tally.plies);
            plies == 1 || tally.fewer() <= SHORT || gap(plies) * (gap(plies + 2) + gap(plies + 4)) >= 0
        };
        // More replies matter less if the one that is played was there anyway.
        let is_reply_old = self.worse.reply().zip(self.better.after(1)).is_some_and(|(at, it)| it.moves().contains(at));
        let kinds = (1..=within).flat_map(|plies| [Tallied::Moves, Tallied::SafeMoves].map(|counted| (counted, plies)));
        kinds
            .filter_map(|(counted, plies)| self.moves_tally(counted, plies))
            .filter(|&it| fits(it) && is_fair(&it) && lasts(&it))
            .min_by_key(|tally| {
                let [one, other] = tally.counts.map(i32::from);
                let next = if is_reply_old && tally.shows_exposure() && tally.fewer() <= SHORT { 12 } else { 8 };
                let weight = [12, next, 5, 5][usize::from(tally.plies - 1).min(3)]
                    * if tally.counted == Tallied::Moves { 3 } else { 2 };
                -weight * 100 * (one - other).abs() / (one.max(other) + 4)
            })
    }

    /// The first of some corners that changes hands between the lines, unless it is traded for another.
    pub fn corner_tally(&self, among: SquareSet) -> Option<LineTally> {
        let held = |color, squares: SquareSet| self.both(|trace| (trace.end().discs(color) & squares).len());
        let corners = empty_corners(self.start);
        if self.gain(held(self.mover(), corners)) <= self.gain(held(self.opponent(), corners)) {
            return None;
        }
        let sides = [(Tallied::OwnCorner, self.mover(), 1), (Tallied::OpponentsCorner, self.opponent(), -1)];
        let changes = (corners & among).into_iter().flat_map(|corner| {
            sides.map(|(counted, color, sign)| {
                let counts = Some(held(color, corner.to_set())).filter(|&counts| sign * self.gain(counts) > 0)?;
                let ply = self.worse.plays(color, corner).or(self.better.plays(color, corner))?;
                Some(LineTally::new(counted, ply, counts, corner))
            })
        });
        changes.flatten().min_by_key(|tally| tally.plies)
    }

    /// By how many discs on an edge the better line ends better off, unless the other edges pay back most of that.
    pub fn edge_gain(&self, edge: SquareSet) -> i32 {
        let [here, overall] = [edge, self.size().edges()].map(|squares| self.gain(self.held(squares)));
        if 2 * overall >= here { here } else { 0 }
    }

    fn held(&self, squares: SquareSet) -> [u32; 2] {
        self.both(|trace| (trace.end().discs(self.mover()) & squares).len())
    }

    /// Of the edges beside some squares, the one whose discs differ most at the end of the game, if by two or more and
    /// by a third of the loss. A disc that changes sides moves the margin by two.
    fn edge_tally(&self, near: SquareSet) -> Option<LineTally> {
        let edges = edges(self.size()).into_iter().filter(|&edge| !(edge & near).is_empty());
        let (edge, gain) = edges.map(|edge| (edge, self.edge_gain(edge))).max_by_key(|&(_, gain)| gain)?;
        let square = (edge - self.size().corners()).first()?;
        (self.is_played_out() && gain >= 2 && 6 * gain >= self.loss as i32)
            .then(|| LineTally::new(Tallied::EdgeDiscs, self.better.plies(), self.held(edge), square))
    }

    /// The player's share of the small hole that holds a square, if the better line changes it for the better.
    pub fn hole_tally(&self, square: Square) -> Option<LineTally> {
        let hole = Some(hole(self.start, square)).filter(|hole| (2..=5).contains(&hole.len()))?;
        let filled = |line: &Trace| line.placings_by(self.mover()).filter(|it| hole.contains(it.square)).count() as u32;
        (self.is_played_out() && self.gain(self.both(filled)) > 0)
            .then(|| LineTally::new(Tallied::HoleSquares, self.better.plies(), self.both(filled), square))
    }

    /// The player's turns, if passes make them differ by the end of the game.
    fn turns_tally(&self) -> Option<LineTally> {
        let counts = self.both(|trace| trace.placings_by(self.mover()).count() as u32);
        let passes = |trace: &Trace| Color::ALL.into_iter().any(|color| trace.passes(color).is_some());
        // One turn among many is no reason for a grave loss.
        let is_wide = self.gain(counts) * 8 >= self.loss.min(self.start.empties().len()) as i32;
        (self.is_played_out() && is_wide && self.both(passes).contains(&true))
            .then(|| LineTally::new(Tallied::Turns, self.better.plies(), counts, self.worse_move))
    }

    /// The largest difference that shows at the end of the game. One beside the two moves comes first.
    pub fn final_tally(&self) -> Option<LineTally> {
        self.final_tally_near(self.worse_move.to_set() | self.better_move.to_set())
            .or(self.final_tally_near(self.size().squares()))
            .or(self.hole_tally(self.worse_move))
            .or(self.hole_tally(self.better_move))
    }

    /// The same, of the corners and edges beside some squares.
    pub fn final_tally_near(&self, squares: SquareSet) -> Option<LineTally> {
        let near = squares.grown();
        let edge = self.edge_tally(near);
        let whole_edge = edge.filter(|edge| edge.counts[0].abs_diff(edge.counts[1]) >= 4);
        whole_edge.or(self.corner_tally(near.grown())).or(edge).or(self.turns_tally()).filter(|_| self.is_played_out())
    }
}

fn counted_moves(counted: Tallied, position: Position) -> SquareSet {
    if counted == Tallied::SafeMoves { safe_moves(position) } else { position.moves() }
}

impl LineTally {
    fn new(counted: Tallied, plies: usize, counts: [u32; 2], square: Square) -> Self {
        Self { counted, plies: plies as u8, counts: counts.map(|count| count as u8), square }
    }

    pub(crate) fn transformed(self, turn: Symmetry) -> Self {
        Self { square: turn.square(self.square), ..self }
    }

    /// Whether the counts are far enough apart to be worth a sentence beside another.
    pub(crate) fn is_striking(self) -> bool {
        self.more() >= self.fewer() + 3 || self.more() >= 2 * self.fewer()
    }

    /// The moves of a position that it would count.
    pub(crate) fn moves_in(self, position: Position) -> SquareSet {
        counted_moves(self.counted, position)
    }

    /// Whether a player can make a count of moves. The longer it takes to show, and the harder its moves are to tell
    /// from the others, the fewer they must be.
    pub(crate) fn is_easy(self) -> bool {
        u32::from(self.fewer())
            <= match (self.counted, self.plies) {
                (Tallied::SafeMoves, 1 | 2) => 3,
                (Tallied::SafeMoves, _) => 2,
                (_, 1) => u32::MAX,
                (_, 2) => MOST_MARKS,
                _ => SHORT.into(),
            }
    }

    /// Whether it comes so soon that the discs of the first move explain it.
    pub(crate) fn shows_exposure(self) -> bool {
        self.counted == Tallied::Moves && self.plies <= 2
    }

    /// Whether it counts the player's moves just after the opponent has taken a square.
    pub(crate) fn follows_loss_of(self, square: Square) -> bool {
        (self.counted, self.plies, self.square) == (Tallied::Moves, 2, square)
    }

    /// Whether one count is half as much again as the other.
    pub(crate) fn is_lopsided(self) -> bool {
        2 * self.more() >= 3 * self.fewer()
    }

    pub(crate) fn counts_moves(self) -> bool {
        matches!(self.counted, Tallied::Moves | Tallied::SafeMoves)
    }

    /// The squares that are counted in one of the two lines.
    pub(crate) fn marked(self, line: &Trace) -> SquareSet {
        match self.counted {
            Tallied::Moves | Tallied::SafeMoves => {
                line.after(self.plies.into()).map_or(SquareSet::EMPTY, |position| counted_moves(self.counted, position))
            }
            Tallied::OwnCorner | Tallied::OpponentsCorner => self.square.to_set(),
            Tallied::EdgeDiscs => edges_through(line.end().size(), self.square).next().unwrap_or_default(),
            Tallied::HoleSquares => line.after(0).map_or(SquareSet::EMPTY, |start| hole(start, self.square)),
            Tallied::Turns => SquareSet::EMPTY,
        }
    }

    /// Sets the two counts side by side. `is_own` says it to the player, and not of them.
    pub(crate) fn sentence(
        self,
        position: Position,
        moves: [Square; 2],
        is_own: bool,
        catalogue: &Catalogue,
    ) -> String {
        let size = position.size();
        let when = match self.plies {
            1 => "reply",
            _ if self.follows_loss_of(moves[1]) => "taken",
            2 if self.square != moves[1] => "next",
            _ => "later",
        };
        let (what, how) = match self.counted {
            Tallied::Moves => ("moves", when),
            Tallied::SafeMoves => ("safe", when),
            Tallied::OwnCorner => ("own-corner", goal_name(position)),
            Tallied::OpponentsCorner => ("other-corner", goal_name(position)),
            Tallied::EdgeDiscs => ("edge", goal_name(position)),
            Tallied::Turns => ("turns", goal_name(position)),
            Tallied::HoleSquares => ("hole", goal_name(position)),
        };
        let ([played, better], mover, side) =
            (moves.map(|square| size.name(square)), position.turn(), self.side(position));
        let [roomy, cramped] = if side == mover { [&better, &played] } else { [&played, &better] };
        catalogue.fill(
            &format!("tally-{what}-{how}"),
            &[
                ("played", &played),
                ("better", &better),
                ("roomy", roomy),
                ("cramped", cramped),
                ("square", &size.name(self.square)),
                ("squares", &square_list(hole(position, self.square), size, catalogue)),
                ("edge", &edge_name(edges_through(size, self.square).next().unwrap_or_default(), size)),
                ("mover", &mover),
                ("opponent", &!mover),
                ("side", &side),
                ("who", &who(is_own && (side == mover || self.plies == 1))),
                ("more", &self.more()),
                ("fewer", &self.fewer()),
            ],
        )
    }

    /// The side whose moves or discs are counted, in lines that start from a position.
    pub(crate) fn side(self, start: Position) -> Color {
        if self.counts_moves() && self.plies % 2 == 1 { !start.turn() } else { start.turn() }
    }

    pub(crate) fn more(self) -> u8 {
        self.counts[0].max(self.counts[1])
    }

    pub(crate) fn fewer(self) -> u8 {
        self.counts[0].min(self.counts[1])
    }
}
