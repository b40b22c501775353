//! "Show why" and "Better line": a few moves, each with a sentence, and then what was gained.

use crate::{
    Explanation, LineTally, Shortfall, Tallied, Way,
    contrast::Contrast,
    geometry::{captured, corner_beside, hole, is_anti, open_corners, out_of_turn, safe_moves, wedged_between},
    names::safe_move_gloss,
    trace::Trace,
};
use reversi_rules::{Move, Position, Square, SquareSet};
use reversi_text::Catalogue;

/// How many moves are played where nothing asks for more, or for fewer.
const USUAL: usize = 4;
/// More moves than this are too many to follow.
const LONGEST: usize = 8;
/// With more empty squares than this, the count of discs says little.
const LAST_MOVES: u32 = 12;

/// One of the two lines of a [`Shortfall`], as far as it takes to see the difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    /// The moves, from the position before the error. There is at least one.
    pub beats: Vec<Beat>,
    /// The squares that the [closing](Self::closing) is about.
    pub marked: SquareSet,
    /// Whether the line starts with the better move, and not with the move played.
    pub is_better: bool,
    shortfall: Shortfall,
    /// The move played and the better one.
    moves: [Square; 2],
    gain: Gain,
}

/// What a line shows of the difference between the two moves.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Gain {
    Count(LineTally),
    Cause(Explanation),
    Unseen,
}

/// One move of a [`Narration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// The position before it.
    pub before: Position,
    /// The move, which may be a pass.
    pub played: Move,
    /// The position after it.
    pub after: Position,
}

impl Narration {
    /// The line after the move played.
    pub fn why(shortfall: &Shortfall, explanation: Option<&Explanation>) -> Option<Self> {
        Self::new(shortfall, explanation, false)
    }

    /// The line after the better move.
    pub fn better(shortfall: &Shortfall, explanation: Option<&Explanation>) -> Option<Self> {
        Self::new(shortfall, explanation, true)
    }

    fn new(shortfall: &Shortfall, explanation: Option<&Explanation>, is_better: bool) -> Option<Self> {
        let lines =
            Contrast::new(shortfall.position, &shortfall.worse.moves, &shortfall.better.moves, shortfall.loss())?;
        let line = if is_better { &lines.better } else { &lines.worse };
        let shown = explanation.filter(|it| it.cause.is_some() && it.shows_better() == is_better);
        // An explanation may show a reply that is as good as the line's own, which the line's counts are not about.
        let strays =
            |it: &&Explanation| !line.steps().map(|step| step.played).take(it.moves.len()).eq(it.moves.clone());
        let aside = shown.filter(strays).filter(|it| it.way != Way::Counts);
        let near_corner = || lines.corner_tally(lines.size().corners()).filter(|it| usize::from(it.plies) <= LONGEST);
        let any_count = || lines.final_tally().or_else(|| lines.clearest_moves(USUAL)).filter(|_| shown.is_none());
        let tally =
            explanation.and_then(|it| it.tally).or_else(near_corner).or_else(any_count).filter(|_| aside.is_none());
        let plies = match (tally.map(|it| usize::from(it.plies)).filter(|&plies| plies <= LONGEST), shown) {
            _ if line.end().is_over() && line.plies() <= LONGEST => line.plies(),
            (Some(plies), _) => plies.max(shown.map_or(2, |it| it.moves.len())),
            (None, Some(shown)) => shown.moves.len(),
            (None, None) => USUAL,
        };
        let beats = match aside {
            Some(aside) => beats(&Trace::new(shortfall.position, &aside.moves)?, LONGEST),
            None => beats(line, plies),
        };
        let (gain, marked) = match (tally, shown) {
            // Moves are marked only on the board where they can be counted.
            (Some(tally), _) if tally.counts_moves() && usize::from(tally.plies) != plies => {
                (Gain::Count(tally), SquareSet::EMPTY)
            }
            (Some(tally), _) => (Gain::Count(tally), tally.marked(line)),
            (None, Some(shown)) => {
                (Gain::Cause(Explanation { also: None, tally: None, ..shown.clone() }), shown.marked)
            }
            (None, None) => (Gain::Unseen, SquareSet::EMPTY),
        };
        Some(Self {
            beats,
            marked,
            is_better,
            shortfall: shortfall.clone(),
            moves: [lines.worse_move, lines.better_move],
            gain,
        })
    }

