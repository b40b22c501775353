//! Devices and relays, the frames on their way between them, and the time.

use crate::{
    device::{Device, Profile},
    relay::{Client, Health, Relay},
};
use fastrand::Rng;
use reversi_friends::{Action, Effect, FriendsView, HostChoices, Intent, MatchView};
use reversi_game::Clock;
use reversi_rules::{Ending, Game, Position, Size};
use std::collections::BTreeMap;

/// The true time, in milliseconds since 1970.
pub type Time = u64;

pub const SECOND: Time = 1000;
pub const RELAYS: &str = "wss://0.example\nwss://1.example\nwss://2.example";

/// Each names the visit of the device that it comes from or goes to.
enum Event {
    Connect(usize, Client, u32),
    ToRelay(usize, Client, u32, String),
    ToDevice(usize, u32, Action),
}

pub struct World {
    pub now: Time,
    pub random: Rng,
    pub relays: [Relay; 3],
    /// The `relays.txt` that a device reads when it starts.
    pub listed: &'static str,
    pub devices: Vec<Device>,
    pub profiles: BTreeMap<usize, Profile>,
    /// By time, and then in the order they were made.
    events: BTreeMap<(Time, u64), Event>,
    events_made: u64,
}

pub fn choices(minutes: u8) -> HostChoices {
    HostChoices { is_black: true, minutes, name: "Host".into(), ..HostChoices::default() }
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self {
            now: 1_800_000_000 * SECOND,
            random: Rng::with_seed(seed),
            relays: Default::default(),
            listed: RELAYS,
            devices: Vec::new(),
            profiles: BTreeMap::new(),
            events: BTreeMap::new(),
            events_made: 0,
        }
    }

    /// A match that device 0 hosts and device 1 has joined.
    pub fn with_match(choices: HostChoices) -> Self {
        let mut world = Self::new(1);
        let invite = world.invite(choices);
        let guest = world.open(1, &invite);
        world.wait(SECOND);
        world.ask(guest, Intent::Join("Guest".into()));
        world.wait(2 * SECOND);
        world
    }

    /// A match after two moves, with the host to play Black's next.
    pub fn under_way(minutes: u8) -> Self {
        let mut world = Self::with_match(choices(minutes));
        for (device, square) in [(0, "f5"), (1, "d6")] {
            world.tap(device, square);
            world.wait(2 * SECOND);
        }
        world
    }

    /// Has a new device make a match, and gives its address.
    pub fn invite(&mut self, choices: HostChoices) -> String {
        let host = self.open(0, "#/friends");
        self.act(host, Action::Invite(choices));
        self.devices[host].address.clone()
    }

    /// Opens an address in a new tab, and gives that device's index.
    pub fn open(&mut self, profile: usize, address: &str) -> usize {
        self.devices.push(Device::new(profile, address, self.random.fork(), self.now));
        self.start(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn reload(&mut self, index: usize) {
        let old = &self.devices[index];
        let fresh = Device::new(old.profile, &old.address, self.random.fork(), self.now);
        self.devices[index] = Device { visit: old.visit + 1, skew: old.skew, is_in_tunnel: old.is_in_tunnel, ..fresh };
        self.relays.iter_mut().for_each(|relay| relay.close(|client| client.0 == index));
        self.start(index);
    }

    fn start(&mut self, index: usize) {
        self.act(index, Action::Start { relays: self.listed.into(), home: String::new() });
        for (id, text) in self.profiles.entry(self.devices[index].profile).or_default().stored.clone() {
            self.act(index, Action::Stored(id, text));
        }
        self.show(index, &self.devices[index].address.clone());
    }

    pub fn show(&mut self, index: usize, address: &str) {
        let device = &mut self.devices[index];
        (device.address, device.is_asleep) = (address.into(), false);
        device.started += device.paused.take().map_or(0, |since| self.now - since);
        self.act(index, Action::Show(address.into(), true));
    }

    pub fn wake(&mut self, index: usize) {
        self.show(index, &self.devices[index].address.clone());
    }

    /// A sleeping device hears nothing, and its relays forget it without a word.
    pub fn sleep(&mut self, index: usize) {
        self.devices[index].is_asleep = true;
        self.relays.iter_mut().for_each(|relay| relay.close(|client| client.0 == index));
    }

    /// Closes a relay's sockets, or with `Silent` leaves them hanging.
    pub fn set_health(&mut self, relay: usize, health: Health) {
        for (device, socket) in self.relays[relay].clients().into_iter().filter(|_| health != Health::Silent) {
            self.schedule(0, Event::ToDevice(device, self.devices[device].visit, Action::Closed(socket)));
        }
        self.relays[relay].close(|_| true);
        self.relays[relay].health = health;
    }

    pub fn set_all(&mut self, health: Health) {
        (0..self.relays.len()).for_each(|relay| self.set_health(relay, health));
    }

    pub fn page(&self, index: usize) -> FriendsView {
        self.devices[index].friends.view(self.devices[index].now(self.now).uptime)
    }

    pub fn view(&self, index: usize) -> MatchView {
        self.page(index).shown.expect("the device shows a match")
    }

    /// The times on a device's screen.
    pub fn clock(&self, index: usize) -> Option<Clock> {
        self.view(index).clock_at(self.devices[index].now(self.now).uptime)
    }

    /// The moves and the ending, on which the host and the guest must soon agree.
    pub fn agreed(&mut self) -> (String, Option<Ending>) {
        self.wait(2 * SECOND);
        let [host, guest] = [0, 1].map(|device| self.view(device).game).map(|game| (game.moves, game.ending));
        assert_eq!(host, guest);
        host
    }

    pub fn tap(&mut self, index: usize, square: &str) {
        self.ask(index, Intent::Play(Size::Eight.parse_square(square).unwrap()));
    }

    pub fn position(&self, index: usize) -> Position {
        let game = self.view(index).game;
        Game::from_transcript(game.variant.start(), &game.moves).expect("only legal moves are shown").position()
    }

    pub fn ask(&mut self, index: usize, intent: Intent) {
        self.act(index, Action::Do(intent));
    }

    pub fn act(&mut self, index: usize, action: Action) {
        let device = &mut self.devices[index];
        let local_time = device.now(self.now);
        let effects = device.friends.update(action, local_time);
        device.wake_at =
            device.friends.wake_at(local_time.uptime).map(|time| self.now + time.saturating_sub(local_time.uptime));
        assert!(device.wake_at.is_none_or(|time| time > self.now), "the reducer left something undone");
        effects.into_iter().for_each(|effect| self.carry_out(index, effect));
    }

    fn carry_out(&mut self, index: usize, effect: Effect) {
        let device = &mut self.devices[index];
        let (visit, profile) = (device.visit, self.profiles.entry(device.profile).or_default());
        match effect {
            Effect::Connect(socket, address) => {
                let relay = RELAYS.lines().position(|listed| listed == address).unwrap();
                device.sockets.insert(socket, relay);
                self.schedule(20 + self.relays[relay].handshake_ms, Event::Connect(relay, (index, socket), visit));
            }
            Effect::Send(socket, frame) => {
                let relay = device.sockets[&socket];
                if frame.starts_with("POST") {
                    device.last_post = Some(frame.clone());
                }
                self.carry(relay, || Event::ToRelay(relay, (index, socket), visit, frame.clone()));
            }
            Effect::Close(socket) => {
                let relay = device.sockets.remove(&socket).unwrap();
                self.relays[relay].close(|client| client == (index, socket));
            }
            Effect::Save(id, text) => {
                device.has_saved = true;
                profile.stored.insert(id, text.clone());
                let own = device.profile;
                for tab in (0..self.devices.len()).filter(|&tab| tab != index) {
                    if self.devices[tab].profile == own {
                        self.schedule(
                            5,
                            Event::ToDevice(tab, self.devices[tab].visit, Action::Stored(id, text.clone())),
                        );
                    }
                }
            }
            Effect::Forget(id) => _ = profile.stored.remove(&id),
            // The archive never lets one ending replace another.
            Effect::File(game) => _ = profile.games.entry(game.id).or_insert(game),
            Effect::Unfile(id) => _ = profile.games.remove(&id),
            Effect::Redirect(address) => device.address = address,
            other => panic!("unexpected {other:?}"),
        }
    }

    fn schedule(&mut self, delay: Time, event: Event) {
        self.events_made += 1;
        self.events.insert((self.now + delay, self.events_made), event);
    }

    /// Sends a frame to or from a relay, with that one's faults.
    fn carry(&mut self, relay: usize, event: impl Fn() -> Event) {
        let (faults, luck) = (self.relays[relay].faults, self.random.u8(..100));
        for _ in 0..usize::from(luck >= faults.dropped) + usize::from(luck >= 100 - faults.repeated) {
            let delay = 20 + self.random.u64(..=faults.delay_ms);
            self.schedule(delay, event());
        }
    }

    /// Lets time pass.
    pub fn wait(&mut self, milliseconds: Time) {
        let end = self.now + milliseconds;
        while self.step(end).is_some() {}
    }

    /// Goes on to the next thing that happens, or else to `end`. It gives the device to which that thing came.
    pub fn step(&mut self, end: Time) -> Option<usize> {
        loop {
            let awake = self.devices.iter().enumerate().filter(|(_, device)| !device.is_asleep);
            let alarm = awake.filter_map(|(index, device)| Some((device.wake_at?, index))).min();
            let next = self.events.keys().next().map_or(Time::MAX, |key| key.0);
            if let Some((time, index)) = alarm.filter(|&(time, _)| time < next && time <= end) {
                self.now = self.now.max(time);
                self.act(index, Action::Tick);
                return Some(index);
            }
            self.now = next.min(end);
            let (_, event) = (next <= end).then(|| self.events.pop_first())??;
            let device = if let Event::ToDevice(device, ..) = event { Some(device) } else { None };
            self.happen(event);
            if device.is_some() {
                return device;
            }
        }
    }

    fn happen(&mut self, event: Event) {
        let is_current = |device: usize, visit| self.devices[device].visit == visit && !self.devices[device].is_asleep;
        match event {
            Event::ToDevice(device, _, Action::Frame(..))
            | Event::Connect(_, (device, _), _)
            | Event::ToRelay(_, (device, _), ..)
                if self.devices[device].is_in_tunnel => {}
            Event::ToDevice(device, visit, action) if is_current(device, visit) => self.act(device, action),
            Event::Connect(relay, client, visit) if is_current(client.0, visit) => match self.relays[relay].health {
                Health::Up if self.devices[client.0].sockets.contains_key(&client.1) => {
                    self.relays[relay].accept(client);
                    self.act(client.0, Action::Opened(client.1));
                }
                Health::Down => self.act(client.0, Action::Closed(client.1)),
                _ => {}
            },
            Event::ToRelay(relay, client, visit, frame) if self.devices[client.0].visit == visit => {
                for ((device, socket), frame) in self.relays[relay].answer(client, &frame, self.now) {
                    let visit = self.devices[device].visit;
                    self.carry(relay, || Event::ToDevice(device, visit, Action::Frame(socket, frame.clone())));
                }
            }
            _ => {}
        }
    }

    /// Hands a device a frame, as if a relay had sent it, and says whether it had a socket to take it.
    pub fn inject(&mut self, index: usize, frame: String) -> bool {
        let socket = self.devices[index].sockets.keys().next().copied();
        socket.map(|socket| self.act(index, Action::Frame(socket, frame))).is_some()
    }
}

/// What every device of a match must come to agree on.
pub fn facts(view: &MatchView) -> impl PartialEq + std::fmt::Debug + use<> {
    let MatchView { stage, game, number, wins, clock, .. } = view.clone();
    (stage, number, wins, clock, game.moves, game.given, game.names, game.ending)
}
