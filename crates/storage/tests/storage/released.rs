//! A browser's whole profile, and its backup, as the release 0452829 stored them. Every later one must open both.

use crate::{device::Device, tab::Tab};
use reversi_game::Side;
use reversi_rules::Color;
use reversi_storage::Preference;
use reversi_study::{Action, MistakeNote, Owner, StudiedGame};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const BACKUP: &str = include_str!("../fixtures/backup-0452829.txt");
const REVIEWED_GAME: u64 = 3_039_123_682_460_982;

#[derive(Deserialize)]
struct StoredProfile {
    local: BTreeMap<String, String>,
    database: BTreeSet<String>,
}

fn stored() -> StoredProfile {
    serde_json::from_str(include_str!("../fixtures/profile-0452829.json")).unwrap()
}

/// What the profile and the backup both hold.
fn check_archive(tab: &mut Tab) {
    let archive = tab.profile.archive.current();
    let lines = BTreeSet::from_iter(archive.lines().map(|line| line.to_string()));
    assert!(stored().database.is_subset(&lines) && archive.unreadable() == 0);
    assert!(archive.games().all(|(_, game)| game.replay().is_some_and(|seated| seated.outcome() == game.outcome)));
    assert_eq!((archive.attempts().len(), archive.repertoire().count(), archive.mistakes().len()), (2, 3, 3));
    for (_, mistake) in archive.mistakes() {
        assert_eq!(MistakeNote::find(&archive, mistake.position).unwrap().explanation.unwrap().played, mistake.played);
    }
    let [entry] = &tab.library()[..] else { panic!("there is one study") };
    assert_eq!(
        (entry.studied.variations(), Vec::from_iter(entry.studied.annotations.notes())),
        (1, vec!["Sharp {隅}"])
    );
    assert_eq!(tab.play.settings().setup.side, Side::White);

    // No engine answers here, so the verdicts can only be those that were stored.
    let seated = archive.game(REVIEWED_GAME).unwrap().1.replay().unwrap();
    let owner = Some(Owner::of(&seated, Some(REVIEWED_GAME)));
    tab.act_on_study(Action::Open(Box::new(StudiedGame { owner, ..seated.game().clone().into() })));
    tab.study.recall_review(&archive);
    tab.act_on_study(Action::StartReview);
    let review = tab.study.review().unwrap().findings();
    assert_eq!(Color::ALL.map(|color| review.accuracy(color)), archive.review(REVIEWED_GAME).unwrap().accuracies);
}

#[test]
fn its_profile_opens_whole_and_goes_into_a_backup() {
    let (device, StoredProfile { local, database }) = (Device::new(), stored());
    let seat =
        local.iter().find_map(|(key, text)| Some((key.strip_prefix("reversi.match.")?.parse().ok()?, text.clone())));
    device.local.replace(local);
    device.database.replace(database);
    let tab = Tab::open(&device);
    assert!(!tab.window.has_warned.get());
    let mut tab = tab.reload();
    assert_eq!((tab.seated().course(), tab.games().len()), ("f5f6e6".into(), 4));
    assert!(tab.study.is_showing(&tab.library()[0]));
    assert_eq!(tab.profile.preferences().unwrap().get(Preference::THEME), "wood");

    let mut other = Tab::open(&Device::new());
    other.restore(&tab.backup());
    for tab in [&tab, &other] {
        assert_eq!(tab.profile.matches.fresh(), [seat.clone().unwrap()]);
        assert_eq!(tab.profile.archive.current().bookmark("corners"), 1);
    }
    check_archive(&mut tab);
}

#[test]
fn its_backup_opens_whole() {
    let mut tab = Tab::open(&Device::new());
    let report = tab.restore(BACKUP);
    assert_eq!((report.merged.games.added, report.preferences.get(Preference::THEME)), (5, "wood"));
    check_archive(&mut tab.reload());
}
