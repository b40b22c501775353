//! Games: what was played, what it adds up to, and backups.

mod backup;
mod chart;
mod history;
mod row;
mod standing;

use crate::{
    components::el,
    services::archive::{self, Status, Watch},
    session::Table,
    text::count,
};
use backup::Report;
use history::{Filter, History};
use reversi_archive::{KeptGame, Time};
use reversi_rules::Variant;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
}

pub struct GamesPage {
    history: History,
    /// Whose record is shown, once one has been chosen.
    variant: Option<Variant>,
    report: Report,
    _watch: Watch,
}

pub enum Message {
    ArchiveChanged,
    Filter(Filter),
    Page(usize),
    /// Deletes a game, or undoes that.
    Toggle(Time, KeptGame),
    Variant(Variant),
    Report(Report),
}

impl Component for GamesPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let watch = archive::watch(context.link().callback(|()| Message::ArchiveChanged));
        Self { history: History::default(), variant: None, report: Ok(String::new()), _watch: watch }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::ArchiveChanged => {}
            Message::Filter(filter) => (self.history.filter, self.history.page) = (filter, 0),
            Message::Page(page) => self.history.page = page,
            Message::Toggle(at, game) => self.history.toggle(at, game),
            Message::Variant(variant) => self.variant = Some(variant),
            Message::Report(report) => self.report = report,
        }
        self.history.forget_returned();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (table, send) = (&context.props().table, context.link().callback(|message: Message| message));
        let (archive, status) = (archive::current(), archive::status());
        let unreadable = archive.unreadable() as u32;
        let warnings = el("div", "warnings")
            .children((status == Status::Partial).then(|| el("p", "warning").says("games.partial")))
            .children((unreadable > 0).then(|| el("p", "warning").text(&count("games.unreadable", unreadable, &[]))));
        let parts = (status != Status::Loading).then(|| {
            let standing = standing::view(table, &archive, self.variant, &send);
            let side = el("div", "").node(standing).child(backup::view(table, &self.report, &send));
            el("div", "games-parts").child(self.history.view(table, &archive, &send)).child(side)
        });
        el("div", "reading games").child(el("h2", "").says("place.games")).child(warnings).children(parts).into()
    }
}
