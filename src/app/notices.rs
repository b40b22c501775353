//! Shows the notices that are waiting, and does what they offer.

use crate::{
    components::Notices,
    game_in_hand::GameInHand,
    notice::Notice,
    observable::use_observable,
    place::Place,
    runner::{Runner, use_provided_runner},
    services::{Services, archive::Status, automatic_backup, backup, browser, lifecycle, use_services},
};
use reversi_game::LinkRefusal;
use reversi_play::Action;
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

#[component]
pub fn CurrentNotices() -> Html {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    let notices = use_observable(&services.notices.waiting).to_vec();
    let queue = services.notices.clone();
    let on_dismiss = move |notice| queue.dismiss(&notice);
    let on_accept = move |notice| accept(notice, &game, &services);
    html! { <Notices {notices} {on_accept} {on_dismiss} /> }
}

fn accept(notice: Notice, game: &Rc<Runner<GameInHand>>, services: &Rc<Services>) {
    let play = |action| {
        game.act(action);
        browser::redirect(&Place::Play.href());
    };
    services.notices.dismiss(&notice);
    match notice {
        Notice::SetAside(seated) => play(Action::Resume(seated)),
        Notice::RefusedTurn(LinkRefusal::Unplayed(seated)) => play(Action::Resume(*seated)),
        Notice::AutomaticBackupStopped { resume: Some(_), .. } => {
            spawn_local(automatic_backup::resume(game.clone(), services.clone()));
        }
        // Games offers the backup as soon as it would be whole.
        Notice::BackUp | Notice::HomeScreen | Notice::AtRisk if services.archive.status() == Status::Loading => {
            browser::go_to(&Place::Games.href());
        }
        Notice::BackUp | Notice::HomeScreen | Notice::AtRisk | Notice::AutomaticBackupStopped { .. } => {
            let (game, services) = (game.state().get(), services.clone());
            spawn_local(async move {
                if let Err(failure) = backup::save(&game.play, &services).await {
                    services.notices.show(Notice::NoBackup(failure.text()));
                }
            });
        }
        Notice::BackupArrived(file) => spawn_local(services.inbox.clone().deliver(vec![file])),
        Notice::Install => services.installing.begin(),
        Notice::UpdateReady => lifecycle::accept_update(),
        Notice::NoLanguage => services.language.load(),
        Notice::Unreadable
        | Notice::NotReceived
        | Notice::Unsaved
        | Notice::NoBackup(_)
        | Notice::BadLink(_)
        | Notice::NotOpened(_)
        | Notice::GuessedEncoding(_)
        | Notice::Reoriented
        | Notice::CoachSilenced
        | Notice::DamagedTurn
        | Notice::RefusedTurn(_) => {}
    }
}
