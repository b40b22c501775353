//! Which engine does what. The first engine serves the position on the board, and any engine that is free serves the review.

use crate::{Effect, Mode, Study};
use reversi_coach::{Ticket, every_move_task};
use reversi_protocol::{Analysis, Answer, Effort, Reply, Request, RequestId, Task};
use reversi_rules::Position;

/// How long live analysis runs before it rests, and how long once the player asks for more.
const ANALYSIS_SECONDS: [u32; 2] = [15, 120];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EnginePool {
    /// What each engine is doing. Replies that carry any other id are late, and are dropped.
    jobs: Vec<Option<(RequestId, Job)>>,
    last_id: RequestId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Job {
    Review(Ticket),
    Live(Position),
    EveryMove(Position),
    /// Answered, or part of a review that is no more.
    Spent,
}

impl EnginePool {
    pub fn new(engines: usize) -> Self {
        Self { jobs: vec![None; engines.max(1)], last_id: 0 }
    }

    pub fn abandon(&mut self) {
        self.jobs.iter_mut().flatten().for_each(|(_, job)| *job = Job::Spent);
    }

    fn job(&self, id: RequestId) -> Option<Job> {
        self.jobs.iter().flatten().find(|held| held.0 == id).map(|held| held.1)
    }
}

impl Study {
    /// Sets every engine to what the state now needs.
    pub(crate) fn dispatch(&mut self, effects: &mut Vec<Effect>) {
        let is_working = !self.is_asleep && !self.is_stalled;
        let is_reviewing = is_working && self.review.as_ref().is_some_and(|review| !review.is_cancelled);
        for engine in 0..self.engines.jobs.len() {
            let held = self.engines.jobs[engine].map(|(_, job)| job);
            let urgent = self.urgent_job().filter(|_| engine == 0 && is_working);
            let carries_on = match urgent {
                Some((job, _)) => held == Some(job),
                None => is_reviewing && matches!(held, Some(Job::Review(_))),
            };
            if carries_on {
                continue;
            }
            if let (Some(Job::Review(ticket)), Some(reviewing)) = (held, &mut self.review) {
                reviewing.review.ask_again(ticket);
            }
            let next = urgent.or_else(|| {
                let (ticket, task) = self.review.as_mut().filter(|_| is_reviewing)?.review.next_task()?;
                Some((Job::Review(ticket), task))
            });
            self.engines.jobs[engine] = next.map(|(job, task)| self.start(engine, job, task, effects));
            if held.is_some() && self.engines.jobs[engine].is_none() {
                effects.push(if engine == 0 { Effect::Engine(0, Request::Stop) } else { Effect::Close(engine) });
            }
        }
    }

    fn start(&mut self, engine: usize, job: Job, task: Task, effects: &mut Vec<Effect>) -> (RequestId, Job) {
        let id = self.engines.last_id.wrapping_add(1);
        self.engines.last_id = id;
        effects.push(Effect::Engine(engine, Request::Start { id, task }));
        if let Job::Live(_) = job {
            effects.push(Effect::Wait(id, ANALYSIS_SECONDS[usize::from(self.values.is_extended)]));
        }
        (id, job)
    }

    fn urgent_job(&self) -> Option<(Job, Task)> {
        let position = self.studied.game.position();
        if self.mode == Mode::Analyse && self.draft.is_none() && !self.values.is_resting && !position.is_over() {
            let task = Task::Analyse { position, also: position.moves(), effort: Effort::UNLIMITED, stream: true };
            return Some((Job::Live(position), task));
        }
        let retried = self.retry.as_ref().filter(|retry| retry.values.is_none()).map(|retry| retry.position);
        let position = retried.or_else(|| self.review.as_ref()?.to_collect())?;
        Some((Job::EveryMove(position), every_move_task(position)))
    }

    pub(crate) fn hear(&mut self, reply: Reply, effects: &mut Vec<Effect>) {
        match reply {
            Reply::Progress(id, analysis) if matches!(self.engines.job(id), Some(Job::Live(_))) => {
                self.values.take(analysis);
            }
            Reply::Done(id, Answer::Analysis(analysis)) => match self.engines.job(id) {
                Some(Job::Review(ticket)) => self.reviewed(id, ticket, &analysis, effects),
                Some(Job::Live(_)) => {
                    self.values.take(analysis);
                    self.values.is_resting = true;
                }
                Some(Job::EveryMove(position)) => self.valued(position, analysis, effects),
                Some(Job::Spent) | None => {}
            },
            Reply::Done(id, _) | Reply::Failed(id, _) => self.is_stalled |= self.engines.job(id).is_some(),
            _ => {}
        }
    }

    pub(crate) fn time_is_up(&mut self, id: RequestId) {
        self.values.is_resting |= matches!(self.engines.job(id), Some(Job::Live(_)));
    }

    fn reviewed(&mut self, id: RequestId, ticket: Ticket, analysis: &Analysis, effects: &mut Vec<Effect>) {
        let Some(reviewing) = &mut self.review else { return };
        if reviewing.review.answer(ticket, analysis).is_err() {
            self.is_stalled = true;
            return;
        }
        self.engines.jobs.iter_mut().flatten().filter(|held| held.0 == id).for_each(|held| held.1 = Job::Spent);
        if let Some(conclusion) = reviewing.conclude(&self.studied) {
            effects.push(conclusion);
            self.release_owner(effects);
        }
    }

    fn valued(&mut self, position: Position, values: Analysis, effects: &mut Vec<Effect>) {
        if let Some(reviewing) = self.review.as_mut().filter(|reviewing| reviewing.to_collect() == Some(position)) {
            effects.extend(reviewing.collect(&values));
            self.release_owner(effects);
        }
        if let Some(retry) = self.retry.as_mut().filter(|retry| retry.position == position) {
            retry.values = Some(values);
        }
    }

    /// Until the last mistake is collected, a reload starts the collection again.
    fn release_owner(&mut self, effects: &mut Vec<Effect>) {
        if self.review.as_ref().is_some_and(|reviewing| reviewing.to_collect().is_none()) {
            effects
                .extend(self.studied.owner.as_mut().and_then(|owner| owner.unnoted_game.take()).map(|_| Effect::Save));
        }
    }
}
