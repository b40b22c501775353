//! An engine in a worker of its own. If it dies or hangs, it is started again and given its task back.

use super::{browser, worker::Worker};
use gloo_timers::callback::Timeout;
use reversi_protocol::{Reply, Request};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use yew::Callback;

/// A working engine speaks every second, but may first have files to fetch over a slow connection.
const SILENCE_LIMIT_MS: u32 = 20_000;
/// Unless a task comes sooner, the page has the processor to itself while it is first drawn.
const START_DELAY_MS: u32 = 600;
const RESTART_DELAY_MS: u32 = 300;
/// The first passes of an analysis come faster than a phone can draw them, so only the latest in this time is shown.
const GATHERING_MS: u32 = 120;
const MAX_ATTEMPTS: u8 = 3;

pub enum EngineEvent {
    Reply(Reply),
    /// Restarting did not help, and the task is dropped. The next task tries afresh.
    Down,
}

/// What an engine does while its network, a large file, is still downloading.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// It answers without the network, so that a game never waits.
    Prompt,
    /// It waits, so that its answers never depend on the connection.
    Patient,
}

/// Dropping it ends the worker.
pub struct Engine(Rc<RefCell<Supervisor>>);

struct Supervisor {
    this: Weak<RefCell<Self>>,
    on_event: Callback<EngineEvent>,
    patience: Patience,
    worker: Option<Worker>,
    is_ready: bool,
    /// The task that has not ended yet.
    task: Option<Request>,
    failures: u8,
    /// Watches for silence, or waits to start.
    timer: Option<Timeout>,
    /// The latest progress, and the timer that will pass it on.
    gathered: Option<(Reply, Timeout)>,
}

impl Engine {
    pub fn start(patience: Patience, on_event: Callback<EngineEvent>) -> Self {
        let supervisor = Rc::new_cyclic(|this| {
            let this = this.clone();
            RefCell::new(Supervisor {
                this,
                on_event,
                patience,
                worker: None,
                is_ready: false,
                task: None,
                failures: 0,
                timer: None,
                gathered: None,
            })
        });
        let start = supervisor.borrow().after(START_DELAY_MS, Supervisor::spawn_on_time);
        supervisor.borrow_mut().timer = Some(start);
        Self(supervisor)
    }

    /// Sends a request, as soon as the worker can hear it.
    pub fn send(&self, request: Request) {
        let mut supervisor = self.0.borrow_mut();
        supervisor.post(&request);
        supervisor.task = Some(request).filter(|request| *request != Request::Stop);
        if supervisor.worker.is_none() && supervisor.task.is_some() {
            supervisor.spawn();
        }
        supervisor.watch();
    }
}

impl Supervisor {
    /// A callback into this supervisor. The event goes out after the borrow ends, since its receiver may send.
    fn callback<T: 'static>(&self, handle: fn(&mut Self, T) -> Option<EngineEvent>) -> Callback<T> {
        let (this, on_event) = (self.this.clone(), self.on_event.clone());
        Callback::from(move |input| {
            if let Some(event) = this.upgrade().and_then(|this| handle(&mut this.borrow_mut(), input)) {
                on_event.emit(event);
            }
        })
    }

    fn after(&self, milliseconds: u32, handle: fn(&mut Self, ()) -> Option<EngineEvent>) -> Timeout {
        let callback = self.callback(handle);
        Timeout::new(milliseconds, move || callback.emit(()))
    }

    fn spawn(&mut self) {
        let wants_scalar = browser::window().location().search().is_ok_and(|query| query == "?scalar");
        let flags = [wants_scalar.then_some("scalar"), (self.patience == Patience::Prompt).then_some("prompt")];
        let script = format!("loader.js?{}", Vec::from_iter(flags.into_iter().flatten()).join("&"));
        self.worker = Worker::spawn(&script, self.callback(Self::hear), self.callback(Self::fail));
        self.watch();
    }

    fn post(&self, request: &Request) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            worker.post(&request.to_json());
        }
    }

    fn watch(&mut self) {
        let limit = if self.worker.is_some() { SILENCE_LIMIT_MS } else { RESTART_DELAY_MS };
        self.timer = self.task.is_some().then(|| self.after(limit, Self::fail));
    }

    fn hear(&mut self, text: String) -> Option<EngineEvent> {
        let Ok(reply) = Reply::from_json(&text) else { return self.fail(()) };
        match reply {
            Reply::Ready => {
                self.is_ready = true;
                self.task.iter().for_each(|task| self.post(task));
            }
            Reply::Done(ended, _) | Reply::Failed(ended, _) | Reply::Stopped(ended) => {
                if matches!(self.task, Some(Request::Start { id, .. }) if id == ended) {
                    (self.task, self.failures, self.gathered) = (None, 0, None);
                }
            }
            Reply::Working(_) | Reply::Progress(..) => {}
        }
        self.watch();
        match reply {
            Reply::Ready | Reply::Working(_) => None,
            Reply::Progress(..) => {
                let timer = self.gathered.take().map_or_else(|| self.after(GATHERING_MS, Self::pass_on), |held| held.1);
                self.gathered = Some((reply, timer));
                None
            }
            _ => Some(EngineEvent::Reply(reply)),
        }
    }

    fn pass_on(&mut self, (): ()) -> Option<EngineEvent> {
        self.gathered.take().map(|(progress, _)| EngineEvent::Reply(progress))
    }

    fn fail(&mut self, (): ()) -> Option<EngineEvent> {
        (self.worker, self.is_ready, self.timer) = (None, false, None);
        // With nothing to do, the next task starts a worker.
        self.task.as_ref()?;
        self.failures += 1;
        if self.failures == MAX_ATTEMPTS {
            (self.task, self.failures) = (None, 0);
            return Some(EngineEvent::Down);
        }
        self.timer = Some(self.after(RESTART_DELAY_MS, Self::spawn_on_time));
        None
    }

    fn spawn_on_time(&mut self, (): ()) -> Option<EngineEvent> {
        self.spawn();
        None
    }
}
