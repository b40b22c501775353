//! What players can count on, one case at a time. Device 0 is the host, who has Black, and device 1 the guest.

use crate::{
    relay::Health,
    world::{SECOND, World},
};
use reversi_friends::{Action, Delivery, Effect, HostChoices, Intent, LIFETIME_MS, MatchStage, Offer};
use reversi_rules::{Color, Ending, Size};

fn choices(minutes: u8) -> HostChoices {
    HostChoices { is_black: true, minutes, name: "Host".into(), ..HostChoices::default() }
}

fn tap(world: &mut World, device: usize, square: &str) {
    world.ask(device, Intent::Play(Size::Eight.parse_square(square).unwrap()));
}

/// A match after two moves, with the host to play.
fn under_way(minutes: u8) -> World {
    let mut world = World::with_match(choices(minutes));
    for (device, square) in [(0, "f5"), (1, "d6")] {
        tap(&mut world, device, square);
        world.wait(2 * SECOND);
    }
    world
}

/// The moves and the ending, on which both must agree.
fn agreed(world: &mut World) -> (String, Option<Ending>) {
    world.wait(2 * SECOND);
    let [host, guest] = [0, 1].map(|device| world.view(device).game).map(|game| (game.moves, game.ending));
    assert_eq!(host, guest);
    host
}

fn set_all(world: &mut World, health: Health) {
    (0..world.relays.len()).for_each(|relay| world.set_health(relay, health));
}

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
    tap(&mut world, 1, "f5");
    assert_eq!(agreed(&mut world).0, "");
    tap(&mut world, 0, "f5");
    tap(&mut world, 0, "d6");
    let progress = [0, 100, 2 * SECOND].map(|pause| (world.wait(pause), world.view(0).delivery).1);
    assert_eq!(progress, [Delivery::Sending, Delivery::Sent, Delivery::Delivered]);
    assert_eq!(agreed(&mut world).0, "f5");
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
    let mut world = under_way(0);
    let address = world.devices[1].address.clone();
    let is_here_after = |world: &mut World, pause| (world.wait(pause), world.view(0).is_friend_here).1;
    assert!(is_here_after(&mut world, 300 * SECOND));
    world.show(1, "#/learn");
    assert!(!is_here_after(&mut world, SECOND));
    world.show(1, &address);
    world.open(1, "#/play");
    tap(&mut world, 0, "c3");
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
    tap(&mut world, first, "f5");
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
    let mut world = under_way(0);
    for (device, is_granted, moves) in [(1, false, "f5d6"), (0, true, "")] {
        world.ask(device, Intent::AskTakeback);
        world.ask(device, Intent::Answer(true));
        assert_eq!(agreed(&mut world).0, "f5d6");
        world.ask(1 - device, Intent::Answer(is_granted));
        assert_eq!(agreed(&mut world).0, moves);
        assert!(!world.view(device).may_take_back);
    }
}

#[test]
fn a_move_outranks_a_takeback_and_a_resignation_outranks_a_move() {
    for (intent, expected) in [
        (Intent::AskTakeback, ("f5d6c3".into(), None)),
        (Intent::Resign, ("f5d6".into(), Some(Ending::Resignation(Color::White)))),
    ] {
        let mut world = under_way(0);
        world.ask(1, intent);
        tap(&mut world, 0, "c3");
        assert_eq!(agreed(&mut world), expected);
        assert_eq!(world.view(0).offer, Offer::None);
    }
}

#[test]
fn an_ending_that_gives_way_is_taken_out_of_games() {
    let mut world = World::with_match(choices(0));
    tap(&mut world, 0, "f5");
    (0..2).for_each(|device| world.ask(device, Intent::Resign));
    assert_eq!(world.profiles[&0].games.len(), 1);
    assert_eq!(agreed(&mut world), (String::new(), Some(Ending::Resignation(Color::White))));
    assert_eq!([0, 1].map(|profile| world.profiles[&profile].games.len()), [0, 0]);
}

#[test]
fn two_who_ask_for_a_rematch_at_once_get_one_with_colours_swapped() {
    let mut world = under_way(0);
    world.ask(1, Intent::Resign);
    world.wait(SECOND);
    (0..2).for_each(|device| world.ask(device, Intent::Rematch(String::new())));
    assert_eq!(agreed(&mut world), (String::new(), None));
    let view = world.view(0);
    assert_eq!((view.number, view.wins, view.game.own_color), (2, [0, 1], Some(Color::White)));
    assert_eq!([0, 1].map(|profile| world.profiles[&profile].games.len()), [1, 1]);
}

