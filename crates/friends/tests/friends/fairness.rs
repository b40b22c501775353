//! Timed games between two honest players, whose true thinking times are known. Relays stop, and devices sleep, reload,
//! lose their signal, change their date and hand a seat on. Four promises must hold through all of it.
//! With `VERBOSE` set, each breach prints what every device shows and last posted.

use crate::{
    relay::Health,
    seeds::for_each_seed,
    world::{SECOND, Time, World},
};
use reversi_friends::{HostChoices, Intent, MatchStage, MatchView, Offer, Overtime};
use reversi_rules::{Color, Ending, Variant};
use std::collections::{BTreeMap, BTreeSet};

const MINUTE: i64 = 60_000;
const WATCHER: usize = 2;
/// How long after a mishap a device counts as in touch again. A silent socket takes the longest to be noticed.
const AFTER_LOADING: Time = 2 * SECOND;
const AFTER_WAKING: Time = 10 * SECOND;
const AFTER_SILENCE: Time = 25 * SECOND;
/// A watcher cannot ask for the time, and must wait for a player's next post.
const WATCHERS_WAIT: Time = 11 * SECOND;
/// Long enough to find a date that strict relays take.
const AFTER_REFUSALS: Time = 30 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Breach {
    MoveErased,
    TimeMiscounted,
    ScreensDiffer,
    LostUnasked,
}

/// What the matches came to, which shows that each promise was put to the test.
#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    takebacks: usize,
    date_changes: usize,
    handovers: usize,
    comparisons: usize,
    fallen_clocks: usize,
    claims: usize,
    overruled_claims: usize,
}

#[derive(Debug, Default)]
struct Player {
    in_hand: usize,
    /// The device that they had before.
    left_behind: Option<usize>,
    /// The true time for which it has been their turn, as far as they could see.
    thought: Time,
    /// Whether a device of theirs has had cause to lose count, which may only be to their good.
    was_interrupted: bool,
    /// The game as it was after each move that they made in time.
    moves: Vec<String>,
    has_claimed: bool,
}

/// The end of a mishap.
enum Recovery {
    Wake(usize),
    Signal(usize),
    Relay(usize),
}

struct Trial<'a> {
    world: World,
    allowance: Time,
    /// Black, who is the host, and White.
    players: [Player; 2],
    /// For each device, the side that it last showed to be on the clock, unless that side has moved since.
    on_the_clock: BTreeMap<usize, Option<Color>>,
    in_touch_at: BTreeMap<usize, Time>,
    recoveries: Vec<(Time, Recovery)>,
    breaches: BTreeSet<Breach>,
    tally: &'a mut Tally,
}

impl<'a> Trial<'a> {
    fn begin(seed: u64, tally: &'a mut Tally) -> Self {
        let mut world = World::new(seed);
        let (minutes, checks_dates) = (world.random.choice([1, 1, 2, 5]).unwrap(), world.random.u8(..4) == 0);
        for relay in &mut world.relays {
            (relay.checks_dates, relay.faults.delay_ms) = (checks_dates, world.random.u64(..200));
        }
        let invite = world.invite(HostChoices { variant: Variant::Six, is_black: true, minutes, ..Default::default() });
        (1..=WATCHER).for_each(|profile| _ = world.open(profile, &invite));
        world.wait(2 * SECOND);
        world.ask(1, Intent::Join(String::new()));
        world.wait(2 * SECOND);
        Self {
            world,
            allowance: Time::from(minutes) * 60 * SECOND,
            players: [0, 1].map(|in_hand| Player { in_hand, ..Player::default() }),
            on_the_clock: BTreeMap::new(),
            in_touch_at: BTreeMap::new(),
            recoveries: Vec::new(),
            breaches: BTreeSet::new(),
            tally,
        }
    }

