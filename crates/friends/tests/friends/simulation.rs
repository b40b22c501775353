//! Random matches under random faults, after which every device must show the same match.

use crate::{
    hostile,
    relay::{Faults, Health},
    seeds::for_each_seed,
    world::{SECOND, World, facts},
};
use reversi_friends::{Delivery, HostChoices, Intent, MatchStage, Offer, Overtime};
use reversi_rules::{Ending, Variant};

const USUAL_MATCHES: u64 = 200;
/// Something happens so many times in the stormy part of a match.
const TURNS: usize = 120;
/// Long enough for a relay's longest back-off, and for a check after that.
const SETTLING: u64 = 75 * SECOND;

/// Long enough to give up on a silent relay, as a loss on time must.
const SILENCE: u64 = 8 * SECOND;

/// What the matches came to, which shows that the faults and the rarer steps did happen.
#[derive(Debug, Default)]
struct Tally {
    games: usize,
    moves: usize,
    rematches: usize,
    takebacks: usize,
    timeouts: usize,
    second_devices: usize,
    late_joiners: usize,
    attacks: usize,
}

fn random_choices(world: &mut World) -> HostChoices {
    let variant = world.random.choice([Variant::Six, Variant::AntiSix, Variant::Six, Variant::Standard]).unwrap();
    let opening = if variant == Variant::Standard && world.random.bool() { "f5d6c3" } else { "" };
    let minutes = world.random.choice([0, 0, 1, 5]).unwrap();
    HostChoices { variant, is_black: world.random.bool(), minutes, opening: opening.into(), name: "Host".into() }
}

fn upset_a_relay(world: &mut World) {
    let (relay, random) = (world.random.usize(..world.relays.len()), &mut world.random);
    let faults = Faults {
        dropped: random.choice([0, 0, 5, 30]).unwrap(),
        repeated: random.choice([0, 20]).unwrap(),
        delay_ms: random.choice([0, 300, 3000]).unwrap(),
        spacing_ms: random.choice([0, 0, SECOND, 12 * SECOND]).unwrap(),
    };
    let health = random.choice([Health::Up, Health::Up, Health::Up, Health::Down, Health::Silent]).unwrap();
    if random.bool() {
        world.relays[relay].posts.clear();
    }
    world.relays[relay].faults = faults;
    world.set_health(relay, health);
}

/// Has a device do what a player might, with no regard for what is on its way to it.
fn tap(world: &mut World, device: usize, tally: &mut Tally) {
    let (view, moves) = (world.view(device), world.position(device).moves());
    let opening = if view.game.given > 0 { "f5f6e6" } else { "" };
    let intent = match world.random.u8(..100) {
        _ if view.stage == MatchStage::Open => Intent::Join(format!("Guest {device}")),
        ..50 if view.offer == Offer::FriendsTakeback => Intent::Answer(world.random.u8(..3) > 0),
        ..20 if view.offer == Offer::FriendsRematch => Intent::Answer(false),
        ..50 if view.overtime == Some(Overtime::Claimable) => Intent::Claim,
        _ if view.may_rematch => Intent::Rematch(opening.into()),
        0 if world.random.u8(..10) == 0 => Intent::Leave,
        1 => Intent::Resign,
        2..8 => Intent::AskTakeback,
        8 => Intent::Greet(1),
        _ => match world.random.choice(Vec::from_iter(moves)) {
            Some(square) => Intent::Play(square),
            None => return,
        },
    };
    let is_grant = matches!(intent, Intent::Answer(true));
    world.ask(device, intent);
    tally.takebacks += usize::from(is_grant && world.view(device).game.moves.len() < view.game.moves.len());
}

