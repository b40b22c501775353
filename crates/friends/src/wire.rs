//! What the reducer leaves to others: chance, cryptography and the relays' own language.

use crate::MatchKey;

/// In bytes. A larger frame is dropped unread.
pub const LARGEST_FRAME: usize = 65_536;
/// How long relays are asked to keep a post, and how long a match that has ended stays in storage.
pub const LIFETIME_MS: u64 = 30 * 24 * 3600 * 1000;

/// A player's text, as a relay keeps it: only the latest from each author.
#[derive(Clone, Debug)]
pub struct Post {
    /// The public key that signed it.
    pub author: MatchKey,
    /// In seconds since 1970. A relay goes by this, so it is chosen to suit that relay.
    pub created_at: u64,
    /// The author's wall time, raised where need be so that it grows with each post. The first release sent none.
    pub serial: Option<u64>,
    /// What it says.
    pub text: String,
}

impl Post {
    /// Its serial, or what stands for that.
    pub(crate) fn order(&self) -> u64 {
        self.serial.unwrap_or(self.created_at.saturating_mul(1000))
    }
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
    /// It has sent every post that it holds for the subscription with this number, and will pass on new ones.
    CaughtUp(u32),
    /// It has taken the post with this id.
    Taken(String),
    /// It has refused the post with this id. Some relays leave the id empty.
    Refused(String, RelayRefusal),
    /// It has ended the subscription with this number.
    Dismissed(u32, RelayRefusal),
}

/// Why a relay said no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayRefusal {
    /// It is busy or at fault, or gave no reason that we know.
    Passing,
    /// The post's date is too far from the true time.
    Date,
    /// It blocks us, or demands work, payment or a sign-in.
    Lasting,
}

/// The way to and from the relays. `secret` is always that of a match's link.
pub trait Wire {
    /// A key that nobody can guess, fit to be a secret or to sign with.
    fn fresh_key(&mut self) -> MatchKey;

    /// The public half of a signing key, if it is one.
    fn public_key(&self, signer: MatchKey) -> Option<MatchKey>;

    /// The frame that asks for the posts of these authors, or of anyone if there are none.
    fn subscription(&self, number: u32, secret: MatchKey, authors: &[MatchKey]) -> String;

    /// The frame that ends a subscription.
    fn unsubscription(&self, number: u32) -> String;

    /// Encrypts a text and signs it, with a key that has a public half.
    fn seal(&mut self, secret: MatchKey, signer: MatchKey, created_at: u64, serial: u64, text: &str) -> Sealed;

    /// Reads a relay's frame or a sealed one, unless it is forged or means nothing.
    fn read(&mut self, secret: MatchKey, frame: &str) -> Option<Heard>;
}
