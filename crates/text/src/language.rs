//! The languages that the game speaks.

/// Every language, English first. To add one, name it here and translate a folder of `assets/text/`.
pub const LANGUAGES: &[Language] = &[
    Language { code: "en", name: "English", plurals: Plurals::One },
    Language { code: "fr", name: "Français", plurals: Plurals::ZeroAndOne },
    Language { code: "ja", name: "日本語", plurals: Plurals::Never },
];

/// One of [`LANGUAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its two-letter code, which also names its folder in `assets/text/`.
    pub code: &'static str,
    /// Its name in itself, so that anyone can find their own.
    pub name: &'static str,
    /// How it counts.
    pub plurals: Plurals,
}

/// The numbers for which a language uses `key.one`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plurals {
    /// Only 1, as in English.
    One,
    /// 0 and 1, as in French.
    ZeroAndOne,
    /// None, as in Japanese.
    Never,
}

impl Plurals {
    /// The rule for a language's code, such as `fr`. An unknown language counts as English does.
    pub fn of(code: &str) -> Self {
        LANGUAGES.iter().find(|language| language.code == code).map_or(Self::One, |language| language.plurals)
    }
}
