//! Which engine does what.
//!
//! The first engine puts the position on the board before the review, and the others put the review first. With
//! several engines, all that are free share its live analysis.

use crate::{
    Effect, Mode, Study,
    engine_pool::{Duty, EngineJob, Wanted},
    reviewing::ReviewJob,
    shared_analysis::SharedAnalysis,
};
use reversi_protocol::{Analysis, Answer, Prediction, Reply, Request, RequestId};

/// How long live analysis runs before it rests, and how long once the player asks for more.
const ANALYSIS_SECONDS: [u32; 2] = [15, 120];

impl Study {
    /// Sets every engine to what the state now needs.
    pub(crate) fn dispatch(&mut self, effects: &mut Vec<Effect>) {
        let is_working = !self.is_asleep && !self.is_stalled;
        let wanted = self.wanted().filter(|_| is_working);
        if wanted != self.engines.wanted {
            self.engines.ask(wanted);
            self.engines.wait = matches!(wanted, Some(Wanted::Live(_))).then(|| self.engines.new_id());
            let seconds = ANALYSIS_SECONDS[usize::from(self.values.is_extended)];
            effects.extend(self.engines.wait.map(|id| Effect::Wait(id, seconds)));
        }
        let is_reviewing = is_working && self.is_reviewing();
        // Starting an engine again takes a moment, which would be felt at each lull in a review or step of an analysis.
        let is_on_call = is_reviewing || is_working && self.is_analysing();
        for engine in 0..self.engines.engines.len() {
            self.engines.engines[engine] = self.employ(engine, is_reviewing, is_on_call, effects);
        }
    }

    fn employ(&mut self, engine: usize, is_reviewing: bool, is_on_call: bool, effects: &mut Vec<Effect>) -> Duty {
        let held = self.engines.engines[engine];
        if let Duty::Busy(_, EngineJob::Whole | EngineJob::Portion(_)) = held {
            return held;
        }
        let urgent = if engine == 0 { self.engines.next_wanted(engine) } else { None };
        if let (Duty::Busy(_, EngineJob::Review(job)), Some(reviewing)) = (held, &mut self.review) {
            if is_reviewing && urgent.is_none() {
                return held;
            }
            reviewing.ask_again(job);
        }
        let next = urgent.or_else(|| {
            let (job, task) = self.review.as_mut().filter(|_| is_reviewing)?.next_task()?;
            Some((EngineJob::Review(job), task))
        });
        let (effect, now) = match (next.or_else(|| self.engines.next_wanted(engine)), held) {
            (Some((job, task)), _) => {
                let id = self.engines.new_id();
                (Effect::Engine(engine, Request::Start { id, task }), Duty::Busy(id, job))
            }
            (None, Duty::Closed) => return held,
            (None, _) if engine > 0 && !is_on_call => (Effect::Close(engine), Duty::Closed),
            (None, Duty::Idle) => return held,
            (None, Duty::Busy(..)) => (Effect::Engine(engine, Request::Stop), Duty::Idle),
        };
        effects.push(effect);
        now
    }

    fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(|reviewing| !reviewing.is_cancelled && !reviewing.is_ready())
    }

    /// Whether the position on the board is to be analysed. Beside a review, that waits for the review to end.
    pub(crate) fn is_analysing(&self) -> bool {
        // A line that is played out needs the one timer, and has put another position on the board.
        let is_coaching = self.playback.is_some() || self.retry.is_some() || self.walk.is_some();
        !is_coaching && (self.mode == Mode::Analyse || self.is_together && !self.is_reviewing())
    }

    fn wanted(&self) -> Option<Wanted> {
        if let Some(retry) = &self.retry {
            return retry.values.is_none().then_some(Wanted::EveryMove(retry.position));
        }
        let game = &self.studied.game;
        let (position, last) = (game.position(), game.last_placement().and_then(|ply| ply.played.square()));
        match self.people {
            _ if !self.is_analysing() || self.editor.is_some() || position.is_over() => None,
            Some(rating) if self.values.prediction.is_none() => Some(Wanted::Chances { position, last, rating }),
            _ => (!self.values.is_resting).then_some(Wanted::Live(position)),
        }
    }

    pub(crate) fn hear(&mut self, reply: Reply, effects: &mut Vec<Effect>) {
        let (id, analysis, is_done) = match reply {
            Reply::Done(id, answer) if let Some((engine, EngineJob::Review(job))) = self.engines.job(id) => {
                self.engines.engines[engine] = Duty::Busy(id, EngineJob::Spent);
                return self.reviewed(job, answer, effects);
            }
            Reply::Progress(id, analysis) => (id, analysis, false),
            Reply::Done(id, Answer::Analysis(analysis)) => (id, analysis, true),
            Reply::Done(id, Answer::Prediction(prediction)) => return self.predicted(id, prediction),
            Reply::Done(id, _) | Reply::Failed(id, _) => return self.is_stalled |= self.engines.job(id).is_some(),
            _ => return,
        };
        let Some((engine, job)) = self.engines.job(id) else { return };
        let is_spent = is_done || matches!(job, EngineJob::Portion(_)) && SharedAnalysis::is_enough(&analysis);
        if is_spent {
            self.engines.engines[engine] = Duty::Busy(id, EngineJob::Spent);
        }
        match (job, &mut self.engines.shared) {
            (EngineJob::Whole, _) => self.answered(analysis, is_done),
            (EngineJob::Portion(portion), Some(shared)) if is_spent => {
                shared.answer(portion, engine, &analysis);
                let is_complete = shared.is_complete();
                shared.analysis().into_iter().for_each(|analysis| self.answered(analysis, is_complete));
            }
            _ => {}
        }
    }

    fn answered(&mut self, analysis: Analysis, is_complete: bool) {
        match self.engines.wanted {
            Some(Wanted::Live(_)) => {
                self.values.take(analysis);
                self.values.is_resting = is_complete;
            }
            Some(Wanted::EveryMove(_)) if is_complete && let Some(retry) = &mut self.retry => {
                retry.values = Some(analysis)
            }
            _ => {}
        }
        if is_complete {
            self.engines.ask(None);
        }
    }

    fn predicted(&mut self, id: RequestId, prediction: Prediction) {
        if let Some((_, EngineJob::Whole)) = self.engines.job(id) {
            self.values.prediction = Some(prediction);
            self.engines.ask(None);
        }
    }

    pub(crate) fn time_is_up(&mut self, id: RequestId) {
        self.values.is_resting |= self.engines.wait.take_if(|wait| *wait == id).is_some();
    }

    fn reviewed(&mut self, job: ReviewJob, answer: Answer, effects: &mut Vec<Effect>) {
        let Some(reviewing) = &mut self.review else { return };
        if reviewing.answer(job, answer).is_err() {
            reviewing.ask_again(job);
            self.is_stalled = true;
        } else if reviewing.review.is_settled() {
            self.kept = reviewing.review.kept();
            effects.push(Effect::Save);
        }
    }
}
