//! The lines around a typed game that say who played it, when, and how it came out.

use super::{
    Span, after,
    dates::{take_date, tidy_date},
    lines,
    score::StatedScore,
    title::{Sign, Title},
    typed_line::TypedLine,
    words::narrow,
};
use crate::{GameRecord, GameResult, tidy::tidy};
use reversi_rules::{Color, Ending, Outcome};
use std::mem::discriminant;

/// A longer line is a paragraph.
const LONGEST_LINE: usize = 400;

const COLOR_WORDS: [&[&str]; 2] = [
    &["black", "black player", "noir", "黒", "黒番", "先手", "●"],
    &["white", "white player", "blanc", "白", "白番", "後手", "○"],
];

/// What stands between a field's name and its value.
const SEPARATORS: [char; 4] = [':', '：', '=', '\t'];
const DISCS: [&str; 2] = ["●", "○"];

/// One thing that a line says about a game.
enum Fact {
    Title(Title),
    Name(Color, String),
    Event(String),
    Site(String),
    Date(String),
    StatedScore(StatedScore),
    Ending(Ending),
    Note(String),
}

fn color_named(word: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| COLOR_WORDS[color as usize].iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// Whether a line is a field such as `Event: Cup A1`, in which a square is no move.
pub fn is_field(line: &str) -> bool {
    line.len() <= LONGEST_LINE && fields(line).is_some()
}

/// People also type moves as `Black: f5`, and a whole game after any label.
fn fields(line: &str) -> Option<Vec<Fact>> {
    let line = line.trim_start_matches(['#', ' ']).trim_end_matches([',', ';', '\t']);
    let labelled = Color::ALL.into_iter().find_map(|color| Some((color, after_label(line, color)?)));
    if let Some((color, value)) = labelled {
        let typed = TypedLine::read(value);
        return (typed.moves.is_empty() || typed.has_prose && typed.squares() < 2).then(|| names(color, value));
    }
    let (key, value) = line.split_once(SEPARATORS)?;
    let (key, value) = (key.trim(), value.trim());
    let fact = match key.to_lowercase().as_str() {
        "notes" | "note" | "comment" => return Some(vec![Fact::Note(value.into())]),
        "date" | "year" | "datum" | "日付" | "対局日" | "日時" => Fact::Date(tidy_date(value)),
        "event" | "tournament" | "tournoi" | "大会" | "大会名" => Fact::Event(tidy(value)),
        "site" | "place" | "lieu" | "場所" => Fact::Site(tidy(value)),
        _ => return None,
    };
    (TypedLine::read(value).squares() < 4).then(|| vec![fact])
}

/// A side's name, which the other side's may follow: `Black: Ann (1502), White: Bo`.
fn names(color: Color, value: &str) -> Vec<Fact> {
    let gaps = value.match_indices(char::is_whitespace).map(|(at, _)| value.split_at(at));
    let mut both = gaps.filter_map(|(own, rest)| Some(vec![(color, own), (!color, after_label(rest, !color)?)]));
    let sides = both.next().unwrap_or(vec![(color, value)]);
    sides.into_iter().filter_map(|(color, text)| Some(Fact::Name(color, name(text)?))).collect()
}

/// What follows a side's label, such as `White:` or `○`, if the text starts with one.
fn after_label(text: &str, color: Color) -> Option<&str> {
    COLOR_WORDS[color as usize].iter().find_map(|word| {
        let rest = after(text.trim_start(), word)?;
        let is_set_off = !word.is_ascii() && (rest.starts_with(char::is_whitespace) || DISCS.contains(word));
        (is_set_off || rest.trim_start_matches(' ').starts_with(SEPARATORS)).then_some(rest)
    })
}

/// Without a rating in brackets. A small number is the side's discs, and no name.
fn name(text: &str) -> Option<String> {
    let text = text.trim_matches(|mark: char| mark.is_whitespace() || ":：=,;/-\"".contains(mark));
    let text = text.strip_suffix(" vs").unwrap_or(text);
    let rated = text.strip_suffix(')').and_then(|it| it.rsplit_once('(')).filter(|(_, it)| it.parse::<u16>().is_ok());
    let name = tidy(rated.map_or(text, |(name, _)| name));
    (name.contains(char::is_alphanumeric) && !name.parse::<u8>().is_ok_and(|discs| discs <= 64)).then_some(name)
}

fn facts(line: &str) -> Vec<Fact> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    fields(line).unwrap_or_else(|| {
        let line =
            line.chars().map(narrow).collect::<String>().replace('(', " (").replace(')', ") ").replace(") ,", "),");
        // The moves may be on the same line.
        let part = |word| if TypedLine::read(word).squares() < 4 { word } else { "," };
        let mut words =
            Vec::from_iter(line.split_whitespace().map(|word| if word.len() < 8 { word } else { part(word) }));
        let date = take_date(&mut words).map(Fact::Date);
        let result = match Title::read(&words).filter(|title| title.sign > Sign::Dash || ending(&words).is_none()) {
            Some(Title { names, score: Some(score), .. })
                if let [Some(first), Some(_)] = names.each_ref().map(|name| color_named(name)) =>
            {
                Some(Fact::StatedScore(if first == Color::Black { score } else { score.reversed() }))
            }
            Some(title) => Some(Fact::Title(title)),
            None => ending(&words).map(Fact::Ending).or_else(|| lone_score(&words).map(Fact::StatedScore)),
        };
        date.into_iter().chain(result).collect()
    })
}

