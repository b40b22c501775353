//! What a search needs from whoever runs it.

use reversi_protocol::Analysis;
use std::{
    error::Error,
    fmt,
    future::poll_fn,
    pin::pin,
    task::{Context, Poll, Waker},
    time::Instant,
};

/// The clock and the ear of a search.
pub trait Host {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;

    /// Called between slices of about 10,000 positions. Pausing never changes a result.
    fn signal(&mut self) -> Signal {
        Signal::Continue
    }

    /// Whether [`Self::progress`] is wanted. Tracing the lines for it costs a little time.
    fn wants_progress(&self) -> bool {
        false
    }

    /// Receives an analysis each time it deepens.
    fn progress(&mut self, _analysis: Analysis) {}
}

/// What a search is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Go on.
    Continue,
    /// Return `Pending`, and ask again when next polled. No waker is used.
    Pause,
    /// End with [`Stopped`].
    Stop,
}

/// A host that never interrupts and whose clock stands still, for searches bounded by work.
#[derive(Clone, Copy, Debug)]
pub struct Unattended;

impl Host for Unattended {
    fn now_ms(&self) -> f64 {
        0.0
    }
}

/// A host that never interrupts, with the system's clock. A browser has no such clock.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Starts counting from now.
    pub fn start() -> Self {
        Self(Instant::now())
    }
}

impl Host for Stopwatch {
    fn now_ms(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }
}

/// The search was told to stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search was stopped")
    }
}

impl Error for Stopped {}

/// Runs a search to its end on this thread.
pub fn finish<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Poll::Ready(result) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Waits for as long as the host asks to.
pub(crate) async fn consult(host: &mut dyn Host) -> Result<(), Stopped> {
    poll_fn(|_| match host.signal() {
        Signal::Continue => Poll::Ready(Ok(())),
        Signal::Pause => Poll::Pending,
        Signal::Stop => Poll::Ready(Err(Stopped)),
    })
    .await
}
