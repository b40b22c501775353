//! The dialog that chooses whose games are counted, and lists those that reach the position.

use super::super::{
    listing::{self, fault_text},
    route,
    widgets::button,
};
use crate::{
    components::{Dialog, Segmented},
    notice::Notice,
    services::{Services, explorer::Source},
    text::{count, date, seat_name, t},
};
use reversi_game::GameId;
use reversi_rules::{Color, Game, Position};
use reversi_study::{
    Action, Mode, Stride, StudiedGame,
    files::{FileReply, FileRequest, Findings, GameRow, ROWS_A_PAGE},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const COLORS: [(Option<Color>, &str); 3] =
    [(None, "explorer-either"), (Some(Color::Black), "color-black"), (Some(Color::White), "color-white")];

/// `listed` is how many games to list, and 0 closes the dialog.
pub fn dialog(
    position: Position,
    findings: Option<&Findings>,
    listed: &UseStateHandle<usize>,
    services: &Services,
    act: &Callback<Action>,
) -> Html {
    let (choices, none) = (services.explorer.get(), Findings::default());
    let Findings { found, rows, own_games, players, .. } = findings.unwrap_or(&none);
    let (set_listed, more) = (listed.setter().to_callback(), **listed + ROWS_A_PAGE);
    let on_close = set_listed.reform(|()| 0);

    let store = services.explorer.clone();
    let oninput = move |event: InputEvent| {
        store.edit(|choices| choices.filter_mut().player = event.target_unchecked_into::<HtmlInputElement>().value());
    };
    let store = services.explorer.clone();
    let on_choose = move |color| store.edit(|choices| choices.filter_mut().color = color);

    let (act, closing, notices) = (act.clone(), on_close.clone(), services.notices.clone());
    let open = Callback::from(move |reply| {
        closing.emit(());
        match reply {
            Some(FileReply::Opened { studied, .. }) => {
                opening_at(position, studied).into_iter().for_each(|action| act.emit(action))
            }
            Some(FileReply::Refused(fault)) => notices.show(Notice::NotOpened(fault_text(&fault))),
            _ => notices.show(Notice::NotOpened(t("open-failed"))),
        }
    });
    let (imports, opening) = (services.imports.clone(), open.clone());
    let on_pick = Callback::from(move |index| imports.ask(&FileRequest::Pick(index), opening.clone()));
    html! {
        <Dialog title={t("explorer-games-title")} {on_close}>
            <div class="importer explorer-filter">
                <input
                    type="search"
                    list="explorer-players"
                    value={choices.filter().player.clone()}
                    aria-label={t("explorer-player")}
                    placeholder={t(if choices.source == Source::Own { "explorer-opponent" } else { "explorer-player" })}
                    {oninput}
                />
                <datalist id="explorer-players">for name in players { <option value={name.clone()} /> }</datalist>
                <Segmented<Option<Color>>
                    title="explorer-color"
                    options={&COLORS[..]}
                    chosen={choices.filter().color}
                    {on_choose}
                />
                <p class="quiet" aria-live="polite">
                    {findings.map_or_else(|| t("open-reading"), |_| count("explorer-reached", *found as u32, &[]))}
                </p>
                <div class="listing" role="group" tabindex="0" aria-label={t("explorer-games")}>
                    {for rows.iter().map(|game| listing::row(game, &on_pick))}
                    {for own_games.iter().enumerate().filter_map(|(index, &id)| own_row(index, id, services, &open))}
                    if rows.len() + own_games.len() < *found {
                        {button(t("setup-more"), set_listed.reform(move |_| more))}
                    }
                </div>
                <button type="button" class="button primary" data-close="">{t("explorer-show")}</button>
            </div>
        </Dialog>
    }
}

/// The worker knows no language, so the page words the player's own games itself.
fn own_row(index: usize, id: GameId, services: &Services, open: &Callback<Option<FileReply>>) -> Option<Html> {
    let archive = services.archive.current();
    let (at, kept) = archive.game(id)?;
    let seated = kept.replay()?;
    let discs = Color::ALL.map(|color| seated.position().discs(color).len());
    let names = Color::ALL.map(|color| seat_name(&seated, color).to_string());
    let row = GameRow { index, names, discs, ending: seated.ending(), ..GameRow::default() };
    Some(listing::game_button(
        &row,
        date(at).into(),
        open.reform(move |_| Some(FileReply::Opened { studied: route::in_hand(&seated).into(), encoding: None })),
    ))
}

/// Opens a game where it reaches `position`, with the explorer still beside it.
fn opening_at(position: Position, studied: Box<StudiedGame>) -> [Action; 3] {
    let is_there = |reached: Position| reached.empties().len() == position.empties().len();
    let node = studied.game.line().filter(|ply| is_there(ply.after)).last().map_or(Game::ROOT, |ply| ply.node);
    [Action::Open(studied), Action::Stride(Stride::To(node)), Action::SetMode(Mode::Analyse)]
}
