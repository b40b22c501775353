//! Games: what was played, what it adds up to, and backups.

mod backup;
mod chart;
mod history;
mod row;
mod standing;

use crate::{
    services::archive::{self, Status, use_archive},
    session::Table,
    text::{count, t},
};
use backup::Backup;
use history::History;
use standing::Standings;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
}

/// An archive that is the same as another only if it is the very same, which is quick to tell.
#[derive(Clone)]
struct Shared(std::rc::Rc<reversi_archive::Archive>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct PartProps {
    table: Table,
    archive: Shared,
}

#[component]
pub fn GamesPage(Props { table }: &Props) -> Html {
    let (archive, status) = (Shared(use_archive()), archive::status());
    let unreadable = archive.0.unreadable() as u32;
    let partial = (status == Status::Partial).then(|| t("games.partial"));
    let warnings = partial.into_iter().chain((unreadable > 0).then(|| count("games.unreadable", unreadable, &[])));
    let parts = (status != Status::Loading).then(|| {
        html! {
            <div class="games-parts">
                <History table={table.clone()} archive={archive.clone()} />
                <div><Standings table={table.clone()} {archive} /><Backup table={table.clone()} /></div>
            </div>
        }
    });
    html! {
        <div class="reading games">
            <h2>{t("place.games")}</h2>
            {for warnings.map(|text| html! { <p class="warning">{text}</p> })}
            {parts}
        </div>
    }
}
