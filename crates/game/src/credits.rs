use crate::{GameDate, SeatedGame};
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
}

impl Credits {
    /// Those of a stored [`SeatedGame`], without the cost of replaying it.
    pub fn of_stored(text: &str) -> Option<Self> {
        envelope::read_part::<SeatedGame, _>(text)
    }
}

impl SeatedGame {
    /// Who played it, and when.
    pub fn credits(&self) -> Credits {
        Credits { names: self.names.clone(), date: self.date }
    }

    /// The same game, as played on this date. It supersedes the game without one.
    pub fn with_date(mut self, date: Option<GameDate>) -> Self {
        if self.date != date {
            self.date = date;
            self.revise();
        }
        self
    }
}
