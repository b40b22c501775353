//! A result in two numbers, Black's first: `30-34`, `1-0` or `½-½`.

use crate::GameResult;
use reversi_rules::{Color, Goal, Variant};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatedScore {
    Discs(u8, u8),
    /// The point went to this side.
    Point(Color),
    Halves,
}

impl StatedScore {
    pub fn parse(text: &str) -> Option<Self> {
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
        let starts =
            (0..words.len()).filter(|&at| words[at].trim_start_matches(['(', '[']).starts_with(char::is_numeric));
        let scores = starts.flat_map(|at| [at..at + 3, at..at + 1]).filter_map(|place| {
            let text = words.get(place.clone())?.join(" ");
            Some((place, Self::parse(text.trim_matches(['(', ')', '[', ']', ',', '.', ';', ':']))?))
        });
        scores.min_by_key(|(_, score)| !score.shares_out_a_board())
    }

    /// Whether it is a tournament score, which counts the empty squares too.
    pub fn shares_out_a_board(&self) -> bool {
        matches!(*self, Self::Discs(black, white) if [64, 36].contains(&(u16::from(black) + u16::from(white))))
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Discs(black, white) => Self::Discs(white, black),
            Self::Point(winner) => Self::Point(!winner),
            Self::Halves => Self::Halves,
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
