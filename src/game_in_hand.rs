//! The game on Play's board, as the runner drives it. It goes on while the player is in another place.

use crate::{
    notice::Notice,
    place::Place,
    runner::{Effect, Reducer, Timer},
    services::{Services, archive::Status, browser, engine::EngineEvent, feedback::Cue},
};
use reversi_game::{Opponent, SeatedGame};
use reversi_play::{self as play, Action, Pause, Play};
use reversi_rules::{Outcome, Square};

/// A reply waits for a typical ripple of flips: see the timings in `styles/theme/scales.css`.
const REPLY_PAUSE_MS: u32 = 850;
const PASS_PAUSE_MS: u32 = 1500;
/// A running clock is read every second, so a longer gap means that the device slept.
const LONGEST_LAP_MS: f64 = 5000.0;

#[derive(Clone)]
pub struct GameInHand {
    pub play: Play,
    /// The square just tapped in vain.
    pub refused: Option<Square>,
    /// Whether the player has just arrived, and has yet to ask for a game.
    pub has_just_arrived: bool,
    /// When the clock was last read, if it is running.
    lap_start: Option<f64>,
}

impl Reducer for GameInHand {
    type Action = Action;

    fn update(&mut self, action: Action, services: &Services) -> Vec<Effect<Action>> {
        if !matches!(action, Action::Engine(_) | Action::CatchUp) {
            self.refused = None;
        }
        let is_new_game = matches!(
            action,
            Action::Resume(_)
                | Action::New(_)
                | Action::NewFrom(..)
                | Action::NewByLink(..)
                | Action::Rematch
                | Action::Challenge(_)
        );
        self.has_just_arrived &= !is_new_game && !matches!(action, Action::Open { .. });
        if is_new_game || matches!(action, Action::Tap(_)) {
            services.notices.dismiss_passing();
        }
        // The time until now is charged first, to whoever was thinking.
        let actions = self.end_lap().map(Action::Tick).into_iter().chain([action]);
        let mut asked = Vec::from_iter(actions.flat_map(|action| services.profile.act(&mut self.play, action)));
        if let Some(opponent) = self.better_match(services) {
            asked.extend(services.profile.act(&mut self.play, Action::SetOpponent(opponent)));
        }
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
        services.profile.note_result_shown(&self.play);
    }
}

impl GameInHand {
    /// Takes up the stored game, or starts one.
    pub fn open(services: &Services) -> (Self, Vec<Effect<Action>>) {
        let (play, asked) = services.profile.open_play(browser::random_seed());
        let mut game = Self { play, refused: None, has_just_arrived: true, lap_start: None };
        let mut effects = game.translate(asked, services);
        effects.extend(game.welcome_back(services));
        effects.push(Effect::StartEngine(0));
        (game, effects)
    }

    /// Puts a fresh board in the place of a result that is old news.
    pub fn welcome_back(&mut self, services: &Services) -> Vec<Effect<Action>> {
        if !services.profile.has_stale_result(&self.play) {
            return Vec::new();
        }
        let effects = self.update(Action::New(self.play.settings().setup), services);
        self.has_just_arrived = true;
        effects
    }

    /// "Match my level" follows the player's rating until they have made a move, and never after.
    fn better_match(&self, services: &Services) -> Option<Opponent> {
        let (seated, variant) = (self.play.seated(), self.play.seated().position().variant());
        let is_open = matches!(seated.opponent(), Opponent::Matched(_))
            && !seated.has_started()
            && !seated.can_redo()
            && !seated.is_finished()
            && services.archive.status() != Status::Loading;
        let matching = || Opponent::Matched(services.archive.current().rating(variant).matching_opponent(variant));
        is_open.then(matching).filter(|&opponent| opponent != seated.opponent())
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
        self.lap_start.take().map(|start| (browser::uptime() - start).min(LONGEST_LAP_MS).round() as u32)
    }

    /// A clock runs only while its board is in view. It is read again just as the second on its face changes.
    fn start_lap(&mut self) -> Option<Effect<Action>> {
        let left = self.play.seated().clock()?.left(self.play.on_the_clock()?);
        let is_in_view = Place::at(&browser::fragment()) == Place::Play && !browser::document().hidden();
        self.lap_start = is_in_view.then(browser::uptime);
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
    let is_won = seated.own_color().is_some_and(|own| seated.outcome() == Some(Outcome::Win(own)));
    Some(if is_won { Cue::Success } else { Cue::End })
}