    /// What the better move gained, and what that is worth. `is_own` says it to the side that erred, and not of it.
    pub fn closing(&self, is_own: bool, catalogue: &Catalogue) -> String {
        let (start, worth) = (self.shortfall.position, self.worth(catalogue));
        let gain = match &self.gain {
            Gain::Count(tally) => {
                let gloss = (tally.counted == Tallied::SafeMoves).then(|| safe_move_gloss(start, catalogue));
                catalogue.sentences([tally.sentence(start, self.moves, is_own, catalogue), gloss.unwrap_or_default()])
            }
            Gain::Cause(explanation) if is_own => explanation.sentence(start, catalogue),
            Gain::Cause(explanation) => explanation.sentence_about(start, catalogue),
            Gain::Unseen => return worth,
        };
        catalogue.sentences([gain, worth])
    }

    /// The result that the line leads to. Where the discs on the board say otherwise, it says that they mislead.
    fn worth(&self, catalogue: &Catalogue) -> String {
        let Shortfall { position: start, worse, better } = &self.shortfall;
        let end = self.beats.last().map_or(*start, |beat| beat.after);
        let lead = end.discs(start.turn()).len() as i32 - end.discs(!start.turn()).len() as i32;
        let misleads =
            !is_anti(end) && end.empties().len() > LAST_MOVES && if self.is_better { lead < -1 } else { lead > 4 };
        let [played, better_move] = self.moves.map(|square| start.size().name(square));
        if worse.score.is_exact() && better.score.is_exact() {
            let [worse, better] = [worse, better].map(|line| line.score.discs());
            let result = |margin| match margin {
                0 => "draw",
                1.. => "win",
                _ => "loss",
            };
            return catalogue.fill(
                "closing-solved",
                &[
                    ("played", &played),
                    ("better", &better_move),
                    ("result", &result(better)),
                    ("margin", &better.abs()),
                    ("worse-result", &result(worse)),
                    ("worse-margin", &worse.abs()),
                ],
            );
        }
        let key = match (self.is_better, misleads) {
            (true, true) => "closing-behind",
            (true, false) => "closing-gained",
            (false, true) => "closing-ahead",
            (false, false) => "closing-lost",
        };
        let values = [("played", &played as _), ("better", &better_move as _), ("count", &self.shortfall.loss() as _)];
        catalogue.fill(key, &values)
    }
}

fn beats(line: &Trace, plies: usize) -> Vec<Beat> {
    let steps = line.steps().take(plies);
    steps
        .filter_map(|step| Some(Beat { before: step.before, played: step.played, after: line.after(step.ply)? }))
        .collect()
}

impl Beat {
    /// What the move does.
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        let ((key, marked), size) = (self.event(), self.before.size());
        let [name, target] =
            [self.played.square(), marked.first()].map(|at| at.map(|at| size.name(at)).unwrap_or_default());
        let [color, other] = [self.before, self.after].map(|position| position.turn());
        let values = [("move", &name as _), ("target", &target as _), ("color", &color as _), ("other", &other as _)];
        catalogue.count(key, marked.len(), &values)
    }

    /// The squares that the sentence is about, once the move is on the board.
    pub fn marked(&self) -> SquareSet {
        self.event().1
    }

    /// The entry for the most striking thing that the move does, and the squares that it names or counts.
    fn event(&self) -> (&'static str, SquareSet) {
        let Self { before, after, .. } = *self;
        let Some(square) = self.played.square() else { return ("beat-pass", SquareSet::EMPTY) };
        let (is_anti, is_late) = (is_anti(before), before.empties().len() <= LAST_MOVES);
        let opened = open_corners(after) - open_corners(out_of_turn(before));
        let threatened = open_corners(out_of_turn(after)) - open_corners(before);
        let (along_edge, flips) = (captured(before, square), before.flips(square));
        match () {
            () if after.is_over() => ("beat-ends", flips),
            () if before.size().corners().contains(square) => ("beat-corner", square.to_set()),
            () if !is_anti && !opened.is_empty() => ("beat-opens-corner", opened),
            () if !along_edge.is_empty() => ("beat-along-edge", along_edge),
            () if !is_anti && !threatened.is_empty() => ("beat-threatens-corner", threatened),
            () if !is_anti && let Some(neighbours) = wedged_between(before, square) => ("beat-wedge", neighbours),
            () if hole(before, square).len() == 1 && is_late => ("beat-fills-hole", flips),
            () if is_late || after.must_pass() => ("beat-flips", flips),
            () if is_anti && safe_moves(after).is_empty() => ("beat-no-harmless", after.moves()),
            () if is_anti && safe_moves(after).len() <= 2 => ("beat-harmless", safe_moves(after)),
            () if !is_anti && let Some(corner) = corner_beside(before, square) => {
                ("beat-beside-corner", corner.to_set())
            }
            () if safe_moves(after).is_empty() => ("beat-no-safe", after.moves()),
            () => ("beat-moves", after.moves()),
        }
    }
}
