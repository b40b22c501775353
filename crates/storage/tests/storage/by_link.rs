//! Two friends, each on a device of their own, play by link.

use crate::{device::Device, game, tab::Tab};
use reversi_archive::Fortune;
use reversi_game::{LinkRefusal, SeatedGame};
use reversi_notation::link::TurnLink;
use reversi_play::{Action, Phase};
use reversi_rules::{Color, Ending, Outcome};

/// Ann has Black and has sent `f5`, which Bo has opened. The link is the third part.
fn begun() -> (Tab, Tab, String) {
    let (mut ann, mut bo) = (Tab::open(&Device::new()), Tab::open(&Device::new()));
    ann.act(Action::Resume(SeatedGame::by_link(70, &game(""), Color::Black, "Bo")));
    ann.play("f5");
    let link = send(&mut ann);
    assert_eq!(open(&mut bo, &link), None);
    (ann, bo, link)
}

fn send(tab: &mut Tab) -> String {
    let (link, sent) = tab.seated().send().unwrap();
    tab.profile.keep(&sent);
    tab.settle();
    link.to_string()
}

fn open(tab: &mut Tab, link: &str) -> Option<LinkRefusal> {
    let (seated, refusal) = tab.profile.open_turn(&TurnLink::parse(link).unwrap().unwrap(), tab.seated());
    tab.act(Action::Resume(seated));
    tab.settle();
    refusal
}

#[test]
fn whole_games_leave_one_game_on_each_side_whatever_is_played_in_between() {
    for seed in 0..4 {
        let (ann, bo, first) = begun();
        let (mut random, mut tabs, mut links) = (fastrand::Rng::with_seed(seed), [bo, ann], vec![first]);
        while tabs[0].seated().ending().is_none() {
            let [mut mover, mut other] = tabs;
            while !mover.seated().is_unsent() {
                let moves: Vec<_> = mover.seated().position().after_forced_pass().moves().into_iter().collect();
                mover.advance(random.choice(moves).unwrap());
            }
            links.push(send(&mut mover));
            if random.bool() {
                other.act(Action::New(Default::default()));
                other = other.reload();
            }
            assert_eq!(open(&mut other, links.last().unwrap()), None);
            open(&mut other, random.choice(&links).unwrap());
            assert_eq!(other.seated().course(), mover.seated().course());
            tabs = [other, mover];
        }
        let [first, second] = tabs.map(|tab| tab.reload().games());
        assert_eq!((first.len(), second.len(), first[0].outcome), (1, 1, second[0].outcome));
        assert_eq!(first[0].own_color(), second[0].own_color().map(|color| !color));
        assert!(first[0].fortune().is_some() && !first[0].counts());
    }
}

#[test]
fn each_side_has_only_its_own_colour_and_no_hints() {
    let (mut ann, mut bo, _) = begun();
    let reply = bo.seated().position().moves().first().unwrap();
    for action in [Action::Tap(reply), Action::Undo, Action::Hint] {
        ann.act(action);
    }
    bo.act(Action::Undo);
    bo.act(Action::Hint);
    assert_eq!((ann.seated().game().transcript(), ann.play.phase()), ("f5".into(), Phase::Thinking));
    assert_eq!((bo.seated().game().transcript(), bo.play.hint()), ("f5".into(), None));
    ann.act(Action::Resign);
    assert_eq!(ann.seated().ending(), Some(Ending::Resignation(Color::Black)));
    assert!(!ann.seated().can_undo());
}

#[test]
fn a_move_can_be_undone_until_it_is_sent_from_any_tab() {
    let (mut ann, mut bo, _) = begun();
    bo.play("d6");
    bo.act(Action::Undo);
    bo.play("f6");
    let mut second = Tab::open(&bo.window.device);
    assert!(second.seated().is_unsent() && second.seated().can_undo());
    assert_eq!(open(&mut ann, &send(&mut bo)), None);
    second.act(Action::Undo);
    for tab in [second.reload(), bo.reload()] {
        assert_eq!((tab.seated().game().transcript(), tab.courses()), ("f5f6".into(), vec!["f5f6".into()]));
        assert!(!tab.seated().is_unsent() && !tab.seated().can_undo());
    }
}

#[test]
fn a_resignation_is_carried_even_if_it_crosses_a_move() {
    let (mut ann, mut bo, _) = begun();
    ann.act(Action::Resign);
    assert!(ann.seated().is_unsent());
    bo.play("d6");
    let (resignation, reply) = (send(&mut ann), send(&mut bo));
    assert_eq!((open(&mut bo, &resignation), open(&mut ann, &reply)), (None, Some(LinkRefusal::Old)));
    assert!(!bo.seated().is_unsent());
    assert_eq!([&ann, &bo].map(|tab| tab.games()[0].fortune()), [Some(Fortune::Lost), Some(Fortune::Won)]);
}

#[test]
fn a_link_that_is_own_old_or_false_changes_nothing() {
    let (mut ann, mut bo, first) = begun();
    assert_eq!(open(&mut bo, &first), None);
    bo.play("d6");
    let (reply, before) = (send(&mut bo), bo.games());
    for (link, refusal) in [
        (reply.clone(), LinkRefusal::Own),
        (first.clone(), LinkRefusal::Old),
        (first.replace("f5", "f5f6e6"), LinkRefusal::Contradiction),
        (first.replace("moves=f5", "variant=anti&moves=f5d6c3"), LinkRefusal::Contradiction),
        (first.replace("moves=f5", "resigned=white&moves=f5d6"), LinkRefusal::Contradiction),
    ] {
        assert_eq!(open(&mut bo, &link), Some(refusal), "{link}");
        assert_eq!((bo.seated().course(), bo.games()), ("f5d6".into(), before.clone()));
    }
    assert_eq!((open(&mut ann, &first), ann.seated().own_color()), (Some(LinkRefusal::Own), Some(Color::Black)));
}

