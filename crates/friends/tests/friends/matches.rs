//! What players can count on, one case at a time. Device 0 is the host, who has Black, and device 1 the guest.

use crate::{
    relay::Health,
    world::{SECOND, World, choices},
};
use reversi_friends::{Action, Delivery, Effect, HostChoices, Intent, LIFETIME_MS, MatchStage, Offer, Trouble};
use reversi_rules::{Color, Ending};

#[test]
fn no_socket_opens_without_a_match_or_without_a_list() {
    let mut world = World::new(1);
    let idle = world.open(5, "#/friends");
    assert!(world.devices[idle].sockets.is_empty() && world.devices[idle].wake_at.is_none());
    let invite = world.invite(choices(0));
    world.act(idle, Action::Start { relays: "# None".into(), home: String::new() });
    world.show(idle, &invite);
    assert!(world.devices[idle].sockets.is_empty());
}

#[test]
fn each_moves_only_their_own_colour_and_sees_the_move_delivered() {
    let mut world = World::with_match(choices(0));
    world.tap(1, "f5");
    assert_eq!(world.agreed().0, "");
    world.tap(0, "f5");
    world.tap(0, "d6");
    let progress = [0, 100, 2 * SECOND].map(|pause| (world.wait(pause), world.view(0).delivery).1);
    assert_eq!(progress, [Delivery::Sending, Delivery::Sent, Delivery::Delivered]);
    assert_eq!(world.agreed().0, "f5");
}

#[test]
fn quick_steps_all_arrive_at_once() {
    let mut world = World::with_match(choices(0));
    for turn in 0..8 {
        world.ask(turn % 2, Intent::Play(world.position(turn % 2).moves().first().unwrap()));
        world.wait(100);
        assert_eq!(world.view(1 - turn % 2).game.moves.len(), 2 * (turn + 1));
    }
}

#[test]
fn a_friend_is_away_when_they_leave_the_screen_or_fall_silent() {
    let mut world = World::under_way(0);
    let address = world.devices[1].address.clone();
    let is_here_after = |world: &mut World, pause| (world.wait(pause), world.view(0).is_friend_here).1;
    assert!(is_here_after(&mut world, 300 * SECOND));
    world.show(1, "#/learn");
    assert!(!is_here_after(&mut world, SECOND));
    world.show(1, &address);
    world.open(1, "#/play");
    world.tap(0, "c3");
    assert!(is_here_after(&mut world, 5 * SECOND), "a tab in another place says nothing of it");
    world.sleep(1);
    assert!(!is_here_after(&mut world, 50 * SECOND));
}

#[test]
fn the_first_to_join_has_the_seat_even_with_the_host_away() {
    let mut world = World::new(1);
    let invite = world.invite(HostChoices { is_black: false, ..choices(0) });
    world.wait(SECOND);
    world.sleep(0);
    let [first, second] = [1, 2].map(|profile| world.open(profile, &invite));
    world.wait(SECOND);
    world.ask(first, Intent::Join("First".into()));
    world.wait(1);
    world.ask(second, Intent::Join("Second".into()));
    world.tap(first, "f5");
    world.wait(SECOND);
    world.reload(0);
    let visitor = world.open(3, &invite);
    world.wait(3 * SECOND);
    for (device, color) in [(0, Some(Color::White)), (first, Some(Color::Black)), (second, None), (visitor, None)] {
        let game = world.view(device).game;
        assert_eq!((game.own_color, &*game.moves, &*game.names[0]), (color, "f5", "First"));
    }
    assert!(world.profiles[&3].stored.is_empty());
}

#[test]
fn a_takeback_needs_the_friends_consent() {
    let mut world = World::under_way(0);
    for (device, is_granted, moves) in [(1, false, "f5d6"), (0, true, "")] {
        world.ask(device, Intent::AskTakeback);
        world.ask(device, Intent::Answer(true));
        assert_eq!(world.agreed().0, "f5d6");
        world.ask(1 - device, Intent::Answer(is_granted));
        assert_eq!(world.agreed().0, moves);
        assert!(!world.view(device).may_take_back);
    }
}

