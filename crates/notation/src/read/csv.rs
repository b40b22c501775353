//! Tables with a column of transcripts, such as the eOthello dataset's `id,winner,moves`.

use super::{Span, lines, transcript, typed_line::TypedLine};
use crate::{
    Details, GameRecord, ReadFault,
    tidy::{tidy, tidy_date},
};
use reversi_rules::Variant;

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
        Ok(transcript::replay(&self.moves_of(row).moves, variant)?.finish(details))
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
