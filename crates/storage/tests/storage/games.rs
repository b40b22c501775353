use crate::{device::Device, game, tab::Tab};
use reversi_archive::Fortune;
use reversi_game::{Setup, Side};
use reversi_play::Action;
use reversi_protocol::Level;
use reversi_rules::{Color, Variant};
use reversi_storage::RestoreFailure;

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

#[test]
fn a_game_played_on_elsewhere_is_not_replaced_by_the_stale_one_in_hand() {
    for is_local_full in [false, true] {
        let (mut phone, mut laptop) = (Tab::open(&Device::new()), Tab::open(&Device::new()));
        phone.follow_link("e6f4");
        phone.window.device.is_local_full.set(is_local_full);
        phone.window.device.clock.set(9_000);
        laptop.restore(&phone.backup());
        laptop.act(Action::Resume(laptop.games()[0].replay().unwrap()));
        laptop.play("e3f6g5d6");
        phone.restore(&laptop.backup());
        let mut phone = phone.reload();
        assert_eq!(phone.seated().course(), "e6f4e3f6g5d6");
        phone.act(Action::Rematch);
        phone.settle();
        assert_eq!(phone.reload().courses(), ["e6f4e3f6g5d6"]);
    }
}

#[test]
fn other_tabs_see_a_restore_and_back_it_up_with_every_tabs_game() {
    let (device, mut elsewhere) = (Device::new(), Tab::open(&Device::new()));
    elsewhere.play(WIPE_OUT);
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&device));
    first.follow_link("f5d6");
    device.is_local_full.set(true);
    first.restore(&elsewhere.backup());
    second.settle();
    let mut clean = Tab::open(&Device::new());
    clean.restore(&second.backup());
    assert_eq!(clean.courses(), [WIPE_OUT, "f5d6"]);
}

#[test]
fn a_timed_game_in_two_tabs_never_rolls_back_and_is_charged_once() {
    let device = Device::new();
    let mut first = Tab::open(&device);
    first.act(Action::New(Setup { side: Side::Both, minutes: 1, ..Setup::default() }));
    first.play("f5");
    let mut second = Tab::open(&device);
    for moves in ["d6", "c3", "d3"] {
        first.act(Action::Tick(1000));
        first.play(moves);
        second.act(Action::Tick(1000));
        second.settle();
    }
    let reloaded = first.reload();
    let clock = reloaded.seated().clock().unwrap();
    assert_eq!(Color::ALL.map(|color| clock.left(color)), [59_000, 58_000]);
    assert_eq!([reloaded.seated().course(), second.seated().course()], ["f5d6c3d3"; 2]);
    assert_eq!(reloaded.games(), []);
}

#[test]
fn a_move_on_a_stale_board_makes_a_second_game() {
    for (theirs, ours) in [("d6c3", "f6"), ("f6e6", "d6")] {
        let device = Device::new();
        let mut first = Tab::open(&device);
        first.follow_link("f5");
        Tab::open(&device).play(theirs);
        first.play(ours);
        let mut first = first.reload();
        assert_eq!(first.seated().course(), format!("f5{ours}"));
        first.act(Action::Rematch);
        let mut expected = [theirs, ours].map(|moves| format!("f5{moves}"));
        expected.sort();
        assert_eq!(first.courses(), expected);
    }
}

#[test]
fn an_old_backup_brings_back_no_move_or_resignation_that_was_taken_back() {
    let mut tab = Tab::open(&Device::new());
    tab.play("e6f4c3c4");
    tab.act(Action::Resign);
    let backup = tab.backup();
    assert_eq!(tab.games()[0].fortune(), Some(Fortune::Lost));
    tab.act(Action::Undo);
    assert_eq!(tab.games()[0].fortune(), None);
    tab.act(Action::Undo);
    tab.play(&WIPE_OUT[4..]);
    assert_eq!(tab.restore(&backup).merged.games.added, 0);
    assert_eq!(tab.courses(), [WIPE_OUT]);
    assert_eq!(tab.profile.archive.current().standing(Variant::Standard).tallies[0], [1, 0, 0]);
}

#[test]
fn a_win_from_a_link_is_listed_but_not_counted() {
    let mut tab = Tab::open(&Device::new());
    tab.act(Action::Open { game: game(&WIPE_OUT[..16]), opponent: Some(Level::MAX.into()), minutes: 0 });
    tab.play("c5");
    let tab = tab.reload();
    assert_eq!(tab.games()[0].fortune(), Some(Fortune::Won));
    assert_eq!(tab.profile.archive.current().standing(Variant::Standard), Default::default());
}

#[test]
fn a_deleted_game_leaves_every_hand_and_stays_out_of_old_backups() {
    let device = Device::new();
    let mut first = Tab::open(&device);
    first.follow_link("f5d6");
    first.follow_link("");
    first.act(Action::Resume(first.games()[0].replay().unwrap()));
    first.play("c3");
    let (backup, mut second) = (first.backup(), Tab::open(&device));
    let discarded = first.profile.delete_game(first.seated().id(), first.seated()).unwrap();
    for tab in [&mut first, &mut second] {
        tab.settle();
        assert_eq!(tab.seated().course(), "");
        tab.act(Action::Rematch);
        assert_eq!((tab.restore(&backup).merged.games.added, tab.games()), (0, vec![]));
    }
    first.profile.revive_game(&discarded);
    assert_eq!(first.reload().courses(), ["f5d6c3"]);
}

#[test]
fn a_backup_brings_the_choices_for_a_new_game_where_none_were_made() {
    let setup = Setup { variant: Variant::AntiSix, side: Side::Both, minutes: 5, ..Setup::default() };
    let own = Setup { opponent: Level::MAX.into(), ..Setup::default() };
    let mut phone = Tab::open(&Device::new());
    phone.act(Action::New(setup));
    for (chosen, expected) in [(Setup::default(), setup), (own, own)] {
        let mut laptop = Tab::open(&Device::new());
        laptop.act(Action::New(chosen));
        laptop.settle();
        assert_eq!(laptop.restore(&phone.backup()).setup.is_some(), expected == setup);
        laptop.play("f5");
        assert_eq!(laptop.play.settings().setup, expected);
        assert_eq!(laptop.reload().play.settings().setup, expected);
    }
}

#[test]
fn with_no_room_anywhere_the_player_is_told_and_all_is_stored_once_there_is() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    let set_full = |is_full| [&device.is_local_full, &device.is_database_full].map(|flag| flag.set(is_full));
    set_full(true);
    tab.play(WIPE_OUT);
    assert!(tab.window.has_warned.get());
    assert_eq!(tab.restore_while(tab.backup(), |_| ()), Err(RestoreFailure::Unsaved));
    set_full(false);
    tab.follow_link("f5");
    tab.follow_link("d3");
    assert_eq!(tab.reload().courses(), [WIPE_OUT, "f5"]);
}
