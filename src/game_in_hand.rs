//! The game on Play's board, as the runner drives it. It goes on while the player is in another place.

use crate::{
    notice::Notice,
    place::Place,
    runner::{Effect, Reducer, Timer},
    services::{Services, browser, engine::EngineEvent, feedback::Cue},
};
use reversi_archive::{Fortune, KeptGame, RUN};
use reversi_game::SeatedGame;
use reversi_play::{self as play, Action, Pause, Play};
use reversi_rules::Square;

/// A reply waits for a typical ripple of flips: see the timings in `styles/theme/scales.css`.
const REPLY_PAUSE_MS: u32 = 850;
const PASS_PAUSE_MS: u32 = 1500;
/// A running clock is read every second, so a longer gap means that the device slept, or its time was changed.
const LONGEST_LAP_MS: u64 = 5000;

#[derive(Clone)]
pub struct GameInHand {
    pub play: Play,
    /// The square just tapped in vain.
    pub refused: Option<Square>,
    /// When the clock was last read, if it is running.
    lap_start: Option<u64>,
}

impl Reducer for GameInHand {
    type Action = Action;

    fn update(&mut self, action: Action, services: &Services) -> Vec<Effect<Action>> {
        if !matches!(action, Action::Engine(_) | Action::CatchUp) {
            self.refused = None;
        }
        if matches!(action, Action::Tap(_) | Action::Resume(_) | Action::New(_) | Action::Rematch) {
            services.notices.dismiss_passing();
        }
        // The time until now is charged first, to whoever was thinking.
        let actions = self.end_lap().map(Action::Tick).into_iter().chain([action]);
        let asked = actions.flat_map(|action| services.profile.act(&mut self.play, action)).collect();
        let mut effects = self.translate(asked, services);
        effects.extend(self.start_lap());
        effects
    }

    fn hear(event: EngineEvent) -> Action {
        match event {
            EngineEvent::Reply(reply) => Action::Engine(reply),
            EngineEvent::Down => Action::EngineDown,
        }
    }

    fn save(&self, services: &Services) {
        services.profile.save_play(&self.play);
    }
}

impl GameInHand {
    /// Takes up the stored game, or starts one.
    pub fn open(services: &Services) -> (Self, Vec<Effect<Action>>) {
        let (play, asked) = services.profile.open_play(browser::random_seed());
        let mut game = Self { play, refused: None, lap_start: None };
        let mut effects = game.translate(asked, services);
        effects.push(Effect::StartEngine(0));
        (game, effects)
    }

    fn translate(&mut self, asked: Vec<play::Effect>, services: &Services) -> Vec<Effect<Action>> {
        let wait = |id, milliseconds| Effect::After(Timer::Wait, milliseconds, Action::Waited(id));
        let translate = |effect| match effect {
            play::Effect::Engine(request) => Some(Effect::Engine(0, request)),
            play::Effect::Wait(id, Pause::Reply) => Some(wait(id, services.preferences.paced(REPLY_PAUSE_MS))),
            play::Effect::Wait(id, Pause::Pass) => Some(wait(id, PASS_PAUSE_MS)),
            play::Effect::Save => Some(Effect::Save),
            play::Effect::Keep(seated) => announce(seated, self.play.seated(), services).map(Effect::Sound),
            play::Effect::Refuse(square) => {
                self.refused = Some(square);
                Some(Effect::Sound(Cue::Refusal))
            }
        };
        asked.into_iter().filter_map(translate).collect()
    }

    /// The milliseconds that the clock has run since it was last read.
    fn end_lap(&mut self) -> Option<u32> {
        self.lap_start.take().map(|start| browser::now().saturating_sub(start).min(LONGEST_LAP_MS) as u32)
    }

    /// A clock runs only while its board is in view. It is read again just as the second on its face changes.
    fn start_lap(&mut self) -> Option<Effect<Action>> {
        let left = self.play.seated().clock()?.left(self.play.on_the_clock()?);
        let is_in_view = Place::at(&browser::fragment()) == Place::Play && !browser::document().hidden();
        self.lap_start = is_in_view.then(browser::now);
        is_in_view.then_some(Effect::After(Timer::Clock, left.saturating_sub(1) % 1000 + 1, Action::CatchUp))
    }
}

/// Tells the player what follows from a game that has ended or made way. The result is the sound of its end.
fn announce(seated: SeatedGame, in_hand: &SeatedGame, services: &Services) -> Option<Cue> {
    if !seated.is_finished() {
        if seated.id() != in_hand.id() {
            services.notices.show(Notice::SetAside(seated));
        }
        return None;
    }
    let kept = KeptGame::new(&seated);
    advise_after(&kept, services);
    Some(if kept.fortune() == Some(Fortune::Won) { Cue::Success } else { Cue::End })
}

/// Now and then, suggests another level.
fn advise_after(game: &KeptGame, services: &Services) {
    let (archive, notices) = (services.archive.current(), services.notices.clone());
    let suggestion = game.counts().then(|| archive.standing(game.variant).suggestion).flatten();
    if let Some(suggestion) = suggestion.filter(|suggestion| suggestion.run.is_multiple_of(RUN)) {
        notices.show(Notice::Suggest(suggestion));
    }
}
