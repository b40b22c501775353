use crate::GameResult;
use reversi_rules::Color;
use serde::{Deserialize, Serialize};

/// What a record says about its game, besides the moves. Text that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or occasion.
    pub event: String,
    /// The place or server.
    pub site: String,
    /// `2024-05-18`, `2024-05` or `2024` where the record's date could be read; otherwise its own words.
    pub date: String,
    /// The result as stated, which need not match the board.
    pub result: Option<GameResult>,
}

impl Details {
    /// Who played a side.
    pub fn name(&self, color: Color) -> &str {
        self.names()[color as usize]
    }

    /// Who played Black, and who White.
    pub fn names(&self) -> [&str; 2] {
        [&self.black, &self.white]
    }

    /// As much of the date as is certain, as ISO 8601: of 05/06/1997, only the year.
    pub fn iso_date(&self) -> Option<&str> {
        let has_digits = |field: &str, count| field.len() == count && field.bytes().all(|byte| byte.is_ascii_digit());
        let is_iso = self.date.split('-').zip([4, 2, 2, 0]).all(|(field, count)| has_digits(field, count));
        let year = || self.date.split(|mark: char| !mark.is_ascii_digit()).find(|field| has_digits(field, 4));
        is_iso.then_some(self.date.as_str()).or_else(year)
    }

    /// The event, or else the site.
    pub fn venue(&self) -> &str {
        if self.event.is_empty() { &self.site } else { &self.event }
    }

    /// The venue and the date, to compare or search. It is in no language, so it is not for showing.
    pub fn occasion(&self) -> String {
        Vec::from_iter([self.venue(), &self.date].into_iter().filter(|part| !part.is_empty())).join(" · ")
    }
}
