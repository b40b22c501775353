//! Posts as Nostr events (NIP-01): addressable, with an expiry (NIP-40), and encrypted with the link's secret.

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use k256::schnorr::{
    Signature, SigningKey, VerifyingKey,
    signature::hazmat::{PrehashSigner, PrehashVerifier},
};
use reversi_friends::{Heard, LIFETIME_MS, MatchKey, Post, RelayRefusal, Sealed, Wire};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::VecDeque;

/// One of our own, in the range where a relay keeps only the latest event for each author and `d` tag.
const KIND: u32 = 37643;
/// The tag that holds a post's serial.
const SERIAL: &str = "serial";
/// The most events that a relay is asked for. Before the second seat is given, several may be joining.
const LIMIT: u32 = 20;
const NONCE_BYTES: usize = 24;
const REMEMBERED_IDS: usize = 64;

#[derive(Serialize, Deserialize)]
struct Event {
    id: String,
    pubkey: String,
    created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    content: String,
    sig: String,
}

impl Event {
    fn hash(&self) -> [u8; 32] {
        Sha256::digest(json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content]).to_string()).into()
    }
}

/// The wire of real matches.
#[derive(Default)]
pub struct Nostr {
    /// The hashes of the latest events whose signatures are known to be true. Every relay sends each, and often.
    verified: VecDeque<[u8; 32]>,
}

/// A key for one purpose. Neither the secret nor its other keys can be had from it.
fn derive(secret: MatchKey, purpose: &str) -> [u8; 32] {
    Sha256::new().chain_update(secret.0).chain_update(purpose).finalize().into()
}

fn topic(secret: MatchKey) -> String {
    hex::encode(derive(secret, "reversi match 1 topic"))
}

fn cipher(secret: MatchKey) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&derive(secret, "reversi match 1 cipher").into())
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every browser has a source of randomness");
    bytes
}

impl Nostr {
    fn remember(&mut self, hash: [u8; 32]) {
        self.verified.truncate(REMEMBERED_IDS - 1);
        self.verified.push_front(hash);
    }

    /// The cheap checks come first, so that junk costs no signature.
    fn open(&mut self, secret: MatchKey, event: Event) -> Option<Post> {
        let (hash, author) = (event.hash(), MatchKey(hex::decode(&event.pubkey).ok()?.try_into().ok()?));
        if event.kind != KIND || event.id != hex::encode(hash) {
            return None;
        }
        let content = BASE64_STANDARD.decode(&event.content).ok()?;
        let (nonce, msg) = content.split_first_chunk::<NONCE_BYTES>()?;
        let text = cipher(secret).decrypt(&(*nonce).into(), Payload { msg, aad: &author.0 }).ok()?;
        if !self.verified.contains(&hash) {
            let signature = Signature::from_slice(&hex::decode(&event.sig).ok()?).ok()?;
            VerifyingKey::from_slice(&author.0).ok()?.verify_prehash(&hash, &signature).ok()?;
            self.remember(hash);
        }
        let serial = event.tags.iter().find_map(|tag| tag.get(1).filter(|_| tag[0] == SERIAL)?.parse().ok());
        Some(Post { author, created_at: event.created_at, serial, text: String::from_utf8(text).ok()? })
    }
}

impl Wire for Nostr {
    fn fresh_key(&mut self) -> MatchKey {
        // Fewer than one in 2¹²⁷ is unfit to sign with.
        MatchKey(random())
    }

    fn public_key(&self, signer: MatchKey) -> Option<MatchKey> {
        Some(MatchKey(SigningKey::from_slice(&signer.0).ok()?.verifying_key().to_bytes().into()))
    }

    fn subscription(&self, number: u32, secret: MatchKey, authors: &[MatchKey]) -> String {
        let mut filter = json!({ "kinds": [KIND], "#d": [topic(secret)], "limit": LIMIT });
        if !authors.is_empty() {
            filter["authors"] = authors.iter().map(|author| hex::encode(author.0)).collect();
        }
        json!(["REQ", number.to_string(), filter]).to_string()
    }

    fn unsubscription(&self, number: u32) -> String {
        json!(["CLOSE", number.to_string()]).to_string()
    }

    fn seal(&mut self, secret: MatchKey, signer: MatchKey, created_at: u64, serial: u64, text: &str) -> Sealed {
        let signer = SigningKey::from_slice(&signer.0).expect("the key has a public half");
        let (author, nonce) = (signer.verifying_key().to_bytes(), random::<NONCE_BYTES>());
        let payload = Payload { msg: text.as_bytes(), aad: &author };
        let encrypted = cipher(secret).encrypt(&nonce.into(), payload).expect("a log is far within the cipher's limit");
        let expiry = created_at.saturating_add(LIFETIME_MS / 1000);
        let mut event = Event {
            id: String::new(),
            pubkey: hex::encode(author),
            created_at,
            kind: KIND,
            tags: vec![
                vec!["d".into(), topic(secret)],
                vec!["expiration".into(), expiry.to_string()],
                vec![SERIAL.into(), serial.to_string()],
            ],
            content: BASE64_STANDARD.encode([&nonce[..], &encrypted].concat()),
            sig: String::new(),
        };
        let hash = event.hash();
        let signature: Signature = signer.sign_prehash(&hash).expect("any hash can be signed");
        (event.id, event.sig) = (hex::encode(hash), hex::encode(signature.to_bytes()));
        self.remember(hash);
        Sealed { frame: json!(["EVENT", event]).to_string(), id: event.id }
    }

    fn read(&mut self, secret: MatchKey, frame: &str) -> Option<Heard> {
        let mut parts: Vec<Value> = serde_json::from_str(frame).ok()?;
        let text = |index: usize| parts.get(index).and_then(Value::as_str);
        Some(match text(0)? {
            "EVENT" => Heard::Post(self.open(secret, serde_json::from_value(parts.pop()?).ok()?)?),
            "EOSE" => Heard::CaughtUp(text(1)?.parse().ok()?),
            "OK" if parts.get(2)?.as_bool()? => Heard::Taken(text(1)?.into()),
            "OK" => Heard::Refused(text(1)?.into(), refusal(text(3).unwrap_or_default())),
            "CLOSED" => Heard::Dismissed(text(1)?.parse().ok()?, refusal(text(2).unwrap_or_default())),
            _ => return None,
        })
    }
}

/// What a relay's reason means. Its first word is one of a fixed few (NIP-01), and the rest is each relay's own.
fn refusal(reason: &str) -> RelayRefusal {
    const OF_DATES: [&str; 8] =
        ["created_at", "creation date", "timestamp", "future", "too old", "too late", "too early", "expired"];
    let reason = reason.to_lowercase();
    match reason.split(':').next() {
        _ if OF_DATES.iter().any(|words| reason.contains(words)) => RelayRefusal::Date,
        Some("pow" | "blocked" | "restricted" | "auth-required" | "rejected" | "mute") => RelayRefusal::Lasting,
        _ => RelayRefusal::Passing,
    }
}
