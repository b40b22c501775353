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
mod library;
mod listing;
mod menu;
mod note;
mod reducer;
mod repertoire;
mod retry;
mod review;
mod route;
mod scene;
mod shortcuts;
mod tree;
mod typing;
mod widgets;

pub use reducer::{hear_engine, translate};
pub use route::{analysis_href, review_href};

use crate::{
    components::{
        board::Board,
        share::{Form, Share},
    },
    game_in_hand::GameInHand,
    observable::use_observable,
    runner::{Reducer, Runner, use_provided_runner, use_runner},
    services::{
        archive::use_archive,
        browser::{self, use_window_event},
        use_services,
    },
};
use analysis::AnalysisButtons;
use controls::{Controls, Tab};
use editor::EditorPanel;
use explorer::ExplorerPanel;
use header::Header;
use importer::Importer;
use library::LibraryDialog;
use menu::{BoardView, Handles, menu};
use note::NoteDialog;
use reducer::StudyState;
use reversi_rules::Color;
use reversi_storage::Preference;
use reversi_study::{Action, Edit, Mode, Step, Study};
use review::ReviewPanel;
use scene::StudyScene;
use shortcuts::use_shortcuts;
use std::{cell::Cell, rc::Rc};
use tree::MoveTree;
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
}

#[component]
pub fn StudyPage(Props { parked }: &Props) -> Html {
    let question = use_state_eq(|| None);
    let overlay = use_state_eq(|| None);
    let brush = use_state_eq(|| Some(Color::Black));
    let ask = use_callback(question.setter(), |question, setter| setter.set(Some(question)));
    let on_close = use_callback(question.setter(), |(), setter| setter.set(None));

    let runner = use_study(parked, &on_close);
    let (state, act) = (use_observable(runner.state()), runner.callback());
    let study = &state.study;
    let services = use_services();
    let preferences = services.preferences.clone();
    let is_numbered = use_observable(&preferences.chosen).is_on(Preference::MOVE_NUMBERS);
    let switch = use_callback(overlay.clone(), move |view, overlay| match view {
        BoardView::Overlay(chosen) => overlay.set((**overlay != Some(chosen)).then_some(chosen)),
        BoardView::Numbers => {
            preferences
                .set(Preference::MOVE_NUMBERS, if preferences.is_on(Preference::MOVE_NUMBERS) { "off" } else { "on" });
        }
    });
    let on_claim = use_callback(runner.clone(), |own, runner| {
        runner.apply(|state, services| state.change(services, |study| services.profile.claim_study(study, own)));
    });
    let handles = Handles { act: act.clone(), ask: ask.clone(), switch };
    use_shortcuts(handles.clone(), runner.clone());

    let explorer = services.explorer.clone();
    let is_exploring = use_observable(&explorer).is_open;
    let tab = match study.mode() {
        Mode::Review => Tab::Review,
        Mode::Analyse if is_exploring => Tab::Explore,
        Mode::Analyse => Tab::Analyse,
    };
    let on_tab = use_callback(act.clone(), move |tab, act| {
        explorer.edit(|choices| choices.is_open = tab == Tab::Explore);
        act.emit(Action::SetMode(if tab == Tab::Review { Mode::Review } else { Mode::Analyse }));
    });

    let on_square = use_callback((act.clone(), study.draft().map(|_| *brush)), |square, (act, brush)| {
        act.emit(brush.map_or(Action::Tap(square), |brush| Action::Edit(Edit::Put(square, brush))));
    });
    let on_move = use_callback(act.clone(), |node, act| act.emit(Action::Step(Step::To(node))));
    let StudyScene { position, targets, last, mut marks } = scene::of(study, *overlay, is_numbered);
    let stars = repertoire::use_stars();
    if study.draft().is_none() && study.mode() == Mode::Analyse {
        marks.extend(stars.marks(&study.studied().game));
    }
    let (panel_name, panel) = match (study.draft(), tab) {
        (Some(draft), _) => (
            "editor",
            html! {
                <EditorPanel
                    {draft}
                    can_undo={study.can_undo_edit()}
                    brush={*brush}
                    on_brush={brush.setter().to_callback()}
                    act={&act}
                />
            },
        ),
        (None, Tab::Review) => ("review", html! { <ReviewPanel ask={&ask} /> }),
        (None, Tab::Explore) => ("explorer", html! { <ExplorerPanel ask={&ask} /> }),
        (None, Tab::Analyse) => ("analysis", analysis::panel(study, *overlay, &act)),
    };
    let is_on = |view| match view {
        BoardView::Numbers => is_numbered,
        BoardView::Overlay(shown) => *overlay == Some(shown),
    };
    let dialog = match *question {
        Some(OpenDialog::Library) => html! { <LibraryDialog on_close={&on_close} /> },
        Some(OpenDialog::Note) => html! { <NoteDialog on_close={&on_close} /> },
        Some(OpenDialog::Share) => {
            html! { <Share studied={study.studied().clone()} form={Form::StudyLink} {is_numbered} on_close={&on_close} /> }
        }
        Some(OpenDialog::Tools) => {
            let on_claim = study.can_claim(&services.archive.current()).then_some(on_claim);
            menu(study, is_on, &handles, on_claim, &on_close)
        }
        _ => Html::default(),
    };
    html! {
        <ContextProvider<Rc<Runner<StudyState>>> context={runner}>
            <div class="stage study" data-panel={panel_name}>
                <Header {position} ask={&ask} />
                // A click leaves the focus where it was, so that the arrow keys go on walking the game.
                <div class="stage-board" onmousedown={|event: MouseEvent| event.prevent_default()}>
                    <Board {position} {targets} {last} {marks} {on_square} />
                </div>
                <div class="study-panel">{panel}</div>
                // Phones hide the tree in a review, where it cannot scroll. It starts afresh when it shows.
                <>
                    <MoveTree
                        key={tab as u8}
                        passages={tree::passages(study)}
                        current={study.studied().game.cursor()}
                        on_choose={on_move}
                    />
                </>
                if panel_name == "analysis" {
                    <AnalysisButtons {handles} />
                }
                <Controls
                    tab={study.draft().is_none().then_some(tab)}
                    {on_tab}
                    has_past={study.studied().game.last_placement().is_some()}
                    has_future={!study.studied().game.children(study.studied().game.cursor()).is_empty()}
                    act={&act}
                />
                <Importer
                    is_open={*question == Some(OpenDialog::Open)}
                    has_previous={study.has_previous()}
                    {ask}
                    on_close={&on_close}
                    {act}
                />
                {dialog}
            </div>
        </ContextProvider<Rc<Runner<StudyState>>>>
    }
}

/// Runs the study: it follows the address, sleeps while the page is hidden, and is parked when the player leaves.
/// `on_link` is called whenever a link has opened another game.
#[hook]
fn use_study(parked: &Parked, on_link: &Callback<()>) -> Rc<Runner<StudyState>> {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    let visibility = || if browser::document().hidden() { Action::Sleep } else { Action::Wake };
    let runner = use_runner(|services| {
        let game = game.state().get();
        let mut state = StudyState::open(parked.0.take(), route::in_hand(game.play.seated()), services);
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