#[test]
fn a_move_outranks_a_takeback_and_a_resignation_outranks_a_move() {
    for (intent, expected) in [
        (Intent::AskTakeback, ("f5d6c3".into(), None)),
        (Intent::Resign, ("f5d6".into(), Some(Ending::Resignation(Color::White)))),
    ] {
        let mut world = World::under_way(0);
        world.ask(1, intent);
        world.tap(0, "c3");
        assert_eq!(world.agreed(), expected);
        assert_eq!(world.view(0).offer, Offer::None);
    }
}

#[test]
fn an_ending_that_gives_way_is_taken_out_of_games() {
    let mut world = World::with_match(choices(0));
    world.tap(0, "f5");
    (0..2).for_each(|device| world.ask(device, Intent::Resign));
    assert_eq!(world.profiles[&0].games.len(), 1);
    assert_eq!(world.agreed(), (String::new(), Some(Ending::Resignation(Color::White))));
    assert_eq!([0, 1].map(|profile| world.profiles[&profile].games.len()), [0, 0]);
}

#[test]
fn two_who_ask_for_a_rematch_at_once_get_one_with_colours_swapped() {
    let mut world = World::under_way(0);
    world.ask(1, Intent::Resign);
    world.wait(SECOND);
    (0..2).for_each(|device| world.ask(device, Intent::Rematch(String::new())));
    assert_eq!(world.agreed(), (String::new(), None));
    let view = world.view(0);
    assert_eq!((view.number, view.wins, view.game.own_color), (2, [0, 1], Some(Color::White)));
    assert_eq!([0, 1].map(|profile| world.profiles[&profile].games.len()), [1, 1]);
}

#[test]
fn presence_is_right_on_joining_with_a_second_tab_and_after_leaving() {
    let mut world = World::new(1);
    let invite = world.invite(choices(0));
    let guest = world.open(1, &invite);
    world.wait(SECOND);
    world.ask(guest, Intent::Join("Guest".into()));
    assert!(world.view(guest).is_friend_here);
    let tab = world.open(0, &invite);
    world.wait(3 * SECOND);
    world.show(tab, "#/friends");
    world.wait(SECOND);
    assert!(world.view(guest).is_friend_here);
    world.ask(0, Intent::Leave);
    world.wait(SECOND);
    assert!(!world.view(guest).is_friend_here);
}

#[test]
fn with_no_relay_a_move_is_kept_and_can_go_by_link() {
    let mut world = World::under_way(0);
    world.set_all(Health::Silent);
    world.tap(0, "c3");
    world.reload(0);
    world.wait(5 * SECOND);
    let view = world.view(0);
    assert_eq!((view.trouble, view.delivery, &*view.game.moves), (Some(Trouble::Silence), Delivery::Sending, "f5d6c3"));
    for cut in 1..20 {
        world.show(1, &view.post_address[..view.post_address.len() - cut]);
        assert!(world.page(1).shown.is_none(), "it is called damaged");
    }
    world.show(1, &view.post_address);
    assert_eq!((&*world.agreed().0, &world.devices[1].address), ("f5d6c3", &view.address));
    world.tap(1, "d3");
    world.set_all(Health::Up);
    world.wait(40 * SECOND);
    assert_eq!(world.agreed().0, "f5d6c3d3");
}

#[test]
fn a_private_link_moves_a_seat_and_then_leaves_the_address() {
    let mut world = World::under_way(0);
    let view = world.view(0);
    let other = world.open(7, &view.seat_address);
    world.wait(SECOND);
    assert_eq!(world.devices[other].address, view.address);
    world.tap(other, "c3");
    assert_eq!(world.agreed().0, "f5d6c3");
}

