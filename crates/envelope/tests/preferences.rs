//! Stored preferences. Every release must go on reading the file in `fixtures/`.

use reversi_envelope::{self as envelope, Preference, Preferences};

#[test]
fn preferences_open_and_keep_what_they_do_not_know() {
    let mut chosen: Preferences = envelope::read(include_str!("fixtures/preferences-v1.json")).unwrap();
    assert_eq!([Preference::THEME, Preference::SPEED].map(|which| chosen.get(which)), ["wood", "normal"]);
    assert_eq!([Preference::SOUND, Preference::DOTS].map(|which| chosen.is_on(which)), [false, true]);
    chosen.set(Preference::THEME, "sea");
    chosen.fill_from(&Preferences("sound=on&dots=off".into()));
    assert_eq!(chosen.0, "theme=sea&sound=off&speed=warp&yet-to-come=1&dots=off");
}
