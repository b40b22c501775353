use crate::{device::Device, game, tab::Tab};
use reversi_game::Channel;
use reversi_rules::{Color, Ending, Size};
use reversi_storage::Browser;
use reversi_study::{Action, Edit, LibraryEntry, Owner, Stride, StudiedGame};

const RELEASED: &str = include_str!("../../../study/tests/fixtures/study-v1.json");

/// The game f5 d6 c3, as the player's own.
fn open_own_game(tab: &mut Tab) {
    let owner = Some(Owner { unnoted_game: None, sides: [true, false] });
    tab.act_on_study(Action::Open(StudiedGame { owner, ..game("f5d6c3").into() }.into()));
}

/// Plays another second move.
fn vary(tab: &mut Tab, name: &str) {
    for action in [
        Action::Stride(Stride::First),
        Action::Stride(Stride::Next),
        Action::Tap(Size::Eight.parse_square(name).unwrap()),
    ] {
        tab.act_on_study(action);
    }
    tab.settle();
}

fn revise(tab: &mut Tab, action: Action) {
    tab.change_study(|profile, study| profile.act_on_study(study, action));
    tab.settle();
}

fn open(tab: &mut Tab, studied: impl Into<StudiedGame>) {
    tab.act_on_study(Action::Open(Box::new(studied.into())));
    tab.settle();
}

fn delete_latest(tab: &mut Tab) -> LibraryEntry {
    let mut entry = tab.library().remove(0);
    tab.profile.archive.edit(|archive, now| entry.delete(archive, now));
    tab.settle();
    entry
}

/// The line shown by each study of the library, the latest first.
fn listed(tab: &Tab) -> Vec<String> {
    tab.library().iter().map(|entry| entry.studied.game.transcript()).collect()
}

/// Two devices that both have a study with the variation f6 on the board.
fn two_devices() -> [Tab; 2] {
    let [mut phone, mut laptop] = [(); 2].map(|()| Tab::open(&Device::new()));
    open_own_game(&mut phone);
    vary(&mut phone, "f6");
    laptop.restore(&phone.backup());
    [phone, laptop.reload()]
}

fn with_note(transcript: &str, note: &str) -> StudiedGame {
    let mut studied = StudiedGame::from(game(transcript));
    studied.annotations.edit(reversi_rules::Game::ROOT, |annotation| annotation.note = note.into());
    studied
}

#[test]
fn the_released_study_becomes_the_first_and_stays_deleted() {
    let device = Device::new();
    device.open_window().set("reversi.study", RELEASED);
    let mut tab = Tab::open(&device).reload();
    let [entry] = &tab.library()[..] else { panic!("{:?}", listed(&tab)) };
    assert!(tab.study.is_showing(entry) && entry.studied == *tab.study.studied());
    assert_eq!(Vec::from_iter(entry.studied.annotations.notes()), ["A good start"]);
    delete_latest(&mut tab);
    device.open_window().set("reversi.study", RELEASED);
    let tab = tab.reload();
    assert!(tab.library().is_empty() && tab.study.studied().is_blank());
}

#[test]
fn a_study_that_was_kept_before_the_library_is_listed_and_gives_way_to_its_next_state() {
    let mut tab = Tab::open(&Device::new());
    let studied = StudiedGame::from(game("f5d6"));
    tab.profile.archive.edit(|archive, now| {
        archive
            .add(&format!("study.1\t00000000000000aa 00000000000000bb\t{now}\t{}", reversi_envelope::write(&studied)))
    });
    let entry = tab.library().remove(0);
    tab.change_study(|profile, study| profile.open_from_library(study, entry));
    vary(&mut tab, "f6");
    assert_eq!((listed(&tab), tab.profile.archive.current().lines().count()), (vec!["f5f6".into()], 1));
}

