//! The explorer's table of tournament moves. It is fetched when it is first wanted, and then kept.

use super::{fetch, use_services};
use crate::observable::{Observable, use_observable};
use reversi_explorer::Table;
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

#[derive(Default)]
pub struct Tournaments(Observable<Fetched>);

#[derive(Clone, Default)]
pub enum Fetched {
    #[default]
    Waiting,
    Ready(Rc<Table>),
    Failed,
}

impl Tournaments {
    /// The table, unless it cannot be had. After a failure the next call tries again.
    pub async fn table(self: Rc<Self>) -> Option<Rc<Table>> {
        if let Fetched::Ready(table) = &*self.0.get() {
            return Some(table.clone());
        }
        let file = fetch::app_file("tournaments.table").await;
        let table = file.and_then(|file| Table::from_bytes(&file).ok()).map(Rc::new);
        self.0.edit(|fetched| *fetched = table.clone().map_or(Fetched::Failed, Fetched::Ready));
        table
    }

    /// Fetches the table for the components that wait for it.
    pub fn fetch(self: Rc<Self>) {
        spawn_local(async { _ = self.table().await });
    }
}

/// The table, for a component that is drawn again when it arrives.
#[hook]
pub fn use_tournaments() -> Rc<Fetched> {
    let tournaments = use_services().tournaments.clone();
    let fetched = use_observable(&tournaments.0);
    use_effect_with((), |()| tournaments.fetch());
    fetched
}
