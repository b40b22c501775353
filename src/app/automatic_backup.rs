//! Decides when the automatic backup is brought up to date, and tells the player if it cannot be.

use crate::{
    game_in_hand::GameInHand,
    notice::Notice,
    observable::use_observable,
    runner::{Runner, use_provided_runner},
    services::{
        Services,
        archive::Status,
        automatic_backup::{self, Obstacle},
        browser::{self, use_window_event},
        folder::Folder,
        use_services,
    },
};
use std::{cell::Cell, rc::Rc};
use yew::{platform::spawn_local, prelude::*};

/// Changes come in bursts, as in a review, so a write waits for more.
const LEAST_WAIT_MS: u64 = 3000;
/// The whole file is written each time, so a large archive waits longer.
const BYTES_A_MILLISECOND: u64 = 1000;

/// Draws nothing.
#[component]
pub fn KeepBackupUpToDate() -> Html {
    let (services, game) = (use_services(), use_provided_runner::<GameInHand>());
    let changes = *use_observable(&services.archive_changes);
    let schedule = use_memo((), |()| Schedule {
        services,
        game,
        has_begun: Cell::default(),
        is_waiting: Cell::default(),
        has_told: Cell::default(),
    });
    let leaving = schedule.clone();
    use_window_event("visibilitychange", move |_| leaving.clone().end_wait());
    use_effect_with(changes, move |_| schedule.follow_archive());
    Html::default()
}

struct Schedule {
    services: Rc<Services>,
    game: Rc<Runner<GameInHand>>,
    has_begun: Cell<bool>,
    is_waiting: Cell<bool>,
    /// An obstacle gets one notice, however many changes meet it.
    has_told: Cell<Option<Obstacle>>,
}

impl Schedule {
    fn follow_archive(self: Rc<Self>) {
        if self.services.archive.status() == Status::Loading || !Folder::can_be_picked() {
            return;
        }
        if !self.has_begun.replace(true) {
            // The last visit may have closed before its last change was written.
            spawn_local(async move { self.update().await });
        } else if !self.is_waiting.replace(true) {
            let wait = LEAST_WAIT_MS + self.services.archive.current().bytes() / BYTES_A_MILLISECOND;
            browser::after(wait as i32, move || self.end_wait());
        }
    }

    fn end_wait(self: Rc<Self>) {
        if self.is_waiting.take() && !self.services.automatic_backup.has_tried(&self.services.archive.current()) {
            spawn_local(async move {
                self.update().await;
                self.tell_of_obstacle();
            });
        }
    }

    async fn update(&self) {
        automatic_backup::update(self.game.clone(), self.services.clone()).await;
    }

    fn tell_of_obstacle(&self) {
        let obstacle = self.services.automatic_backup.obstacle();
        if self.has_told.replace(obstacle) != obstacle
            && let Some(obstacle) = obstacle
        {
            let resume = (obstacle == Obstacle::Paused).then(|| obstacle.remedy());
            self.services.notices.show(Notice::AutomaticBackupStopped { why: obstacle.text(), resume });
        }
    }
}
