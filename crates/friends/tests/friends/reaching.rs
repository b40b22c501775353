//! Which relays a match contacts, in what order, and what it makes of their refusals.

use crate::world::{RELAYS, SECOND, World, choices};
use reversi_friends::{Action, Delivery, Intent, MatchStage, Trouble};

#[test]
fn a_relay_that_only_the_link_names_is_not_contacted_until_the_player_agrees() {
    let mut world = World::new(1);
    world.listed = "wss://1.example\nwss://2.example";
    let invite = world.invite(choices(0));
    world.wait(SECOND);
    world.sleep(0);
    world.listed = "wss://0.example";
    let guest = world.open(1, &invite);
    world.ask(guest, Intent::AllowRelay("wss://elsewhere.example".into()));
    world.wait(60 * SECOND);
    let accepted = |world: &World| world.relays.each_ref().map(|relay| relay.sockets_accepted);
    let view = world.view(guest);
    assert_eq!((view.stage, view.needs_relay, accepted(&world)), (MatchStage::Missing, true, [1, 1, 1]));
    assert_eq!(view.unasked_relays, ["wss://1.example", "wss://2.example"]);

    world.ask(guest, Intent::AllowRelay("wss://2.example".into()));
    world.wait(SECOND);
    world.ask(guest, Intent::Join(String::new()));
    world.reload(guest);
    world.wait(SECOND);
    let view = world.view(guest);
    assert_eq!((view.delivery, view.needs_relay, accepted(&world)), (Delivery::Sent, false, [2, 1, 3]));
}

#[test]
fn a_device_that_is_fast_finds_a_date_that_relays_take() {
    for (minutes, seconds) in [(16, 2), (24 * 60, 20)] {
        let mut world = World::under_way(0);
        world.relays.iter_mut().for_each(|relay| relay.checks_dates = true);
        world.devices[0].skew = minutes * 60_000;
        world.tap(0, "c3");
        world.wait(seconds * SECOND);
        assert_eq!(world.view(1).game.moves, "f5d6c3");
    }
}

#[test]
fn a_date_that_no_relay_takes_is_named_and_putting_it_right_helps_at_once() {
    for years in [1, -5] {
        let mut world = World::under_way(0);
        world.relays.iter_mut().for_each(|relay| relay.checks_dates = true);
        world.devices[0].skew = years * 365 * 24 * 3_600_000;
        // A slow device can count on from its last post, for as long as a relay holds that.
        world.relays.iter_mut().for_each(|relay| relay.posts.clear());
        world.reload(0);
        world.tap(0, "c3");
        world.wait(60 * SECOND);
        assert_eq!(world.view(0).trouble, Some(Trouble::WrongDate));
        world.devices[0].skew = 0;
        world.wake(0);
        assert_eq!((world.agreed().0, world.view(0).trouble), ("f5d6c3".into(), None));
        assert!(world.view(1).is_friend_here);
    }
}

#[test]
fn a_relay_that_blocks_us_is_left_alone_and_never_waited_for() {
    let mut world = World::under_way(1);
    world.relays[0].blocks = true;
    world.tap(0, "c3");
    world.wait(5 * SECOND);
    world.sleep(1);
    let asked = |world: &World| (world.relays[0].sockets_accepted, world.relays[0].posts_heard);
    world.wait(5 * SECOND);
    let before = asked(&world);
    world.wake(0);
    world.wait(66 * SECOND);
    world.ask(0, Intent::Claim);
    assert_eq!((asked(&world), world.view(0).game.ending.is_some()), (before, true));

    world.relays.iter_mut().for_each(|relay| relay.blocks = true);
    world.ask(0, Intent::Rematch(String::new()));
    world.wait(5 * SECOND);
    assert_eq!(world.view(0).trouble, Some(Trouble::Refused));
}

#[test]
fn the_match_on_screen_connects_first_and_the_others_one_at_a_time() {
    let mut world = World::new(1);
    world.invite(choices(0));
    (1..12).for_each(|_| world.act(0, Action::Invite(choices(0))));
    world.relays.iter_mut().for_each(|relay| relay.handshake_ms = 1500);
    world.devices[0].address = "#/friends".into();
    world.reload(0);
    world.wait(SECOND);
    assert_eq!(world.devices[0].sockets.len(), RELAYS.lines().count());
    world.act(0, Action::Invite(choices(0)));
    assert_eq!(world.devices[0].sockets.len(), RELAYS.lines().count());
    world.wait(2 * SECOND);
    assert_eq!(world.view(0).delivery, Delivery::Sent);
    world.wait(20 * SECOND);
    assert!(world.page(0).matches.iter().all(|listed| listed.delivery == Delivery::Sent));
}

#[test]
fn a_quick_game_posts_little_more_than_its_moves() {
    let mut world = World::under_way(5);
    let before = world.relays[0].posts_heard;
    for _ in 0..28 {
        let position = world.position(0);
        world.ask(position.turn() as usize, Intent::Play(position.moves().first().unwrap()));
        world.wait(2140);
    }
    assert_eq!(world.view(1).game.moves.len(), 2 * 30);
    let posts = world.relays[0].posts_heard - before;
    assert!((28..=30).contains(&posts), "the two players posted {posts} times in a minute");
}
