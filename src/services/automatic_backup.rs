//! A backup that is kept up to date in a folder of the player's choice.

use super::{
    Services,
    archive::Status,
    backup::{self, SaveFailure},
    browser,
    folder::Folder,
    value_store::ValueStore,
};
use crate::{game_in_hand::GameInHand, notice::Notice, observable::Observable, runner::Runner, text::t};
use reversi_archive::{Archive, MergeReport};
use reversi_storage::{BadBackup, FileStamp, RestoreFailure};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;
use yew::{AttrValue, Callback};

pub const FILE_NAME: &str = "reversi-backup.txt";
const FOLDER: ValueStore = ValueStore { database: "reversi-backup", store: "folder", key: "folder.1" };
const LOCK: &str = "reversi.backup";

#[derive(Default)]
pub struct AutomaticBackup {
    /// `None` while it is off.
    pub state: Observable<Option<FolderState>>,
    /// What was last gained from a file that this browser had not written.
    pub restored: Observable<Option<MergeReport>>,
    /// The archive as it was at the last try. Any edit moves it to a new address.
    tried: RefCell<Option<Weak<Archive>>>,
}

#[derive(Clone, PartialEq)]
pub struct FolderState {
    pub name: AttrValue,
    /// Why the last try left the file as it was.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// The browser needs the player's permission again.
    Paused,
    /// The file that is there could not be restored, so it may hold what the archive lacks.
    Unrestored(RestoreFailure),
    Unmade(SaveFailure),
    /// The folder has gone or is full, or the archive would not open.
    Unwritten,
}

impl Obstacle {
    pub fn text(self) -> AttrValue {
        match self {
            Self::Paused => t("automatic-backup-paused"),
            Self::Unrestored(RestoreFailure::Bad(BadBackup::Newer)) => t("backup-newer"),
            Self::Unrestored(RestoreFailure::Bad(_)) => t("automatic-backup-unrestored"),
            Self::Unmade(failure) => failure.text(),
            Self::Unrestored(_) | Self::Unwritten => t("automatic-backup-unwritten"),
        }
    }

    /// The label of the button that calls [`resume`].
    pub fn remedy(self) -> AttrValue {
        t(if self == Self::Paused { "automatic-backup-resume" } else { "status-retry" })
    }
}

impl AutomaticBackup {
    pub fn obstacle(&self) -> Option<Obstacle> {
        Option::as_ref(&self.state.get())?.obstacle
    }

    pub fn is_working(&self) -> bool {
        matches!(*self.state.get(), Some(FolderState { obstacle: None, .. }))
    }

    /// Whether an update has been tried since the archive became this.
    pub fn has_tried(&self, archive: &Rc<Archive>) -> bool {
        self.tried.borrow().as_ref().is_some_and(|tried| tried.as_ptr() == Rc::as_ptr(archive))
    }

    /// Leaves the file as it is from now on.
    pub async fn turn_off(self: Rc<Self>) {
        browser::in_one_tab_at_a_time(LOCK, async move {
            if FOLDER.write(&JsValue::NULL).await.is_some() {
                self.state.edit(Option::take);
                self.restored.edit(Option::take);
            }
        })
        .await;
    }
}

/// Has the player pick a folder, and starts there. Call it during a tap.
pub async fn turn_on(game: Rc<Runner<GameInHand>>, services: Rc<Services>) {
    let Some(folder) = Folder::pick().await else { return };
    let obstacle = FOLDER.write(&folder).await.is_none().then_some(Obstacle::Unwritten);
    services.automatic_backup.state.edit(|shown| *shown = Some(FolderState { name: folder.name().into(), obstacle }));
    if obstacle.is_none() {
        update(game, services).await;
    }
}

/// Asks for the permission if that has lapsed, and tries again. Call it during a tap.
pub async fn resume(game: Rc<Runner<GameInHand>>, services: Rc<Services>) {
    if let Some(folder) = chosen_folder().await {
        folder.ask_to_write().await;
    }
    update(game, services).await;
}

/// Brings the file up to date, if any tab has chosen a folder.
pub async fn update(game: Rc<Runner<GameInHand>>, services: Rc<Services>) {
    browser::in_one_tab_at_a_time(LOCK, async move {
        note_try(&services);
        let state = match chosen_folder().await {
            Some(folder) => {
                let obstacle = write(&folder, &game, &services).await.err();
                Some(FolderState { name: folder.name().into(), obstacle })
            }
            None => None,
        };
        services.automatic_backup.state.edit(|shown| *shown = state);
        if services.automatic_backup.obstacle().is_none() {
            services.notices.dismiss_where(|notice| matches!(notice, Notice::AutomaticBackupStopped { .. }));
        }
    })
    .await;
}

async fn chosen_folder() -> Option<Folder> {
    FOLDER.read().await.filter(JsValue::is_object).map(JsCast::unchecked_into)
}

fn note_try(services: &Services) {
    services.automatic_backup.tried.replace(Some(Rc::downgrade(&services.archive.current())));
}

async fn write(folder: &Folder, game: &Runner<GameInHand>, services: &Services) -> Result<(), Obstacle> {
    if !folder.may_be_written().await {
        return Err(Obstacle::Paused);
    }
    if services.archive.status() != Status::Ready {
        return Err(Obstacle::Unwritten);
    }
    let file = folder.file(FILE_NAME).await.ok_or(Obstacle::Unwritten)?;
    let old = file.contents().await.ok_or(Obstacle::Unwritten)?;
    if !services.profile.may_replace(stamp(&old)).await {
        let merged =
            backup::restore(old.clone(), Callback::noop(), game, services).await.map_err(Obstacle::Unrestored)?;
        note_try(services);
        if merged != MergeReport::default() {
            services.automatic_backup.restored.edit(|restored| *restored = Some(merged));
        }
    }
    let (new, written) = backup::make(&game.state().get().play, services).await.map_err(Obstacle::Unmade)?;
    file.replace(&old, &new).await.ok_or(Obstacle::Unwritten)?;
    let kept = file.contents().await.filter(|kept| kept.size() == new.size()).ok_or(Obstacle::Unwritten)?;
    services.profile.note_kept_file(stamp(&kept), written).await;
    Ok(())
}

fn stamp(file: &File) -> FileStamp {
    FileStamp { size: file.size() as u64, modified: file.last_modified() as u64 }
}