    fn require(&mut self, is_kept: bool, breach: Breach) {
        if !is_kept && self.breaches.insert(breach) && std::env::var_os("VERBOSE").is_some() {
            println!("{breach:?} at {}: {:?}", self.world.now, self.players);
            for (index, device) in self.world.devices.iter().enumerate() {
                println!(
                    "{index}: {:?} {} {:?}",
                    self.world.clock(index),
                    self.world.view(index).game.moves,
                    device.last_post
                );
            }
        }
    }

    fn look_at(&mut self, device: usize) {
        if !self.world.devices[device].is_asleep {
            self.on_the_clock.insert(device, self.world.view(device).running.map(|running| running.color));
        }
    }

    /// Lets time pass, and counts it for whoever can see that it is their turn.
    fn wait(&mut self, milliseconds: Time) {
        let end = self.world.now + milliseconds;
        (0..self.world.devices.len()).for_each(|device| self.look_at(device));
        loop {
            let (before, changed) = (self.world.now, self.world.step(end));
            for (player, color) in self.players.iter_mut().zip(Color::ALL) {
                let mut devices = player.left_behind.into_iter().chain([player.in_hand]);
                if devices.any(|device| self.on_the_clock.get(&device) == Some(&Some(color))) {
                    player.thought += self.world.now - before;
                }
            }
            match changed {
                Some(device) if std::mem::take(&mut self.world.devices[device].has_saved) => self.look_at(device),
                Some(_) => {}
                None => return,
            }
        }
    }

    fn disturb(&mut self, device: usize, milliseconds: Time) {
        let watching = if device == WATCHER { WATCHERS_WAIT } else { 0 };
        let refusals = if self.world.relays[0].checks_dates { AFTER_REFUSALS } else { 0 };
        let time = self.in_touch_at.entry(device).or_default();
        *time = (self.world.now + milliseconds + watching + refusals).max(*time);
    }

    fn interrupt(&mut self, device: usize) {
        self.players.iter_mut().for_each(|player| player.was_interrupted |= player.in_hand == device);
    }

    fn cause_mishap(&mut self) {
        let device = self.world.random.usize(..self.world.devices.len());
        let length = self.world.random.choice([3, 10, 35, 70, 100]).unwrap() * SECOND;
        let (end, is_awake) = (self.world.now + length, !self.world.devices[device].is_asleep);
        match self.world.random.u8(..8) {
            0 | 1 => {
                let jump = self.world.random.choice([7, -7, -10, 16, 24 * 60, -24 * 60]).unwrap() * MINUTE;
                let skew = &mut self.world.devices[device].skew;
                *skew = if *skew == 0 { jump } else { 0 };
                self.tally.date_changes += 1;
                self.disturb(device, 0);
            }
            2 if is_awake => {
                self.world.reload(device);
                self.interrupt(device);
                self.disturb(device, AFTER_LOADING);
            }
            3 if is_awake => {
                self.world.sleep(device);
                self.world.devices[device].paused = self.world.random.bool().then_some(self.world.now);
                self.recoveries.push((end, Recovery::Wake(device)));
                self.interrupt(device);
            }
            4 if !self.world.devices[device].is_in_tunnel => {
                self.world.devices[device].is_in_tunnel = true;
                self.recoveries.push((end, Recovery::Signal(device)));
            }
            5 if self.is_network_up() => {
                let health = self.world.random.choice([Health::Down, Health::Silent]).unwrap();
                for relay in 0..self.world.relays.len() {
                    self.world.set_health(relay, health);
                    self.recoveries.push((end + self.world.random.u64(..20 * SECOND), Recovery::Relay(relay)));
                }
            }
            6 if is_awake && device < WATCHER && self.players[device].left_behind.is_none() => {
                let next = self.world.open(10 + device, &self.world.view(device).seat_address);
                self.interrupt(device);
                (self.players[device].in_hand, self.players[device].left_behind) = (next, Some(device));
                self.in_touch_at.insert(next, self.in_touch_at.get(&device).copied().unwrap_or(0));
                self.disturb(next, AFTER_LOADING);
                self.tally.handovers += 1;
            }
            _ => {}
        }
    }

    fn is_network_up(&self) -> bool {
        self.world.relays.iter().all(|relay| relay.health == Health::Up)
    }

