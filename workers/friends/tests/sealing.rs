//! What a relay sees of a post, and what it cannot do to one. The browser tests have a real relay check the signatures.

use reversi_friends::{Heard, MatchKey, RelayRefusal, Wire};
use reversi_friends_worker::Nostr;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const SECRET: MatchKey = MatchKey([1; 32]);
const SIGNER: MatchKey = MatchKey([2; 32]);
const TEXT: &str = "here\n0 0\n0 hinvite:standard:true:0::Wm_Dqw";

fn event(secret: MatchKey, signer: MatchKey, text: &str) -> Value {
    let frame: Value =
        serde_json::from_str(&Nostr::default().seal(secret, signer, 1_800_000_000, 7, text).frame).unwrap();
    frame[1].clone()
}

/// The text, as a device that has not met the event reads it.
fn read(event: &Value) -> Option<String> {
    match Nostr::default().read(SECRET, &json!(["EVENT", "match", event]).to_string()) {
        Some(Heard::Post(post)) => Some(post.text),
        _ => None,
    }
}

#[test]
fn the_public_key_is_that_of_bip_340s_first_test_vector() {
    let signer = MatchKey(std::array::from_fn(|index| if index == 31 { 3 } else { 0 }));
    let public = Nostr::default().public_key(signer).unwrap();
    assert_eq!(hex::encode(public.0), "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9");
    assert_eq!(Nostr::default().public_key(MatchKey([0; 32])), None);
}

#[test]
fn only_the_links_secret_reads_a_post_and_no_two_look_alike() {
    let [first, second] = [(); 2].map(|()| event(SECRET, SIGNER, TEXT));
    assert_eq!(read(&first).as_deref(), Some(TEXT));
    assert_ne!(first["content"], second["content"]);
    assert_eq!(first["tags"][1], json!(["expiration", "1802592000"]));
    let other = event(MatchKey([3; 32]), SIGNER, TEXT);
    assert!(read(&other).is_none() && other["tags"][0] != first["tags"][0]);
}

#[test]
fn a_post_with_any_field_changed_is_refused_even_under_a_fitting_id() {
    let (true_one, forgers) = (event(SECRET, SIGNER, TEXT), event(SECRET, MatchKey([4; 32]), "forged"));
    let changes = [
        ("content", event(SECRET, SIGNER, "another")["content"].clone()),
        ("created_at", json!(1_800_000_001)),
        ("kind", json!(1)),
        ("tags", json!([])),
        ("pubkey", forgers["pubkey"].clone()),
        ("sig", forgers["sig"].clone()),
        ("sig", json!("00")),
    ];
    for (field, value) in changes {
        let mut changed = true_one.clone();
        changed[field] = value;
        assert_eq!(read(&changed), None, "{field}");
        let signed = ["pubkey", "created_at", "kind", "tags", "content"].map(|name| changed[name].clone());
        changed["id"] =
            hex::encode(Sha256::digest(Value::from_iter([json!(0)].into_iter().chain(signed)).to_string())).into();
        assert_eq!(read(&changed), None, "{field}, with its id");
    }
}

#[test]
fn frames_that_mean_nothing_are_dropped() {
    for frame in [
        "",
        "[]",
        "{}",
        r#"["EVENT"]"#,
        r#"["EVENT","match",{}]"#,
        r#"["OK",1]"#,
        r#"["NOTICE","hi"]"#,
        &"[".repeat(9999),
    ] {
        assert!(Nostr::default().read(SECRET, frame).is_none(), "{frame:.20}");
    }
}

#[test]
fn a_relays_reason_says_whether_to_try_again() {
    for (reason, meaning) in [
        ("rate-limited: slow down", RelayRefusal::Passing),
        ("error: could not connect to the database", RelayRefusal::Passing),
        ("invalid: event too large", RelayRefusal::Passing),
        ("", RelayRefusal::Passing),
        ("invalid: created_at too late", RelayRefusal::Date),
        ("invalid: 1800009000 is in the future", RelayRefusal::Date),
        ("invalid: event creation date is too far off from the current time", RelayRefusal::Date),
        ("blocked: event is expired", RelayRefusal::Date),
        ("pow: difficulty 3 is less than 28", RelayRefusal::Lasting),
        ("blocked: you are banned from posting here", RelayRefusal::Lasting),
        ("restricted: not allowed to write", RelayRefusal::Lasting),
        ("auth-required: we only serve members", RelayRefusal::Lasting),
    ] {
        let hear = |frame: Value| Nostr::default().read(SECRET, &frame.to_string());
        assert!(
            matches!(hear(json!(["OK", "id", false, reason])), Some(Heard::Refused(_, why)) if why == meaning),
            "{reason}"
        );
        assert!(
            matches!(hear(json!(["CLOSED", "3", reason])), Some(Heard::Dismissed(3, why)) if why == meaning),
            "{reason}"
        );
    }
}
