//! The switch for the automatic backup, and how that is doing.

use super::backup::what_was_restored;
use crate::{
    game_in_hand::GameInHand,
    observable::use_observable,
    runner::use_provided_runner,
    services::{
        automatic_backup::{self, FILE_NAME, FolderState},
        use_services,
    },
    text::{fill, t},
};
use yew::{platform::spawn_local, prelude::*};

#[component]
pub fn AutomaticBackupSwitch() -> Html {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    let state = use_observable(&services.automatic_backup.state);
    let restored = *use_observable(&services.automatic_backup.restored);
    let (is_on, obstacle) = (state.is_some(), services.automatic_backup.obstacle());
    let switch = {
        let (services, game) = (services.clone(), game.clone());
        move |_| match is_on {
            true => spawn_local(services.automatic_backup.clone().turn_off()),
            false => spawn_local(automatic_backup::turn_on(game.clone(), services.clone())),
        }
    };
    let resume = move |_| spawn_local(automatic_backup::resume(game.clone(), services.clone()));
    let about = match &*state {
        None => t("automatic-backup-about"),
        Some(FolderState { name, obstacle: None }) => {
            fill("automatic-backup-on", &[("file", &FILE_NAME), ("folder", name)])
        }
        Some(FolderState { obstacle: Some(obstacle), .. }) => obstacle.text(),
    };
    html! {
        <section class="automatic-backup">
            <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} onclick={switch}>
                {t("automatic-backup-title")}
            </button>
            <div aria-live="polite">
                <p class={if obstacle.is_some() { "warning" } else { "quiet" }}>{about}</p>
                if let Some(report) = restored {
                    <p>{what_was_restored(report)}</p>
                }
            </div>
            if let Some(obstacle) = obstacle {
                <button type="button" class="button" onclick={resume}>{obstacle.remedy()}</button>
            }
        </section>
    }
}
