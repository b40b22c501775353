//! Follows the address, which names a place or holds a game to play.

use crate::{
    game_in_hand::GameInHand,
    notice::Notice,
    observable::use_observable,
    place::Place,
    runner::{Runner, use_provided_runner},
    services::{
        Services,
        archive::Status,
        browser::{self, use_window_event},
        use_services,
    },
};
use reversi_game::Opponent;
use reversi_notation::link::{Link, LinkError, TurnLink};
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

/// Keeps the game in hand in step with the archive, where a restore, a deletion or another tab may have overtaken it,
/// and opens a link that was waiting for the archive to load. It draws nothing.
#[component]
pub fn FollowArchive() -> Html {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    let changes = use_observable(&services.archive_changes);
    use_effect_with(*changes, move |_| drop(arrive(&game, &services)));
    Html::default()
}

fn arrive(game: &Runner<GameInHand>, services: &Services) -> String {
    // Links to other places are theirs to read.
    let fragment = Some(browser::fragment()).filter(|fragment| Place::at(fragment) == Place::Play).unwrap_or_default();
    if let Some(turn) = TurnLink::parse(&fragment).transpose() {
        // Only the archive can tell whether the game is known here.
        if services.archive.status() != Status::Loading {
            consume(services);
            match turn {
                Ok(turn) => open_turn(&turn, game, services),
                Err(error) => services.notices.show(Notice::from(error)),
            }
        }
    } else if let Some(link) = Link::parse(&fragment).transpose() {
        consume(services);
        if let Err(error) = link.and_then(|link| open(link, &fragment, game)) {
            services.notices.show(Notice::BadLink(error));
        }
    }
    game.act(Action::CatchUp);
    browser::fragment()
}

/// A link leaves the address, so that a reload keeps the moves made since.
fn consume(services: &Services) {
    browser::replace_fragment(&Place::Play.href());
    services.notices.dismiss_passing();
}

fn open_turn(turn: &TurnLink, game: &Runner<GameInHand>, services: &Services) {
    game.act(Action::CatchUp);
    let (seated, refusal) = services.profile.open_turn(turn, game.state().get().play.seated());
    game.act(Action::Resume(seated));
    if let Some(refusal) = refusal {
        services.notices.show(Notice::RefusedTurn(refusal));
    }
}

fn open(link: Link, fragment: &str, game: &Runner<GameInHand>) -> Result<(), LinkError> {
    let (minutes, coach) = (Link::minutes(fragment)?, Link::coach(fragment)?);
    let usual = game.state().get().play.settings().setup.opponent;
    let opponent = link.level.map_or(Some(usual), |number| Level::new(number).map(Opponent::from));
    game.act(Action::Open { game: link.game, opponent, minutes });
    coach.into_iter().for_each(|is_on| game.act(Action::SetCoachForGame(is_on)));
    Ok(())
}
