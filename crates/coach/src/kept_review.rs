//! A settled review as it is stored, so that a game keeps its verdicts.

mod packed;

use crate::{
    Assessment, Explanation, GameReview, ReviewedMove,
    game_review::{Stage, Work, unchosen},
};
use reversi_protocol::{Analysis, Certainty, Line, Score};
use reversi_rules::{Game, Move, Position, Symmetry};
use serde::Deserialize;

/// What the engines found. All else is worked out from it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptReview {
    start: Position,
    given: usize,
    moves: Vec<KeptMove>,
    /// The index of each move whose ease is known, with that ease.
    eases: Vec<(u8, u8)>,
}

/// The risk, the best line and that of the move played if it is worse, and the explanation.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
struct KeptMove(u16, Vec<KeptLine>, Option<Explanation>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
struct KeptLine(#[serde(with = "reversi_rules::move_list")] Vec<Move>, i16, Certainty);

impl KeptLine {
    fn new(moves: &[Move], Score { centidiscs, certainty }: Score) -> Self {
        Self(moves.to_vec(), centidiscs as i16, certainty)
    }

    fn line(&self) -> Line {
        Line { moves: self.0.clone(), score: Score { centidiscs: self.1.into(), certainty: self.2 } }
    }
}

impl KeptReview {
    /// The same on a board that has been turned or mirrored.
    pub fn transformed(&self, turn: Symmetry) -> Self {
        let mut turned = Self { start: self.start.transformed(turn), ..self.clone() };
        for KeptMove(_, lines, explanation) in &mut turned.moves {
            lines.iter_mut().flat_map(|line| &mut line.0).for_each(|played| *played = turn.of_move(*played));
            *explanation = explanation.as_ref().map(|explanation| explanation.transformed(turn));
        }
        turned
    }
}

impl GameReview {
    /// What to store, once the review has settled.
    pub fn kept(&self) -> Option<KeptReview> {
        let keep = |(reviewed, work): (&ReviewedMove, &Work)| {
            let (Stage::Settled(explanation), Some(assessment)) = (&work.stage, &reviewed.assessment) else {
                return None;
            };
            let lines = match &assessment.shortfall {
                Some(shortfall) => {
                    [&shortfall.better, &shortfall.worse].map(|line| KeptLine::new(&line.moves, line.score)).into()
                }
                None => vec![KeptLine::new(&[reviewed.square.into()], assessment.score)],
            };
            Some(KeptMove(work.risk as u16, lines, explanation.clone()))
        };
        let moves = self.report.moves.iter().zip(&self.work).map(keep).collect::<Option<_>>()?;
        let eases = (0..).zip(&self.work).filter_map(|(index, work)| Some((index, work.ease?))).collect();
        Some(KeptReview { start: self.report.moves.first()?.position, given: self.given, moves, eases })
            .filter(|_| self.is_settled())
    }

    /// The review that was kept, if it is of the same moves as [`Self::new`] would take.
    pub fn recall(game: &Game, kept: &KeptReview) -> Option<Self> {
        let mut review = Self::new(game);
        let shape = (review.report.moves.first()?.position, review.given, review.work.len());
        if shape != (kept.start, kept.given, kept.moves.len()) {
            return None;
        }
        for (index, KeptMove(risk, lines, explanation)) in kept.moves.iter().enumerate() {
            let ReviewedMove { position, square, assessment } = &mut review.report.moves[index];
            lines.last().filter(|played| played.0.first() == Some(&Move::Place(*square)))?;
            let analysis = Analysis { lines: lines.iter().map(KeptLine::line).collect(), ..Analysis::default() };
            let found = Assessment::new(*position, *square, &analysis)?;
            *assessment = Some(if index < kept.given { unchosen(*square, &found) } else { found });
            review.work[index] =
                Work { stage: Stage::Settled(explanation.clone()), risk: (*risk).into(), ..Work::default() };
        }
        for &(index, ease) in &kept.eases {
            review.work.get_mut(usize::from(index))?.ease = Some(ease);
        }
        Some(review)
    }
}
