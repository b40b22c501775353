//! Saving everything to a file, and restoring from one.

use super::Message;
use crate::{
    components::{Element, el, push_button},
    services::backup::{self, Failure},
    session::Table,
    text::{count, t},
};
use reversi_archive::BadBackup;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

/// What came of the last thing done, good or bad.
pub type Report = Result<String, String>;

pub fn view(table: &Table, report: &Report, send: &Callback<Message>) -> Element {
    let play = table.play.clone();
    let save = send.reform(move |_| {
        Message::Report(backup::save(play.contest()).map(|()| t("backup.saved")).ok_or_else(|| t("backup.not-saved")))
    });
    let send = send.clone();
    let file =
        el("input", "").with("type", "file").on_change(Callback::from(move |event| restore(&event, send.clone())));
    let buttons = el("div", "")
        .child(push_button("button", save).says("backup.save"))
        .child(el("label", "button").says("backup.restore").child(file));
    let (Ok(text) | Err(text)) = report;
    el("section", "panel backup")
        .child(el("h3", "").says("backup.title"))
        .child(el("p", "quiet").says("backup.why"))
        .child(buttons)
        .child(el("p", if report.is_ok() { "report" } else { "report warning" }).role("status").text(text))
}

fn restore(event: &Event, send: Callback<Message>) {
    let input: HtmlInputElement = event.target_unchecked_into();
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that the same file can be chosen again.
    input.set_value("");
    send.emit(Message::Report(Ok(t("backup.restoring"))));
    spawn_local(async move { send.emit(Message::Report(backup::restore(file).await.map(success).map_err(failure))) });
}

fn success(added: (u32, u32)) -> String {
    match added {
        (0, 0) => t("backup.nothing-new"),
        (0, _) => t("backup.progress"),
        (games, _) => count("backup.restored", games, &[]),
    }
}

fn failure(failure: Failure) -> String {
    t(match failure {
        Failure::Bad(BadBackup::Foreign) => "backup.foreign",
        Failure::Bad(BadBackup::Newer) => "backup.newer",
        Failure::Bad(BadBackup::Damaged) => "backup.damaged",
        Failure::Unreadable => "backup.unreadable",
        Failure::Unsaved => "backup.no-room",
    })
}