#[test]
fn a_study_ends_as_the_game_that_opens_it_and_stands_in_for_no_other() {
    let [black_resigns, white_resigns] = Color::ALL.map(|color| Some(Ending::Resignation(color)));
    let owner = Some(Owner { unnoted_game: None, sides: [true, false] });
    let of = |owner, channel, white: &str, ending: Option<Ending>| {
        let mut studied = StudiedGame { owner, channel, ..game("f5d6c3").into() };
        (studied.details.white, studied.details.result) = (white.into(), ending.map(Into::into));
        studied
    };
    let played = |ending| of(owner, None, "Computer", ending);
    let read = |ending| of(None, None, "Bo", ending);
    let claimed = |white, ending| of(owner, Some(Channel::File), white, ending);
    // The game that was studied, the one that is then opened, and what the board has: the study, and an ending.
    for (studied, opened, expected) in [
        (played(None), played(black_resigns), (true, black_resigns)),
        (played(black_resigns), played(None), (true, None)),
        (read(None), read(white_resigns), (true, white_resigns)),
        (read(white_resigns), read(None), (true, white_resigns)),
        (read(white_resigns), read(black_resigns), (false, black_resigns)),
        (claimed("Bo", white_resigns), claimed("Bo", white_resigns), (true, white_resigns)),
        (claimed("Bo", None), claimed("Cy", None), (false, None)),
        (claimed("Bo", None), played(None), (false, None)),
    ] {
        let mut tab = Tab::open(&Device::new());
        open(&mut tab, studied);
        revise(&mut tab, Action::Rename("Mine".into()));
        open(&mut tab, opened.clone());
        let ending = tab.study.studied().details.result.map(|result| result.ending);
        assert_eq!((tab.study.is_in_library(), ending), expected, "{opened:?}");
    }
}

#[test]
fn looking_at_games_keeps_nothing_and_work_is_kept_once() {
    let mut tab = Tab::open(&Device::new());
    let annotated = with_note("f5f4", "Café");
    for _ in 0..2 {
        open(&mut tab, game("d3c3"));
        revise(&mut tab, Action::Normalise);
        open(&mut tab, annotated.clone());
    }
    assert_eq!(listed(&tab), ["f5f4"]);
    open(&mut tab, game("e6f6"));
    revise(&mut tab, Action::Rename("Ann’s line".into()));
    let found = |words| {
        Vec::from_iter(
            tab.library().iter().map(|it| it.matches(words, |text| text.to_lowercase().replace('é', "e\u{301}"))),
        )
    };
    assert_eq!([found("LINE ann's"), found("cafe"), found("cafe ann")], [[true, false], [false, true], [false; 2]]);
}

#[test]
fn a_deleted_variation_does_not_come_back_from_a_backup_or_with_its_game() {
    let [mut phone, mut laptop] = two_devices();
    vary(&mut phone, "f4");
    vary(&mut phone, "f6");
    revise(&mut phone, Action::Delete);
    revise(&mut phone, Action::Turn);
    phone.restore(&laptop.backup());
    laptop.restore(&phone.backup());
    for mut tab in [phone, laptop] {
        assert_eq!(tab.study.studied().variations(), 1);
        open_own_game(&mut tab);
        let studied = tab.study.studied();
        assert_eq!((studied.variations(), studied.game.transcript(), tab.library().len()), (1, "c4e3f6".into(), 1));
    }
}

#[test]
fn work_on_two_devices_is_joined_whatever_their_clocks_and_boards() {
    let [mut phone, mut laptop] = two_devices();
    laptop.window.device.clock.set(0);
    revise(&mut phone, Action::Note("On the bus".into()));
    revise(&mut phone, Action::Turn);
    revise(&mut laptop, Action::Note("At home".into()));
    vary(&mut laptop, "f4");
    let backups = [laptop.backup(), phone.backup()];
    for (tab, backup) in [&mut phone, &mut laptop].into_iter().zip(backups) {
        tab.restore(&backup);
        let studied = tab.study.studied();
        assert_eq!(
            (studied.variations(), String::from_iter(studied.annotations.notes())),
            (2, "On the bus\nAt home".into())
        );
        assert_eq!(tab.library().len(), 1);
    }
}

#[test]
fn a_deletion_reaches_other_devices_unless_it_is_undone_or_they_worked_on() {
    for (is_undone, has_worked) in [(false, false), (true, false), (false, true)] {
        let [mut phone, mut laptop] = two_devices();
        let mut entry = delete_latest(&mut phone);
        assert!(phone.library().is_empty() && phone.study.studied().is_blank());
        if has_worked {
            vary(&mut laptop, "f4");
        }
        phone.restore(&laptop.backup());
        laptop.restore(&phone.backup());
        if is_undone {
            phone.profile.archive.edit(|archive, now| entry.revive(archive, now));
            laptop.restore(&phone.backup());
        }
        assert_eq!([phone.library().len(), laptop.library().len()], [usize::from(is_undone || has_worked); 2]);
    }
}

