//! Stored data. Every release must go on reading the files in `fixtures/`.

use reversi_play::{Contest, Settings, Side, stored};
use reversi_rules::{Color, Variant};

const GAME: &str = include_str!("fixtures/game-v1.json");
const SETTINGS: &str = include_str!("fixtures/settings-v1.json");

#[test]
fn version_1_opens() {
    let contest: Contest = stored::read(GAME).unwrap();
    assert_eq!((contest.game().transcript().as_str(), contest.game().line().count()), ("c2b4", 4));
    assert_eq!((contest.computer(), contest.level().number()), (Some(Color::White), 7));
    let setup = stored::read::<Settings>(SETTINGS).unwrap().setup;
    assert_eq!((setup.variant, setup.side, setup.level.number()), (Variant::AntiSix, Side::Random, 7));
}

#[test]
fn settings_may_be_added_without_a_new_version() {
    assert_eq!(stored::read(r#"{"version":1,"data":{"yet_to_come":true}}"#), Some(Settings::default()));
}

#[test]
fn newer_or_damaged_data_is_not_read() {
    let changes = [(r#""version":1"#, r#""version":2"#), ("c2b4", "a1b4"), (":7", ":11"), ("anti-six", "standard")];
    for (from, to) in changes {
        assert_eq!(stored::read::<Contest>(&GAME.replace(from, to)), None, "{to}");
    }
    for length in 0..GAME.trim_end().len() {
        assert_eq!(stored::read::<Contest>(&GAME[..length]), None);
    }
}
