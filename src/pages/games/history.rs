//! The kept games, the latest first, a page at a time.

use super::{PartProps, row::Row};
use crate::{
    components::{Icon, segmented},
    place::Place,
    services::archive,
    text::{count, fill, t},
};
use reversi_archive::{Dated, Fortune, KeptGame, Time};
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
    filter: Filter,
    /// From 0.
    page: usize,
    /// Each keeps its place in the list, with an Undo button, until the player leaves.
    deleted: Vec<Deleted>,
}

struct Deleted {
    at: Time,
    game: KeptGame,
    lines: Vec<String>,
}

pub enum Message {
    Filter(Filter),
    Page(usize),
    /// Deletes a game, or undoes that.
    Toggle(Time, KeptGame),
}

impl Component for History {
    type Message = Message;
    type Properties = PartProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, _: &PartProps) -> bool {
        // A backup or another tab may have brought one back.
        self.deleted.retain(|deleted| context.props().archive.0.game(deleted.game.id).is_none());
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Filter(filter) => (self.filter, self.page) = (filter, 0),
            Message::Page(page) => self.page = page,
            Message::Toggle(at, game) => {
                match self.deleted.iter().find(|deleted| deleted.game.id == game.id) {
                    Some(deleted) => archive::undelete(&deleted.lines),
                    None => self.deleted.push(Deleted { at, lines: archive::delete_game(game.id), game }),
                }
                // It is drawn when the new archive arrives.
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (PartProps { table, archive }, link) = (context.props(), context.link());
        let mut games = archive.0.games();
        let total = games.len() as u32;
        for Deleted { at, game, .. } in self.deleted.iter().filter(|deleted| archive.0.game(deleted.game.id).is_none())
        {
            games.insert(games.partition_point(|other| other.0 < *at), (*at, game));
        }
        if games.is_empty() {
            return html! {
                <section class="panel history-empty">
                    <p>{t("games.none")}</p>
                    <a class="button primary" href={Place::Play.href()}>{t("games.play")}</a>
                </section>
            };
        }
        games.retain(|(_, game)| self.filter.admits(game));
        let last_page = games.len().saturating_sub(1) / GAMES_A_PAGE;
        let page = self.page.min(last_page);
        let row = |&(at, game): &Dated<KeptGame>| {
            let toggled = game.clone();
            let on_toggle = link.callback(move |_| Message::Toggle(at, toggled.clone()));
            let is_deleted = archive.0.game(game.id).is_none();
            Row { at, game, table, accuracy: archive.0.accuracy(game), is_deleted, on_toggle }.view()
        };
        let rows: Html = games.iter().rev().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE).map(row).collect();
        let footer = match (games.len(), last_page) {
            (0, _) => html! { <p class="quiet">{t("games.no-match")}</p> },
            (_, 0) => Html::default(),
            _ => pager(page, last_page, link.callback(Message::Page)),
        };
        html! {
            <section class="panel history">
                <h3>{count("games.count", total, &[])}</h3>
                {segmented("games.filter", &FILTERS, self.filter, link.callback(Message::Filter))}
                <ol>{rows}</ol>
                {footer}
            </section>
        }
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

fn pager(page: usize, last: usize, go: Callback<usize>) -> Html {
    let step = |class: &'static str, label, to: usize| {
        let (disabled, onclick) = ((to == page).then_some("true"), go.reform(move |_| to));
        html! { <button type="button" {class} aria-label={t(label)} aria-disabled={disabled} {onclick}>{Icon::Down.view()}</button> }
    };
    let onchange = go.reform(move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>();
        typed.map_or(page, |number| number.saturating_sub(1))
    });
    html! {
        <div class="pager">
            {step("tool newer", "games.newer", page.saturating_sub(1))}
            <input inputmode="numeric" aria-label={t("games.page")} value={(page + 1).to_string()} {onchange} />
            {fill("games.pages", &[("pages", &(last + 1))])}
            {step("tool older", "games.older", last.min(page + 1))}
        </div>
    }
}
