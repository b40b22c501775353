//! An error is *spoilt* once the player has tried it, or been shown its answer. Solving it then is no proof of having
//! learnt it, so Learn does not hear of that.

use crate::{Focus, Mode, Retry, Study};

impl Study {
    /// A second chance at the reviewed move at an index, if that was an error.
    pub(crate) fn second_chance(&self, index: usize) -> Option<Retry> {
        Retry::new(self.review.as_ref()?, index, !self.spoilt.contains(&index))
    }

    /// Remembers the errors that the screen gives away, and says whether any is new.
    pub(crate) fn note_spoilt(&mut self) -> bool {
        let Some(reviewing) = &self.review else { return false };
        let is_told = match &self.retry {
            Some(retry) => retry.guess().is_some() || retry.is_given_up,
            None => self.focus() != Focus::Game && (self.mode == Mode::Review || self.is_together),
        };
        let told = self.reviewed_move().filter(|_| is_told).map(|(index, _)| index);
        let is_scored = self.is_analysing() && !self.values.analysis.lines.is_empty();
        let scored = is_scored.then(|| self.studied.game.position());
        let errors = reviewing.report().assessed().filter(|(_, _, assessment)| !assessment.verdict.is_good());
        let shown = errors.filter(|&(index, error, _)| told == Some(index) || scored == Some(error.position));
        let before = self.spoilt.len();
        self.spoilt.extend(shown.map(|(index, ..)| index));
        self.spoilt.len() > before
    }
}
