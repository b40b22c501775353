use crate::{device::Device, game, tab::Tab};
use reversi_rules::{Color, Size};
use reversi_study::{Action, Edit, Owner, Step, StudiedGame};

/// The game f5 d6 c3, as the player's own.
fn open_own_game(tab: &mut Tab) {
    let owner = Some(Owner { unnoted_game: None, sides: [true, false] });
    tab.act_on_study(Action::Open(StudiedGame { owner, ..game("f5d6c3").into() }.into()));
}

/// Plays another second move.
fn vary(tab: &mut Tab, name: &str) {
    for action in
        [Action::Step(Step::First), Action::Step(Step::Next), Action::Tap(Size::Eight.parse_square(name).unwrap())]
    {
        tab.act_on_study(action);
    }
    tab.settle();
}

/// The line shown by each earlier study, the latest first.
fn earlier(tab: &Tab) -> Vec<String> {
    tab.profile.earlier_studies(tab.study.studied()).map(|(_, studied)| studied.game.transcript()).collect()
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
    assert_eq!(earlier(&tab.reload()), ["", "", "f5f6"]);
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
    assert_eq!(earlier(&tab), ["d3"]);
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
    vary(&mut second, "f4");
    assert_eq!(Tab::open(&device).study.studied().variations(), 2);
}

#[test]
fn an_oversized_study_is_kept_whole_and_blocks_no_other_save() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    let large = StudiedGame { comments: vec!["!".repeat(300_000)], ..game("f5d6c3").into() };
    tab.act_on_study(Action::Open(large.clone().into()));
    vary(&mut tab, "f6");
    let mut tab = tab.reload();
    assert!(tab.study.studied().contains(&large) && tab.study.studied().game.transcript() == "f5f6");
    tab.act_on_study(Action::Open(Box::new(game("d3").into())));
    tab.play("f5");
    assert!(!tab.window.has_warned.get());
    let tab = tab.reload();
    assert_eq!([tab.study.studied().game.transcript(), tab.seated().course()], ["d3", "f5"]);
    assert_eq!(earlier(&tab), ["f5f6"]);
}

#[test]
fn a_backup_has_every_study_and_opens_the_latest_where_there_is_none() {
    let mut phone = Tab::open(&Device::new());
    phone.act_on_study(Action::Open(Box::new(game("d3").into())));
    open_own_game(&mut phone);
    vary(&mut phone, "f6");
    let [mut clean, mut busy] = [(); 2].map(|()| Tab::open(&Device::new()));
    busy.act_on_study(Action::Open(Box::new(game("c4").into())));
    busy.settle();
    for tab in [&mut clean, &mut busy] {
        tab.restore(&phone.backup());
    }
    let [clean, busy] = [clean, busy].map(Tab::reload);
    assert_eq!((clean.study.studied(), earlier(&clean)), (phone.study.studied(), vec!["d3".into()]));
    assert_eq!(
        (busy.study.studied().game.transcript(), earlier(&busy)),
        ("c4".into(), vec!["f5f6".into(), "d3".into()])
    );
}
