//! A player's time: the main time, then periods in each of which some moves must be made (Canadian byo-yomi).

/// Some time for some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Period {
    ms: u64,
    moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GtpClock {
    main_ms: u64,
    /// A whole period of overtime, and what is left of the present one.
    overtime: Option<(Period, Period)>,
}

impl GtpClock {
    /// The clock that `time_settings` describes. A period with no moves in it means no limit, as does no time at all.
    pub fn new(main_seconds: u32, period_seconds: u32, moves: u32) -> Option<Self> {
        let period = Period { ms: milliseconds(period_seconds), moves };
        let is_limited = if period_seconds > 0 { moves > 0 } else { main_seconds > 0 };
        let overtime = (period_seconds > 0).then_some((period, period));
        is_limited.then_some(Self { main_ms: milliseconds(main_seconds), overtime })
    }

    /// The clock after `time_left`, in which no `moves` means the main time.
    pub fn corrected(clock: Option<Self>, seconds: u32, moves: u32) -> Self {
        let whole = clock.and_then(|clock| clock.overtime).map(|(whole, _)| whole);
        let left = Period { ms: milliseconds(seconds), moves };
        match moves {
            0 => Self { main_ms: left.ms, overtime: whole.zip(whole) },
            _ => Self { main_ms: 0, overtime: Some((whole.unwrap_or(left), left)) },
        }
    }

    /// How long to think with this many empty squares.
    pub fn allowance_ms(self, empties: u32) -> u32 {
        let overtime = self.overtime.map_or(0, |(_, left)| left.ms / u64::from(left.moves));
        reversi_engine::allowance_ms(self.main_ms, overtime, empties)
    }

    /// Charges a move that took this long.
    pub fn spend(&mut self, ms: u64) {
        let beyond = ms.checked_sub(self.main_ms);
        self.main_ms = self.main_ms.saturating_sub(ms);
        if let (Some(beyond), Some((whole, left))) = (beyond, &mut self.overtime) {
            *left = if left.moves > 1 {
                Period { ms: left.ms.saturating_sub(beyond), moves: left.moves - 1 }
            } else {
                *whole
            };
        }
    }
}

fn milliseconds(seconds: u32) -> u64 {
    u64::from(seconds) * 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_settings_mean_no_limit() {
        assert_eq!([GtpClock::new(0, 1, 0), GtpClock::new(600, 30, 0), GtpClock::new(0, 0, 0)], [None; 3]);
    }

    #[test]
    fn the_main_time_lasts_even_for_every_move_of_a_game() {
        let mut clock = GtpClock::new(10, 0, 0).unwrap();
        assert_eq!(clock.allowance_ms(60), 235);
        (1..=60).rev().for_each(|empties| clock.spend(u64::from(clock.allowance_ms(empties)) + 10));
        assert!(clock.main_ms > 0);
    }

    #[test]
    fn a_period_is_shared_among_its_moves_and_then_renewed() {
        let mut clock = GtpClock::new(1, 10, 2).unwrap();
        clock.spend(9000);
        assert_eq!(clock.allowance_ms(40), 1670);
        clock.spend(1000);
        assert_eq!(clock.allowance_ms(38), 4220);
    }

    #[test]
    fn the_controllers_count_outranks_ours() {
        let clock = GtpClock::new(600, 0, 0);
        assert_eq!(GtpClock::corrected(clock, 0, 0).allowance_ms(40), 1);
        assert_eq!(GtpClock::corrected(clock, 4, 2).allowance_ms(40), 1670);
    }
}
