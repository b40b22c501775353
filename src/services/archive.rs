//! How components follow the archive.

pub use reversi_storage::Status;

use super::use_services;
use crate::observable::use_observable;
use reversi_archive::Archive;
use std::rc::Rc;
use yew::prelude::*;

/// The archive and how much of it has loaded, for a component that is drawn again whenever either changes.
#[hook]
pub fn use_archive() -> (Rc<Archive>, Status) {
    let services = use_services();
    use_observable(&services.archive_changes);
    (services.archive.current(), services.archive.status())
}
