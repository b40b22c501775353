//! A result in two numbers, Black's first, or with its winner's initial: `30-34`, `1-0`, `½-½` or `W+4`.

use crate::GameResult;
use reversi_rules::{Color, Ending, Goal, Variant};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatedScore {
    Discs(u8, u8),
    /// The point went to this side.
    Point(Color),
    Halves,
    /// As SGF has it: `W+4` or `B+R`.
    Win(GameResult),
}

impl StatedScore {
    pub fn parse(text: &str) -> Option<Self> {
        if let Some((winner, how)) = text.split_once('+') {
            return win(winner, how).map(Self::Win);
        }
        let (first, second) = text.split_once(['-', ':', '–'])?;
        match (first.trim(), second.trim()) {
            ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Some(Self::Halves),
            ("1", "0") => Some(Self::Point(Color::Black)),
            ("0", "1") => Some(Self::Point(Color::White)),
            (first, second) => {
                let count = |digits: &str| digits.parse::<u8>().ok().filter(|&count| count <= 64);
                let (black, white) = (count(first)?, count(second)?);
                (1..=64).contains(&(black + white)).then_some(Self::Discs(black, white))
            }
        }
    }

    /// The score among some words, and which of them it takes. A whole board outranks any other, which may be a time.
    pub fn find(words: &[&str]) -> Option<(Range<usize>, Self)> {
        let is_start =
            |word: &str| word.trim_start_matches(['(', '[']).starts_with(char::is_numeric) || word.contains('+');
        let starts = (0..words.len()).filter(|&at| is_start(words[at]));
        let scores = starts.flat_map(|at| [at..at + 1, at..at + 3]).filter_map(|place| {
            let text = words.get(place.clone())?.join(" ");
            Some((place, Self::parse(text.trim_matches(['(', ')', '[', ']', ',', '.', ';', ':']))?))
        });
        scores.min_by_key(|(_, score)| !score.shares_out_a_board())
    }

    /// Puts a comma in place of the score among some words, and says where.
    pub fn take(words: &mut Vec<&str>) -> Option<(usize, Self)> {
        let (place, score) = Self::find(words)?;
        words.splice(place.clone(), [","]);
        Some((place.start, score))
    }

    /// Whether it is a tournament score, which counts the empty squares too.
    pub fn shares_out_a_board(&self) -> bool {
        matches!(*self, Self::Discs(black, white) if [64, 36].contains(&(u16::from(black) + u16::from(white))))
    }

    /// With Black's number first, given whose was written first.
    pub fn starting_with(self, first: Color) -> Self {
        if first == Color::Black { self } else { self.reversed() }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Discs(black, white) => Self::Discs(white, black),
            Self::Point(winner) => Self::Point(!winner),
            Self::Halves | Self::Win(_) => self,
        }
    }

    /// The result, where the record says that this is it.
    pub fn result(self, goal: Goal) -> GameResult {
        match self {
            Self::Discs(black, white) => {
                let lead = i32::from(black) - i32::from(white);
                GameResult::by_margin(if goal == Goal::Most { lead } else { -lead })
            }
            Self::Point(winner) => GameResult::won_by(winner),
            Self::Halves => GameResult::by_margin(0),
            Self::Win(result) => result,
        }
    }

    /// The result, unless this may be the count of a game in progress.
    pub fn final_result(self, variant: Variant) -> Option<GameResult> {
        match self {
            Self::Discs(black, white) => GameResult::by_score(Some(black), Some(white), variant),
            _ => Some(self.result(variant.goal())),
        }
    }
}

fn win(initial: &str, how: &str) -> Option<GameResult> {
    let (winner, sign) = match initial {
        "B" | "b" => (Color::Black, 1),
        "W" | "w" => (Color::White, -1),
        _ => return None,
    };
    Some(match (how.split('.').next()?.parse::<u8>(), how.chars().next()) {
        (Ok(margin), _) => GameResult::by_stated_margin(sign * i32::from(margin))?,
        (_, Some('R' | 'r' | 'F' | 'f')) => Ending::Resignation(!winner).into(),
        (_, Some('T' | 't')) => Ending::Time(!winner).into(),
        _ => GameResult::won_by(winner),
    })
}
