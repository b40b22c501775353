//! The clocks, one case at a time. Device 0 is the host, who has Black and is to move, and device 1 the guest.

use crate::{
    relay::Health,
    wire::{post_frame, read_post},
    world::{SECOND, World},
};
use reversi_friends::{Intent, Overtime, Post};
use reversi_rules::{Color, Ending};

/// Asserts that each of these screens shows about so many seconds for Black and for White.
#[track_caller]
fn assert_seconds(world: &World, devices: &[usize], seconds: [u32; 2]) {
    for &device in devices {
        let shown = Color::ALL.map(|color| world.clock(device).unwrap().left(color));
        assert!(
            (0..2).all(|side| shown[side].abs_diff(seconds[side] * 1000) <= 1000),
            "device {device} shows {shown:?}"
        );
    }
}

#[test]
fn a_move_made_in_time_outlasts_an_outage() {
    for health in [Health::Down, Health::Silent] {
        let mut world = World::under_way(1);
        world.set_all(health);
        world.wait(4 * SECOND);
        world.tap(0, "c3");
        world.wait(90 * SECOND);
        world.ask(1, Intent::Claim);
        assert_eq!(world.view(1).overtime, Some(Overtime::Awaited));
        world.set_all(Health::Up);
        while world.view(1).game.moves == "f5d6" {
            assert_eq!(world.view(1).overtime, Some(Overtime::Awaited));
            world.wait(100);
        }
        assert_eq!(world.agreed(), ("f5d6c3".into(), None));
        assert_seconds(&world, &[0, 1], [54, 58]);
    }
}

#[test]
fn a_change_of_date_costs_nobody_time() {
    for (device, minutes) in [(0, 7), (1, 7), (0, -10), (1, -10), (1, 60 * 24 * 365)] {
        let mut world = World::under_way(5);
        world.devices[device].skew = minutes * 60_000;
        world.wait(28 * SECOND);
        world.reload(device);
        world.wait(10 * SECOND);
        world.tap(0, "c3");
        assert_eq!(world.agreed(), ("f5d6c3".into(), None));
        let used = 300_000 - world.clock(0).unwrap().left(Color::Black);
        assert!((38_000..=40_000).contains(&used), "a reload gives back two seconds at most: {used}");
    }
}

#[test]
fn a_second_device_and_a_watcher_show_the_time_that_is_used() {
    let mut world = World::under_way(1);
    world.wait(43 * SECOND);
    let view = world.view(0);
    let [second, watcher] =
        [(7, view.seat_address), (8, view.address)].map(|(profile, link)| world.open(profile, &link));
    world.wait(SECOND);
    assert_seconds(&world, &[0, 1, second, watcher], [14, 60]);
    world.sleep(0);
    world.wait(10 * SECOND);
    world.tap(second, "c3");
    world.wait(SECOND);
    assert_seconds(&world, &[1, second, watcher], [4, 59]);
}

#[test]
fn a_player_who_locks_the_phone_sees_the_friends_true_time_again() {
    for does_clock_stand_still in [false, true] {
        let mut world = World::under_way(1);
        world.tap(0, "c3");
        world.wait(100);
        world.sleep(0);
        world.devices[0].paused = does_clock_stand_still.then_some(world.now);
        world.wait(35 * SECOND);
        world.wake(0);
        world.wait(8 * SECOND);
        assert_seconds(&world, &[0, 1], [58, 17]);
    }
}

#[test]
fn a_takeback_winds_no_clock_back() {
    for (asker, moves) in [(1, "f5"), (0, "")] {
        let mut world = World::under_way(1);
        world.wait(18 * SECOND);
        world.ask(asker, Intent::AskTakeback);
        world.wait(10 * SECOND);
        assert_seconds(&world, &[0, 1], [30, 60]);
        world.ask(1 - asker, Intent::Answer(true));
        assert_eq!(world.agreed().0, moves);
        assert_seconds(&world, &[0, 1], if asker == 1 { [30, 58] } else { [28, 60] });
    }
}

