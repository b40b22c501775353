//! Runs one task, a slice at a time.

use crate::{
    assets::{self, Loaded},
    scope,
};
use reversi_engine::{Host, Signal, Stopped};
use reversi_protocol::{Analysis, Failure, Reply, RequestId, Task};
use std::{
    cell::Cell,
    pin::pin,
    task::{Context, Poll, Waker},
};

/// The longest that the worker goes without hearing its messages, give or take a slice.
const TURN_MS: f64 = 10.0;

struct Turns<'a> {
    id: RequestId,
    streaming: bool,
    interrupted: &'a Cell<bool>,
    /// Unset while the search is paused.
    turn_end_ms: Option<f64>,
}

impl Host for Turns<'_> {
    fn now_ms(&self) -> f64 {
        scope::now_ms()
    }

    fn signal(&mut self) -> Signal {
        let now_ms = self.now_ms();
        if self.interrupted.get() {
            Signal::Stop
        } else if now_ms < *self.turn_end_ms.get_or_insert(now_ms + TURN_MS) {
            Signal::Continue
        } else {
            self.turn_end_ms = None;
            Signal::Pause
        }
    }

    fn wants_progress(&self) -> bool {
        self.streaming
    }

    fn progress(&mut self, analysis: Analysis) {
        scope::post(&Reply::Progress(self.id, analysis));
    }
}

/// Returns the reply that ends the task.
pub async fn run(id: RequestId, task: Task, engine: &mut Option<Loaded>, interrupted: &Cell<bool>) -> Reply {
    let _heartbeat = scope::Heartbeat::start(id);
    let Some(engine) = assets::engine(&task, engine).await else { return Reply::Failed(id, Failure::Assets) };
    let streaming = matches!(task, Task::Analyse { stream: true, .. });
    let mut host = Turns { id, streaming, interrupted, turn_end_ms: None };
    let mut search = pin!(engine.answer(task, &mut host));
    loop {
        match search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => scope::next_turn().await,
            Poll::Ready(Ok(Some(answer))) => return Reply::Done(id, answer),
            Poll::Ready(Ok(None)) => return Reply::Failed(id, Failure::NoMove),
            Poll::Ready(Err(Stopped)) => return Reply::Stopped(id),
        }
    }
}
