//! When the automatic backup may replace its file unread.

use crate::{
    device::Device,
    tab::{Tab, run},
};
use reversi_archive::Record;
use reversi_storage::{FileStamp, Preferences};

const FILE: FileStamp = FileStamp { size: 900, modified: 5 };

fn learn(tab: &mut Tab, lesson: &str) {
    tab.profile.archive.note(&Record::Lesson(lesson.into()));
    tab.settle();
}

fn write_file(tab: &Tab) {
    let written = run(tab.profile.back_up(&tab.play, &Preferences::default(), drop), || ()).unwrap();
    run(tab.profile.note_kept_file(FILE, written), || ());
}

fn may_replace(tab: &Tab, file: FileStamp) -> bool {
    run(tab.profile.may_replace(file), || ())
}

#[test]
fn any_tab_may_replace_the_file_that_this_browser_wrote_and_no_other() {
    let device = Device::new();
    let (mut tab, mut other) = (Tab::open(&device), Tab::open(&device));
    learn(&mut tab, "corners");
    assert!(!may_replace(&tab, FILE));
    assert!(may_replace(&tab, FileStamp { size: 0, ..FILE }));

    write_file(&tab);
    other.settle();
    assert!(may_replace(&other, FILE) && !tab.profile.needs_backup());
    learn(&mut other, "edges");
    assert!(may_replace(&other.reload(), FILE));
    assert!(!may_replace(&tab, FileStamp { modified: 6, ..FILE }));
    assert!(!may_replace(&Tab::start(&device, 1), FILE), "its archive has yet to load");
}

#[test]
fn a_file_may_have_more_than_a_database_that_was_erased() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    learn(&mut tab, "corners");
    write_file(&tab);
    drop(tab);
    let local = device.local.take();
    device.erase();
    device.local.replace(local);
    assert!(!may_replace(&Tab::open(&device), FILE));
}

#[test]
fn a_file_may_have_work_that_storage_had_no_room_for() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    write_file(&tab);
    device.is_local_full.set(true);
    device.is_database_full.set(true);
    learn(&mut tab, "corners");
    device.is_local_full.set(false);
    write_file(&tab);
    assert!(!may_replace(&Tab::open(&device), FILE));
}