#[test]
fn a_players_own_device_declares_their_loss_even_with_no_relay() {
    let mut world = World::under_way(1);
    world.set_all(Health::Down);
    world.wait(57 * SECOND);
    assert_eq!(world.view(0).game.ending, None);
    world.wait(2 * SECOND);
    assert_eq!([0, 1].map(|device| world.view(device).game.ending), [Some(Ending::Time(Color::Black)), None]);
    world.set_all(Health::Up);
    world.wait(5 * SECOND);
    assert_eq!(world.agreed().1, Some(Ending::Time(Color::Black)));
}

#[test]
fn a_friend_who_has_gone_loses_only_when_the_win_is_claimed() {
    let mut world = World::under_way(1);
    world.sleep(0);
    for (pause, overtime) in [(50, None), (15, Some(Overtime::Awaited))] {
        world.wait(pause * SECOND);
        world.ask(1, Intent::Claim);
        assert_eq!((world.view(1).overtime, world.view(1).game.ending), (overtime, None));
    }
    world.wait(600 * SECOND);
    assert_eq!((world.view(1).overtime, world.view(1).game.ending), (Some(Overtime::Claimable), None));
    world.reload(1);
    world.wait(16 * SECOND);
    world.ask(1, Intent::Claim);
    assert_eq!(world.view(1).overtime, Some(Overtime::Claimed));
    world.reload(0);
    assert_eq!(world.agreed(), ("f5d6".into(), Some(Ending::Time(Color::Black))));
}

#[test]
fn a_takeback_granted_in_time_outranks_a_claim() {
    let mut world = World::under_way(1);
    world.ask(1, Intent::AskTakeback);
    world.wait(5 * SECOND);
    world.devices[0].is_in_tunnel = true;
    world.ask(0, Intent::Answer(true));
    world.wait(80 * SECOND);
    world.ask(1, Intent::Claim);
    assert_eq!(world.view(1).overtime, Some(Overtime::Claimed));
    world.devices[0].is_in_tunnel = false;
    world.wait(12 * SECOND);
    assert_eq!(world.agreed(), ("f5".into(), None));
}

#[test]
fn a_move_made_in_time_outranks_a_claim_that_a_second_device_has_seen() {
    let mut world = World::under_way(1);
    world.devices[0].is_in_tunnel = true;
    world.ask(0, Intent::AskTakeback);
    world.tap(0, "c3");
    world.wait(80 * SECOND);
    world.ask(1, Intent::Claim);
    world.ask(1, Intent::Rematch(String::new()));
    let second = world.open(7, &world.view(0).seat_address);
    world.wait(5 * SECOND);
    assert_eq!((world.view(second).game.ending, world.profiles[&1].games.len()), (Some(Ending::Time(Color::Black)), 1));
    world.devices[0].is_in_tunnel = false;
    world.wait(12 * SECOND);
    assert_eq!(world.agreed(), ("f5d6c3".into(), None));
    assert_eq!((world.view(1).overtime, world.view(second).game.ending), (Some(Overtime::Overruled), None));
    assert!(world.profiles.values().all(|profile| profile.games.is_empty()));
}

#[test]
fn a_clock_starts_when_the_position_is_on_its_players_screen() {
    let mut world = World::under_way(1);
    let address = world.devices[1].address.clone();
    world.show(1, "#/learn");
    world.tap(0, "c3");
    world.wait(200 * SECOND);
    world.show(1, &address);
    world.wait(SECOND);
    assert_seconds(&world, &[0, 1], [58, 59]);
    world.show(1, "#/learn");
    world.wait(20 * SECOND);
    world.show(1, &address);
    assert_seconds(&world, &[0, 1], [58, 39]);
}

#[test]
fn a_friend_on_the_first_release_must_reload_only_for_a_timed_game() {
    for minutes in [0, 5] {
        let mut world = World::under_way(minutes);
        let (_, post) = read_post(world.devices[1].last_post.as_ref().unwrap()).unwrap();
        let text = format!("here\n{}", post.text.split_once('\n').unwrap().1);
        world.inject(0, post_frame("old", &Post { serial: None, created_at: world.now / 1000, text, ..post }));
        assert_eq!(world.view(0).must_friend_reload, minutes > 0);
        world.reload(1);
        world.wait(SECOND);
        assert!(!world.view(0).must_friend_reload);
    }
}
