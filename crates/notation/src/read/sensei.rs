//! Transcripts with a footer of `Name: value` lines, as Othello Sensei saves them.

use super::{Span, dates::tidy_date, lines, transcript, typed_line::TypedLine};
use crate::{GameRecord, GameResult, ReadFault, tidy::tidy};
use reversi_rules::Variant;

const KEYS: [&str; 8] = ["round", "black", "white", "tournament", "year", "black disks", "white disks", "notes"];

struct Footer<'a> {
    span: Span,
    /// Each key in small letters, and its value.
    fields: Vec<(String, &'a str)>,
    /// The lines of the notes after their first.
    more_notes: Span,
}

impl<'a> Footer<'a> {
    fn get(&self, wanted: &str) -> Option<&'a str> {
        self.fields.iter().find(|(key, _)| key == wanted).map(|&(_, value)| value)
    }

    /// Only Sensei counts "disks", so the rest is then certain: a player may be called B4.
    fn is_senseis(&self) -> bool {
        self.get("black disks").is_some()
    }
}

fn field(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':').filter(|(key, _)| key.len() < 20)?;
    let key = key.trim().to_ascii_lowercase().replace("discs", "disks");
    let is_word = key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ');
    (KEYS.contains(&key.as_str()) || is_word && TypedLine::read(value).moves.is_empty()).then(|| (key, value.trim()))
}

fn footers(text: &str) -> impl Iterator<Item = Footer<'_>> {
    let lines: Vec<_> = lines(text).collect();
    let mut at = 0;
    let runs = std::iter::from_fn(move || {
        at += lines[at..].iter().position(|(_, line)| field(line).is_some())?;
        let mut footer = Footer { span: lines[at].0.clone(), fields: Vec::new(), more_notes: 0..0 };
        let mut in_notes = false;
        while let Some((span, line)) = lines.get(at) {
            if in_notes && !opens_record(&lines[at..]) {
                footer.more_notes.end = span.end;
            } else if let Some((key, value)) = field(line).filter(|_| !in_notes) {
                in_notes = key == "notes" && footer.is_senseis();
                footer.fields.push((key, value));
                footer.more_notes = span.end..span.end;
            } else {
                break;
            }
            footer.span.end = span.end;
            at += 1;
        }
        Some(footer)
    });
    runs.filter(Footer::is_senseis)
}

/// Notes run on over any lines, until a transcript that has a footer of its own.
fn opens_record(lines: &[(Span, &str)]) -> bool {
    let [(_, moves), (_, first), (_, second), ..] = lines else { return false };
    field(moves).is_none() && field(first).is_some() && field(second).is_some() && TypedLine::read(moves).squares() > 0
}

/// Where Sensei's first footer is.
pub fn find(text: &str) -> Option<usize> {
    footers(text).next().map(|footer| footer.span.start)
}

/// The games of any transcripts, each with its footer if it has one.
pub fn split(text: &str, variant: Variant) -> Vec<Span> {
    let within = |part: Span| {
        let games = transcript::split(&text[part.clone()], variant);
        games.into_iter().map(move |game| part.start + game.start..part.start + game.end)
    };
    let (mut games, mut done) = (Vec::new(), 0);
    for footer in footers(text) {
        let mut above: Vec<Span> = within(done..footer.span.start).collect();
        if let Some(game) = above.last_mut() {
            game.end = footer.span.end;
        }
        games.append(&mut above);
        done = footer.span.end;
    }
    games.extend(within(done..text.len()));
    games
}

pub fn parse(text: &str, variant: Variant) -> Result<GameRecord, ReadFault> {
    let Some(footer) = footers(text).last().filter(|footer| footer.span.end == text.len()) else {
        return transcript::parse(text, variant);
    };
    let mut record = transcript::parse(&text[..footer.span.start], variant)?;
    let details = &mut record.details;
    for (key, value) in &footer.fields {
        match key.as_str() {
            "black" => details.black = tidy(value),
            "white" => details.white = tidy(value),
            "tournament" | "event" => details.event = tidy(value),
            "year" | "date" => details.date = tidy_date(value),
            _ => {}
        }
    }
    let count = |key| footer.get(key)?.parse().ok();
    details.result = GameResult::by_score(count("black disks"), count("white disks"), variant);
    record.describe(&format!("{}\n{}", footer.get("notes").unwrap_or_default(), &text[footer.more_notes.clone()]));
    Ok(record)
}
