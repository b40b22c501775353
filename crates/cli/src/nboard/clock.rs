//! The game's clock. NBoard never says what is left, only what each side started with and what each move took.

use reversi_engine::allowance_ms;
use reversi_notation::read_time;
use reversi_rules::{Color, Position};
use std::time::Duration;

/// Black's and White's time. A side with none has no limit.
#[derive(Default)]
pub struct GgfClocks([Option<SideClock>; 2]);

#[derive(Clone, Copy)]
struct SideClock {
    left: Duration,
    increment: Duration,
}

impl GgfClocks {
    /// The clocks after the moves of a game.
    pub fn read(ggf: &str) -> Self {
        let mut clocks = Self::default();
        for (name, value) in ggf.split(']').filter_map(|property| property.split_once('[')) {
            match name.trim_start_matches(|mark: char| !mark.is_ascii_uppercase()) {
                "TI" => clocks.0 = [SideClock::read(value); 2],
                "TB" => clocks.0[Color::Black as usize] = SideClock::read(value),
                "TW" => clocks.0[Color::White as usize] = SideClock::read(value),
                "B" => clocks.charge(Color::Black, time_of_move(value).unwrap_or_default()),
                "W" => clocks.charge(Color::White, time_of_move(value).unwrap_or_default()),
                _ => {}
            }
        }
        clocks
    }

    pub fn charge(&mut self, mover: Color, taken: Duration) {
        if let Some(clock) = &mut self.0[mover as usize] {
            clock.left = clock.left.saturating_sub(taken) + clock.increment;
        }
    }

    /// How long the side to move may think.
    pub fn allowance_ms(&self, position: Position) -> Option<u32> {
        let clock = self.0[position.turn() as usize]?;
        Some(allowance_ms(clock.left.as_millis() as u64, 0, position.empties().len()))
    }
}

impl SideClock {
    /// The main time, an increment and a grace period, as in `15:00/5/2:00`. To use the last is to lose.
    fn read(value: &str) -> Option<Self> {
        let mut times = value.split('/').map(|field| read_time(field.split(',').next()?));
        let left = times.next()?.filter(|left| !left.is_zero())?;
        Some(Self { left, increment: times.next().flatten().unwrap_or_default() })
    }
}

/// The time in a move such as `F5/-1.00/2.5`.
pub fn time_of_move(text: &str) -> Option<Duration> {
    read_time(text.split('/').nth(2)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_left(ggf: &str) -> [Option<u64>; 2] {
        GgfClocks::read(ggf).0.map(|clock| Some(clock?.left.as_secs()))
    }

    #[test]
    fn each_side_pays_for_its_own_moves() {
        let moves = "B[F5//10]W[D6/-1.00/1:00]B[C3] W[D3//2.0];)";
        assert_eq!(seconds_left(&format!("(;TI[15:00//02:00]{moves}")), [Some(890), Some(838)]);
        assert_eq!(seconds_left(&format!("(;GM[Othello]TB[1:00/5]TW[30]{moves}")), [Some(60), Some(0)]);
        assert_eq!(seconds_left(&format!("(;GM[Othello]TI[0]{moves}")), [None; 2]);
    }
}
