use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A secret, a signing key or a public key. It prints as URL-safe Base64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchKey(pub [u8; 32]);

impl fmt::Display for MatchKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64.encode(self.0))
    }
}

impl FromStr for MatchKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        BASE64.decode(text).ok().and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or("not a key")
    }
}

/// Lets serde store a type as the text that it prints and parses.
macro_rules! stored_as_text {
    ($name:ty) => {
        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}

pub(crate) use stored_as_text;

stored_as_text!(MatchKey);

/// Any text as one word, fit for an address or a log.
pub(crate) fn encode_text(text: &str) -> String {
    BASE64.encode(text)
}

pub(crate) fn decode_text(word: &str) -> Option<String> {
    String::from_utf8(BASE64.decode(word).ok()?).ok()
}
