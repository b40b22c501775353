//! The ways in which another game comes onto the board.

use crate::{Effect, Play};
use reversi_coach::Companion;
use reversi_game::{Clock, Opponent, SeatedGame, Setup, Side, fresh_id};
use reversi_rules::{Color, Game, Variant};

impl Play {
    /// The choices that give another game like this one.
    pub fn rematch_setup(&self) -> Setup {
        let (seated, usual) = (&self.seated, self.settings.setup);
        let side = match seated.own_color() {
            None => Side::Both,
            Some(_) if usual.side == Side::Random => Side::Random,
            Some(Color::Black) => Side::Black,
            Some(Color::White) => Side::White,
        };
        Setup {
            variant: seated.position().variant(),
            side,
            opponent: if seated.computer().is_some() { seated.opponent() } else { usual.opponent },
            minutes: seated.clock().map_or(0, Clock::minutes),
            random_opening: self.needs_opening || seated.has_dealt_opening(),
        }
    }

    /// The player's usual choices, for a game against this opponent.
    pub fn setup_against(&self, variant: Variant, opponent: Opponent) -> Setup {
        Setup { variant, ..self.settings.setup.against(opponent) }
    }

    /// Starts another game like this one, which is not kept.
    pub fn abandon(&mut self) -> Vec<Effect> {
        let mut effects = self.start(self.rematch_setup(), None);
        effects.retain(|effect| !matches!(effect, Effect::Keep(_)));
        effects
    }

    pub(super) fn challenge(&mut self, opponent: Opponent) -> Vec<Effect> {
        self.start_chosen(self.rematch_setup().against(opponent), self.seated.chosen_opening())
    }

    /// The choices become the player's usual ones.
    pub(super) fn start_chosen(&mut self, setup: Setup, opening: Option<Game>) -> Vec<Effect> {
        self.settings.setup = setup;
        self.start(setup, opening)
    }

    pub(super) fn start(&mut self, setup: Setup, opening: Option<Game>) -> Vec<Effect> {
        let seated = match &opening {
            Some(opening) => SeatedGame::from_opening(setup, opening, &mut self.random),
            None => SeatedGame::start(setup, &mut self.random),
        };
        self.replace(seated, setup.random_opening && opening.is_none())
    }

    pub(super) fn start_by_link(&mut self, setup: Setup, opening: Option<Game>, friend: &str) -> Vec<Effect> {
        let (id, own) =
            (fresh_id(&mut self.random), if setup.side == Side::White { Color::White } else { Color::Black });
        let seated = match &opening {
            Some(opening) => SeatedGame::by_link(id, opening, own, friend).with_chosen_opening(),
            None => SeatedGame::by_link(id, &Game::new(setup.variant.start()), own, friend),
        };
        self.replace(seated, setup.random_opening && opening.is_none())
    }

    pub(super) fn open_game(&mut self, game: &Game, opponent: Option<Opponent>, minutes: u8) -> Vec<Effect> {
        let position = game.position().after_forced_pass();
        // Nobody here played a game that arrives finished, so its result names a colour.
        let computer = opponent.filter(|_| !position.is_over()).map(|_| !position.turn());
        let id = fresh_id(&mut self.random);
        let new = SeatedGame::new(id, game, computer, opponent.unwrap_or_default()).timed(minutes);
        // Between two people, a link that carries on the game in hand is the friend's reply.
        if let Some(next) = self.seated.carried_on(&new).filter(|_| opponent.is_none() && minutes == 0) {
            self.seated = next;
            return self.after_step();
        }
        self.replace(new, false)
    }

    pub(super) fn replace(&mut self, seated: SeatedGame, needs_opening: bool) -> Vec<Effect> {
        let old = std::mem::replace(&mut self.seated, seated);
        (self.perfect, self.needs_opening) = (false, needs_opening);
        self.companion = Companion::default();
        self.after_change(old.is_under_way().then_some(Effect::Keep(old)))
    }
}
