//! What the reducer leaves to others: chance, cryptography and the relays' own language.

use crate::{MatchKey, Time};

/// In bytes. A larger frame is dropped unread.
pub const LARGEST_FRAME: usize = 65_536;
/// How long relays are asked to keep a post, and how long a match is followed after its last step.
pub const LIFETIME_MS: Time = 30 * 24 * 3600 * 1000;

/// A player's text, as a relay keeps it: only the latest from each author.
#[derive(Clone, Debug)]
pub struct Post {
    /// What a relay calls it.
    pub id: String,
    /// The public key that signed it.
    pub author: MatchKey,
    /// In seconds since 1970, by its author's clock.
    pub created_at: u64,
    /// What it says.
    pub text: String,
}

/// A post on its way out.
#[derive(Clone, Debug)]
pub struct Sealed {
    /// What a relay will call it.
    pub id: String,
    /// The frame that asks a relay to keep it.
    pub frame: String,
}

/// What a relay said.
#[derive(Clone, Debug)]
pub enum Heard {
    /// A post of this match, with a true signature.
    Post(Post),
    /// It has sent every post that it holds, and will pass on new ones.
    CaughtUp,
    /// Whether it took the post with this id.
    Answer(String, bool),
    /// It has ended the subscription.
    Dismissed,
}

/// The way to and from the relays. `secret` is always that of a match's link.
pub trait Wire {
    /// A key that nobody can guess, fit to be a secret or to sign with.
    fn fresh_key(&mut self) -> MatchKey;

    /// The public half of a signing key, if it is one.
    fn public_key(&self, signer: MatchKey) -> Option<MatchKey>;

    /// The frame that asks for the posts of these authors, or of anyone if there are none.
    fn subscription(&self, secret: MatchKey, authors: &[MatchKey]) -> String;

    /// Encrypts a text and signs it, with a key that has a public half.
    fn seal(&mut self, secret: MatchKey, signer: MatchKey, created_at: u64, text: &str) -> Sealed;

    /// Reads a relay's frame or a sealed one, unless it is forged or means nothing.
    fn read(&mut self, secret: MatchKey, frame: &str) -> Option<Heard>;
}