    fn recover(&mut self, until: Time) {
        for (_, recovery) in Vec::from_iter(self.recoveries.extract_if(.., |(time, _)| *time <= until)) {
            match recovery {
                Recovery::Wake(device) => {
                    self.world.wake(device);
                    self.disturb(device, AFTER_WAKING);
                }
                Recovery::Signal(device) => {
                    self.world.devices[device].is_in_tunnel = false;
                    self.disturb(device, AFTER_SILENCE);
                }
                Recovery::Relay(relay) => {
                    self.world.set_health(relay, Health::Up);
                    (0..self.world.devices.len()).for_each(|device| self.disturb(device, AFTER_SILENCE));
                }
            }
        }
    }

    /// Has a player do what they might with the device in their hand.
    fn act(&mut self, color: Color) {
        let device = self.players[color as usize].in_hand;
        let view = self.world.view(device);
        let has_own_moves =
            self.players[color as usize].moves.last().is_none_or(|last| view.game.moves.starts_with(last));
        if self.world.devices[device].is_asleep
            || view.stage != MatchStage::Playing
            || !has_own_moves
            || view.game.ending.is_some()
        {
            return;
        }
        match self.world.random.u8(..40) {
            ..20 if view.offer == Offer::FriendsTakeback => self.answer(device),
            0 => self.world.ask(device, Intent::AskTakeback),
            ..20 if view.overtime == Some(Overtime::Claimable) => {
                self.world.ask(device, Intent::Claim);
                self.players[color as usize].has_claimed = true;
                self.tally.claims += 1;
            }
            _ if self.world.position(device).turn() == color => self.play(color, &view),
            _ => {}
        }
    }

    fn answer(&mut self, device: usize) {
        let (is_granted, before) = (self.world.random.u8(..3) > 0, self.world.view(device).game.moves);
        self.world.ask(device, Intent::Answer(is_granted));
        if is_granted {
            let left = self.world.view(device).game.moves.len();
            self.players
                .iter_mut()
                .for_each(|player| player.moves.retain(|moves| moves.len() <= left || !before.starts_with(moves)));
            self.tally.takebacks += 1;
        }
    }

    fn play(&mut self, color: Color, before: &MatchView) {
        let player = &mut self.players[color as usize];
        let (device, position) = (player.in_hand, self.world.position(player.in_hand));
        let square = self.world.random.choice(Vec::from_iter(position.moves())).unwrap();
        if self.world.clock(device).unwrap().left(color) > 0 {
            player.moves.push(before.game.moves.clone() + &position.size().name(square));
            self.tally.moves += 1;
        }
        self.on_the_clock.extend(player.left_behind.map(|device| (device, None)));
        self.world.ask(device, Intent::Play(square));
    }

    fn check_screens(&mut self) {
        for color in Color::ALL {
            let Player { in_hand, thought, was_interrupted, .. } = self.players[color as usize];
            let (Some(clock), ending) = (self.world.clock(in_hand), self.world.view(in_hand).game.ending) else {
                continue;
            };
            let used = self.allowance - Time::from(clock.left(color));
            if ending == Some(Ending::Time(color)) {
                let has_cause = self.players[!color as usize].has_claimed || thought >= self.allowance;
                self.require(has_cause, Breach::LostUnasked);
            } else if !self.world.devices[in_hand].is_asleep {
                // Each move is rounded down to a tenth of a second, and a takeback takes a while to be heard of.
                let is_refunded =
                    !was_interrupted && ending.is_none() && used + 5 * SECOND < thought.min(self.allowance);
                self.require(used <= thought && !is_refunded, Breach::TimeMiscounted);
            }
        }

        let is_in_touch = |&device: &usize| {
            let it = &self.world.devices[device];
            !it.is_asleep
                && !it.is_in_tunnel
                && self.in_touch_at.get(&device).is_none_or(|&time| time <= self.world.now)
        };
        let screens: Vec<_> = (0..self.world.devices.len()).filter(is_in_touch).collect();
        // A player's other device may be out for a moment as it comes back, and take the friend's screen with it.
        let is_returning = |device: usize| {
            !screens.contains(&device)
                && !self.world.devices[device].is_asleep
                && !self.world.devices[device].is_in_tunnel
        };
        let is_calm =
            self.is_network_up() && !self.players.iter().any(|player| player.left_behind.is_some_and(is_returning));
        if is_calm && self.players.iter().all(|player| screens.contains(&player.in_hand)) {
            let clocks: Vec<_> = screens.iter().map(|&device| self.world.clock(device)).collect();
            for color in Color::ALL {
                let times = clocks.iter().map(|clock| clock.map_or(0, |clock| clock.left(color)));
                self.require(times.clone().max().unwrap() - times.min().unwrap() <= 2000, Breach::ScreensDiffer);
            }
            self.tally.comparisons += 1;
        }
    }

