//! The kept games, the latest first, a page at a time.

use super::{Message, row::Row};
use crate::{
    components::{Element, Icon, el, push_button, segmented},
    place::Place,
    services::archive,
    session::Table,
    text::{count, fill},
};
use reversi_archive::{Archive, Dated, Fortune, KeptGame, Time};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const GAMES_A_PAGE: usize = 6;
const FILTERS: [(Filter, &str); 4] = [
    (Filter::All, "games.all"),
    (Filter::Ended(Fortune::Won), "games.won"),
    (Filter::Ended(Fortune::Lost), "games.lost"),
    (Filter::Unfinished, "games.unfinished"),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Filter {
    #[default]
    All,
    Ended(Fortune),
    Unfinished,
}

#[derive(Default)]
pub struct History {
    pub filter: Filter,
    /// From 0.
    pub page: usize,
    /// Each keeps its place in the list, with an Undo button, until the player leaves.
    deleted: Vec<Deleted>,
}

struct Deleted {
    at: Time,
    game: KeptGame,
    lines: Vec<String>,
}

impl History {
    /// Deletes a game, or undoes that.
    pub fn toggle(&mut self, at: Time, game: KeptGame) {
        match self.deleted.iter().find(|deleted| deleted.game.id == game.id) {
            Some(deleted) => archive::undelete(&deleted.lines),
            None => self.deleted.push(Deleted { at, lines: archive::delete_game(game.id), game }),
        }
    }

    /// Undo, a backup or another tab may have brought a deleted game back.
    pub fn forget_returned(&mut self) {
        self.deleted.retain(|deleted| archive::current().game(deleted.game.id).is_none());
    }

    pub fn view(&self, table: &Table, archive: &Archive, send: &Callback<Message>) -> Element {
        let mut games = archive.games();
        let total = games.len() as u32;
        for Deleted { at, game, .. } in &self.deleted {
            games.insert(games.partition_point(|other| other.0 < *at), (*at, game));
        }
        if games.is_empty() {
            let play = el("a", "button primary").with("href", &Place::Play.href()).says("games.play");
            return el("section", "panel history-empty").child(el("p", "").says("games.none")).child(play);
        }
        games.retain(|(_, game)| self.filter.admits(game));
        let last_page = games.len().saturating_sub(1) / GAMES_A_PAGE;
        let page = self.page.min(last_page);
        let row = |&(at, game): &Dated<KeptGame>| {
            let toggled = game.clone();
            let on_toggle = send.reform(move |_| Message::Toggle(at, toggled.clone()));
            let is_deleted = archive.game(game.id).is_none();
            Row { at, game, table, accuracy: archive.accuracy(game), is_deleted, on_toggle }.view()
        };
        let footer = match (games.len(), last_page) {
            (0, _) => Some(el("p", "quiet").says("games.no-match")),
            (_, 0) => None,
            _ => Some(pager(page, last_page, send)),
        };
        el("section", "panel history")
            .child(el("h3", "").text(&count("games.count", total, &[])))
            .node(segmented("games.filter", &FILTERS, self.filter, send.reform(Message::Filter)))
            .child(el("ol", "").children(games.iter().rev().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE).map(row)))
            .children(footer)
    }
}

impl Filter {
    fn admits(self, game: &KeptGame) -> bool {
        match self {
            Self::All => true,
            Self::Ended(fortune) => game.fortune() == Some(fortune),
            Self::Unfinished => game.outcome.is_none(),
        }
    }
}

fn pager(page: usize, last: usize, send: &Callback<Message>) -> Element {
    let step = |class, label, to: usize| {
        let button = push_button(class, send.reform(move |_| Message::Page(to))).labelled(label);
        if to == page { button.with("aria-disabled", "true") } else { button }.node(Icon::Down.view())
    };
    let on_change = send.reform(move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>();
        Message::Page(typed.map_or(page, |number| number.saturating_sub(1)))
    });
    let number = el("input", "").with("inputmode", "numeric").labelled("games.page");
    el("div", "pager")
        .child(step("tool newer", "games.newer", page.saturating_sub(1)))
        .child(number.edit(|input| input.set_value((page + 1).to_string())).on_change(on_change))
        .text(&fill("games.pages", &[("pages", &(last + 1))]))
        .child(step("tool older", "games.older", last.min(page + 1)))
}