#[test]
fn tabs_share_a_seat_with_no_relay() {
    let mut world = World::under_way(0);
    world.set_all(Health::Down);
    let tab = world.open(0, &world.devices[0].address.clone());
    world.tap(tab, "c3");
    world.wait(10);
    world.tap(0, "c5");
    assert_eq!([0, tab].map(|device| world.view(device).game.moves), ["f5d6c3"; 2]);
}

#[test]
fn the_list_has_the_games_that_wait_first_and_loses_one_that_is_left() {
    let mut world = World::under_way(0);
    let waiting = world.view(0).id;
    let list = |world: &World| Vec::from_iter(world.page(0).matches.iter().map(|it| it.id));
    world.set_all(Health::Down);
    world.act(0, Action::Invite(choices(0)));
    assert_eq!(list(&world), [waiting, world.view(0).id]);
    world.ask(0, Intent::Leave);
    assert_eq!((list(&world), world.view(0).stage), (vec![waiting], MatchStage::Withdrawn));
    world.set_all(Health::Up);
    world.wait(10 * SECOND);
    (0..2).for_each(|device| world.sleep(device));
    world.wait(LIFETIME_MS + SECOND);
    world.reload(0);
    assert!(world.profiles[&0].stored.keys().eq([&waiting]));
}

#[test]
fn a_greeting_shows_for_a_while_and_a_name_is_tidied() {
    let mut world = World::with_match(HostChoices { name: format!(" <b>\u{202e}\n{}", "é".repeat(99)), ..choices(0) });
    assert_eq!(world.view(1).game.names[0], format!("<b>{}", "é".repeat(17)));
    world.ask(0, Intent::Greet(1));
    world.ask(0, Intent::Greet(2));
    assert_eq!(
        [SECOND, 6 * SECOND].map(|pause| (world.wait(pause), world.view(1).greeting).1),
        [Some((2, false)), None]
    );
}

#[test]
fn a_link_that_is_cut_short_names_no_match_and_a_damaged_record_is_set_aside() {
    let mut world = World::new(1);
    let invite = world.invite(choices(0));
    for length in 0..invite.len() {
        let device = world.open(1, &invite[..length]);
        assert!(world.page(device).shown.is_none());
    }
    let now = world.devices[1].now(world.now);
    let effects = world.devices[1].friends.update(Action::Stored(3, r#"{"version":2,"data":0}"#.into()), now);
    assert_eq!(effects, [Effect::Unreadable(3)]);
}

#[test]
fn punctuation_after_a_link_is_dropped() {
    let mut world = World::under_way(0);
    let view = world.view(0);
    for ending in [".", ")", ").", "!", "%22", "%E3%80%82", ",%20"] {
        let [watcher, owner] = [(5, &view.address), (6, &view.seat_address)]
            .map(|(profile, link)| world.open(profile, &format!("{link}{ending}")));
        world.wait(SECOND);
        assert_eq!([watcher, owner].map(|device| world.view(device).game.moves), ["f5d6"; 2], "{ending}");
        assert_eq!(world.devices[owner].address, view.address);
    }
}

#[test]
fn a_rematch_can_be_declined_and_then_asked_for_by_either() {
    let mut world = World::under_way(0);
    let steps = [
        (1, Intent::Resign, [Offer::None; 2]),
        (0, Intent::Rematch(String::new()), [Offer::OwnRematch, Offer::FriendsRematch]),
        (1, Intent::Answer(false), [Offer::RematchDeclined, Offer::None]),
        (1, Intent::Rematch(String::new()), [Offer::FriendsRematch, Offer::OwnRematch]),
        (0, Intent::Rematch(String::new()), [Offer::None; 2]),
    ];
    for (device, intent, offers) in steps {
        world.ask(device, intent);
        world.wait(SECOND);
        assert_eq!([0, 1].map(|device| world.view(device).offer), offers);
    }
    assert_eq!(world.view(1).number, 2);
}