#[test]
fn moves_for_the_receiver_are_taken_only_on_their_word() {
    let (_, mut bo, first) = begun();
    let Some(LinkRefusal::Unplayed(next)) = open(&mut bo, &first.replace("f5", "f5d6c3")) else { panic!() };
    assert_eq!(bo.courses(), ["f5"]);
    bo.act(Action::Resume(*next));
    assert_eq!(bo.reload().courses(), ["f5d6c3"]);
}

#[test]
fn a_game_for_two_takes_seats_when_it_is_sent_or_answered() {
    for is_noticed in [true, false] {
        let (mut ann, mut bo) = (Tab::open(&Device::new()), Tab::open(&Device::new()));
        ann.follow_link("f5d6c3");
        let link = if is_noticed { send(&mut ann) } else { ann.seated().send().unwrap().0.to_string() };
        assert_eq!((open(&mut ann, &link), ann.seated().is_by_link()), (Some(LinkRefusal::Own), is_noticed));
        open(&mut bo, &link);
        bo.play("d3");
        assert_eq!(open(&mut ann, &send(&mut bo)), None);
        assert_eq!((ann.seated().own_color(), ann.courses()), (Some(Color::Black), vec!["f5d6c3d3".into()]));
    }
}

#[test]
fn links_find_a_game_that_was_deleted_and_revived_or_restored_elsewhere() {
    let (mut ann, mut bo, _) = begun();
    let discarded = ann.profile.delete_game(70, ann.seated()).unwrap();
    ann.settle();
    ann.profile.revive_game(&discarded);
    let mut laptop = Tab::open(&Device::new());
    laptop.restore(&ann.backup());
    bo.play("d6");
    let reply = send(&mut bo);
    for tab in [&mut ann, &mut laptop] {
        assert_eq!(open(tab, &reply), None);
        assert_eq!((tab.seated().name(Color::White), tab.courses()), ("Bo", vec!["f5d6".into()]));
    }
}

#[test]
fn a_link_brings_a_deleted_game_back() {
    let (_, mut bo, first) = begun();
    bo.profile.delete_game(bo.seated().id(), bo.seated());
    bo.settle();
    assert_eq!((open(&mut bo, &first), bo.courses()), (None, vec!["f5".into()]));
}

#[test]
fn a_rematch_swaps_the_colours() {
    let (mut ann, _, _) = begun();
    ann.act(Action::Resign);
    ann.act(Action::Rematch);
    let seated = ann.seated();
    assert_eq!((seated.own_color(), seated.name(Color::Black), seated.is_unsent()), (Some(Color::White), "Bo", true));
    assert_ne!(seated.link_key(), Some(70));
}

#[test]
fn two_who_press_rematch_have_one_game_however_often_they_press() {
    let (mut ann, mut bo, _) = begun();
    ann.act(Action::Resign);
    open(&mut bo, &send(&mut ann));
    let first = ann.seated().clone();
    ann.act(Action::Rematch);
    bo.act(Action::Rematch);
    bo.play("d3");
    let (invitation, opening) = (send(&mut ann), send(&mut bo));
    assert_eq!((open(&mut ann, &opening), open(&mut bo, &invitation)), (None, Some(LinkRefusal::Old)));
    ann.act(Action::Resume(first));
    ann.act(Action::Rematch);
    ann.play("c3");
    assert_eq!(open(&mut bo, &send(&mut ann)), None);
    for tab in [ann, bo] {
        assert_eq!((tab.seated().course(), tab.games().len()), ("d3c3".into(), 2));
    }
}

#[test]
fn of_two_resignations_that_cross_the_same_one_stands_on_both_sides() {
    for (reply, loser) in [("", Color::White), ("d6", Color::Black)] {
        let (mut ann, mut bo, _) = begun();
        bo.play(reply);
        let links = [&mut ann, &mut bo].map(|tab| (tab.act(Action::Resign), send(tab)).1);
        for _ in 0..2 {
            let refusals = [open(&mut ann, &links[1]), open(&mut bo, &links[0])];
            assert_eq!(refusals[loser as usize], Some(LinkRefusal::Crossed));
        }
        for tab in [ann.reload(), bo.reload()] {
            let outcomes: Vec<_> = tab.games().iter().map(|game| game.outcome).collect();
            assert_eq!((tab.seated().resigned(), outcomes), (Some(loser), vec![Some(Outcome::Win(!loser))]));
        }
    }
}

#[test]
fn a_resignation_holds_even_if_it_crosses_the_last_move() {
    let (mut ann, mut bo) = (Tab::open(&Device::new()), Tab::open(&Device::new()));
    ann.act(Action::Resume(SeatedGame::by_link(70, &game("e6f4e3f6g5d6e7f5"), Color::White, "")));
    open(&mut bo, &send(&mut ann));
    ann.act(Action::Resign);
    bo.play("c5");
    let (resignation, last_move) = (send(&mut ann), send(&mut bo));
    assert_eq!((open(&mut bo, &resignation), open(&mut ann, &last_move)), (None, Some(LinkRefusal::Old)));
    for tab in [ann.reload(), bo.reload()] {
        assert_eq!((tab.seated().ending(), tab.games().len()), (Some(Ending::Resignation(Color::White)), 1));
    }
}
