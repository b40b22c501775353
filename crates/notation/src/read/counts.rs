//! Disc counts that stand beside the players' names, as in "Ann 30" and "Bo 34".

use super::score::StatedScore;
use crate::{GameRecord, GameResult, tidy::tidy};
use reversi_rules::Color;

/// A number of discs, which may be in brackets.
pub fn count(word: &str) -> Option<u8> {
    word.trim_matches(['(', ')']).parse().ok().filter(|&discs| discs <= 64)
}

/// Each way to take two counts from two names, with the names that are left.
pub fn readings(names: &[String; 2]) -> impl Iterator<Item = ([&str; 2], StatedScore)> {
    fn last(name: &str) -> Option<(&str, u8)> {
        let (rest, word) = name.rsplit_once([' ', '(', '\u{3000}'])?;
        Some((rest.trim_end(), count(word)?))
    }
    fn first(name: &str) -> Option<(&str, u8)> {
        let (word, rest) = name.split_once(' ')?;
        Some((rest, count(word)?))
    }
    let [black, white] = names;
    let both_at_end = last(white).and_then(|(rest, whites)| {
        let (white, blacks) = last(rest)?;
        Some(((black.as_str(), blacks), (white, whites)))
    });
    let pairs =
        [both_at_end, last(black).zip(last(white)), last(black).zip(first(white)), first(black).zip(last(white))];
    pairs.into_iter().flatten().map(|(black, white)| ([black.0, white.0], StatedScore::Discs(black.1, white.1)))
}

/// Gives a record its players. A name may end in a number, so counts are taken only if they fit the game.
pub fn name_players(names: &[String; 2], record: &mut GameRecord) {
    let (end, known) = (record.game.position(), record.result());
    let [black, white] = Color::ALL.map(|color| end.discs(color).len() as u8);
    let agrees = |result: GameResult| {
        known.is_none_or(|known| {
            known.margin.map_or(known.outcome() == result.outcome(), |by| result.margin == Some(by))
        })
    };
    let reading = readings(names).find(|&(_, score)| {
        score.final_result(end.variant()).is_some_and(agrees)
            || end.is_over() && score == StatedScore::Discs(black, white)
    });
    let details = &mut record.details;
    details.result = details.result.or(reading.and_then(|(_, score)| score.final_result(end.variant())));
    [details.black, details.white] = reading.map_or([&*names[0], &*names[1]], |(names, _)| names).map(without_rating);
}

fn without_rating(name: &str) -> String {
    let rated = name.strip_suffix(')').and_then(|it| it.rsplit_once('(')).filter(|(_, it)| it.parse::<u16>().is_ok());
    tidy(rated.map_or(name, |(name, _)| name))
}
