//! Follows the address, which names a place or holds a game to play.

use crate::{
    game_in_hand::{CHECK_CLOCK, GameInHand},
    notice::Notice,
    place::Place,
    runner::Runner,
    services::{
        Services,
        browser::{self, use_window_event},
        use_services,
    },
};
use reversi_notation::link::Link;
use reversi_play::Action;
use reversi_protocol::Level;
use std::{cell::Cell, rc::Rc};
use yew::prelude::*;

/// The address from its `#` on, once any game in it has been opened.
#[hook]
pub fn use_address(game: &Rc<Runner<GameInHand>>) -> String {
    let services = use_services();
    let fragment = use_state_eq(|| arrive(game, &services));
    let (game, setter, shown) = (game.clone(), fragment.setter(), Cell::new(Place::at(&fragment)));
    use_window_event("hashchange", move |_| {
        let place = Place::at(&browser::fragment());
        // A notice would cover the controls of another place. One may arrive with the player in Play, though.
        if shown.replace(place) != place && place != Place::Play {
            services.notices.dismiss_passing();
        }
        setter.set(arrive(&game, &services));
    });
    String::clone(&fragment)
}

fn arrive(game: &Runner<GameInHand>, services: &Services) -> String {
    let fragment = browser::fragment();
    // Links to other places are theirs to read.
    if let Some(link) = Link::parse(&fragment).transpose().filter(|_| Place::at(&fragment) == Place::Play) {
        // A link is consumed, so that a reload keeps the moves made since.
        browser::replace_fragment(&Place::Play.href());
        services.notices.dismiss_passing();
        match link {
            Ok(link) => open(link, game),
            Err(error) => services.notices.show(Notice::BadLink(error)),
        }
    }
    game.act(CHECK_CLOCK);
    browser::fragment()
}

fn open(link: Link, game: &Runner<GameInHand>) {
    let usual_level = game.state().get().play.settings().setup.level;
    game.act(Action::Open { game: link.game, opponent: link.level.map_or(Some(usual_level), Level::new) });
}
