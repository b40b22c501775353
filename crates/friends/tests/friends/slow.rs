//! Matches that last for weeks, while their players are elsewhere. Device 0 is the host, and device 1 the guest.

use crate::{
    relay::Health,
    world::{SECOND, Time, World},
};
use reversi_friends::{Delivery, Intent, Offer};

const DAY: Time = 24 * 3600 * SECOND;

/// Both pages are closed for so long. Then the guest opens the match.
fn return_after(world: &mut World, days: u64) {
    (0..2).for_each(|device| world.sleep(device));
    world.wait(days * DAY);
    world.reload(1);
    world.wait(SECOND);
}

fn visit_elsewhere(world: &mut World) {
    world.devices[0].address = "#/play".into();
    world.reload(0);
    world.wait(3 * SECOND);
}

#[test]
fn a_late_rematch_reaches_the_list_and_the_seat_is_never_dropped() {
    for days in [3, 40, 400] {
        let mut world = World::under_way(0);
        world.ask(1, Intent::Resign);
        world.wait(3 * SECOND);
        return_after(&mut world, days);
        visit_elsewhere(&mut world);
        assert!(world.devices[0].sockets.is_empty(), "a quiet match hangs up again");
        assert!(!world.page(0).matches[0].is_waiting_for_player);
        world.ask(1, Intent::Rematch(String::new()));
        world.wait(SECOND);
        visit_elsewhere(&mut world);
        let listed = &world.page(0).matches[0];
        assert_eq!((listed.offer, listed.is_waiting_for_player), (Offer::FriendsRematch, true));
    }
}

#[test]
fn a_game_that_ends_while_the_player_is_away_calls_until_they_have_looked() {
    let mut world = World::under_way(0);
    let address = world.devices[0].address.clone();
    world.tap(0, "c3");
    world.wait(SECOND);
    return_after(&mut world, 1);
    world.ask(1, Intent::Resign);
    for has_looked in [false, false, true, true] {
        if has_looked {
            world.show(0, &address);
        }
        visit_elsewhere(&mut world);
        assert_eq!(world.page(0).matches[0].is_waiting_for_player, !has_looked);
    }
}

#[test]
fn the_list_knows_whether_a_move_has_left_the_device() {
    let mut world = World::under_way(0);
    world.sleep(1);
    world.set_all(Health::Down);
    world.tap(0, "c3");
    for (health, delivery) in
        [(Health::Down, Delivery::Sending), (Health::Up, Delivery::Sent), (Health::Down, Delivery::Sent)]
    {
        world.set_all(health);
        visit_elsewhere(&mut world);
        assert_eq!(world.page(0).matches[0].delivery, delivery);
    }
}

#[test]
fn a_seat_from_an_old_backup_catches_up_and_plays_on() {
    for have_relays_forgotten in [false, true] {
        let mut world = World::under_way(0);
        let (backup, address) = (world.profiles[&0].stored.clone(), world.devices[0].address.clone());
        for (device, square) in [(0, "c3"), (1, "d3")] {
            world.tap(device, square);
            world.wait(2 * SECOND);
        }
        world.relays.iter_mut().for_each(|relay| relay.posts.retain(|_| !have_relays_forgotten));
        return_after(&mut world, 1);
        world.profiles.entry(9).or_default().stored = backup;
        let restored = world.open(9, &address);
        world.wait(SECOND);
        assert_eq!(world.view(restored).has_forgotten_steps, have_relays_forgotten);
        world.ask(restored, Intent::Recall);
        world.tap(restored, "c4");
        world.wait(SECOND);
        assert_eq!((&*world.view(1).game.moves, world.view(restored).has_forgotten_steps), ("f5d6c3d3c4", false));
    }
}
