//! Tables with a column of transcripts, such as the eOthello dataset's `id,winner,moves`.

use super::{Span, dates::tidy_date, lines, score::StatedScore, transcript, typed_line::TypedLine};
use crate::{Details, GameRecord, GameResult, ReadFault, tidy::tidy};
use reversi_rules::{Color, Variant};

/// What a table's heading says.
#[derive(Clone, Debug)]
pub struct Columns {
    delimiter: char,
    names: Vec<String>,
    moves: usize,
    /// Where the rows start in the text.
    body: usize,
}

impl Columns {
    /// Finds the heading, which may have a title above it.
    pub fn find(text: &str) -> Option<Self> {
        let heading = |span: &Span, line: &str, delimiter| {
            let name = |field: &str| field.to_lowercase().replace([' ', '-'], "_");
            let names: Vec<_> = fields(line, delimiter).take(100).map(name).collect();
            let moves = names.iter().position(|name| ["moves", "game_moves", "transcript"].contains(&name.as_str()))?;
            let is_heading = names.len() > 1 && TypedLine::read(line).moves.is_empty();
            is_heading.then_some(Self { delimiter, names, moves, body: span.end })
        };
        let mut top = lines(text).take(10);
        top.find_map(|(span, line)| [',', ';', '\t', '|'].into_iter().find_map(|mark| heading(&span, line, mark)))
    }

    /// The rows that have moves.
    pub fn split(&self, text: &str) -> Vec<Span> {
        let mut rows: Vec<Span> = Vec::new();
        // The row with a cell that runs on to another line. If that is never closed, each line stays a row.
        let mut open_row = None;
        for (span, line) in lines(&text[self.body..]) {
            let mut row = self.body + span.start..self.body + span.end;
            if line.matches('"').count() % 2 == 1 {
                match open_row.take() {
                    Some(first) => row.start = rows.split_off(first)[0].start,
                    None => open_row = self.ends_in_quoted_cell(line).then_some(rows.len()),
                }
            }
            rows.push(row);
        }
        rows.retain(|row| !self.moves_of(&text[row.clone()]).moves.is_empty());
        rows
    }

    fn ends_in_quoted_cell(&self, line: &str) -> bool {
        raw_fields(line, self.delimiter).last().is_some_and(|cell| cell.trim_start().starts_with('"'))
    }

    fn moves_of(&self, row: &str) -> TypedLine {
        let field = fields(row, self.delimiter).nth(self.moves).filter(|_| !row.starts_with('#'));
        TypedLine::read(field.unwrap_or_default())
    }

    pub fn parse(&self, row: &str, variant: Variant) -> Result<GameRecord, ReadFault> {
        let field = |wanted: &[&str]| {
            let mut named = self.names.iter().zip(fields(row, self.delimiter));
            named.find(|(name, _)| wanted.contains(&name.as_str())).map_or("", |(_, field)| field)
        };
        let details = Details {
            black: tidy(field(&["black", "black_player", "black_name"])),
            white: tidy(field(&["white", "white_player", "white_name"])),
            event: tidy(field(&["event", "tournament"])),
            date: tidy_date(field(&["date", "year"])),
            ..Details::default()
        };
        let count = |side: &str| field(&[&format!("{side}_score"), &format!("{side}_discs")]).parse().ok();
        let result = GameResult::by_score(count("black"), count("white"), variant)
            .or_else(|| StatedScore::parse(field(&["result", "score"]))?.final_result(variant))
            .or_else(|| self.winner(field(&["winner", "result"]), &details));
        let details = Details { result, ..details };
        Ok(transcript::replay(&self.moves_of(row).moves, variant)?.finish(details))
    }

    /// By colour or by name. Tables disagree on numbers, so only eOthello's are read.
    fn winner(&self, cell: &str, details: &Details) -> Option<GameResult> {
        let is_eothello = self.names.iter().any(|name| name.starts_with("eothello"));
        match (cell.to_lowercase().as_str(), is_eothello) {
            ("", _) => None,
            ("black", _) | ("1", true) => Some(GameResult::won_by(Color::Black)),
            ("white", _) | ("-1", true) => Some(GameResult::won_by(Color::White)),
            ("draw" | "tie", _) | ("0", true) => Some(GameResult::by_margin(0)),
            _ => Color::ALL.into_iter().find(|&color| details.name(color) == cell).map(GameResult::won_by),
        }
    }
}

/// A row's fields, without their quotes.
fn fields(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    raw_fields(row, delimiter).map(|field| field.trim().trim_matches('"').trim())
}

fn raw_fields(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let ends_field = move |mark| {
        quoted ^= mark == '"';
        mark == delimiter && !quoted
    };
    row.split(ends_field)
}
