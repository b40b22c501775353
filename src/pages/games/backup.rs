//! Saving everything to a file, and restoring from one.

use super::automatic_backup::AutomaticBackupSwitch;
use crate::{
    game_in_hand::GameInHand,
    observable::use_observable,
    place::Place,
    runner::{Runner, use_provided_runner},
    services::{
        Services,
        archive::use_archive,
        backup::{self, BackupJob, LARGEST_GIGABYTES},
        browser,
        folder::Folder,
        home_screen::{self, Window},
        inbox::use_arrivals,
        outbox::Sharing,
        use_services,
    },
    text::{self, count, fill, t},
};
use reversi_archive::MergeReport;
use reversi_storage::{BadBackup, RestoreFailure};
use std::{mem::discriminant, rc::Rc};
use web_sys::{Element, File, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::{platform::spawn_local, prelude::*};

#[component]
pub fn Backup() -> Html {
    let (services, game, _) = (use_services(), use_provided_runner::<GameInHand>(), use_archive());
    let job = *use_observable(&services.backup_job);
    let is_busy = job.is_running();
    // It is told once. The panel also goes for a new language, but then the player is still in Games.
    use_effect_with(services.clone(), |services| {
        let services = services.clone();
        move || {
            if Place::at(&browser::fragment()) != Place::Games && !services.backup_job.get().is_running() {
                set_job(&services, BackupJob::Idle);
            }
        }
    });
    let save = {
        let (services, game) = (services.clone(), game.clone());
        move |_| {
            set_job(&services, BackupJob::Saving);
            let (services, game) = (services.clone(), game.state().get());
            spawn_local(async move {
                let saved = backup::save(&game.play, &services).await;
                set_job(&services, saved.map_or_else(BackupJob::NotSaved, |()| BackupJob::Saved));
            });
        }
    };
    let send = {
        let (services, game) = (services.clone(), game.clone());
        move |_| {
            set_job(&services, BackupJob::Saving);
            let (services, game) = (services.clone(), game.state().get());
            spawn_local(async move {
                let job = match backup::send(&game.play, &services).await {
                    Ok(Sharing::Sent) => BackupJob::Sent,
                    Ok(Sharing::Closed) => BackupJob::Idle,
                    Ok(Sharing::Refused) => BackupJob::NotSent,
                    Err(failure) => BackupJob::NotSaved(failure),
                };
                set_job(&services, job);
            });
        }
    };
    let on_files = {
        let services = services.clone();
        Callback::from(move |files| spawn_local(restore(files, game.clone(), services.clone())))
    };
    use_arrivals(&services.inbox.backups, on_files.clone());
    let choose = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        on_files.emit(vec![file]);
    };
    // A backup may arrive with the panel out of view, and the games that it adds push the panel down.
    let report = use_node_ref();
    use_effect_with((report.clone(), discriminant(&job)), {
        let has_news = job != BackupJob::Idle;
        move |(report, _)| report.cast::<Element>().filter(|_| has_news).iter().for_each(bring_into_view)
    });
    // It says whether there is work in no backup, which an automatic one changes.
    use_observable(&services.automatic_backup.state);
    let (text, has_failed) =
        (what_came_of(job), matches!(job, BackupJob::NotSaved(_) | BackupJob::Restored(_, Some(_))));
    html! {
        <section class="panel backup">
            <h3>{t("backup-title")}</h3>
            <p class="quiet">{t("backup-why")}</p>
            if let Some(window) = home_screen::window() {
                <p class="quiet">
                    {t(if window == Window::App { "backup-home-screen-app" } else { "backup-home-screen-browser" })}
                </p>
            }
            <p class="quiet">{t("backup-seats")}</p>
            if services.profile.needs_backup() {
                <p>{t("backup-needed")}</p>
            }
            <div>
                <button type="button" class="button" aria-disabled={is_busy.then_some("true")} onclick={(!is_busy).then_some(save)}>
                    {t("backup-save")}
                </button>
                <label class="button">{t("backup-restore")}<input type="file" onchange={choose} /></label>
            </div>
            if backup::can_send() {
                <button type="button" class="button" aria-disabled={is_busy.then_some("true")} onclick={(!is_busy).then_some(send)}>
                    {t("backup-send")}
                </button>
            }
            <p ref={report} class={classes!("report", has_failed.then_some("warning"))} role="status">{&text}</p>
            if let BackupJob::Restoring(percent) = job {
                // Once the file has been read, nobody knows how long the database will take.
                <progress max="100" value={(percent < 100).then(|| percent.to_string())} aria-label={text} />
            }
            if Folder::can_be_picked() {
                <AutomaticBackupSwitch />
            }
        </section>
    }
}

