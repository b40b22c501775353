//! What the player has chosen in Settings.

use reversi_envelope::Stored;
use reversi_text::LANGUAGES;
use serde::{Deserialize, Serialize};

/// One choice about how the page looks, sounds or speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preference {
    /// As it is stored.
    pub name: &'static str,
    /// What it may be. The first is the default.
    pub values: &'static [&'static str],
}

const SWITCH: &[&str] = &["on", "off"];

/// `auto`, and then the code of each language.
const LANGUAGE_CHOICES: [&str; LANGUAGES.len() + 1] = {
    let (mut choices, mut index) = (["auto"; _], 0);
    while index < LANGUAGES.len() {
        choices[index + 1] = LANGUAGES[index].code;
        index += 1;
    }
    choices
};

impl Preference {
    /// The page's language, or `auto` for the browser's.
    pub const LANGUAGE: Self = Self { name: "language", values: &LANGUAGE_CHOICES };
    /// Light or dark.
    pub const SCHEME: Self = Self { name: "scheme", values: &["auto", "light", "dark"] };
    /// The board's colours.
    pub const THEME: Self = Self { name: "theme", values: &["green", "sea", "wood", "contrast"] };
    /// How fast discs move.
    pub const SPEED: Self = Self { name: "speed", values: &["normal", "slow", "fast", "instant"] };
    /// The dots on legal moves, and the preview of their flips.
    pub const DOTS: Self = Self { name: "dots", values: SWITCH };
    /// The mark on the last move.
    pub const LAST_MOVE: Self = Self { name: "last-move", values: SWITCH };
    /// The marks on the discs that the last move flipped.
    pub const FLIPS: Self = Self { name: "flips", values: &["off", "on"] };
    /// The letters and numbers around the board.
    pub const COORDINATES: Self = Self { name: "coordinates", values: SWITCH };
    /// Sounds.
    pub const SOUND: Self = Self { name: "sound", values: SWITCH };
    /// Vibration.
    pub const HAPTICS: Self = Self { name: "haptics", values: SWITCH };

    /// The number of its move on each disc, in Study. It is chosen there, and so is not among [`Self::ALL`].
    pub const MOVE_NUMBERS: Self = Self { name: "move-numbers", values: &["off", "on"] };

    /// Every preference that Settings offers.
    pub const ALL: [Self; 10] = [
        Self::LANGUAGE,
        Self::SCHEME,
        Self::THEME,
        Self::SPEED,
        Self::DOTS,
        Self::LAST_MOVE,
        Self::FLIPS,
        Self::COORDINATES,
        Self::SOUND,
        Self::HAPTICS,
    ];
}

/// The choices made, as `name=value&name=value`. Those of a later release are kept, and have no effect.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Preferences(pub String);

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl Preferences {
    /// The value chosen, or else the default.
    pub fn get(&self, preference: Preference) -> &'static str {
        let is_chosen = |value: &&str| self.pairs().any(|pair| pair == (preference.name, *value));
        preference.values.iter().copied().find(is_chosen).unwrap_or(preference.values[0])
    }

    /// Whether a switch is on.
    pub fn is_on(&self, preference: Preference) -> bool {
        self.get(preference) == SWITCH[0]
    }

    /// Makes a choice.
    pub fn set(&mut self, preference: Preference, value: &str) {
        let earlier = std::mem::replace(self, Self([preference.name, "=", value].concat()));
        self.fill_from(&earlier);
    }

    /// Takes over the choices that have not been made here.
    pub fn fill_from(&mut self, other: &Self) {
        for (name, value) in other.pairs() {
            if self.pairs().all(|pair| pair.0 != name) {
                self.0.extend([if self.0.is_empty() { "" } else { "&" }, name, "=", value]);
            }
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split('&').filter_map(|pair| pair.split_once('='))
    }
}
