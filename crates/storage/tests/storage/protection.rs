//! Storage that is erased or full, and the offer of a backup.

use crate::{backups::make_study, device::Device, tab::Tab};
use reversi_archive::{Attempt, Record};
use reversi_storage::Preference;
use reversi_study::Action;

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// Solves puzzles, and gives the numbers of those that brought the offer of a backup.
fn offers(tab: &mut Tab, puzzles: u32) -> Vec<u32> {
    let attempt = Record::Attempt(Attempt { puzzle: "p".into(), rating: 0, solved: true, helped: false });
    let brings_offer = |_: &u32| {
        tab.profile.archive.note(&attempt);
        tab.settle();
        tab.profile.take_backup_offer()
    };
    (1..=puzzles).filter(brings_offer).collect()
}

#[test]
fn a_backup_is_offered_for_the_work_that_is_in_none() {
    let mut tab = Tab::open(&Device::new());
    assert_eq!(offers(&mut tab, 90), [20, 40, 80]);
    let backup = tab.backup();
    assert!(!tab.profile.needs_backup());
    assert_eq!(offers(&mut tab.reload(), 25), [20]);

    let mut other = Tab::open(&Device::new());
    other.restore(&backup);
    assert!(!other.profile.needs_backup());
    assert_eq!(offers(&mut other, 25), [20]);
}

#[test]
fn the_moves_of_one_position_to_win_bring_no_offer() {
    let mut tab = Tab::open(&Device::new());
    for moves in 0..40 {
        let line = Attempt { puzzle: format!("line/p/{moves}"), rating: 0, solved: false, helped: false };
        tab.profile.archive.note(&Record::Attempt(line));
        tab.settle();
    }
    assert_eq!((tab.profile.needs_backup(), tab.profile.take_backup_offer()), (true, false));
}

#[test]
fn a_deletion_does_not_hide_the_work_that_follows_it() {
    let mut tab = Tab::open(&Device::new());
    tab.play(WIPE_OUT);
    tab.settle();
    tab.backup();
    tab.profile.delete_game(tab.seated().id(), tab.seated()).unwrap();
    tab.settle();
    tab.check_storage();
    tab.profile.archive.note(&Record::Lesson("corners".into()));
    assert!(tab.profile.needs_backup());
}

#[test]
fn rewriting_a_note_is_work_by_how_much_is_new() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut words = |letters| String::from_iter((0..letters).map(|_| random.lowercase()));
    let mut tab = Tab::open(&Device::new());
    make_study(&mut tab, "f5d6c3");
    let mut write = |note: &str, is_backed_up| {
        tab.act_on_study(Action::Note(note.into()));
        tab.settle();
        let told = (tab.profile.archive.take_new_work(), tab.profile.needs_backup(), tab.profile.take_backup_offer());
        if is_backed_up {
            tab.backup();
            assert!(!tab.profile.needs_backup());
        }
        told
    };
    let long = words(3000);
    write(&long, true);
    for end in 2900..3000 {
        assert_eq!(write(&long[..end], false), (true, true, false));
    }
    write(&long, true);
    assert_eq!(write(&words(2900), false), (true, true, false));
    assert_eq!(write(&words(2800), false), (true, true, true));
}

#[test]
fn games_that_take_the_place_of_deleted_ones_are_work() {
    let tab = Tab::open(&Device::new());
    let claim = |tab: &Tab, name: u32| {
        let mut studied = reversi_study::StudiedGame::from(crate::game(WIPE_OUT));
        studied.details.black = name.to_string();
        tab.profile.claim(&[studied.seated_as(reversi_rules::Color::Black).unwrap()]).added[0]
    };
    let old = Vec::from_iter((0..8).map(|name| claim(&tab, name)));
    tab.backup();
    old.into_iter().for_each(|id| drop(tab.profile.delete_game(id, tab.seated())));
    assert!(!tab.profile.needs_backup());
    (8..16).for_each(|name| _ = claim(&tab, name));
    assert!(tab.profile.take_backup_offer());
}

#[test]
fn a_little_work_brings_the_offer_before_a_week_is_out() {
    // The archive has yet to load when the study is made.
    let mut tab = Tab::start(&Device::new(), 1);
    assert!(!tab.profile.archive.take_new_work());
    make_study(&mut tab, "f5d6c3");
    assert!(tab.profile.archive.take_new_work());
    assert!(tab.profile.needs_backup() && !tab.profile.take_backup_offer());
    tab.window.device.clock.update(|now| now + 4 * 24 * 3600 * 1000);
    assert_eq!(offers(&mut tab, 3), [1]);
}

#[test]
fn storage_that_is_cleared_under_open_tabs_is_written_again() {
    let device = Device::new();
    let mut first = Tab::open(&device);
    first.play(WIPE_OUT);
    first.follow_link("f5d6");
    make_study(&mut first, "f5d6c3");
    first.profile.edit_preferences(|chosen| chosen.set(Preference::THEME, "wood"));
    first.profile.matches.save(5, "seated");
    first.settle();
    device.erase();
    let mut newcomer = Tab::open(&device);
    first.play("c3");
    newcomer.settle();
    assert_eq!(newcomer.courses(), [WIPE_OUT]);

    drop((first, newcomer));
    let tab = Tab::open(&device);
    assert_eq!((tab.courses(), tab.seated().course()), (vec![WIPE_OUT.into()], "f5d6c3".into()));
    assert_eq!((tab.library().len(), tab.profile.matches.fresh()), (1, vec![(5, "seated".into())]));
    assert_eq!(tab.profile.preferences().unwrap().get(Preference::THEME), "wood");
}

#[test]
fn with_both_stores_full_the_player_is_told_of_each_piece_of_work_until_it_is_safe() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    device.is_local_full.set(true);
    device.is_database_full.set(true);
    for moves in ["f5d6c3", "f5f6e6"] {
        make_study(&mut tab, moves);
        assert!(tab.window.is_told_of_risk.replace(false));
    }
    make_study(&mut tab, "f5f4e3");
    device.is_database_full.set(false);
    make_study(&mut tab, "f5d6c5");
    assert!(!tab.window.is_told_of_risk.get());
    assert_eq!(tab.reload().library().len(), 4);
}