fn set_job(services: &Services, job: BackupJob) {
    if *services.backup_job.get() != job {
        services.backup_job.edit(|shown| *shown = job);
    }
}

/// Restores each in turn, as far as the first that fails.
async fn restore(files: Vec<File>, game: Rc<Runner<GameInHand>>, services: Rc<Services>) {
    let (mut restored, reporter) = (None::<MergeReport>, services.clone());
    let on_progress = Callback::from(move |percent| set_job(&reporter, BackupJob::Restoring(percent)));
    for file in files {
        on_progress.emit(0);
        match backup::restore(file, on_progress.clone(), &game, &services).await {
            Ok(merged) => *restored.get_or_insert_default() += merged,
            Err(failure) => return set_job(&services, BackupJob::Restored(restored, Some(failure))),
        }
    }
    set_job(&services, BackupJob::Restored(restored, None));
}

fn what_came_of(job: BackupJob) -> AttrValue {
    match job {
        BackupJob::Idle => AttrValue::default(),
        BackupJob::Saving => t("backup-saving"),
        BackupJob::Saved => t("backup-saved"),
        BackupJob::Sent => t("backup-sent"),
        BackupJob::NotSent => t("backup-not-sent"),
        BackupJob::NotSaved(failure) => failure.text(),
        BackupJob::Restoring(_) => t("backup-restoring"),
        BackupJob::Restored(report, failure) => {
            text::sentences(report.map(what_was_restored).into_iter().chain(failure.map(why_not_restored)))
        }
    }
}

fn bring_into_view(element: &Element) {
    let (element, options) = (element.clone(), ScrollIntoViewOptions::new());
    options.set_block(ScrollLogicalPosition::Nearest);
    browser::after_paint(move || element.scroll_into_view_with_scroll_into_view_options(&options));
}

/// A sentence for each thing that happened.
pub fn what_was_restored(MergeReport { games, studies, matches, has_progress }: MergeReport) -> AttrValue {
    let say = |counts: &[(&str, u32)]| -> Vec<AttrValue> {
        counts.iter().filter(|(_, number)| *number > 0).map(|&(key, number)| count(key, number, &[])).collect()
    };
    let mut sentences = say(&[
        ("backup-games-added", games.added),
        ("backup-games-updated", games.updated),
        ("backup-studies-added", studies.added),
        ("backup-studies-updated", studies.updated),
        ("backup-matches-added", matches),
        ("backup-games-deleted", games.deleted),
        ("backup-studies-deleted", studies.deleted),
    ]);
    sentences.extend(has_progress.then(|| t("backup-progress")));
    let left_out = say(&[("backup-games-left-out", games.left_out), ("backup-studies-left-out", studies.left_out)]);
    let opening = match (sentences.is_empty(), left_out.is_empty()) {
        (false, _) => "backup-restored",
        (true, true) => "backup-nothing-new",
        (true, false) => "backup-nothing-added",
    };
    text::sentences([t(opening)].into_iter().chain(sentences).chain(left_out))
}

fn why_not_restored(failure: RestoreFailure) -> AttrValue {
    match failure {
        RestoreFailure::Bad(BadBackup::Foreign) => t("backup-foreign"),
        RestoreFailure::Bad(BadBackup::Newer) => t("backup-newer"),
        RestoreFailure::Bad(BadBackup::Damaged) => t("backup-damaged"),
        RestoreFailure::Bad(BadBackup::TooLarge) => fill("backup-too-large", &[("limit", &LARGEST_GIGABYTES)]),
        RestoreFailure::Unreadable => t("backup-unreadable"),
        RestoreFailure::Unsaved => t("backup-no-room"),
    }
}
