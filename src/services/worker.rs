//! The one client of every web worker. It exchanges typed messages, and notices when the worker dies or hangs.

use super::browser;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    cell::RefCell,
    mem,
    rc::{Rc, Weak},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use yew::Callback;

/// A worker may have its program to fetch over a slow connection.
const LOADING_LIMIT_MS: u32 = 20_000;
const RESTART_DELAY_MS: u32 = 300;
const MAX_ATTEMPTS: u32 = 3;
/// A worker that is still answering this long after a loss has recovered from it.
const RECOVERY_MS: f64 = 5_000.0;

/// What runs in a worker. Its first message only says that it has loaded.
pub trait Program: 'static {
    type Request: Serialize;
    type Reply: DeserializeOwned;

    /// How long it may be silent while it owes a reply.
    const SILENCE_LIMIT_MS: u32;

    fn is_answered(_request: &Self::Request) -> bool {
        true
    }

    /// Whether this is the last reply to its request.
    fn is_last(_reply: &Self::Reply) -> bool {
        true
    }
}

pub enum News<Reply> {
    Reply(Reply),
    /// The worker died or hung, and has forgotten all that it was sent. The next request starts another.
    Lost,
    /// The same, so many times in a row that only the player should ask again.
    Down,
}

/// Dropping it ends the worker.
pub struct Worker<P: Program>(Rc<RefCell<Supervisor<P>>>);

struct Supervisor<P: Program> {
    this: Weak<RefCell<Self>>,
    script: String,
    on_news: Callback<News<P::Reply>>,
    state: State,
    /// Messages that wait for the worker to load.
    unsent: Vec<JsValue>,
    /// How many requests have yet to get their last reply.
    owed: usize,
    /// How often it was lost since it last recovered, and when last.
    losses: u32,
    lost_at: f64,
    /// Watches for silence, or waits to start.
    timer: Option<Timeout>,
}

enum State {
    Absent,
    /// The timer will start it.
    Due,
    Loading(Thread),
    Ready(Thread),
}

type Handler<P, T> = fn(&mut Supervisor<P>, T) -> Option<News<<P as Program>::Reply>>;

impl<P: Program> Worker<P> {
    /// `script` is in the workers' folder. It starts with the first request.
    pub fn new(script: &str, on_news: Callback<News<P::Reply>>) -> Self {
        Self(Rc::new_cyclic(|this| {
            RefCell::new(Supervisor {
                this: this.clone(),
                script: script.into(),
                on_news,
                state: State::Absent,
                unsent: Vec::new(),
                owed: 0,
                losses: 0,
                lost_at: 0.0,
                timer: None,
            })
        }))
    }

    /// Starts it after so long, unless a request comes sooner.
    pub fn warm_up(&self, milliseconds: u32) {
        let mut supervisor = self.0.borrow_mut();
        supervisor.timer = Some(supervisor.after(milliseconds, Supervisor::start));
    }

    pub fn send(&self, request: &P::Request) {
        self.post(request, |json| json);
    }

    /// Sends a request with the files that it is about.
    pub fn send_with(&self, request: &P::Request, files: &Array) {
        self.post(request, |json| Array::of1(&json).concat(files).into());
    }

    fn post(&self, request: &P::Request, wrap: impl FnOnce(JsValue) -> JsValue) {
        let message = wrap(serde_json::to_string(request).expect("messages hold only plain data").into());
        let supervisor = &mut *self.0.borrow_mut();
        let was_idle = supervisor.owed == 0;
        supervisor.owed += usize::from(P::is_answered(request));
        match &supervisor.state {
            State::Ready(thread) => thread.post(&message),
            _ => supervisor.unsent.push(message),
        }
        match supervisor.state {
            State::Absent if supervisor.owed > 0 => supervisor.start_soon(),
            // More requests are no sign of life, so an impatient player does not put off the restart.
            State::Loading(_) | State::Ready(_) if was_idle => supervisor.watch(),
            _ => {}
        }
    }
}

impl<P: Program> Supervisor<P> {
    /// A callback into this supervisor. The news goes out after the borrow ends, since its receiver may send.
    fn callback<T: 'static>(&self, handle: Handler<P, T>) -> Callback<T> {
        let (this, on_news) = (self.this.clone(), self.on_news.clone());
        Callback::from(move |input| {
            if let Some(news) = this.upgrade().and_then(|this| handle(&mut this.borrow_mut(), input)) {
                on_news.emit(news);
            }
        })
    }

    fn after(&self, milliseconds: u32, handle: Handler<P, ()>) -> Timeout {
        let callback = self.callback(handle);
        Timeout::new(milliseconds, move || callback.emit(()))
    }

    fn start_soon(&mut self) {
        self.state = State::Due;
        self.timer = Some(self.after(self.losses * RESTART_DELAY_MS, Self::start));
    }

    fn start(&mut self, (): ()) -> Option<News<P::Reply>> {
        let Some(thread) = Thread::spawn(&self.script, self.callback(Self::hear), self.callback(Self::lose)) else {
            return self.lose(());
        };
        self.state = State::Loading(thread);
        self.watch();
        None
    }

    fn watch(&mut self) {
        let limit = if matches!(self.state, State::Loading(_)) { LOADING_LIMIT_MS } else { 0 };
        self.timer = (self.owed > 0).then(|| self.after(limit.max(P::SILENCE_LIMIT_MS), Self::lose));
    }

    fn hear(&mut self, text: String) -> Option<News<P::Reply>> {
        match mem::replace(&mut self.state, State::Absent) {
            State::Loading(thread) => {
                self.unsent.drain(..).for_each(|message| thread.post(&message));
                self.state = State::Ready(thread);
                self.watch();
                return None;
            }
            state => self.state = state,
        }
        let Ok(reply) = serde_json::from_str(&text) else { return self.lose(()) };
        self.owed = self.owed.saturating_sub(P::is_last(&reply).into());
        if self.owed == 0 && browser::uptime() - self.lost_at > RECOVERY_MS {
            self.losses = 0;
        }
        self.watch();
        Some(News::Reply(reply))
    }

    fn lose(&mut self, (): ()) -> Option<News<P::Reply>> {
        (self.losses, self.lost_at) = (self.losses + 1, browser::uptime());
        (self.state, self.unsent, self.owed, self.timer) = (State::Absent, Vec::new(), 0, None);
        if self.losses < MAX_ATTEMPTS {
            return Some(News::Lost);
        }
        self.losses = 0;
        Some(News::Down)
    }
}

/// A browser's worker. Dropping it ends it.
struct Thread {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    /// `on_error` is called if the script fails to load, or throws.
    fn spawn(script: &str, on_message: Callback<String>, on_error: Callback<()>) -> Option<Self> {
        let inner = web_sys::Worker::new(&format!("{}{script}", browser::folder("engine"))).ok()?;
        let messages = EventListener::new(&inner, "message", move |event| {
            on_message.emit(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default());
        });
        let errors = EventListener::new(&inner, "error", move |_| on_error.emit(()));
        Some(Self { inner, _listeners: [messages, errors] })
    }

    fn post(&self, message: &JsValue) {
        // Only a value that cannot be cloned makes it fail.
        let _ = self.inner.post_message(message);
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}
