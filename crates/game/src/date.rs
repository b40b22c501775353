use serde::{Deserialize, Serialize};
use std::{fmt, ops::Range};

const DAY_MS: i64 = 24 * 3600 * 1000;

/// When a record says that its game was played: a year, a month or a day. It is written as in ISO 8601.
///
/// ```
/// use reversi_game::GameDate;
///
/// assert_eq!(GameDate::parse("1997-05").map(|date| (date.year, date.month, date.day)), Some((1997, Some(5), None)));
/// assert_eq!(GameDate::parse("2000-03-01").unwrap().span(), 951_868_800_000..951_955_200_000);
/// assert_eq!(["05/06/1997", "1997-02-29", "97"].map(GameDate::parse), [None; 3]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameDate {
    /// In four digits.
    pub year: u16,
    /// From 1.
    pub month: Option<u8>,
    /// From 1. There is none without a month.
    pub day: Option<u8>,
}

impl GameDate {
    /// Reads `1997`, `1997-05` or `1997-05-12`, which a time of day may follow.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split([' ', 'T']).next()?.splitn(3, '-');
        let year = parts.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
        let mut part = || parts.next().map(str::parse::<u8>).transpose().ok();
        let date = Self { year, month: part()?, day: part()? };
        let is_real = date.month.is_none_or(|month| (1..=12).contains(&month))
            && Self { day: None, ..date }.span().contains(&date.span().start);
        is_real.then_some(date)
    }

    /// The milliseconds since 1970 that it covers, in UTC.
    pub fn span(self) -> Range<i64> {
        let month = 12 * i64::from(self.year) + i64::from(self.month.unwrap_or(1)) - 1;
        let first = first_day(month) + i64::from(self.day.unwrap_or(1)) - 1;
        let next = match (self.month, self.day) {
            (None, _) => first_day(month + 12),
            (_, None) => first_day(month + 1),
            _ => first + 1,
        };
        first * DAY_MS..next * DAY_MS
    }
}

/// The days from 1970 to the first of a month, which is counted from January of the year 0.
fn first_day(month: i64) -> i64 {
    // In a year that begins with March, the leap day comes last.
    let (year, month) = ((month - 2).div_euclid(12), (month - 2).rem_euclid(12));
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468
}

impl fmt::Display for GameDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        self.month.iter().chain(&self.day).try_for_each(|part| write!(f, "-{part:02}"))
    }
}

impl From<GameDate> for String {
    fn from(date: GameDate) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for GameDate {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        Self::parse(&text).ok_or("not a date")
    }
}
