//! A browser whose storage can fill up or be erased, and whose background work waits until a test runs it.

use reversi_archive::{ArchiveLine, Change, Time};
use reversi_storage::{Browser, Later, ProfileEvent};
use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::{Rc, Weak},
    task::Poll,
};

const LOCAL_QUOTA: usize = 250_000;

/// What the tabs of one browser share.
#[derive(Default)]
pub struct Device {
    pub local: RefCell<BTreeMap<String, String>>,
    pub database: RefCell<BTreeSet<String>>,
    pub is_local_full: Cell<bool>,
    pub is_database_full: Cell<bool>,
    erasures: Cell<u64>,
    pub clock: Cell<Time>,
    windows: RefCell<Vec<Weak<Window>>>,
}

/// One tab's part of a device.
pub struct Window {
    pub device: Rc<Device>,
    pub tasks: RefCell<VecDeque<Later<'static, ()>>>,
    pub inbox: RefCell<VecDeque<Change>>,
    pub has_archive_changed: Cell<bool>,
    pub has_warned: Cell<bool>,
    pub is_told_of_risk: Cell<bool>,
}

impl Device {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    /// Clears the site's data, as a player can in the browser's settings.
    pub fn erase(&self) {
        self.local.take();
        self.database.take();
        self.erasures.update(|count| count + 1);
    }

    pub fn open_window(self: &Rc<Self>) -> Rc<Window> {
        let window = Rc::new(Window {
            device: self.clone(),
            tasks: RefCell::default(),
            inbox: RefCell::default(),
            has_archive_changed: Cell::new(false),
            has_warned: Cell::new(false),
            is_told_of_risk: Cell::new(false),
        });
        self.windows.borrow_mut().push(Rc::downgrade(&window));
        window
    }
}

pub async fn next_task() {
    let mut has_waited = false;
    std::future::poll_fn(|_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

impl Browser for Window {
    fn get(&self, key: &str) -> Option<String> {
        self.device.local.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let mut local = self.device.local.borrow_mut();
        let others: usize = local.iter().filter(|entry| entry.0 != key).map(|(key, text)| key.len() + text.len()).sum();
        let has_room = !self.device.is_local_full.get() && others + key.len() + text.len() <= LOCAL_QUOTA;
        if has_room {
            local.insert(key.into(), text.into());
        }
        has_room
    }

    fn remove(&self, key: &str) {
        self.device.local.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.device.local.borrow().keys().rev().cloned().collect()
    }

    fn read_database<'a>(&'a self, take: &'a mut dyn FnMut(Vec<ArchiveLine>)) -> Later<'a, bool> {
        Box::pin(async {
            next_task().await;
            let lines = Vec::from_iter(self.device.database.borrow().iter().cloned());
            for batch in lines.chunks(8) {
                next_task().await;
                take(batch.iter().map(|line| ArchiveLine::new(line)).collect());
            }
            true
        })
    }

    fn write_database<'a>(&'a self, change: &'a Change) -> Later<'a, bool> {
        Box::pin(async {
            next_task().await;
            let has_room = !self.device.is_database_full.get();
            if has_room {
                let mut database = self.device.database.borrow_mut();
                database.extend(change.added().map(|line| line.to_string()));
                change.removed().for_each(|line| _ = database.remove(&**line));
            }
            next_task().await;
            has_room
        })
    }

    fn database_id(&self) -> Later<'_, Option<u64>> {
        Box::pin(async {
            next_task().await;
            Some(self.device.erasures.get())
        })
    }

    fn tell_other_tabs(&self, change: &Change) {
        let windows = self.device.windows.borrow();
        for other in windows.iter().filter_map(Weak::upgrade).filter(|other| !std::ptr::eq(&**other, self)) {
            other.inbox.borrow_mut().push_back(change.clone());
        }
    }

    fn spawn(&self, work: Later<'static, ()>) {
        self.tasks.borrow_mut().push_back(work);
    }

    fn pause(&self) -> Later<'static, ()> {
        Box::pin(next_task())
    }

    fn now(&self) -> Time {
        self.device.clock.update(|time| time + 1);
        self.device.clock.get()
    }

    fn report(&self, event: ProfileEvent) {
        match event {
            ProfileEvent::ArchiveChanged | ProfileEvent::Erased => self.has_archive_changed.set(true),
            ProfileEvent::Unsaved | ProfileEvent::Unreadable => self.has_warned.set(true),
            ProfileEvent::AtRisk => self.is_told_of_risk.set(true),
            ProfileEvent::Safe => self.is_told_of_risk.set(false),
        }
    }
}
