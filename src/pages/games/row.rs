//! One game in the list.

use crate::{
    components::{Element, Icon, board::Board, el, push_button},
    pages::study::review_href,
    place::Place,
    session::Table,
    text::{color_name, count, date, fill, opponent_name, t, variant_name},
};
use reversi_archive::{Fortune, KeptGame, Time};
use reversi_play::{Action, Contest};
use reversi_rules::{Color, Outcome, Variant};
use yew::prelude::*;

pub struct Row<'a> {
    pub at: Time,
    pub game: &'a KeptGame,
    pub table: &'a Table,
    pub accuracy: Option<u32>,
    pub is_deleted: bool,
    pub on_toggle: Callback<MouseEvent>,
}

impl Row<'_> {
    /// One button deletes and undoes, so the focus stays on it.
    pub fn view(self) -> Element {
        let in_hand = self.table.play.contest();
        let is_resumed = in_hand.id() == self.game.id && self.game.outcome.is_none();
        let contest = if is_resumed { Some(in_hand.clone()) } else { self.game.contest() };
        let id = format!("game-{}", self.game.id);
        let body = match contest.filter(|_| !self.is_deleted) {
            Some(contest) => self.links(contest, &id),
            None => {
                let key = if self.is_deleted { "games.deleted" } else { "games.damaged" };
                el("div", "").child(el("p", "quiet").with("id", &id).says(key))
            }
        };
        let (icon, label) = if self.is_deleted { (Icon::Undo, "games.undo") } else { (Icon::Bin, "games.delete") };
        el("li", "kept").child(body).child(tool(push_button("tool", self.on_toggle), icon, label, &id))
    }

    fn links(&self, contest: Contest, id: &str) -> Element {
        let (review, opponent) = (review_href(&contest), opponent_name(&contest));
        let accuracy = self.accuracy.map(|accuracy| fill("games.accuracy", &[("accuracy", &accuracy)]));
        let variant = (self.game.variant != Variant::Standard).then(|| variant_name(self.game.variant));
        let summary = el("span", "")
            .with("id", id)
            .child(el("strong", "").text(&self.headline(&contest)))
            .child(detail(opponent, variant))
            .child(detail(date(self.at), accuracy));
        let board = html! { <Board position={contest.position()} picture={t("board.label")} /> };
        let reopen = el("a", "resume")
            .with("href", &Place::Play.href())
            .on_click(self.table.act.reform(move |_| Action::Resume(contest.clone())))
            .child(el("span", "").unspoken().node(board))
            .child(summary);
        el("div", "").child(reopen).child(tool(el("a", "tool").with("href", &review), Icon::Trend, "games.review", id))
    }

    fn headline(&self, contest: &Contest) -> String {
        let (result, first) = match (self.game.outcome, self.game.fortune()) {
            (None, _) => {
                let moves = contest.game().history().filter_map(|ply| ply.played.square()).count();
                return count("games.so-far", moves as u32, &[]);
            }
            (Some(Outcome::Draw), _) => (t("result.draw"), Color::Black),
            (Some(Outcome::Win(winner)), None) => (fill("games.side-won", &[("color", &color_name(winner))]), winner),
            (Some(Outcome::Win(winner)), Some(Fortune::Won)) => (t("games.you-won"), winner),
            (Some(Outcome::Win(winner)), Some(_)) => (t("games.you-lost"), !winner),
        };
        let key = match (contest.out_of_time(), contest.resigned()) {
            (Some(_), _) => "games.on-time",
            (None, Some(_)) => "games.by-resignation",
            (None, None) => "games.by-discs",
        };
        let [own, other] = [first, !first].map(|color| contest.position().discs(color).len());
        fill(key, &[("result", &result), ("own", &own), ("other", &other)])
    }
}

/// Its label is the same in every row, so it is described by the summary of its game.
fn tool(control: Element, icon: Icon, label: &str, summary_id: &str) -> Element {
    control.with("aria-describedby", summary_id).node(icon.view()).child(el("span", "").says(label))
}

fn detail(first: String, second: Option<String>) -> Element {
    el("small", "").text(&second.into_iter().fold(first, |first, second| first + " · " + &second))
}
