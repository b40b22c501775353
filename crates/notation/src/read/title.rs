//! The players and the score in a line such as "Round 2: Ann - Bo 30-34" or "Ann (B) 41:23 (W) Bo".

use super::{
    counts::count,
    labels::{Label, color_named},
    score::StatedScore,
};
use crate::tidy::tidy;
use reversi_rules::Color;

/// What stands between two names. The dash comes last, since it also stands between other things.
const VERSUS: [&str; 8] = ["vs", "vs.", "v", "v.", "対", "对", "대", "-"];
/// Words that place a game in its event, as in "Round 2".
const STAGES: [&str; 9] = ["final", "semifinal", "round", "game", "board", "table", "ronde", "partie", "no."];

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
        "b" | "x" => Some(Color::Black),
        "w" | "o" => Some(Color::White),
        word => color_named(word),
    }
}

impl Title {
    pub fn read(words: &[&str]) -> Option<Self> {
        let colors = Vec::from_iter(words.iter().filter_map(|word| color_mark(word)));
        let mut words = words.to_vec();
        let score = StatedScore::take(&mut words);
        let splits = VERSUS.iter().flat_map(|&versus| {
            let places = (0..words.len()).filter(|&at| words[at].eq_ignore_ascii_case(versus));
            Vec::from_iter(places.map(|at| (at, if versus == "-" { Sign::Dash } else { Sign::Versus })))
        });
        let at_score = score.map(|(at, _)| (at, Sign::Numbers));
        let is_marked = |at: usize| words.get(at).is_some_and(|word| color_mark(word).is_some());
        let between_colors = at_score.filter(|&(at, _)| is_marked(at.wrapping_sub(1)) && is_marked(at + 1));
        let (mut sides, sign) = between_colors.into_iter().chain(splits).chain(at_score).find_map(|(at, sign)| {
            let sides = sides(&words[..at], &words[at + 1..]);
            let is_named = |side: &Vec<&str>| side.iter().any(|word| word.contains(char::is_alphabetic));
            (sides.iter().all(is_named) || colors.len() == 2 && sign == Sign::Numbers).then_some((sides, sign))
        })?;

        let first = if let [first, _] = colors[..] { Some(first) } else { take_colors(&mut sides) };
        let mut names = sides.map(|side| name(&side));
        if first == Some(Color::White) {
            names.reverse();
        }
        let score = score.map(|(_, score)| score.starting_with(first.unwrap_or(Color::Black)));
        Some(Self { names, score, sign: if colors.len() == 2 { Sign::Colors } else { sign } })
    }
}

/// The words of both names. A comma ends a name, unless both are written as "Tastet, Marc" is.
fn sides<'a>(before: &[&'a str], after: &[&'a str]) -> [Vec<&'a str>; 2] {
    let with = |commas| [side(before.iter().copied().rev(), true, commas), side(after.iter().copied(), false, commas)];
    let is_surname_first = |side: &Vec<&str>| {
        let name = name(side);
        let is_part = |part: &str| {
            part.starts_with(|mark: char| mark.is_alphabetic() && !mark.is_lowercase())
                && !part.split(' ').any(|word| STAGES.contains(&&*word.to_lowercase()))
        };
        name.split_once(", ")
            .is_some_and(|(surname, given)| is_part(surname) && is_part(given) && !surname.contains(char::is_numeric))
    };
    Some(with(1)).filter(|sides| sides.iter().all(is_surname_first)).unwrap_or_else(|| with(0))
}

/// The words of a name, read outward from the middle of the title as far as any punctuation but so many `commas`.
fn side<'a>(outward: impl Iterator<Item = &'a str>, is_first: bool, mut commas: usize) -> Vec<&'a str> {
    let mut side = Vec::new();
    for word in outward.filter(|word| color_mark(word).is_none()) {
        if commas > 0 && word.len() > 1 && word.ends_with(',') && !(is_first && side.is_empty()) {
            commas -= 1;
            side.push(word);
            continue;
        }
        let ends_clause = word.ends_with([',', ':', ';']);
        let is_label = word.strip_suffix(':').and_then(Label::named).is_some_and(|label| label.color().is_none());
        // The middle may be a dash and a score together.
        if [",", "-"].contains(&word) && side.is_empty() {
            continue;
        }
        let is_margin = word.strip_prefix('+').and_then(count).is_some();
        if ["-", "#", "|", ","].contains(&word) || is_margin || is_label || ends_clause && is_first {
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

/// Takes the colours from "Black Ann" and "White Bo", and says which came first.
fn take_colors(sides: &mut [Vec<&str>; 2]) -> Option<Color> {
    let color = |side: &[&str]| match side {
        [color, name, ..] if name.contains(char::is_alphabetic) => color_named(color),
        _ => None,
    };
    let first = color(&sides[0]).filter(|&first| color(&sides[1]) == Some(!first))?;
    sides.iter_mut().for_each(|side| _ = side.remove(0));
    Some(first)
}

/// Without a rating or a country in brackets, or the brackets around a whole title. A count in brackets comes last.
fn name(words: &[&str]) -> String {
    let (counts, words): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| word.starts_with('(') && word.ends_with(')') && count(word).is_some());
    let text = words.join(" ");
    let inside = text.rsplit_once('(').map(|(_, inside)| inside).filter(|inside| !inside.contains(')'));
    let name = inside.unwrap_or(&text).split(['(', ')']).next().unwrap_or_default();
    tidy(&format!("{} {}", name.trim_end(), counts.last().unwrap_or(&"")))
}
