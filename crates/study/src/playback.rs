//! Plays out the line after an error, or after the better move, one move at a time and then its conclusion.

use crate::{Effect, Focus, Stride, Study};
use reversi_coach::{Beat, Narration};
use reversi_protocol::RequestId;

/// Long enough to read a move's sentence.
const BEAT_SECONDS: u32 = 3;

/// A line that is being played out on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// The whole of it.
    pub narration: Narration,
    /// How many beats have been shown. The closing counts as one more.
    shown: usize,
    /// Once the player has stepped through it, it no longer moves on by itself.
    is_paused: bool,
    wait: Option<RequestId>,
}

impl Playback {
    /// The moves that are on the board by now. There is at least one.
    pub fn played(&self) -> &[Beat] {
        &self.narration.beats[..self.shown.min(self.narration.beats.len())]
    }

    /// Whether every move has been told, so that it is time for the closing.
    pub fn is_over(&self) -> bool {
        self.shown > self.narration.beats.len()
    }

    pub(crate) fn can_step(&self, step: Stride) -> bool {
        step == Stride::Next && !self.is_over() || step == Stride::Back && self.shown > 1
    }

    pub(crate) fn step(&mut self, step: Stride) {
        self.shown = if step == Stride::Next { self.shown + 1 } else { self.shown - 1 };
        (self.is_paused, self.wait) = (true, None);
    }
}

impl Study {
    /// The line on the board, while the review is showing one.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// The line that a focus stands for, with its first move played.
    pub(crate) fn line_of(&self, focus: Focus) -> Option<Playback> {
        let (index, reviewed) = self.reviewed_move()?;
        let shortfall = reviewed.assessment.as_ref()?.shortfall.as_ref()?;
        let explanation = self.review.as_ref()?.review.explanation(index);
        let narration = match focus {
            Focus::Game | Focus::Move => None,
            Focus::Worse => Narration::why(shortfall, explanation),
            Focus::Better => Narration::better(shortfall, explanation),
        };
        Some(Playback { narration: narration?, shown: 1, is_paused: false, wait: None })
    }

    /// Plays the next move, if this was the wait for it.
    pub(crate) fn play_on(&mut self, id: RequestId) {
        if let Some(playback) = &mut self.playback
            && playback.wait.take_if(|wait| *wait == id).is_some()
        {
            playback.shown += 1;
        }
    }

    /// Starts the wait for the next move. Nothing plays while nobody is looking.
    pub(crate) fn pace(&mut self, effects: &mut Vec<Effect>) {
        let Some(playback) = self.playback.as_mut().filter(|it| !it.is_over() && !it.is_paused) else { return };
        if self.is_asleep {
            playback.wait = None;
        } else if playback.wait.is_none() {
            effects.push(Effect::Wait(*playback.wait.insert(self.engines.new_id()), BEAT_SECONDS));
        }
    }
}
