//! Tells the text formats apart.

use super::{
    MAX_DEPTH, Span, after, board, csv, ggf, json, lines, pgn, properties, scoresheet, sensei, sgf, transcript,
};
use crate::{Format, ReadFault};
use reversi_rules::Variant;

/// The format of a text and where its games lie: at least one.
pub fn split(text: &str, assumed: Variant) -> Result<(Format, Vec<Span>), ReadFault> {
    // A name or a comment can quote another format, so the first signature counts.
    let signatures = [
        (properties::find_game(text), Format::Sgf),
        (pgn::find(text), Format::Pgn),
        (json::find(text), Format::Quest),
        (sensei::find(text), Format::Transcript),
    ];
    let first = signatures.into_iter().filter_map(|(at, format)| Some((at?, format))).min_by_key(|&(at, _)| at);
    let (format, spans) = match first {
        Some((at, Format::Sgf)) if ggf::is_ggf(&text[at..]) => (Format::Ggf, ggf::split(text)),
        Some((_, Format::Sgf)) => (Format::Sgf, sgf::split(text)?),
        Some((_, Format::Pgn)) => (Format::Pgn, pgn::split(text)),
        Some((_, Format::Quest)) => (Format::Quest, json::split(text)?),
        Some(_) => (Format::Transcript, sensei::split(text, assumed)),
        None => split_plain(text, assumed),
    };
    match spans.is_empty() {
        false => Ok((format, spans)),
        true if text.trim().is_empty() => Err(ReadFault::Empty),
        true if is_too_deep(text) => Err(ReadFault::TooDeep),
        true => Err(ReadFault::NoGame),
    }
}

/// Whether this is a picture or the like, whose bytes spell a square here and there by chance. Such a file has
/// control characters in its header or all through it. Text may have a stray one, padding, or a terminal's colours.
pub fn is_binary(text: &str) -> bool {
    const HEADER: usize = 256;
    const STRAYS: usize = 2;
    let is_control = |byte: &u8| matches!(byte, 0x01..=0x08 | 0x0e..=0x1a | 0x1c..=0x1f);
    let bytes = text.trim_end_matches(['\0', '\u{1a}']).bytes();
    bytes.clone().take(HEADER).filter(is_control).count() > STRAYS
        || bytes.filter(is_control).count() > STRAYS.max(text.len() / 100)
        || has_scattered_zeros(text)
}

/// Zeros are dropped from text, which is right if they pad it or are every other character. Anything between is
/// binary, or UTF-16 of another script with no byte order mark, whose names would come out as nonsense.
fn has_scattered_zeros(text: &str) -> bool {
    let mut runs = text.split('\0').filter(|run| !run.is_empty());
    runs.clone().count() > text.len() / 8 + 2 && runs.any(|run| run.chars().nth(1).is_some())
}

/// The formats with no signature.
fn split_plain(text: &str, assumed: Variant) -> (Format, Vec<Span>) {
    let links = links(text);
    if !links.is_empty() {
        return (Format::Link, links);
    }
    if let Some(rows) = csv::Columns::find(text).map(|columns| columns.split(text)).filter(|rows| !rows.is_empty()) {
        return (Format::Csv, rows);
    }
    let sheets = scoresheet::split(text);
    if !sheets.is_empty() && !starts_with_a_game(text, assumed) {
        return (Format::Scoresheet, sheets);
    }
    let boards = board::split(text);
    let Some(first_board) = boards.first() else {
        return (Format::Transcript, sensei::split(text, assumed));
    };
    // A transcript may come with a diagram: below it, or above it with no side to move.
    let is_position = board::parse(&text[first_board.clone()], assumed.goal()).is_ok();
    let prose = if is_position { &text[..first_board.start] } else { text };
    if starts_with_a_game(prose, assumed) {
        (Format::Transcript, sensei::split(text, assumed))
    } else {
        (Format::Board, boards)
    }
}

/// Whether the first transcript in a text is too long to be there by chance.
fn starts_with_a_game(text: &str, assumed: Variant) -> bool {
    let is_game = |span: &Span| {
        transcript::parse(&text[span.clone()], assumed).is_ok_and(|record| record.game.history().count() >= 4)
    };
    transcript::split(text, assumed).first().is_some_and(is_game)
}

/// The words that are links to this page. Other sites' links hold their moves as transcripts do.
fn links(text: &str) -> Vec<Span> {
    let is_link = |word: &&str| {
        let fragment = word.split_once('#').map_or(*word, |(_, fragment)| fragment);
        let is_game = |pair: &str| ["variant=", "start=", "moves="].iter().any(|key| after(pair, key).is_some());
        let parameters = fragment.strip_prefix("/study?").unwrap_or(fragment);
        !parameters.contains("://") && parameters.split('&').any(is_game)
    };
    let find = |(span, line): (Span, &str)| {
        let word = line.split([' ', '\t', '<', '>', '"']).find(is_link)?;
        let start = span.start + text[span].find(word)?;
        Some(start..start + word.len())
    };
    lines(text).filter_map(find).collect()
}

fn is_too_deep(text: &str) -> bool {
    let mut depth = 0_usize;
    text.bytes().any(|byte| {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}
