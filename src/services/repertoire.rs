//! How components follow the player's repertoire.

use super::use_services;
use crate::observable::use_observable;
use reversi_learn::repertoire::Repertoire;
use std::rc::Rc;
use yew::prelude::*;

/// The repertoire, for a component that is drawn again whenever the archive changes. It is worked out only then.
#[hook]
pub fn use_repertoire() -> Rc<Repertoire> {
    let services = use_services();
    let changes = use_observable(&services.archive_changes);
    use_memo(*changes, |_| Repertoire::new(&services.archive.current()))
}
