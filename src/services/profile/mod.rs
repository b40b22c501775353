//! The real browser, as `reversi-storage` sees it.

mod database;
mod strings;
mod tabs;

use super::{browser, notices::NoticeQueue};
use crate::{notice::Notice, observable::Observable};
use reversi_archive::{ArchiveLine, Change, Time};
use reversi_storage::{Browser, Later, Profile, ProfileEvent};
use std::{cell::Cell, rc::Rc, time::Duration};
use tabs::OtherTabs;
use yew::platform::{spawn_local, time::sleep};

struct ThisTab {
    /// `None` where the browser blocks it.
    local: Option<web_sys::Storage>,
    others: OtherTabs,
    notices: Rc<NoticeQueue>,
    archive_changes: Rc<Observable<u32>>,
    has_warned: Cell<bool>,
}

/// Opens what is kept, and follows what other tabs do to it. Each change to the archive counts in `archive_changes`.
pub fn open(notices: Rc<NoticeQueue>, archive_changes: Rc<Observable<u32>>) -> Rc<Profile> {
    let (local, others) = (browser::local_storage(), OtherTabs::connect());
    let tab = ThisTab { local, others: others.clone(), notices, archive_changes, has_warned: Cell::new(false) };
    let profile = Rc::new(Profile::open(Rc::new(tab)));
    let archive = profile.archive.clone();
    others.listen(move |change| archive.hear(&change));
    profile
}

impl Browser for ThisTab {
    fn get(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.local.as_ref().is_some_and(|local| local.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        // It fails only where nothing could be stored either.
        let _ = self.local.as_ref().map(|local| local.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(local) = &self.local else { return Vec::new() };
        (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?).collect()
    }

    fn read_database<'a>(&'a self, take: &'a mut dyn FnMut(Vec<ArchiveLine>)) -> Later<'a, bool> {
        Box::pin(async { database::read(take).await.is_some() })
    }

    fn write_database<'a>(&'a self, change: &'a Change) -> Later<'a, bool> {
        Box::pin(async { database::write(change).await.is_some() })
    }

    fn database_id(&self) -> Later<'_, Option<u64>> {
        Box::pin(database::id())
    }

    fn tell_other_tabs(&self, change: &Change) {
        self.others.tell(change);
    }

    fn spawn(&self, work: Later<'static, ()>) {
        spawn_local(work);
    }

    fn pause(&self) -> Later<'static, ()> {
        Box::pin(sleep(Duration::ZERO))
    }

    fn now(&self) -> Time {
        browser::now()
    }

    fn report(&self, event: ProfileEvent) {
        match event {
            // Storage is checked after every change to the archive.
            ProfileEvent::ArchiveChanged | ProfileEvent::Erased => self.archive_changes.edit(|count| *count += 1),
            ProfileEvent::Unsaved if self.has_warned.replace(true) => {}
            ProfileEvent::Unsaved => self.notices.show(Notice::Unsaved),
            ProfileEvent::AtRisk => {
                self.has_warned.set(true);
                self.notices.dismiss(&Notice::Unsaved);
                self.notices.show(Notice::AtRisk);
            }
            ProfileEvent::Safe => self.notices.dismiss(&Notice::AtRisk),
            ProfileEvent::Unreadable => self.notices.show(Notice::Unreadable),
        }
    }
}