#[test]
fn variations_outlast_any_number_of_edits() {
    let mut tab = Tab::open(&Device::new());
    open_own_game(&mut tab);
    vary(&mut tab, "f6");
    for name in ["a1", "a2", "a3"] {
        for edit in [Edit::Begin, Edit::Put(Size::Eight.parse_square(name).unwrap(), Some(Color::Black)), Edit::Done] {
            tab.act_on_study(Action::Edit(edit));
        }
    }
    assert_eq!(listed(&tab.reload()), ["", "", "", "f5f6"]);
}

#[test]
fn a_game_opened_again_has_its_variations_and_is_shown_at_its_end() {
    let mut tab = Tab::open(&Device::new());
    for name in ["f6", "f4"] {
        open_own_game(&mut tab);
        vary(&mut tab, name);
    }
    tab.act_on_study(Action::Open(Box::new(game("d3").into())));
    let mut tab = tab.reload();
    open_own_game(&mut tab);
    assert_eq!((tab.study.studied().variations(), tab.study.studied().game.transcript()), (2, "f5d6c3".into()));
    assert_eq!(listed(&tab), ["f5f4"]);
}

#[test]
fn the_review_of_a_game_that_was_deleted_meanwhile_is_not_noted() {
    let mut tab = Tab::open(&Device::new());
    tab.play("e6f4e3f6g5d6e7f5c5");
    let id = tab.seated().id();
    let owner = Some(Owner { unnoted_game: Some(id), sides: [true, false] });
    tab.act_on_study(Action::Open(StudiedGame { owner, ..tab.seated().game().clone().into() }.into()));
    tab.act_on_study(Action::StartReview);
    assert_eq!(tab.study.studied().owner, owner);
    tab.profile.delete_game(id, tab.seated());
    tab.act_on_study(Action::Wake);
    assert_eq!(tab.study.studied().owner.unwrap().unnoted_game, None);
}

#[test]
fn two_tabs_keep_each_others_variations() {
    let device = Device::new();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&device));
    open_own_game(&mut first);
    open_own_game(&mut second);
    vary(&mut first, "f6");
    second.settle();
    assert_eq!((second.study.studied().variations(), second.study.studied().game.transcript()), (1, "f5d6c3".into()));
    vary(&mut second, "f4");
    // The first has yet to hear of that.
    first.act_on_study(Action::Tap(Size::Eight.parse_square("e6").unwrap()));
    first.settle();
    let tab = Tab::open(&device);
    assert_eq!((tab.study.studied().game.nodes().count(), tab.library().len()), (7, 1));
}

#[test]
fn an_oversized_study_is_kept_whole_and_blocks_no_other_save() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    let large = with_note("f5d6c3", &"!".repeat(300_000));
    tab.act_on_study(Action::Open(large.clone().into()));
    vary(&mut tab, "f6");
    let mut tab = tab.reload();
    assert!(tab.study.studied().contains(&large) && tab.study.studied().game.transcript() == "f5f6");
    tab.act_on_study(Action::Open(Box::new(game("d3").into())));
    tab.play("f5");
    assert!(!tab.window.has_warned.get());
    let tab = tab.reload();
    assert_eq!([tab.study.studied().game.transcript(), tab.seated().course()], ["d3", "f5"]);
    assert_eq!(listed(&tab), ["f5f6"]);
}

#[test]
fn a_backup_has_every_study_and_opens_the_latest_where_there_is_none() {
    let mut phone = Tab::open(&Device::new());
    open(&mut phone, game("d3"));
    revise(&mut phone, Action::Rename("First".into()));
    open_own_game(&mut phone);
    vary(&mut phone, "f6");
    let [mut clean, mut busy] = [(); 2].map(|()| Tab::open(&Device::new()));
    busy.act_on_study(Action::Open(Box::new(game("c4e3").into())));
    busy.settle();
    for tab in [&mut clean, &mut busy] {
        tab.restore(&phone.backup());
    }
    let [clean, busy] = [clean, busy].map(Tab::reload);
    assert_eq!((clean.study.studied(), clean.library()), (phone.study.studied(), phone.library()));
    assert_eq!(
        (busy.study.studied().game.transcript(), listed(&busy)),
        ("c4e3".into(), vec!["f5f6".into(), "d3".into()])
    );
}
