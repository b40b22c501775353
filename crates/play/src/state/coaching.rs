//! Hints, and the coach at the player's side. They share the engine with the computer, and never hold its reply up.

use crate::{Effect, Phase, Play};
use reversi_coach::{Hint, MaySay, Remark};
use reversi_protocol::{Answer, Rating, Request, Task};
use reversi_rules::Square;

const MOST_WARNINGS: u8 = 3;
/// The first plies hold no grave mistake, and a first visit has better use for the processor.
const SAFE_PLIES: u32 = 4;

impl Play {
    /// The hint for this position, if one was asked for.
    pub fn hint(&self) -> Option<&Hint> {
        self.turn.hint.as_ref()
    }

    /// What the coach is saying.
    pub fn remark(&self) -> Option<&Remark> {
        self.companion.remark().filter(|_| self.may_be_coached())
    }

    /// Whether the computer's reply waits for the player to answer a warning.
    pub fn is_warned(&self) -> bool {
        matches!(self.remark(), Some(Remark::Warning(..)))
    }

    /// Whether to ask, before the first move of a game, if the player would like the coach.
    pub fn offers_coach(&self) -> bool {
        let is_undecided = self.seated.coaching().is_on.or(self.settings.coach).is_none();
        is_undecided && self.may_be_coached() && self.phase() == Phase::Deciding && !self.seated.is_under_way()
    }

    /// Tells the coach how strong the player is, in the variant on the board.
    pub fn adopt_rating(&mut self, rating: Rating) {
        self.rating = rating;
    }

    fn may_be_coached(&self) -> bool {
        self.seated.computer().is_some() && self.seated.clock().is_none() && !self.seated.is_finished()
    }

    fn is_coached(&self) -> bool {
        self.may_be_coached() && self.seated.coaching().is_on.or(self.settings.coach) == Some(true)
    }

    pub(super) fn set_coach(&mut self, is_on: bool) -> Vec<Effect> {
        self.settings.coach = Some(is_on);
        self.set_coach_for_game(None)
    }

    pub(super) fn set_coach_for_game(&mut self, is_on: Option<bool>) -> Vec<Effect> {
        self.seated.set_coach(is_on);
        self.companion.hush();
        self.watch_player();
        let stop = self.turn.hint.is_none().then(|| self.turn.consulting.take()).flatten();
        let stop = stop.map(|_| Effect::Engine(Request::Stop));
        [Effect::Save].into_iter().chain(stop).chain(self.go_on()).collect()
    }

    pub(super) fn ask_for_hint(&mut self) -> Vec<Effect> {
        match &mut self.turn.hint {
            Some(hint) if hint.task().is_some() => return Vec::new(),
            Some(hint) if hint.square().is_some() => {
                hint.tell_more();
                return Vec::new();
            }
            _ => self.turn.hint = Some(Hint::new(self.seated.game(), self.rating)),
        }
        self.seated.note_hint();
        // The player is waiting, so the hint goes before whatever the coach was looking at.
        self.turn.consulting = None;
        [Effect::Save].into_iter().chain(self.go_on()).collect()
    }

    pub(super) fn watch_player(&mut self) {
        let position = self.seated.position();
        let placed = position.variant().start().empties().len().saturating_sub(position.empties().len());
        if self.phase() == Phase::Deciding && self.is_coached() && placed >= SAFE_PLIES {
            self.companion.watch(self.seated.game(), self.rating);
        }
    }

    /// Has the coach judge the move that the player is about to make.
    pub(super) fn judge_tap(&mut self, square: Square) {
        if self.offers_coach() {
            self.settings.coach = Some(false);
        }
        let warning = self.seated.coaching().warnings < MOST_WARNINGS;
        self.companion.judge(square, MaySay { warning, praise: self.turn.hint.is_none() });
        self.count_warning();
    }

    pub(super) fn coachs_task(&self) -> Option<Task> {
        self.hint().and_then(Hint::task).or_else(|| self.companion.task().filter(|_| self.is_coached()))
    }

    /// Hands on the answer to that task. Without one, the coach gives up.
    pub(super) fn consulted(&mut self, answer: Option<&Answer>) -> Vec<Effect> {
        self.turn.consulting = None;
        if let Some(hint) = self.turn.hint.as_mut().filter(|hint| hint.task().is_some()) {
            if answer.is_none_or(|answer| hint.answer(answer).is_err()) {
                hint.cut_short();
            }
        } else if answer.is_none_or(|answer| self.companion.answer(answer).is_err()) {
            self.companion.give_way();
        }
        self.count_warning();
        self.is_warned().then_some(Effect::Save).into_iter().chain(self.go_on()).collect()
    }

    fn count_warning(&mut self) {
        if self.is_warned() {
            self.seated.note_warning();
        }
    }
}
