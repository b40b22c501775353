//! Comparing the dates of imported games, which records give more or less fully, and in any notation.

use reversi_game::Credits;

/// The date that a game's record gave.
#[derive(Default)]
pub(crate) struct RecordDate {
    /// As they were written, so that 05/06/1997 is 5.6.1997 but not 07/06/1997. An undated game has none.
    parts: Vec<String>,
    /// What it may mean, with the year first.
    readings: Vec<Vec<String>>,
    is_certain: bool,
}

impl RecordDate {
    pub fn new(credits: &Credits) -> Self {
        let Some((date, text)) = credits.date.zip(credits.date_text()) else { return Self::default() };
        let parts = text.split(|mark: char| !mark.is_alphanumeric()).map(|part| part.trim_start_matches('0'));
        let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()).map(str::to_lowercase));
        let year = date.year.to_string();
        let readings = match &parts[..] {
            [first, second, third, time @ ..] if *third == year => [[third, first, second], [third, second, first]]
                .map(|day| day.into_iter().chain(time).cloned().collect())
                .into(),
            // Only the year alone is sure to agree with the rest.
            _ => vec![vec![year, String::new()]],
        };
        Self { parts, readings, is_certain: credits.written_date.is_none() }
    }

    /// Whether both may be of one day, as 1997 and 1997-05-12 may.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let begins_alike = |ours: &[String], theirs: &[String]| ours.iter().zip(theirs).all(|(a, b)| a == b);
        let may_mean = |a: &Self, b: &Self| a.readings.iter().any(|reading| begins_alike(reading, &b.parts));
        begins_alike(&self.parts, &other.parts) || may_mean(self, other) || may_mean(other, self)
    }

    /// Of two that agree, the one that says more has the greater.
    pub fn precision(&self) -> (usize, bool) {
        (self.parts.len(), self.is_certain)
    }
}
