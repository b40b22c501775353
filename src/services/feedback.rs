//! Soft sounds, made from sine waves, and a tick of vibration under the player's own finger.

use super::{browser, preferences::PreferenceStore};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use reversi_storage::Preference;
use std::{cell::Cell, cell::OnceCell, rc::Rc};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState};

/// A running audio context keeps a thread busy, so it is suspended after this much silence.
const IDLE_MS: u32 = 5000;
/// After this long, a sound or a vibration no longer seems to belong to its cause.
const PROMPT_MS: u64 = 400;

/// Something to hear and feel.
#[derive(Clone, Copy)]
pub enum Cue {
    /// A disc lands, and so many turn.
    Move(u32),
    Refusal,
    Success,
    /// A game ended some other way.
    End,
}

/// A struck note, which dies away.
struct Note {
    hertz: u32,
    percent: u32,
    delay_ms: u32,
    length_ms: u32,
}

pub struct Feedback {
    preferences: Rc<PreferenceStore>,
    /// Made when it is first wanted. `None` where the browser has no audio.
    audio: OnceCell<Option<AudioContext>>,
    /// The timer that will suspend the audio.
    sleep: Cell<Option<Timeout>>,
    has_had_input: Cell<bool>,
    /// The time of the latest input, if it was a tap that has had no vibration yet.
    last_tap: Cell<Option<u64>>,
}

pub fn can_vibrate() -> bool {
    js_sys::Reflect::has(&browser::window().navigator(), &"vibrate".into()).unwrap_or(false)
}

impl Feedback {
    pub fn open(preferences: Rc<PreferenceStore>) -> Rc<Self> {
        let feedback = Rc::new(Self {
            preferences,
            audio: OnceCell::new(),
            sleep: Cell::new(None),
            has_had_input: Cell::new(false),
            last_tap: Cell::new(None),
        });
        // So that it hears of a tap before the board does.
        let first = EventListenerOptions::run_in_capture_phase();
        for name in ["click", "keydown"] {
            let feedback = feedback.clone();
            let listener = EventListener::new_with_options(&browser::window(), name, first, move |event| {
                if event.is_trusted() {
                    feedback.last_tap.set((name == "click").then(browser::now));
                    feedback.wake_on_input();
                }
            });
            listener.forget();
        }
        feedback
    }

    /// Plays a cue once its cause has been painted.
    pub fn give(self: &Rc<Self>, cue: Cue) {
        if !self.has_had_input.get() || browser::document().hidden() {
            return;
        }
        let (this, asked) = (self.clone(), browser::now());
        let is_under_finger = self.last_tap.take().is_some_and(|tap| asked.abs_diff(tap) < PROMPT_MS);
        browser::after_paint(move || {
            if is_under_finger && this.preferences.is_on(Preference::HAPTICS) && can_vibrate() {
                browser::window().navigator().vibrate_with_duration(if matches!(cue, Cue::Move(_)) { 10 } else { 30 });
            }
            spawn_local(async move { this.sound(cue, asked).await });
        });
    }

    async fn sound(&self, cue: Cue, asked: u64) {
        let Some((audio, resumed)) = self.wake() else { return };
        if JsFuture::from(resumed).await.is_ok() && asked.abs_diff(browser::now()) < PROMPT_MS {
            // A sound that fails is only a silence.
            let _ = notes(cue, &self.preferences).iter().try_for_each(|note| strike(audio, note));
        }
    }

    /// Browsers start audio only during a tap, and Safari stops it whenever the page goes into the background.
    fn wake_on_input(self: &Rc<Self>) {
        if !self.has_had_input.replace(true) {
            // The first start takes longer than a tap may, and a tap's permission lasts well over a frame.
            let this = self.clone();
            browser::after_paint(move || drop(this.wake()));
        } else if !matches!(self.audio.get(), Some(Some(audio)) if audio.state() == AudioContextState::Running) {
            self.wake();
        }
    }

    /// Resumes the audio for a while, unless it is muted or missing.
    fn wake(&self) -> Option<(&AudioContext, js_sys::Promise)> {
        if !self.preferences.is_on(Preference::SOUND) {
            return None;
        }
        let audio = self.audio.get_or_init(|| AudioContext::new().ok()).as_ref()?;
        let sleeper = audio.clone();
        self.sleep.set(Some(Timeout::new(IDLE_MS, move || drop(sleeper.suspend()))));
        Some((audio, audio.resume().ok()?))
    }
}

fn notes(cue: Cue, preferences: &PreferenceStore) -> Vec<Note> {
    let note = |hertz, percent, delay_ms, length_ms| Note { hertz, percent, delay_ms, length_ms };
    let tune =
        |pitches: &[u32]| (0..).zip(pitches).map(|(step, &hertz)| note(hertz, 7, 500 + 130 * step, 700)).collect();
    match cue {
        Cue::Move(flips) => {
            let turns = (0..flips.min(6)).map(|step| note(880 + 70 * step, 3, preferences.paced(280 + 60 * step), 50));
            [note(220, 22, 0, 110), note(590, 9, 0, 55), note(1480, 3, 0, 25)].into_iter().chain(turns).collect()
        }
        Cue::Refusal => vec![note(196, 12, 0, 90), note(165, 12, 90, 120)],
        Cue::Success => tune(&[523, 659, 784, 1047]),
        Cue::End => tune(&[523, 392]),
    }
}

fn strike(audio: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = audio.current_time() + f64::from(note.delay_ms + 5) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let (wave, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    wave.frequency().set_value(note.hertz as f32);
    // A jump in volume would click.
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(note.percent as f32 / 100.0, start + 0.003)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0005, end)?;
    wave.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    wave.start_with_when(start)?;
    wave.stop_with_when(end)
}
