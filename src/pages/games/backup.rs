//! Saving everything to a file, and restoring from one.

use super::Props;
use crate::{
    services::backup::{self, Failure},
    text::{count, t},
};
use reversi_archive::BadBackup;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

/// What came of the last thing done, good or bad.
type Report = Result<String, String>;

#[component]
pub fn Backup(Props { table }: &Props) -> Html {
    let report = use_state(|| Report::Ok(String::new()));
    let (play, tell) = (table.play.clone(), report.setter());
    let onclick =
        move |_| tell.set(backup::save(play.contest()).map(|()| t("backup.saved")).map_err(|_| t("backup.not-saved")));
    let tell = report.setter();
    let onchange = move |event: Event| {
        let (input, tell): (HtmlInputElement, _) = (event.target_unchecked_into(), tell.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        tell.set(Ok(t("backup.restoring")));
        spawn_local(async move { tell.set(backup::restore(file).await.map(success).map_err(failure)) });
    };
    let (Ok(text) | Err(text)) = &*report;
    html! {
        <section class="panel backup">
            <h3>{t("backup.title")}</h3>
            <p class="quiet">{t("backup.why")}</p>
            <div>
                <button type="button" class="button" {onclick}>{t("backup.save")}</button>
                <label class="button">{t("backup.restore")}<input type="file" {onchange} /></label>
            </div>
            <p role="status" class={if report.is_ok() { "report" } else { "report warning" }}>{text}</p>
        </section>
    }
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
