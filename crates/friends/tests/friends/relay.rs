//! A relay for one match, with every fault that a real one may have.

use crate::{wire::read_post, world::Time};
use reversi_friends::{MatchKey, Post, SocketId};

/// A device's index, and its socket.
pub type Client = (usize, SocketId);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Up,
    /// It refuses connections.
    Down,
    /// Its sockets stay open, and nothing passes.
    Silent,
}

#[derive(Clone, Copy, Default)]
pub struct Faults {
    /// In a hundred frames, each way.
    pub dropped: u8,
    pub repeated: u8,
    /// Each frame is held up by a different part of this, so they overtake one another.
    pub delay_ms: Time,
    /// The least time between two posts on one socket.
    pub spacing_ms: Time,
}

struct Socket {
    client: Client,
    /// The number of its subscription, and whose posts that asks for.
    subscription: Option<(u32, Vec<MatchKey>)>,
    last_post: Time,
}

#[derive(Default)]
pub struct Relay {
    pub health: Health,
    pub faults: Faults,
    /// Whether it refuses a post that is dated over 900 seconds ahead or three years back, as strfry does.
    pub checks_dates: bool,
    /// Whether it refuses every post for good.
    pub blocks: bool,
    /// How much longer than usual a socket takes to open.
    pub handshake_ms: Time,
    /// How many sockets it has accepted, and how many posts it has been sent.
    pub sockets_accepted: usize,
    pub posts_heard: usize,
    /// Each with its frame.
    pub posts: Vec<(Post, String)>,
    sockets: Vec<Socket>,
}

impl Socket {
    fn wants(&self, post: &Post) -> bool {
        self.subscription.as_ref().is_some_and(|(_, authors)| authors.is_empty() || authors.contains(&post.author))
    }
}

impl Relay {
    pub fn accept(&mut self, client: Client) {
        self.sockets_accepted += 1;
        self.sockets.push(Socket { client, subscription: None, last_post: 0 });
    }

    pub fn close(&mut self, is_closed: impl Fn(Client) -> bool) {
        self.sockets.retain(|socket| !is_closed(socket.client));
    }

    pub fn clients(&self) -> Vec<Client> {
        self.sockets.iter().map(|socket| socket.client).collect()
    }

    /// The frames that a client's frame leads to.
    pub fn answer(&mut self, client: Client, frame: &str, now: Time) -> Vec<(Client, String)> {
        let Some(socket) = self.sockets.iter_mut().find(|socket| socket.client == client) else { return Vec::new() };
        let Some((id, post)) = read_post(frame) else {
            let mut words = frame.split(' ');
            let (verb, number) = (words.next().unwrap(), words.next().unwrap().parse().unwrap());
            let is_open = socket.subscription.as_ref().is_some_and(|(open, _)| *open == number);
            if verb == "STOP" || is_open {
                // A request that repeats an open one is ignored, as nostr-rs-relay has it.
                socket.subscription.take_if(|_| verb == "STOP" && is_open);
                return Vec::new();
            }
            socket.subscription = Some((number, words.map(|author| author.parse().unwrap()).collect()));
            let held = self.posts.iter().filter(|(post, _)| socket.wants(post)).map(|(_, frame)| frame.clone());
            return held.chain([format!("END {number}")]).map(|frame| (client, frame)).collect();
        };
        self.posts_heard += 1;
        let is_misdated = !(now / 1000 - 94_608_000..=now / 1000 + 900).contains(&post.created_at);
        let refusals = [
            (self.blocks, "BLOCKED"),
            (self.checks_dates && is_misdated, "DATE"),
            (now < socket.last_post + self.faults.spacing_ms, "BUSY"),
        ];
        if let Some((_, reason)) = refusals.into_iter().find(|&(applies, _)| applies) {
            return vec![(client, format!("{reason} {id}"))];
        }
        socket.last_post = now;
        let mut frames = vec![(client, format!("TAKEN {id}"))];
        // As NIP-01 has it: the later post stays, or of two in one second, the one with the lower id. A frame starts with that.
        let outranks = |(held, its_frame): &(Post, String)| {
            held.author == post.author && (held.created_at, frame) >= (post.created_at, its_frame)
        };
        if !self.posts.iter().any(outranks) {
            frames.extend(
                self.sockets.iter().filter(|socket| socket.wants(&post)).map(|socket| (socket.client, frame.into())),
            );
            self.posts.retain(|(held, _)| held.author != post.author);
            self.posts.push((post, frame.into()));
        }
        frames
    }
}
