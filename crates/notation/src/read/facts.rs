//! What one line of a caption says about a game.

use super::{
    counts::{self, count},
    dates::{take_date, tidy_date},
    labels::{self, Label, color_named},
    score::StatedScore,
    title::{Sign, Title},
    typed_line::TypedLine,
    words::{Written, is_wide, narrow},
};
use crate::tidy::tidy;
use reversi_rules::{Color, Ending, Outcome, Size};

/// A longer line is a paragraph.
const LONGEST_LINE: usize = 400;

pub enum Fact {
    Title(Title),
    Name(Color, String),
    Event(String),
    Site(String),
    Date(String),
    StatedScore(StatedScore),
    Ending(Ending),
    Note(String),
}

pub fn facts(line: &str) -> Vec<Fact> {
    let Some(fields) = fields(line) else { return unlabelled_facts(line) };
    let sides = Vec::from_iter(fields.iter().filter_map(|&(label, value)| Some((label.color()?, value))));
    let first = if let [(first, _), _] = sides[..] { first } else { Color::Black };
    let read = |(label, value): (Label, &str)| match label {
        Label::Side(color) => side_facts(color, value, first),
        Label::Result => unlabelled_facts(&format!("Result: {value}")),
        Label::Date => vec![Fact::Date(tidy_date(value))],
        Label::Event => vec![Fact::Event(tidy(value))],
        Label::Site => vec![Fact::Site(tidy(value))],
        Label::Note => vec![Fact::Note(value.trim().into())],
    };
    fields.into_iter().flat_map(read).collect()
}

/// Whether a line is a field such as `Event: Cup A1`, in which a square is no move.
pub fn is_field(line: &str) -> bool {
    fields(line).is_some()
}

/// People also type moves as `Black: f5`, and a whole game after any label.
fn fields(line: &str) -> Option<Vec<(Label, &str)>> {
    let line = Some(line).filter(|line| line.len() <= LONGEST_LINE)?;
    let line = line.trim_start_matches(['#', ' ']).trim_end_matches([',', ';', '\t']);
    let fields = labels::fields(line);
    let label = fields.first()?.0;
    let typed = TypedLine::read(line);
    let holds_moves = match label {
        Label::Note => false,
        // One square among other words is part of a name.
        Label::Side(_) if typed.has_prose && labels::dashed_label(line).is_none() => typed.squares() >= 2,
        Label::Side(_) => !typed.moves.is_empty(),
        _ => typed.squares() >= 4,
    };
    (!holds_moves).then_some(fields)
}

/// A side's name, and any result or date after it. The score starts with the side that its line names `first`.
fn side_facts(color: Color, value: &str, first: Color) -> Vec<Fact> {
    let text = spaced(value);
    let mut words = Vec::from_iter(text.split_whitespace());
    let date = take_date(&mut words).map(Fact::Date);
    let score = StatedScore::take(&mut words).map(|(_, score)| Fact::StatedScore(score.starting_with(first)));
    let ending = take_ending(&mut words).map(Fact::Ending);
    // What was taken has left a comma, and a word with a colon labels a field of some other kind.
    let end = (1..words.len()).find(|&at| words[at] == "," || words[at].ends_with(':'));
    let name = if end.is_some() || words == [","] { &words[..end.unwrap_or(0)].join(" ") } else { value };
    let name = name.trim_matches(|mark: char| mark.is_whitespace() || ",;/|-–—\"".contains(mark));
    let name = name.strip_suffix(" vs").unwrap_or(name);
    // A small number is the side's discs, and a square its move.
    let is_name =
        name.contains(char::is_alphanumeric) && count(name).is_none() && Written::parse(name).on(Size::Eight).is_none();
    is_name.then(|| Fact::Name(color, tidy(name))).into_iter().chain(date).chain(score).chain(ending).collect()
}

/// The facts of a title or a sentence.
pub fn unlabelled_facts(line: &str) -> Vec<Fact> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let line = spaced(line);
    // The moves may be on the same line.
    let is_game = |word: &str| word.len() >= 8 && TypedLine::read(word).squares() >= 4;
    let mut words = Vec::from_iter(line.split_whitespace().map(|word| if is_game(word) { "," } else { word }));
    let date = take_date(&mut words).map(Fact::Date);
    let result = match Title::read(&words).filter(|title| title.sign > Sign::Dash || ending(&words).is_none()) {
        Some(title) => Some(score_by_colors(&title).map_or(Fact::Title(title), Fact::StatedScore)),
        None => ending(&words).map(Fact::Ending).or_else(|| lone_score(&words).map(Fact::StatedScore)),
    };
    date.into_iter().chain(result).collect()
}

/// A text with spaces around its brackets and long dashes, and around what parts the names in `山田30-34佐藤`.
fn spaced(text: &str) -> String {
    let marks = Vec::from_iter(text.chars().map(narrow));
    let runs = marks.chunk_by(|&one, &next| is_wide(one) == is_wide(next) && one != ' ' && next != ' ');
    let pad = |run: String| {
        let parts_names = ["vs", "vs."].contains(&&*run.to_lowercase()) || StatedScore::parse(&run).is_some();
        if parts_names { format!(" {run} ") } else { run }
    };
    let text: String = runs.map(String::from_iter).map(pad).collect();
    text.replace(['—', '―'], " - ").replace('(', " (").replace(')', ") ").replace(") ,", "),")
}

/// As in "Black 40-24 White" and "White 24 - Black 40", which name no one.
fn score_by_colors(title: &Title) -> Option<StatedScore> {
    let stated = title.score.map(|score| (title.names.each_ref().map(String::as_str), score));
    let ([first, second], score) = stated.or_else(|| counts::readings(&title.names).next())?;
    color_named(second).and(color_named(first)).map(|first| score.starting_with(first))
}

/// A result in words, such as "White wins", "Black resigned" or "Result: draw".
fn ending(words: &[&str]) -> Option<Ending> {
    let words =
        Vec::from_iter(words.iter().map(|word| word.trim_matches(|mark: char| !mark.is_alphabetic()).to_lowercase()));
    let says_more = |word: &&str| !word.is_empty() && Label::named(word) != Some(Label::Result);
    let words = Vec::from_iter(words.iter().map(String::as_str).filter(says_more));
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

/// Puts a comma in place of a last clause such as that of "Bo, White wins".
fn take_ending(words: &mut Vec<&str>) -> Option<Ending> {
    let start = words.iter().rposition(|word| word.ends_with([',', ';']))? + 1;
    ending(&words[start..]).inspect(|_| drop(words.splice(start.., [","])))
}

/// A score with no other words but a label. With a colon and no label, it may be the time of day.
fn lone_score(words: &[&str]) -> Option<StatedScore> {
    let (place, score) = StatedScore::find(words)?;
    let others =
        words[..place.start].iter().chain(&words[place.end..]).filter(|word| word.contains(char::is_alphanumeric));
    let others = Vec::from_iter(others.map(|word| word.trim_end_matches(':').to_lowercase()));
    let is_label = |word: &String| Label::named(word) == Some(Label::Result) || word == "final" || word == "moves";
    (others.iter().all(is_label) && (!others.is_empty() || !words[place].concat().contains(':'))).then_some(score)
}
