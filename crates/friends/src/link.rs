//! The addresses of a match. They are fragments, which a browser sends to no server.

use crate::{
    LARGEST_FRAME, MatchId, MatchKey,
    key::{decode_text, encode_text},
    relays::MOST_RELAYS,
};
use reversi_envelope::checksum;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const PREFIX: &str = "#/friends/";
const SEAT: &str = "/seat/";
const POST: &str = "/post/";

/// All that is needed to find a match and read it. It prints as the match's address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Invite {
    pub secret: MatchKey,
    /// The host's public key.
    pub host: MatchKey,
    pub relays: Vec<String>,
}

/// An invite, and what else an address may bring.
pub struct MatchLink {
    pub invite: Invite,
    /// A player's signing key, which moves their seat to another device.
    pub seat: Option<MatchKey>,
    /// A frame with a player's post, for when no relay will carry it.
    pub post: Option<String>,
}

impl Invite {
    pub fn id(&self) -> MatchId {
        self.host.0[..5].iter().fold(0, |id, &byte| id << 8 | MatchId::from(byte))
    }

    pub fn with_seat(&self, seat: MatchKey) -> String {
        format!("{self}{SEAT}{seat}")
    }

    pub fn with_post(&self, frame: &str) -> String {
        let post = encode_text(frame);
        format!("{self}{POST}{post}.{}", check(&post))
    }
}

/// The checksum keeps a link that was cut short from naming some other relay.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = format!("{}.{}.{}", self.secret, self.host, encode_text(&self.relays.join(" ")));
        write!(f, "{PREFIX}{body}.{}", check(&body))
    }
}

fn check(body: &str) -> String {
    format!("{:08x}", checksum::fnv32(body.bytes()))
}

/// The text before a checksum that fits it.
fn checked(text: &str) -> Option<&str> {
    text.rsplit_once('.').filter(|&(body, sum)| sum == check(body)).map(|(body, _)| body)
}

impl From<Invite> for String {
    fn from(invite: Invite) -> Self {
        invite.to_string()
    }
}

impl TryFrom<String> for Invite {
    type Error = &'static str;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        address.parse()
    }
}

impl FromStr for Invite {
    type Err = &'static str;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let mut fields = checked(address.strip_prefix(PREFIX)?)?.split('.');
            let (secret, host) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            let relays: Vec<_> = decode_text(fields.next()?)?.split(' ').map(String::from).collect();
            (relays.len() <= MOST_RELAYS).then_some(Self { secret, host, relays })
        };
        parse().ok_or("not an invite")
    }
}

impl MatchLink {
    /// Reads an address. A messenger may have taken the punctuation after it for a part of it.
    pub fn parse(address: &str) -> Option<Self> {
        let address = Some(address).filter(|address| address.len() <= 2 * LARGEST_FRAME)?;
        let address = address.split('%').next()?.trim_end_matches(|mark: char| !mark.is_ascii_alphanumeric());
        let (invite, seat, post) = match (address.split_once(SEAT), address.split_once(POST)) {
            (Some((invite, seat)), _) => (invite, Some(seat.parse().ok()?), None),
            (_, Some((invite, post))) => (invite, None, Some(decode_text(checked(post)?)?)),
            _ => (address, None, None),
        };
        Some(Self { invite: invite.parse().ok()?, seat, post })
    }
}
