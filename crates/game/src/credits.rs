use crate::{GameDate, SeatedGame, elsewhere::tidy_name};
use reversi_envelope as envelope;
use serde::Deserialize;

/// Who played a game against someone elsewhere, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Credits {
    /// Black's and White's. One that was not given is empty.
    #[serde(default)]
    pub names: [String; 2],
    /// Only an imported game has one of its own.
    pub date: Option<GameDate>,
    /// The record's own words for that date, where only a part of it is certain: of 05/06/1997, the year.
    pub written_date: Option<String>,
}

impl Credits {
    /// The date as fully as the record gave it.
    pub fn date_text(&self) -> Option<String> {
        self.written_date.clone().or(self.date.map(String::from))
    }

    /// Those of a stored [`SeatedGame`], without the cost of replaying it.
    pub fn of_stored(text: &str) -> Option<Self> {
        envelope::read_part::<SeatedGame, _>(text)
    }
}

impl SeatedGame {
    /// Who played it, and when.
    pub fn credits(&self) -> Credits {
        Credits { names: self.names.clone(), date: self.date, written_date: self.written_date.clone() }
    }

    /// The same game, as played on this date. It supersedes the game without one.
    pub fn with_date(mut self, date: Option<GameDate>) -> Self {
        if self.date != date {
            self.date = date;
            self.revise();
        }
        self
    }

    /// The same game, with its record's own words for its date, if they say more than that does.
    pub fn with_written_date(mut self, words: &str) -> Self {
        if self.written_date.is_none() && self.date.is_some_and(|date| date.to_string() != words) {
            self.written_date = Some(tidy_name(words));
            self.revise();
        }
        self
    }
}
