use reversi_protocol::Score;

/// How good a move was, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// There was no other move.
    Forced,
    /// It loses nothing.
    Best,
    /// It loses a disc or two, and keeps the result.
    Good,
    /// It loses 3 to 5 discs, and keeps the result.
    Inaccuracy,
    /// It loses 6 discs or more, or changes the result.
    Mistake,
    /// It does both, or loses 12 discs in a game that was still open.
    Blunder,
}

/// An estimate nearer to even than this says nothing about who will win.
const UNCLEAR: i32 = 2;
/// With this margin the game is settled, and a few discs more or less are no drama.
const SETTLED: i32 = 16;
/// Two estimates that differ by less than this, in hundredths of a disc, are too often in the wrong order.
const UNCERTAINTY: i32 = 250;

impl Verdict {
    /// Judges a move by its score and the best move's.
    pub fn of(played: Score, best: Score) -> Self {
        let stays_settled = played.discs() >= SETTLED || best.discs() <= -SETTLED;
        match (loss(played, best), changes_result(played, best)) {
            (0, _) => Self::Best,
            (6.., true) => Self::Blunder,
            (12.., _) if !stays_settled => Self::Blunder,
            (6.., _) | (_, true) => Self::Mistake,
            (3.., _) => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// Whether the move is about as good as the best, so that "Try again" accepts it.
    pub fn is_good(self) -> bool {
        self <= Self::Good
    }

    /// Its name in commands and in the catalogue.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The discs lost, as the difference of the two scores that a player is shown.
pub(crate) fn loss(played: Score, best: Score) -> u32 {
    (best.discs() - played.discs()).max(0) as u32
}

/// Whether one score beats another by more than the engine's own uncertainty.
pub(crate) fn is_clearly_better(better: Score, worse: Score) -> bool {
    let least_gap = if better.is_exact() && worse.is_exact() { 1 } else { UNCERTAINTY };
    better.centidiscs - worse.centidiscs >= least_gap
}

/// Whether a win became a draw or a loss, or a draw a loss.
pub(crate) fn changes_result(played: Score, best: Score) -> bool {
    if played.is_exact() && best.is_exact() {
        played.discs().signum() < best.discs().signum()
    } else {
        best.discs() >= UNCLEAR && played.discs() <= -UNCLEAR
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use reversi_protocol::Certainty;

    #[test]
    fn discs_and_the_result_both_count() {
        for (played, best, verdict) in [
            (4, 4, Verdict::Best),
            (2, 4, Verdict::Good),
            (0, 2, Verdict::Mistake),
            (-8, -4, Verdict::Inaccuracy),
            (4, 10, Verdict::Mistake),
            (-2, 4, Verdict::Blunder),
            (-16, -2, Verdict::Blunder),
            (20, 40, Verdict::Mistake),
            (-50, -20, Verdict::Mistake),
        ] {
            assert_eq!(Verdict::of(Score::exact(played), Score::exact(best)), verdict, "{best} to {played}");
        }
    }

    #[test]
    fn an_estimate_that_crosses_zero_changes_no_result() {
        let estimate = |centidiscs| Score { centidiscs, certainty: Certainty::Estimate };
        assert_eq!(Verdict::of(estimate(-90), estimate(110)), Verdict::Good);
        assert_eq!(Verdict::of(estimate(-210), estimate(220)), Verdict::Mistake);
    }
}
