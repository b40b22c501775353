//! Whose clock runs.

use crate::{Effect, Phase, Play};
use reversi_rules::Color;

impl Play {
    /// Whose time is running. The clock starts with a person's first move. It rests during a pass, during the pause before the
    /// computer's reply, while the engine may be fetching its files, and after the end.
    pub fn on_the_clock(&self) -> Option<Color> {
        let seated = &self.seated;
        let has_time = seated.clock().is_some_and(|clock| !clock.has_fallen());
        let is_awaited = match self.phase() {
            Phase::Deciding => true,
            Phase::Thinking => {
                self.turn.asking && !self.turn.pausing && self.loaded == Some(seated.position().variant())
            }
            Phase::Passing | Phase::Stalled | Phase::Over(_) => false,
        };
        (has_time && is_awaited && seated.has_started() && !seated.is_finished()).then(|| seated.position().turn())
    }

    pub(super) fn tick(&mut self, milliseconds: u32) -> Vec<Effect> {
        let Some(color) = self.on_the_clock() else { return Vec::new() };
        self.seated.charge(color, milliseconds);
        if self.seated.is_finished() { self.after_step() } else { vec![Effect::Save] }
    }
}