/// A result in words, such as "White wins", "Black resigned" or "Result: draw".
fn ending(words: &[&str]) -> Option<Ending> {
    let words =
        Vec::from_iter(words.iter().map(|word| word.trim_matches(|mark: char| !mark.is_alphabetic()).to_lowercase()));
    let words = Vec::from_iter(words.iter().map(String::as_str).filter(|word| !["", "result", "score"].contains(word)));
    let side = words.first().and_then(|word| color_named(word));
    match (&words[..], side) {
        ([_, "wins" | "won", "on", "time"], Some(winner)) => Some(Ending::Time(!winner)),
        ([_, "loses" | "lost", "on", "time"], Some(loser)) => Some(Ending::Time(loser)),
        ([_, "wins" | "won", "by", "resignation"], Some(winner)) => Some(Ending::Resignation(!winner)),
        ([_, "wins" | "won"] | [_, "wins" | "won", "by"], Some(winner)) => Some(Ending::LastMove(Outcome::Win(winner))),
        ([_, "resigns" | "resigned"], Some(loser)) => Some(Ending::Resignation(loser)),
        (
            ["draw" | "drawn" | "nulle" | "引き分け"]
            | ["draw" | "drawn", "agreed"]
            | ["draw" | "drawn", "by", "agreement"],
            _,
        ) => Some(Ending::LastMove(Outcome::Draw)),
        _ => None,
    }
}

/// A score with no other words but a label. With a colon and no label, it may be the time of day.
fn lone_score(words: &[&str]) -> Option<StatedScore> {
    let (place, score) = StatedScore::find(words)?;
    let others =
        words[..place.start].iter().chain(&words[place.end..]).filter(|word| word.contains(char::is_alphanumeric));
    let others = Vec::from_iter(others.map(|word| word.trim_end_matches(':').to_lowercase()));
    let is_label = |word: &String| ["result", "score", "final", "résultat", "結果", "moves"].contains(&word.as_str());
    (others.iter().all(is_label) && (!others.is_empty() || !words[place].concat().contains(':'))).then_some(score)
}

impl Fact {
    /// Whether the two are written in the same place, if a file has both.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Title(ours), Self::Title(theirs)) => (ours.sign == Sign::Colors) == (theirs.sign == Sign::Colors),
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// A dash below a game is more likely in a remark than between names.
    fn can_follow_its_game(&self) -> bool {
        !matches!(self, Self::Title(Title { sign: Sign::Dash, score: None, .. }))
    }
}

/// One fact of each kind that a text has.
fn kinds_of_fact(text: &str) -> Vec<Fact> {
    let mut kinds: Vec<Fact> = Vec::new();
    for fact in lines(text).flat_map(|(_, line)| facts(line)) {
        if !kinds.iter().any(|kind| kind.is_like(&fact)) {
            kinds.push(fact);
        }
    }
    kinds
}

/// Widens each game to take in its caption. Between two games, a line goes with the second if the first game has
/// such a line above it, and with the first if the last game has one below it.
pub fn attach(text: &str, games: &mut [Span]) {
    let (Some(first), Some(last)) = (games.first(), games.last()) else { return };
    let (above, below) = (kinds_of_fact(&text[..first.start]), kinds_of_fact(&text[last.end..]));
    let is_heading = |fact: &Fact| match [&above, &below].map(|facts| facts.iter().any(|other| other.is_like(fact))) {
        _ if !fact.can_follow_its_game() => true,
        [false, false] => !matches!(fact, Fact::StatedScore(_) | Fact::Ending(_) | Fact::Note(_)),
        [is_above, _] => is_above,
    };
    for index in 0..=games.len() {
        let start = index.checked_sub(1).map_or(0, |before| games[before].end);
        let end = games.get(index).map_or(text.len(), |game| game.start);
        for (line, facts) in
            lines(&text[start..end]).map(|(span, line)| (span, facts(line))).filter(|it| !it.1.is_empty())
        {
            if index == 0 || index < games.len() && facts.iter().any(is_heading) {
                games.get_mut(index).into_iter().for_each(|game| game.start = start + line.start);
                break;
            } else if facts.iter().all(Fact::can_follow_its_game) {
                games[index - 1].end = start + line.end;
            }
        }
    }
}

/// Gives a record what these lines say. Of two titles the surer counts, and then the later.
pub fn apply<'a>(lines: impl Iterator<Item = &'a str>, record: &mut GameRecord) {
    let end = record.game.position();
    let [black, white] = Color::ALL.map(|color| end.discs(color).len() as u8);
    let mut surest = Sign::Numbers;
    for fact in lines.flat_map(facts) {
        let details = &mut record.details;
        let result = |score: StatedScore| score.final_result(end.variant());
        match fact {
            Fact::Title(Title { names, score, sign }) => {
                let is_score =
                    score.is_some_and(|score| result(score).is_some() || score == StatedScore::Discs(black, white));
                if sign >= surest && (sign > Sign::Numbers || is_score) || is_score && surest < Sign::Versus {
                    ([details.black, details.white], surest) = (names, sign);
                    details.result = score.and_then(result).or(details.result);
                }
            }
            Fact::Name(Color::Black, name) => (details.black, surest) = (name, Sign::Colors),
            Fact::Name(Color::White, name) => (details.white, surest) = (name, Sign::Colors),
            Fact::Event(event) => details.event = event,
            Fact::Site(site) => details.site = site,
            Fact::Date(date) => details.date = date,
            Fact::StatedScore(score) => details.result = result(score).or(details.result),
            Fact::Ending(ending) => details.result = Some(GameResult::from(ending)),
            Fact::Note(note) => record.describe(&note),
        }
    }
}
