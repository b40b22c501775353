//! Saving everything to a file, and restoring from one.

use crate::{
    game_in_hand::GameInHand,
    runner::{Runner, use_provided_runner},
    services::{
        backup::{self, Failure},
        home_screen::{self, Window},
        use_services,
    },
    text::{count, t},
};
use reversi_archive::BadBackup;
use reversi_game::Setup;
use reversi_play::Action;
use reversi_storage::RestoreReport;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

#[component]
pub fn Backup() -> Html {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    // What came of the last thing done, good or bad.
    let report = use_state(|| Ok(AttrValue::default()));
    let save = {
        let (services, game, report) = (services.clone(), game.clone(), report.setter());
        move |_| {
            let saved = backup::save(&game.state().get().play, &services);
            report.set(saved.map(|()| t("backup.saved")).ok_or_else(|| t("backup.not-saved")));
        }
    };
    let restore = {
        let report = report.setter();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // So that the same file can be chosen again.
            input.set_value("");
            report.set(Ok(t("backup.restoring")));
            let (services, game, report) = (services.clone(), game.clone(), report.clone());
            spawn_local(async move {
                let restored = backup::restore(file, &services).await;
                if let Some(setup) = restored.as_ref().ok().and_then(|restored| restored.setup) {
                    begin_with(setup, &game);
                }
                report.set(restored.as_ref().map(success).map_err(failure));
            });
        }
    };
    let (Ok(text) | Err(text)) = &*report;
    html! {
        <section class="panel backup">
            <h3>{t("backup.title")}</h3>
            <p class="quiet">{t("backup.why")}</p>
            if let Some(window) = home_screen::window() {
                <p class="quiet">
                    {t(if window == Window::App { "backup.home-screen.app" } else { "backup.home-screen.browser" })}
                </p>
            }
            <div>
                <button type="button" class="button" onclick={save}>{t("backup.save")}</button>
                <label class="button">{t("backup.restore")}<input type="file" onchange={restore} /></label>
            </div>
            <p class={classes!("report", report.is_err().then_some("warning"))} role="status">{text}</p>
        </section>
    }
}

/// New game offers a game like the one in hand, so restored choices show only once an untouched board has taken them.
fn begin_with(setup: Setup, game: &Runner<GameInHand>) {
    let seated = game.state().get().play.seated().clone();
    if !seated.is_under_way() && !seated.is_finished() {
        game.act(Action::New(setup));
    }
}

fn success(report: &RestoreReport) -> AttrValue {
    let added = match report.games {
        0 if report.games_deleted > 0 => None,
        0 if report.has_news => Some(t("backup.progress")),
        0 => Some(t("backup.nothing-new")),
        games => Some(count("backup.restored", games, &[])),
    };
    let deleted = (report.games_deleted > 0).then(|| count("backup.deleted", report.games_deleted, &[]));
    added.iter().chain(&deleted).map(AttrValue::as_str).collect::<Vec<_>>().join(" ").into()
}

fn failure(failure: &Failure) -> AttrValue {
    t(match failure {
        Failure::Bad(BadBackup::Foreign) => "backup.foreign",
        Failure::Bad(BadBackup::Newer) => "backup.newer",
        Failure::Bad(BadBackup::Damaged) => "backup.damaged",
        Failure::Unreadable => "backup.unreadable",
        Failure::Unsaved => "backup.no-room",
    })
}
