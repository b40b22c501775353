//! Stored data. Every release must go on reading the files in `fixtures/`.

use reversi_play::{Contest, Preference, Preferences, Settings, Side, stored};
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

#[test]
fn a_timed_game_opens() {
    let clock = stored::read::<Contest>(include_str!("fixtures/timed-game-v1.json")).unwrap().clock().unwrap();
    assert_eq!(Color::ALL.map(|color| clock.left(color)), [298_800, 236_000]);
}

#[test]
fn preferences_open_and_keep_what_they_do_not_know() {
    let mut chosen: Preferences = stored::read(include_str!("fixtures/preferences-v1.json")).unwrap();
    assert_eq!([Preference::THEME, Preference::SPEED].map(|which| chosen.get(which)), ["wood", "normal"]);
    assert_eq!([Preference::SOUND, Preference::DOTS].map(|which| chosen.is_on(which)), [false, true]);
    chosen.set(Preference::THEME, "sea");
    chosen.fill_from(&Preferences("sound=on&dots=off".into()));
    assert_eq!(chosen.0, "theme=sea&sound=off&speed=warp&yet-to-come=1&dots=off");
}
