//! The languages that the game speaks.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

/// Every language, English first. To add one, name it here and translate a folder of `assets/text/`.
pub const LANGUAGES: &[Language] = &[
    Language { code: "en", name: "English" },
    Language { code: "de", name: "Deutsch" },
    Language { code: "es", name: "Español" },
    Language { code: "fr", name: "Français" },
    Language { code: "it", name: "Italiano" },
    Language { code: "pl", name: "Polski" },
    Language { code: "pt-BR", name: "Português" },
    Language { code: "ja", name: "日本語" },
    Language { code: "zh-Hans", name: "简体中文" },
    Language { code: "ko", name: "한국어" },
];

/// One of [`LANGUAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its BCP 47 tag, which also names its folder in `assets/text/`.
    pub code: &'static str,
    /// Its name in itself, so that anyone can find their own.
    pub name: &'static str,
}

impl Language {
    /// The language that best suits a reader who wishes for these tags, the dearest first. Failing all, English.
    pub fn negotiate(wishes: &[String]) -> Self {
        let offered = convert_vec_str_to_langids_lossy(LANGUAGES.iter().map(|language| language.code));
        // The same language in another script is still better than English, as the first board also judges.
        let widened = wishes.iter().flat_map(|wish| [wish.as_str()].into_iter().chain(wish.split('-').next()));
        let wished = convert_vec_str_to_langids_lossy(widened);
        let best = negotiate_languages(&wished, &offered, offered.first(), NegotiationStrategy::Lookup)[0];
        LANGUAGES[offered.iter().position(|tag| tag == best).unwrap_or_default()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wish_that_can_be_met_is_met_in_any_region() {
        for (wishes, code) in [
            ("auto nl-NL de-CH en", "de"),
            ("ja fr-CA", "ja"),
            ("en-GB fr", "en"),
            ("pt-PT", "pt-BR"),
            ("pt", "pt-BR"),
            ("zh-CN", "zh-Hans"),
            ("zh-TW", "zh-Hans"),
            ("zh-Hant-TW", "zh-Hans"),
            ("es-419", "es"),
            ("nl ?? ", "en"),
        ] {
            assert_eq!(
                Language::negotiate(&Vec::from_iter(wishes.split(' ').map(String::from))).code,
                code,
                "{wishes}"
            );
        }
    }
}