#[test]
fn a_clock_falls_even_if_its_owner_has_gone() {
    for is_gone in [false, true] {
        let mut world = under_way(1);
        if is_gone {
            world.sleep(0);
        }
        world.wait(55 * SECOND);
        assert_eq!(world.view(1).game.ending, None);
        world.wait(15 * SECOND);
        assert_eq!(world.view(1).game.ending, Some(Ending::Time(Color::Black)));
        assert_eq!(world.view(1).clock.unwrap().left(Color::Black), 0);
    }
}

#[test]
fn a_move_that_only_the_slowest_relay_has_is_no_loss_on_time() {
    let mut world = under_way(1);
    world.sleep(1);
    (0..2).for_each(|relay| world.set_health(relay, Health::Down));
    tap(&mut world, 0, "c3");
    world.wait(SECOND);
    world.sleep(0);
    (0..2).for_each(|relay| world.set_health(relay, Health::Up));
    world.relays[2].faults.delay_ms = 2000;
    world.wait(600 * SECOND);
    world.reload(1);
    world.wait(20 * SECOND);
    let game = world.view(1).game;
    assert_eq!((&*game.moves, game.ending), ("f5d6c3", None));
}

#[test]
fn a_player_who_comes_back_has_the_time_that_their_own_clock_shows() {
    let mut world = under_way(1);
    world.sleep(1);
    tap(&mut world, 0, "c3");
    world.wait(50 * SECOND);
    world.reload(1);
    world.wait(50 * SECOND);
    let [host, guest] = [0, 1].map(|device| world.view(device).running_since.unwrap());
    assert!(host.abs_diff(guest) < 2 * SECOND);
    tap(&mut world, 1, "d3");
    assert_eq!(agreed(&mut world), ("f5d6c3d3".into(), None));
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
fn a_sleeper_claims_no_win_on_time_over_a_move_that_was_waiting() {
    let mut world = under_way(1);
    world.sleep(1);
    tap(&mut world, 0, "c3");
    world.wait(65 * SECOND);
    world.sleep(0);
    world.wait(600 * SECOND);
    world.show(1, &world.devices[1].address.clone());
    world.wait(10 * SECOND);
    let game = world.view(1).game;
    assert_eq!((&*game.moves, game.ending), ("f5d6c3", None));
}

#[test]
fn with_no_relay_a_move_is_kept_and_can_go_by_link() {
    let mut world = under_way(0);
    set_all(&mut world, Health::Silent);
    tap(&mut world, 0, "c3");
    world.reload(0);
    world.wait(5 * SECOND);
    let view = world.view(0);
    assert_eq!((view.is_cut_off, view.delivery, &*view.game.moves), (true, Delivery::Sending, "f5d6c3"));
    for cut in 1..20 {
        world.show(1, &view.post_address[..view.post_address.len() - cut]);
        assert!(world.devices[1].friends.view(world.now).shown.is_none(), "it is called damaged");
    }
    world.show(1, &view.post_address);
    assert_eq!((&*agreed(&mut world).0, &world.devices[1].address), ("f5d6c3", &view.address));
    tap(&mut world, 1, "d3");
    set_all(&mut world, Health::Up);
    world.wait(40 * SECOND);
    assert_eq!(agreed(&mut world).0, "f5d6c3d3");
}

#[test]
fn a_private_link_moves_a_seat_and_then_leaves_the_address() {
    let mut world = under_way(0);
    let view = world.view(0);
    let other = world.open(7, &view.seat_address);
    world.wait(SECOND);
    assert_eq!(world.devices[other].address, view.address);
    tap(&mut world, other, "c3");
    assert_eq!(agreed(&mut world).0, "f5d6c3");
}

#[test]
fn tabs_share_a_seat_with_no_relay() {
    let mut world = under_way(0);
    set_all(&mut world, Health::Down);
    let tab = world.open(0, &world.devices[0].address.clone());
    tap(&mut world, tab, "c3");
    world.wait(10);
    tap(&mut world, 0, "c5");
    assert_eq!([0, tab].map(|device| world.view(device).game.moves), ["f5d6c3"; 2]);
}

#[test]
fn the_list_has_the_games_that_wait_first_and_loses_one_that_is_left() {
    let mut world = under_way(0);
    let waiting = world.view(0).id;
    let list = |world: &World| Vec::from_iter(world.devices[0].friends.view(world.now).matches.iter().map(|it| it.id));
    set_all(&mut world, Health::Down);
    world.act(0, Action::Invite(choices(0)));
    assert_eq!(list(&world), [waiting, world.view(0).id]);
    world.ask(0, Intent::Leave);
    assert_eq!((list(&world), world.view(0).stage), (vec![waiting], MatchStage::Withdrawn));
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
        assert!(world.devices[device].friends.view(world.now).shown.is_none());
    }
    let effects = world.devices[1].friends.update(Action::Stored(3, r#"{"version":2,"data":0}"#.into()), world.now);
    assert_eq!(effects, [Effect::Unreadable(3)]);
}
