//! What each move meant for the result: accuracy, the key moments, and the mistakes worth practising.

use crate::{Assessment, GameReview, Verdict, report::chances};
use reversi_rules::Color;
use std::cmp::Reverse;

/// The most key moments that a side has, and the most mistakes that a game gives for practice.
const FEW: usize = 3;
/// While neither side leads by more than this many discs, the game is open.
const OPEN: i32 = 10;
/// With this lead, in hundredths of a disc, a disc is worth a quarter of what it is in an even game.
const COMFORTABLE: i32 = 1600;

impl GameReview {
    /// A side's accuracy, from 0 to 100, once it has had a choice. A move that loses nothing earns 100, and every
    /// three discs lost halve that. Each move counts for what was at stake: what a move picked at random would have
    /// thrown away, or what this one did if that is more.
    pub fn accuracy(&self, color: Color) -> Option<u32> {
        const PER_MILLE: [u64; 3] = [1000, 794, 630];
        let (mut earned, mut staked) = (0, 0);
        for (index, assessment) in self.choices(&[color]) {
            let (best, loss) = (assessment.best_score.centidiscs, assessment.loss());
            let worst = assessment.score.centidiscs.min(best - self.work[index].risk as i32);
            // Every choice counts for something, so that a side whose moves were all as good has a figure too.
            let stake = u64::from(worth(best).abs_diff(worth(worst))) + 1;
            earned += stake * (PER_MILLE[loss as usize % 3] >> (loss / 3).min(10));
            staked += stake;
        }
        // Rounding down keeps 100 for a game with no loss at all.
        earned.checked_div(staked * 10).map(|percent| percent as u32)
    }

    /// The indexes of the errors, three at most, that these sides made while the game was still open, in the order
    /// of play. The error that decided the game is among them if it is theirs.
    pub fn moments(&self, sides: &[Color]) -> Vec<usize> {
        self.few_of(self.open_errors(sides))
    }

    /// The indexes of the mistakes and blunders, three at most, that these sides should practise, in the order of
    /// play.
    pub fn mistakes(&self, sides: &[Color]) -> Vec<usize> {
        self.few_of(self.choices(sides).filter(|(_, assessment)| assessment.verdict >= Verdict::Mistake))
    }

    /// The loser's gravest mistake since the game was last level.
    pub(crate) fn deciding_error(&self) -> Option<usize> {
        let winner = self.winner()?;
        let (sides, turn) = ([!winner], self.lead_taken(winner));
        gravest(self.open_errors(&sides).filter(|&(index, error)| index >= turn && error.verdict >= Verdict::Mistake))
    }

    /// The gravest error that these sides made while the game was open.
    pub(crate) fn gravest_error(&self, sides: &[Color]) -> Option<usize> {
        gravest(self.open_errors(sides))
    }

    /// Each move that these sides chose, with its index.
    pub(crate) fn choices(&self, sides: &[Color]) -> impl Iterator<Item = (usize, &Assessment)> {
        let theirs = self.report.assessed().filter(|(_, reviewed, _)| sides.contains(&reviewed.position.turn()));
        theirs.map(|(index, _, assessment)| (index, assessment)).filter(|(_, it)| it.verdict != Verdict::Forced)
    }

    fn open_errors(&self, sides: &[Color]) -> impl Iterator<Item = (usize, &Assessment)> {
        let was_open = |error: &Assessment| error.best_score.discs() >= -OPEN && error.score.discs() <= OPEN;
        self.choices(sides).filter(move |(_, assessment)| !assessment.verdict.is_good() && was_open(assessment))
    }

    fn few_of<'a>(&self, errors: impl Iterator<Item = (usize, &'a Assessment)>) -> Vec<usize> {
        let (mut errors, deciding) = (Vec::from_iter(errors), self.deciding_error());
        errors.sort_by_key(|&(index, error)| Reverse((Some(index) == deciding, gravity(error))));
        let mut few: Vec<usize> = errors.into_iter().take(FEW).map(|(index, _)| index).collect();
        few.sort();
        few
    }
}

fn gravest<'a>(errors: impl Iterator<Item = (usize, &'a Assessment)>) -> Option<usize> {
    errors.min_by_key(|(_, error)| Reverse(gravity(error))).map(|(index, _)| index)
}

/// The chances of winning that an error threw away, and then the discs.
fn gravity(error: &Assessment) -> (i32, u32) {
    (chances(error.best_score) - chances(error.score), error.loss())
}

/// A lead squeezed between -1000 and 1000, so that discs count for most near even.
fn worth(centidiscs: i32) -> i32 {
    1000 * centidiscs / (centidiscs.abs() + COMFORTABLE)
}
