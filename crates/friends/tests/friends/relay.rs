//! A relay for one match, with every fault that a real one may have.

use crate::wire::read_post;
use reversi_friends::{MatchKey, Post, SocketId, Time};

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
    /// Whose posts it has asked for.
    authors: Option<Vec<MatchKey>>,
    last_post: Time,
}

#[derive(Default)]
pub struct Relay {
    pub health: Health,
    pub faults: Faults,
    /// Each with its frame.
    pub posts: Vec<(Post, String)>,
    sockets: Vec<Socket>,
}

impl Socket {
    fn wants(&self, post: &Post) -> bool {
        self.authors.as_ref().is_some_and(|authors| authors.is_empty() || authors.contains(&post.author))
    }
}

impl Relay {
    pub fn accept(&mut self, client: Client) {
        self.sockets.push(Socket { client, authors: None, last_post: 0 });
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
        let Some(post) = read_post(frame) else {
            socket.authors = Some(frame.split(' ').skip(1).map(|author| author.parse().unwrap()).collect());
            let held = self.posts.iter().filter(|(post, _)| socket.wants(post)).map(|(_, frame)| frame.clone());
            return held.chain(["END".into()]).map(|frame| (client, frame)).collect();
        };
        if now < socket.last_post + self.faults.spacing_ms {
            return vec![(client, format!("REFUSED {}", post.id))];
        }
        socket.last_post = now;
        let mut frames = vec![(client, format!("TAKEN {}", post.id))];
        // As NIP-01 has it: the later post stays, or of two in one second, the one with the lower id.
        let outranks =
            |held: &Post| held.author == post.author && (held.created_at, &post.id) >= (post.created_at, &held.id);
        if !self.posts.iter().any(|(held, _)| outranks(held)) {
            frames.extend(
                self.sockets.iter().filter(|socket| socket.wants(&post)).map(|socket| (socket.client, frame.into())),
            );
            self.posts.retain(|(held, _)| held.author != post.author);
            self.posts.push((post, frame.into()));
        }
        frames
    }
}
