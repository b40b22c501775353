//! A wire with no cryptography, so that thousands of matches are quick. A frame's author is taken at its word.

use fastrand::Rng;
use reversi_friends::{Heard, MatchKey, Post, RelayRefusal, Sealed, Wire};

pub struct PlainWire(pub Rng);

/// A post with no serial is as the first release sent it.
pub fn post_frame(id: &str, Post { author, created_at, serial, text }: &Post) -> String {
    format!("POST {id} {author} {created_at} {} {text}", serial.map_or("-".into(), |serial| serial.to_string()))
}

/// A frame's post, and its id.
pub fn read_post(frame: &str) -> Option<(&str, Post)> {
    let mut fields = frame.strip_prefix("POST ")?.splitn(5, ' ');
    let (id, author, created_at) = (fields.next()?, fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some((id, Post { author, created_at, serial: fields.next()?.parse().ok(), text: fields.next()?.into() }))
}

impl Wire for PlainWire {
    fn fresh_key(&mut self) -> MatchKey {
        MatchKey(std::array::from_fn(|_| self.0.u8(..)))
    }

    fn public_key(&self, signer: MatchKey) -> Option<MatchKey> {
        Some(MatchKey(signer.0.map(|byte| !byte)))
    }

    fn subscription(&self, number: u32, _: MatchKey, authors: &[MatchKey]) -> String {
        authors.iter().fold(format!("SEND {number}"), |frame, author| format!("{frame} {author}"))
    }

    fn unsubscription(&self, number: u32) -> String {
        format!("STOP {number}")
    }

    fn seal(&mut self, _: MatchKey, signer: MatchKey, created_at: u64, serial: u64, text: &str) -> Sealed {
        let (id, author) = (self.0.u64(..).to_string(), self.public_key(signer).unwrap());
        Sealed { frame: post_frame(&id, &Post { author, created_at, serial: Some(serial), text: text.into() }), id }
    }

    fn read(&mut self, _: MatchKey, frame: &str) -> Option<Heard> {
        Some(match frame.split_once(' ')? {
            ("TAKEN", id) => Heard::Taken(id.into()),
            ("BUSY", id) => Heard::Refused(id.into(), RelayRefusal::Passing),
            ("DATE", id) => Heard::Refused(id.into(), RelayRefusal::Date),
            ("BLOCKED", id) => Heard::Refused(id.into(), RelayRefusal::Lasting),
            ("END", number) => Heard::CaughtUp(number.parse().ok()?),
            _ => Heard::Post(read_post(frame)?.1),
        })
    }
}
