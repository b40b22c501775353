//! Generic Game Format, from GGS, NBoard and GRhino.

use super::{
    Span, board,
    dates::tidy_date,
    properties::{Token, Tokens, find_game, is_game_start},
    replay::{Replay, size},
    words::Written,
};
use crate::{Details, GameRecord, GameResult, ReadFault, tidy::tidy};
use reversi_rules::{Color, Ending, Goal, Position, Variant};

/// Tells GGF from SGF by the first property that only one of them has.
pub fn is_ggf(game: &str) -> bool {
    let telling = |token| match token {
        Token::Property(name, value) => match name.as_str() {
            "GM" => Some(value.trim().parse::<u32>().is_err()),
            "BO" | "TY" => Some(true),
            "FF" | "SZ" | "AB" => Some(false),
            _ => None,
        },
        _ => None,
    };
    Tokens::new(game, false).map_while(Result::ok).take(100).find_map(telling).unwrap_or(false)
}

pub fn split(text: &str) -> Vec<Span> {
    let mut games = Vec::new();
    let mut end = 0;
    while let Some(start) = find_game(&text[end..]).map(|at| end + at) {
        let mut in_value = false;
        let ends = |&(at, mark): &(usize, char)| {
            in_value = mark == '[' || in_value && mark != ']';
            mark == ')' && !in_value || mark == '(' && is_game_start(&text[start + 1 + at..])
        };
        let last = text[start + 1..].char_indices().find(ends);
        end = last.map_or(text.len(), |(at, mark)| start + 1 + at + usize::from(mark == ')'));
        games.push(start..end);
    }
    games
}

/// The properties that come before the moves.
#[derive(Default)]
struct Header<'a> {
    board: Option<&'a str>,
    kind: Option<&'a str>,
    result: &'a str,
    komi: &'a str,
}

pub fn parse(text: &str, assumed: Variant) -> Result<GameRecord, ReadFault> {
    let (mut header, mut details) = (Header::default(), Details::default());
    let mut moves = Vec::new();
    let mut is_closed = false;
    for token in Tokens::new(text, false) {
        let token = token?;
        is_closed = matches!(token, Token::Close);
        let Token::Property(name, value) = token else { continue };
        match name.as_str() {
            "GM" => check_game(value.trim())?,
            "B" => moves.push((Color::Black, value)),
            "W" => moves.push((Color::White, value)),
            "BO" => header.board = Some(value.trim()),
            "TY" => header.kind = Some(value.trim()),
            "RE" => header.result = value,
            "KM" => header.komi = value,
            "PB" => details.black = tidy(value),
            "PW" => details.white = tidy(value),
            "PC" => details.site = tidy(value),
            "DT" => details.date = tidy_date(value),
            _ => {}
        }
    }
    let mut replay = Replay::new(header.start(assumed)?);
    if !is_closed {
        return Err(ReadFault::Truncated);
    }
    for (color, value) in moves {
        replay.play_as(color, &Written::parse(value.split('/').next().unwrap_or_default()))?;
    }
    Ok(replay.finish(Details { result: header.result(), ..details }))
}

fn check_game(name: &str) -> Result<(), ReadFault> {
    match name.to_ascii_lowercase().as_str() {
        "othello" | "reversi" | "" => Ok(()),
        "chess" => Err(ReadFault::Chess),
        "go" => Err(ReadFault::Go),
        _ => Err(ReadFault::OtherGame),
    }
}

/// The first number in a text, and what follows it.
fn number(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|mark: char| !mark.is_ascii_digit());
    text.split_at(text.find(|mark: char| !mark.is_ascii_digit()).unwrap_or(text.len()))
}

/// Whether a type has the flag `a`, as `s8ar20` has and the word `Normal` has not.
fn is_anti(kind: &str) -> bool {
    let is_flags = |word: &str| word.chars().all(|flag| "abkrsw".contains(flag));
    let kind = kind.to_ascii_lowercase();
    let mut words = kind.split(|mark: char| !mark.is_alphabetic());
    words.any(|word| word.starts_with("anti") || is_flags(word) && word.contains('a'))
}

impl Header<'_> {
    fn start(&self, assumed: Variant) -> Result<Position, ReadFault> {
        let goal = match self.kind {
            Some(kind) if is_anti(kind) => Goal::Fewest,
            Some(_) => Goal::Most,
            None => assumed.goal(),
        };
        let Some((width, squares)) = self.board.map(number) else {
            let stated = self.kind.map(|kind| size(number(kind).0)).transpose()?;
            return Ok(Variant::new(stated.unwrap_or(assumed.size()), goal).start());
        };
        let size = if width.is_empty() { Err(ReadFault::Start) } else { size(width) }?;
        let start = board::position(&board::marks(squares).ok_or(ReadFault::Start)?, goal)?;
        if start.size() == size { Ok(start) } else { Err(ReadFault::Start) }
    }

    fn result(&self) -> Option<GameResult> {
        let (margin, ending) = self.result.split_once(':').unwrap_or((self.result, ""));
        let margin = hundredths(margin)?;
        let loser = if margin > 0 { Color::White } else { Color::Black };
        let count = GameResult::by_stated_margin((margin + hundredths(self.komi).unwrap_or(0)) / 100);
        match ending.trim() {
            // The margin of a forfeit is a formality.
            "r" | "R" if margin != 0 => Some(Ending::Resignation(loser).into()),
            "t" | "T" if margin != 0 => Some(Ending::Time(loser).into()),
            "s" | "S" => count.map(|count| GameResult { ending: Ending::Agreement(count.outcome()), ..count }),
            _ => count,
        }
    }
}

fn hundredths(decimal: &str) -> Option<i32> {
    let (whole, fraction) = decimal.trim().split_once('.').unwrap_or((decimal.trim(), ""));
    format!("{whole}{fraction:0<2.2}").parse::<i16>().ok().filter(|_| !whole.is_empty()).map(i32::from)
}
