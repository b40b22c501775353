//! A wire with no cryptography, so that thousands of matches are quick. A frame's author is taken at its word.

use fastrand::Rng;
use reversi_friends::{Heard, MatchKey, Post, Sealed, Wire};

pub struct PlainWire(pub Rng);

pub fn post_frame(author: MatchKey, created_at: u64, id: &str, text: &str) -> String {
    format!("POST {author} {created_at} {id} {text}")
}

pub fn read_post(frame: &str) -> Option<Post> {
    let mut fields = frame.strip_prefix("POST ")?.splitn(4, ' ');
    let (author, created_at) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some(Post { author, created_at, id: fields.next()?.into(), text: fields.next()?.into() })
}

impl Wire for PlainWire {
    fn fresh_key(&mut self) -> MatchKey {
        MatchKey(std::array::from_fn(|_| self.0.u8(..)))
    }

    fn public_key(&self, signer: MatchKey) -> Option<MatchKey> {
        Some(MatchKey(signer.0.map(|byte| !byte)))
    }

    fn subscription(&self, _: MatchKey, authors: &[MatchKey]) -> String {
        authors.iter().fold("SEND".into(), |frame, author| format!("{frame} {author}"))
    }

    fn seal(&mut self, _: MatchKey, signer: MatchKey, created_at: u64, text: &str) -> Sealed {
        let id = self.0.u64(..).to_string();
        Sealed { frame: post_frame(self.public_key(signer).unwrap(), created_at, &id, text), id }
    }

    fn read(&mut self, _: MatchKey, frame: &str) -> Option<Heard> {
        Some(match frame.split_once(' ') {
            Some(("TAKEN", id)) => Heard::Answer(id.into(), true),
            Some(("REFUSED", id)) => Heard::Answer(id.into(), false),
            _ if frame == "END" => Heard::CaughtUp,
            _ => Heard::Post(read_post(frame)?),
        })
    }
}
