use reversi_archive::Time;

const DAY_MS: u64 = 86_400_000;

/// A date, in days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The day in UTC of a moment.
    pub fn at(time: Time) -> Self {
        Self((time / DAY_MS) as u32)
    }

    /// The day of that moment for a player whose clock is so many minutes ahead of UTC.
    pub fn local(time: Time, minutes_ahead: i32) -> Self {
        Self::at(time.saturating_add_signed(i64::from(minutes_ahead) * 60_000))
    }

    /// The moment at which it starts in UTC.
    pub fn start(self) -> Time {
        u64::from(self.0) * DAY_MS
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        // 1970 began on a Thursday.
        (self.0 + 3) % 7
    }

    /// The days of so many whole weeks, from Monday to Sunday, of which the last has this day.
    pub fn last_weeks(self, weeks: u32) -> impl Iterator<Item = Self> {
        let end = self.0 + 7 - self.weekday();
        (end.saturating_sub(7 * weeks)..end).map(Self)
    }
}