    fn check_result(&mut self) {
        let game = self.world.view(0).game;
        for device in 0..self.world.devices.len() {
            let other = self.world.view(device).game;
            self.require((&other.moves, other.ending) == (&game.moves, game.ending), Breach::ScreensDiffer);
        }
        for color in Color::ALL {
            let player = &self.players[color as usize];
            let (has_claimed, has_won) = (player.has_claimed, game.ending == Some(Ending::Time(!color)));
            self.tally.fallen_clocks += usize::from(has_won && !has_claimed);
            self.tally.overruled_claims += usize::from(has_claimed && !has_won);
            self.require(player.moves.iter().all(|moves| game.moves.starts_with(moves)), Breach::MoveErased);
        }
    }

    fn run(mut self) -> BTreeSet<Breach> {
        let longest_pause = self.world.random.choice([3, 8, 20]).unwrap() * SECOND;
        for _ in 0..40 {
            if self.world.random.u8(..4) == 0 {
                self.cause_mishap();
            }
            let first = self.world.random.choice(Color::ALL).unwrap();
            [first, !first].into_iter().for_each(|color| self.act(color));
            let pause = self.world.random.u64(SECOND..longest_pause);
            self.wait(pause);
            self.check_screens();
            self.recover(self.world.now);
            if self.recoveries.is_empty() && self.world.view(0).game.ending.is_some() {
                break;
            }
        }
        self.recover(Time::MAX);
        self.wait(AFTER_SILENCE + AFTER_REFUSALS);
        // A game that is still going is played out, so that no clock falls while the screens are compared.
        for _ in 0..100 {
            if self.world.view(0).game.ending.is_some() {
                break;
            }
            Color::ALL.into_iter().for_each(|color| self.act(color));
            self.wait(SECOND);
        }
        self.wait(AFTER_WAKING);
        self.check_screens();
        self.check_result();
        self.breaches
    }
}

#[test]
fn no_outage_or_wrong_clock_decides_a_game() {
    check_promises(100);
}

#[test]
#[ignore = "it takes minutes"]
fn nor_in_ten_thousand_matches() {
    check_promises(10_000);
}

fn check_promises(usual_matches: u64) {
    let (mut tally, mut breaches) = (Tally::default(), BTreeMap::<Breach, Vec<u64>>::new());
    let matches = for_each_seed(usual_matches, |seed| {
        Trial::begin(seed, &mut tally)
            .run()
            .into_iter()
            .for_each(|breach| breaches.entry(breach).or_default().push(seed));
    });
    println!("{matches} matches: {tally:?}");
    let summary = breaches
        .iter()
        .map(|(breach, seeds)| format!("{breach:?} in {}, such as {:?}", seeds.len(), &seeds[..seeds.len().min(8)]));
    assert!(breaches.is_empty(), "{}", Vec::from_iter(summary).join("\n"));
    let Tally { moves, takebacks, date_changes, handovers, comparisons, fallen_clocks, claims, overruled_claims } =
        tally;
    assert!(
        ![moves, takebacks, date_changes, handovers, comparisons, fallen_clocks, claims, overruled_claims].contains(&0)
    );
}
