//! The players and the score in a line such as "Round 2: Ann - Bo 30-34" or "Ann (B) 41:23 (W) Bo".

use super::score::StatedScore;
use crate::tidy::tidy;
use reversi_rules::Color;

/// What stands between two names. The dash comes last, since it also stands between other things.
const VERSUS: [&str; 6] = ["vs", "vs.", "v", "v.", "対", "-"];
/// Words that number a game, as in "Round 2".
const STAGES: [&str; 7] = ["round", "game", "board", "table", "ronde", "partie", "no."];

pub struct Title {
    /// Black's and White's.
    pub names: [String; 2],
    /// Black's first.
    pub score: Option<StatedScore>,
    pub sign: Sign,
}

/// What shows that a line names the players, the surest last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// Words on both sides of a pair of numbers, which must then prove to be the score.
    Numbers,
    Dash,
    Versus,
    Colors,
}

/// The side that a word such as `(B)` or `(white)` stands for.
fn color_mark(word: &str) -> Option<Color> {
    match word.trim_end_matches(',').strip_prefix('(')?.strip_suffix(')')?.to_lowercase().as_str() {
        "b" | "x" | "black" | "noir" | "黒" | "●" => Some(Color::Black),
        "w" | "o" | "white" | "blanc" | "白" | "○" => Some(Color::White),
        _ => None,
    }
}

impl Title {
    pub fn read(words: &[&str]) -> Option<Self> {
        let colors = Vec::from_iter(words.iter().filter_map(|word| color_mark(word)));
        let mut words = words.to_vec();
        let mut score = StatedScore::find(&words).map(|(place, score)| {
            words.splice(place.clone(), [","]);
            (place.start, score)
        });
        let splits = VERSUS.iter().flat_map(|&versus| {
            let places = (0..words.len()).filter(|&at| words[at].eq_ignore_ascii_case(versus));
            Vec::from_iter(places.map(|at| (at, if versus == "-" { Sign::Dash } else { Sign::Versus })))
        });
        let at_score = score.map(|(at, _)| (at, Sign::Numbers));
        let is_marked = |at: usize| words.get(at).is_some_and(|word| color_mark(word).is_some());
        let between_colors = at_score.filter(|&(at, _)| is_marked(at.wrapping_sub(1)) && is_marked(at + 1));
        let (sides, sign) = between_colors.into_iter().chain(splits).chain(at_score).find_map(|(at, sign)| {
            let sides = [side(words[..at].iter().rev(), true), side(words[at + 1..].iter(), false)];
            let is_named = |side: &Vec<&str>| side.iter().any(|word| word.contains(char::is_alphabetic));
            (sides.iter().all(is_named) || colors.len() == 2 && sign == Sign::Numbers).then_some((sides, sign))
        })?;

        let [mut first, mut second] = sides;
        if score.is_none() {
            score = take_counts(&mut first, &mut second).map(|score| (0, score));
        }
        let (mut names, mut score) = ([first, second].map(|side| name(&side)), score.map(|(_, score)| score));
        if colors.first() == Some(&Color::White) && colors.len() == 2 {
            names.reverse();
            score = score.map(StatedScore::reversed);
        }
        Some(Self { names, score, sign: if colors.len() == 2 { Sign::Colors } else { sign } })
    }
}

/// The words of a name, read outward from the middle of the title as far as any punctuation.
fn side<'a>(outward: impl Iterator<Item = &'a &'a str>, is_first: bool) -> Vec<&'a str> {
    let mut side = Vec::new();
    for &word in outward.filter(|word| color_mark(word).is_none()) {
        let ends_clause = word.ends_with([',', ':', ';']);
        // The middle may be a dash and a score together.
        if [",", "-"].contains(&word) && side.is_empty() {
            continue;
        }
        if ["-", "#", "|", ","].contains(&word) || ends_clause && is_first {
            break;
        }
        side.push(word.trim_matches([',', ':', ';', '#', '"']));
        if ends_clause {
            break;
        }
    }
    if is_first {
        side.reverse();
    }
    let is_number = |word: &str| word.trim_end_matches(['.', ')']).parse::<u16>().is_ok();
    let is_stage = |pair: &[&str]| STAGES.contains(&pair[0].to_lowercase().as_str()) && is_number(pair[1]);
    match side.windows(2).position(is_stage) {
        Some(at) if is_first => drop(side.drain(..at + 2)),
        Some(at) => side.truncate(at),
        None if is_first && side.first().is_some_and(|word| word.ends_with(['.', ')']) && is_number(word)) => {
            _ = side.remove(0)
        }
        None => {}
    }
    side
}

/// As in "Ann 30 - Bo 34" and "Ann (30) vs (34) Bo".
fn take_counts(first: &mut Vec<&str>, second: &mut Vec<&str>) -> Option<StatedScore> {
    let count = |word: &str| word.trim_matches(['(', ')']).parse::<u8>().ok();
    let at = [0, second.len().checked_sub(1)?].into_iter().find(|&at| count(second[at]).is_some())?;
    let score =
        Some(StatedScore::Discs(count(first.last()?)?, count(second[at])?)).filter(StatedScore::shares_out_a_board)?;
    first.pop();
    second.remove(at);
    Some(score)
}

/// Without a rating or a country in brackets, or the brackets around a whole title.
fn name(words: &[&str]) -> String {
    let text = words.join(" ");
    let inside = text.rsplit_once('(').map(|(_, inside)| inside).filter(|inside| !inside.contains(')'));
    tidy(inside.unwrap_or(&text).split(['(', ')']).next().unwrap_or_default())
}
