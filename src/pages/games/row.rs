//! One game in the list.

use crate::{
    components::{Icon, board::Board},
    place::Place,
    session::Table,
    text::{color_name, count, date, fill, level_name, t, variant_name},
};
use reversi_archive::{Fortune, KeptGame, Time};
use reversi_notation::link::Link;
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
    pub fn view(self) -> Html {
        let in_hand = self.table.play.contest();
        let is_resumed = in_hand.id() == self.game.id && self.game.outcome.is_none();
        let contest = if is_resumed { Some(in_hand.clone()) } else { self.game.contest() };
        let id = format!("game-{}", self.game.id);
        let body = match contest.filter(|_| !self.is_deleted) {
            Some(contest) => self.links(contest, &id),
            None => {
                let key = if self.is_deleted { "games.deleted" } else { "games.damaged" };
                html! { <p id={id.clone()} class="quiet">{t(key)}</p> }
            }
        };
        let (icon, label) = if self.is_deleted { (Icon::Undo, "games.undo") } else { (Icon::Bin, "games.delete") };
        html! {
            <li key={self.game.id} class="kept">
                <div>{body}</div>
                <button type="button" class="tool" aria-describedby={id} onclick={self.on_toggle}>
                    {icon.view()}<span>{t(label)}</span>
                </button>
            </li>
        }
    }

    fn links(&self, contest: Contest, id: &str) -> Html {
        let link = Link { game: contest.game().clone(), level: None };
        let review = format!("#/study?{link}&review=1&game={}", self.game.id);
        let opponent = match self.game.computer {
            Some(_) => fill("setup.against", &[("level", &level_name(self.game.level))]),
            None => t("setup.side.both"),
        };
        let accuracy = self.accuracy.map(|accuracy| fill("games.accuracy", &[("accuracy", &accuracy)]));
        let variant = (self.game.variant != Variant::Standard).then(|| variant_name(self.game.variant));
        let details = [[Some(opponent), variant], [Some(date(self.at)), accuracy]]
            .map(|parts| html! { <small>{parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small> });
        let (position, headline) = (contest.position(), self.headline(&contest));
        let onclick = self.table.act.reform(move |_| Action::Resume(contest.clone()));
        html! {
            <>
                <a class="resume" href={Place::Play.href()} {onclick}>
                    <span aria-hidden="true"><Board {position} picture={t("board.label")} /></span>
                    <span id={id.to_owned()}><strong>{headline}</strong>{for details}</span>
                </a>
                <a class="tool" href={review} aria-describedby={id.to_owned()}>
                    {Icon::Trend.view()}<span>{t("games.review")}</span>
                </a>
            </>
        }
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