fn storm(world: &mut World, tally: &mut Tally) {
    let invite = {
        let choices = random_choices(world);
        world.invite(choices)
    };
    for profile in 1..=world.random.usize(1..=2) {
        let device = world.open(profile, &invite);
        world.devices[device].skew = world.random.choice([0, 0, 90_000]).unwrap();
    }
    let (first_devices, may_add_devices) = (world.devices.len(), world.random.bool());
    for _ in 0..TURNS {
        let device = world.random.usize(..world.devices.len());
        match world.random.u8(..100) {
            _ if world.devices[device].is_asleep => world.wake(device),
            0..6 => upset_a_relay(world),
            6..9 => world.reload(device),
            9..11 => world.sleep(device),
            11..13 if may_add_devices && world.devices.len() < first_devices + 2 => {
                let seat = world.view(device).seat_address;
                let profile = world.random.choice([world.devices[device].profile, 10 + world.devices.len()]).unwrap();
                if !seat.is_empty() {
                    world.open(profile, &seat);
                    tally.second_devices += 1;
                }
            }
            13..25 if world.devices.len() == 2 && !may_add_devices => {
                let kind = world.random.usize(..hostile::KINDS);
                tally.attacks += usize::from(hostile::attack(world, device, 1 - device, kind));
            }
            _ => {
                // Several at once, so that their steps cross.
                for device in 0..world.devices.len() {
                    if !world.devices[device].is_asleep && world.random.u8(..4) > 0 {
                        tap(world, device, tally);
                    }
                }
            }
        }
        let pause = world.random.choice([0, 30, 200, 200, 1500, 1500, 5000]).unwrap();
        world.wait(pause);
    }
}

/// Leaves one relay working, with whatever it holds, and the others dead.
fn calm(world: &mut World) {
    let survivor = world.random.usize(..world.relays.len());
    for relay in 0..world.relays.len() {
        let dead = world.random.choice([Health::Down, Health::Silent]).unwrap();
        world.relays[relay].faults = Faults::default();
        world.set_health(relay, if relay == survivor { Health::Up } else { dead });
    }
    for device in 0..world.devices.len() {
        world.wake(device);
    }
    world.wait(SETTLING);
}

/// Plays the game out. Each move must reach the other side within a second, unless its player's time has run out.
fn finish(world: &mut World) {
    let devices = 0..world.devices.len();
    if world.view(0).stage == MatchStage::Open {
        world.ask(1, Intent::Join("Guest".into()));
        world.wait(SECOND);
    }
    while world.view(0).stage == MatchStage::Playing && world.view(0).game.ending.is_none() {
        let (position, before) = (world.position(0), facts(&world.view(0)));
        let Some(square) = position.moves().first() else { break };
        let mover = devices.clone().find(|&device| world.view(device).game.own_color == Some(position.turn()));
        let mover = mover.expect("someone has the seat");
        let is_too_late = world.clock(mover).is_some_and(|clock| clock.left(position.turn()) == 0);
        world.ask(mover, Intent::Play(square));
        world.wait(if is_too_late { SILENCE } else { SECOND });
        assert_ne!(facts(&world.view(0)), before, "the game is stuck");
    }
    world.wait(3 * SECOND);
}

fn check_agreement(world: &World, tally: &mut Tally) {
    let host = world.view(0);
    let games_of = |device: usize| {
        let games = world.profiles[&world.devices[device].profile].games.values();
        games.map(|game| (game.id >> 1, game.moves.clone(), game.ending)).collect::<Vec<_>>()
    };
    let games = games_of(0);
    let mut colors = Vec::new();
    for device in 0..world.devices.len() {
        let view = world.view(device);
        assert_eq!(facts(&view), facts(&host), "device {device}");
        assert!(
            view.trouble.is_none() && matches!(view.delivery, Delivery::None | Delivery::Delivered | Delivery::Sent)
        );
        colors.extend(view.game.own_color);
        tally.late_joiners += usize::from(
            view.game.own_color.is_none() && !world.profiles[&world.devices[device].profile].stored.is_empty(),
        );
        // A seat's only device files exactly the games that the other's does.
        if world.devices.len() == 2 && host.stage == MatchStage::Playing {
            assert_eq!(games_of(device), games);
        }
    }
    assert!(host.stage == MatchStage::Withdrawn || colors.iter().any(|&color| Some(color) != host.game.own_color));
    tally.games += games.len();
    tally.moves += games.iter().map(|game| game.1.len() / 2).sum::<usize>();
    tally.timeouts += games.iter().filter(|game| matches!(game.2, Some(Ending::Time(_)))).count();
    tally.rematches += host.number - 1;
}

#[test]
fn the_two_sides_never_end_in_disagreement() {
    let mut tally = Tally::default();
    let matches = for_each_seed(USUAL_MATCHES, |seed| {
        let mut world = World::new(seed);
        storm(&mut world, &mut tally);
        calm(&mut world);
        finish(&mut world);
        check_agreement(&world, &mut tally);
    });
    println!("{matches} matches: {tally:?}");
    let Tally { games, moves, rematches, takebacks, timeouts, second_devices, late_joiners, attacks } = tally;
    assert!(![games, moves, rematches, takebacks, timeouts, second_devices, late_joiners, attacks].contains(&0));
}
