//! What the player chooses to see on the board, and what the window has room for. None of it is part of the study.

use super::{reducer::OpenStudy, scene::Overlay};
use crate::{
    observable::use_observable,
    runner::use_provided,
    services::{
        archive::use_archive,
        browser::{self, use_window_event},
        use_services,
    },
};
use reversi_notation::MarkShape;
use reversi_storage::Preference;
use reversi_study::{Action, Focus};
use yew::prelude::*;

/// Something that is switched on and off.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardView {
    Numbers,
    Overlay(Overlay),
    /// A tap draws this shape, where it would have played a move.
    Marking(MarkShape),
}

/// What is switched on.
#[derive(Clone, Copy, PartialEq)]
pub struct Views {
    pub is_numbered: bool,
    pub overlay: Option<Overlay>,
    pub marking: Option<MarkShape>,
    /// Whether the window has room for every panel at once.
    pub is_together: bool,
}

impl Views {
    pub fn is_on(self, view: BoardView) -> bool {
        match view {
            BoardView::Numbers => self.is_numbered,
            BoardView::Overlay(overlay) => self.overlay == Some(overlay),
            BoardView::Marking(shape) => self.marking == Some(shape),
        }
    }
}

/// The views, and what switches one. The study is told whatever they need of its engines.
#[hook]
pub fn use_views() -> (Views, Callback<BoardView>) {
    let ((state, act), (archive, _)) = (use_provided::<OpenStudy>(), use_archive());
    let preferences = use_services().preferences.clone();
    let is_numbered = use_observable(&preferences.chosen).is_on(Preference::MOVE_NUMBERS);
    let (overlay, marking, is_together) = (use_reducer(Switch::default), use_reducer(Switch::default), use_room());

    let variant = state.study.studied().game.start().variant();
    let is_predicting = is_together || overlay.0 == Some(Overlay::People);
    use_effect_with((act.clone(), is_together), |(act, is_together)| act.emit(Action::ShowTogether(*is_together)));
    use_effect_with((act.clone(), is_predicting, variant), move |&(ref act, is_predicting, variant)| {
        act.emit(Action::Predict(is_predicting.then(|| archive.rating(variant).matching_opponent(variant))));
    });

    let switch =
        use_callback((overlay.dispatcher(), marking.dispatcher()), move |view, (overlay, marking)| match view {
            BoardView::Overlay(chosen) => overlay.dispatch(chosen),
            BoardView::Marking(shape) => {
                act.emit(Action::Show(Focus::Move));
                marking.dispatch(shape);
            }
            BoardView::Numbers => {
                preferences.set(
                    Preference::MOVE_NUMBERS,
                    if preferences.is_on(Preference::MOVE_NUMBERS) { "off" } else { "on" },
                );
            }
        });
    (Views { is_numbered, overlay: overlay.0, marking: marking.0, is_together }, switch)
}

/// At most one of several choices. Choosing the one that is on switches it off.
struct Switch<T>(Option<T>);

impl<T> Default for Switch<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy + PartialEq> Reducible for Switch<T> {
    type Action = T;

    fn reduce(self: std::rc::Rc<Self>, chosen: T) -> std::rc::Rc<Self> {
        Self((self.0 != Some(chosen)).then_some(chosen)).into()
    }
}

/// The styles know every size at which the layout changes, and set a property from the workbench's on.
#[hook]
fn use_room() -> bool {
    let has_room = || {
        let style = browser::window().get_computed_style(&browser::root()).ok().flatten();
        style.and_then(|style| style.get_property_value("--has-workbench").ok()).is_some_and(|it| !it.is_empty())
    };
    let state = use_state_eq(has_room);
    let setter = state.setter();
    use_window_event("resize", move |_| setter.set(has_room()));
    *state
}
