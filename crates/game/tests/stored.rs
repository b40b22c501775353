//! Stored data. Every release must go on reading the files in `fixtures/`.

use reversi_envelope as envelope;
use reversi_game::{Seat, SeatedGame, Settings, Side};
use reversi_rules::{Color, Ending, Variant};

const GAME: &str = include_str!("fixtures/game-v1.json");
const SETTINGS: &str = include_str!("fixtures/settings-v1.json");

#[test]
fn version_1_opens() {
    let seated: SeatedGame = envelope::read(GAME).unwrap();
    assert_eq!((seated.game().transcript().as_str(), seated.game().line().count()), ("c2b4", 4));
    assert_eq!((seated.computer(), seated.opponent()), (Some(Color::White), "7".parse().unwrap()));
    let setup = envelope::read::<Settings>(SETTINGS).unwrap().setup;
    assert_eq!((setup.variant, setup.side, setup.opponent), (Variant::AntiSix, Side::Random, seated.opponent()));
}

#[test]
fn settings_may_be_added_without_a_new_version() {
    assert_eq!(envelope::read(r#"{"version":1,"data":{"yet_to_come":true}}"#), Some(Settings::default()));
}

#[test]
fn newer_or_damaged_data_is_not_read() {
    let changes = [(r#""version":1"#, r#""version":2"#), ("c2b4", "a1b4"), (":7", ":11"), ("anti-six", "standard")];
    for (from, to) in changes {
        assert_eq!(envelope::read::<SeatedGame>(&GAME.replace(from, to)), None, "{to}");
    }
    for length in 0..GAME.trim_end().len() {
        assert_eq!(envelope::read::<SeatedGame>(&GAME[..length]), None);
    }
}

#[test]
fn a_timed_game_opens() {
    let clock = envelope::read::<SeatedGame>(include_str!("fixtures/timed-game-v1.json")).unwrap().clock().unwrap();
    assert_eq!(Color::ALL.map(|color| clock.left(color)), [298_800, 236_000]);
}

#[test]
fn the_stored_computer_becomes_a_seat() {
    let seated: SeatedGame = envelope::read(GAME).unwrap();
    assert_eq!(Color::ALL.map(|color| seated.seat(color)), [Seat::Person, Seat::Computer(seated.opponent())]);
    assert_eq!(seated.own_color(), Some(Color::Black));
    assert_eq!(envelope::write(&seated), GAME.trim_end());
}

#[test]
fn a_loss_on_time_opens_from_every_form() {
    let unresigned = include_str!("fixtures/lost-on-time-v1.json").trim_end();
    let both = unresigned.replace(r#""resigned":null"#, r#""resigned":"black""#);
    for text in [include_str!("fixtures/time-as-resignation-v1.json"), unresigned, &both] {
        let seated: SeatedGame = envelope::read(text).unwrap();
        assert_eq!(seated.ending(), Some(Ending::Time(Color::Black)));
        assert_eq!(envelope::write(&seated), unresigned);
    }
}

#[test]
fn a_resignation_with_time_left_stays_one() {
    let text = include_str!("fixtures/time-as-resignation-v1.json").replace("60000", "59999");
    let seated: SeatedGame = envelope::read(&text).unwrap();
    assert_eq!(seated.ending(), Some(Ending::Resignation(Color::Black)));
    assert_eq!(envelope::write(&seated), text.trim_end());
}

#[test]
fn a_clock_that_was_chosen_for_two_players_is_not_turned_on_the_computer() {
    let minutes = |fields: &str| {
        let text = format!(r#"{{"version":1,"data":{{"setup":{{"minutes":5,{fields}}}}}}}"#);
        envelope::read::<Settings>(&text).unwrap().setup.minutes
    };
    let stored = [r#""level":3,"side":"black""#, r#""level":3,"side":"both""#, r#""opponent":3,"side":"black""#];
    assert_eq!(stored.map(minutes), [0, 5, 5]);
}
