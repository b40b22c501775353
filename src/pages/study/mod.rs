//! Study: any game on the board, with its review, the analysis board or the position editor beside it.

mod analysis;
mod claim;
mod controls;
mod editor;
mod explorer;
mod graph;
mod header;
mod importer;
mod judgement;
mod key;
mod library;
mod listing;
mod losses;
mod marking;
mod menu;
mod note;
mod reducer;
mod repertoire;
mod retry;
mod review;
mod route;
mod scene;
mod scores;
mod shortcuts;
mod tree;
mod typing;
mod views;
mod walk;
mod widgets;
mod workbench;

pub use route::{analysis_href, player_or_seat, review_href};

use crate::{
    game_in_hand::GameInHand,
    observable::use_observable,
    runner::{Reducer, Runner, use_provided_runner, use_runner},
    services::{
        archive::use_archive,
        browser::{self, use_window_event},
        use_services,
    },
};
use importer::Importer;
use reducer::OpenStudy;
use reversi_study::{Action, Study};
use std::{cell::Cell, rc::Rc};
use walk::WalkScreen;
use workbench::Workbench;
use yew::prelude::*;

/// Holds the study while the player is in another place, so that its review need not run again.
#[derive(Clone, Default)]
pub struct Parked(Rc<Cell<Option<Study>>>);

impl PartialEq for Parked {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub parked: Parked,
}

/// The dialogs that may be open.
#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    Library,
    Open,
    Share,
    Tools,
    Note,
    Losses,
    Key,
}

#[component]
pub fn StudyPage(Props { parked }: &Props) -> Html {
    let dialog = use_state_eq(|| None);
    let ask = use_callback(dialog.setter(), |dialog, setter| setter.set(Some(dialog)));
    let on_close = use_callback(dialog.setter(), |(), setter| setter.set(None));
    let runner = use_study(parked, &on_close);
    let (state, act) = (use_observable(runner.state()), runner.callback());
    let importer = html! {
        <Importer
            is_open={*dialog == Some(OpenDialog::Open)}
            has_previous={state.study.has_previous()}
            ask={&ask}
            on_close={&on_close}
            {act}
        />
    };
    html! {
        <ContextProvider<Rc<Runner<OpenStudy>>> context={runner}>
            if state.study.walk().is_some() {
                <WalkScreen />
            } else {
                <Workbench dialog={*dialog} {ask} {on_close} />
            }
            {importer}
        </ContextProvider<Rc<Runner<OpenStudy>>>>
    }
}

/// Runs the study: it follows the address, sleeps while the page is hidden, and is parked when the player leaves.
/// `on_link` is called whenever a link has opened another game.
#[hook]
fn use_study(parked: &Parked, on_link: &Callback<()>) -> Rc<Runner<OpenStudy>> {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    let visibility = || if browser::document().hidden() { Action::Sleep } else { Action::Wake };
    let runner = use_runner(|services| {
        let game = game.state().get();
        let mut state = OpenStudy::open(parked.0.take(), route::in_hand(game.play.seated()), services);
        let actions = route::consume(game.play.seated(), services).into_iter().chain([visibility()]);
        let effects = actions.flat_map(|action| state.update(action, services)).collect();
        (state, effects)
    });

    let (act, on_link) = (runner.callback(), on_link.clone());
    let follow_address = Callback::from(move |()| {
        for action in route::consume(game.state().get().play.seated(), &services) {
            on_link.emit(());
            act.emit(action);
        }
    });
    // A link to a stored game waits for the archive, and the study follows what other tabs do to it there.
    let archive = use_archive();
    use_effect_with(archive, {
        let (follow_address, runner) = (follow_address.clone(), runner.clone());
        move |_| {
            follow_address.emit(());
            runner.apply(|state, services| state.change(services, |study| services.profile.complete_study(study)));
            // The same review may have been running in the background, or in another tab.
            if runner.state().get().study.review().is_some_and(|reviewing| !reviewing.is_ready()) {
                runner.apply(|state, services| {
                    state.change(services, |study| study.recall_review(&services.archive.current()))
                });
            }
        }
    });
    use_window_event("hashchange", move |_| follow_address.emit(()));

    let act = runner.callback();
    use_window_event("visibilitychange", move |_| act.emit(visibility()));

    let (leaving, parked) = (runner.clone(), parked.clone());
    use_effect_with((), |()| {
        move || {
            leaving.act(Action::Sleep);
            let state = leaving.state().get();
            parked.0.set(state.is_chosen.then(|| state.study.clone()));
        }
    });
    runner
}
