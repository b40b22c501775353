//! What earlier releases kept elsewhere.

use crate::{ArchiveStore, Browser};
use reversi_archive::Record;
use reversi_envelope::{self as envelope, Stored};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, rc::Rc};

const LESSONS: &str = "reversi.lessons";

/// How many exercises had been answered in each unfinished lesson.
#[derive(Serialize, Deserialize)]
struct LessonPlaces(BTreeMap<String, usize>);

impl Stored for LessonPlaces {
    const VERSION: u32 = 1;
}

/// Moves the places in lessons from local storage to the archive.
pub fn take_bookmarks(browser: &dyn Browser, archive: &Rc<ArchiveStore>) {
    let Some(LessonPlaces(places)) = browser.get(LESSONS).and_then(|text| envelope::read(&text)) else { return };
    for (lesson, answered) in places {
        // When they were reached is unknown, so any other place counts as later.
        archive.edit(|archive, _| archive.add(&Record::Bookmark { lesson, answered }.line(0)));
    }
    if !archive.is_at_risk() {
        browser.remove(LESSONS);
    }
}
