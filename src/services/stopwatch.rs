//! Measures the time that passes while a clock runs.

use super::browser;
use gloo_timers::callback::Timeout;
use yew::Callback;

/// It is read every second, so a longer gap means that the device slept, or its time was changed.
const LONGEST_LAP_MS: u64 = 5000;

#[derive(Default)]
pub struct Stopwatch {
    /// When it was started, and its alarm.
    running: Option<(u64, Timeout)>,
}

impl Stopwatch {
    /// Starts it, and calls back after `milliseconds`.
    pub fn start(&mut self, milliseconds: u32, alarm: Callback<()>) {
        self.running = Some((browser::now(), Timeout::new(milliseconds, move || alarm.emit(()))));
    }

    /// Stops it, and gives the milliseconds that it ran, if it was running.
    pub fn stop(&mut self) -> Option<u32> {
        self.running.take().map(|(start, _)| browser::now().saturating_sub(start).min(LONGEST_LAP_MS) as u32)
    }
}
