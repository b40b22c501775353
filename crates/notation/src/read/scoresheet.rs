//! Scoresheets: a grid with the number of each move on its square. Passes are not numbered.

use super::{
    Span, caption, lines,
    replay::Replay,
    words::{Written, narrow},
};
use crate::{Details, GameRecord, ReadFault};
use reversi_rules::{Goal, Size, Variant};

/// More than a row has room for, with its labels and any padding.
const LONGEST_ROW: usize = 200;

struct Sheet {
    span: Span,
    size: Size,
    /// Each number, and its square.
    moves: Vec<(usize, Written)>,
}

pub fn split(text: &str) -> Vec<Span> {
    let mut games = Vec::from_iter(sheets(text).map(|sheet| sheet.span));
    caption::attach(text, &mut games);
    games
}

pub fn parse(text: &str, goal: Goal) -> Result<GameRecord, ReadFault> {
    let Sheet { span, size, mut moves } = sheets(text).next().ok_or(ReadFault::NoGame)?;
    moves.sort_by_key(|&(number, _)| number);
    if let Some((due, &(found, _))) = (1..).zip(&moves).find(|(due, (found, _))| due != found) {
        return Err(if found < due { ReadFault::RepeatedNumber(found) } else { ReadFault::MissingNumber(due) });
    }
    let mut replay = Replay::oriented(Variant::new(size, goal).start(), None);
    moves.iter().try_for_each(|(_, written)| replay.play(written))?;
    let mut record = replay.finish(Details::default());
    caption::apply(lines(&text[..span.start]).chain(lines(&text[span.end..])).map(|(_, line)| line), &mut record);
    Ok(record)
}

fn sheets(text: &str) -> impl Iterator<Item = Sheet> {
    let is_rule = |line: &str| {
        line.contains(['+', '─', '=']) && !line.contains(char::is_alphanumeric) || line.chars().all(|mark| mark == '-')
    };
    // A row is taken untrimmed, since a tab at its start stands for an empty cell.
    let rows =
        Vec::from_iter(lines(text).filter(|(_, line)| !is_rule(line)).map(|(span, _)| (span.clone(), &text[span])));
    let mut at = 0;
    std::iter::from_fn(move || {
        while at < rows.len() {
            let rest = &rows[at..];
            let plain = || [Size::Eight, Size::Six].into_iter().find_map(|size| Sheet::read(rest, size));
            let sheet = Sheet::read_markdown(rest).or_else(plain);
            at += sheet.as_ref().map_or(1, |sheet| rest.partition_point(|(row, _)| row.end <= sheet.span.end));
            if sheet.is_some() {
                return sheet;
            }
        }
        None
    })
}

impl Sheet {
    /// A Markdown table has a rule under its heading, which may be the first rank. Only its place tells that rule from
    /// a rank of empty squares.
    fn read_markdown(rows: &[(Span, &str)]) -> Option<Self> {
        let [heading, (_, rule), body @ ..] = rows else { return None };
        if !rule.contains('|') || !rule.trim().chars().all(|mark| "|-: ".contains(mark)) {
            return None;
        }
        let columns = rule.split('|').filter(|cell| cell.contains('-')).count();
        let size = [Size::Eight, Size::Six].into_iter().find(|size| columns >= size.width().into())?;
        let adjoining = rows[1..].windows(2).take(size.width().into()).take_while(|it| it[0].0.end == it[1].0.start);
        let body = &body[..adjoining.count()];
        let sheet = Self::read(body, size).or_else(|| Self::read(&[&rows[..1], body].concat(), size))?;
        Some(Self { span: heading.0.start..sheet.span.end, ..sheet })
    }

    /// Reads the one that these rows start with. A diagram of discs may be spelled in 0 and 1, so it takes a 2.
    fn read(rows: &[(Span, &str)], size: Size) -> Option<Self> {
        let rows = rows.get(..size.width().into())?;
        let read = |is_labelled| {
            let mut moves = Vec::new();
            for (rank, (_, row)) in (0..).zip(rows) {
                let numbers = (0..).zip(numbers(row, rank, size, is_labelled)?).filter(|&(_, number)| number > 0);
                moves.extend(numbers.map(|(file, number)| (number, Written::Square(file, rank))));
            }
            Some(moves)
        };
        let moves = read(true).or_else(|| read(false))?;
        let span = rows[0].0.start..rows[rows.len() - 1].0.end;
        moves.iter().any(|&(number, _)| matches!(number, 2 | 3)).then_some(Self { span, size, moves })
    }
}

/// The number on each square of a rank, or 0. The centre may have any marks, or none.
fn numbers(row: &str, rank: u8, size: Size, is_labelled: bool) -> Option<Vec<usize>> {
    let width = usize::from(size.width());
    let row = Some(row).filter(|row| row.len() <= LONGEST_ROW)?.trim_end_matches('\n');
    let row: String = row.chars().map(|mark| if mark == '│' { '|' } else { narrow(mark) }).collect();
    let label = (rank + 1).to_string();
    let mut cells = match ['\t', ';', ',', '|'].into_iter().find(|&mark| row.matches(mark).count() >= width - 1) {
        Some(delimiter) => Vec::from_iter(row.split(delimiter).map(|cell| cell.trim().trim_matches('"'))),
        None => Vec::from_iter(row.split([' ', '\t', '|']).filter(|cell| !cell.is_empty())),
    };
    if row.trim_start().starts_with('|') && cells.len() > width && cells[0].is_empty() {
        cells.remove(0);
    }
    if is_labelled && (cells.is_empty() || cells.remove(0).trim_matches('*') != label) {
        return None;
    }
    while cells.len() > width && cells.last().is_some_and(|cell| cell.is_empty() || is_labelled && *cell == label) {
        cells.pop();
    }
    let flank = width / 2 - 1;
    if (flank..=flank + 1).contains(&rank.into()) && (width - 2..=width + 2).contains(&cells.len()) {
        let centre = flank..cells.len() - flank;
        // In a row with too few cells or too many, a number there shows that some other cell is amiss.
        if centre.len() != 2 && cells[centre.clone()].iter().any(|cell| number(cell) > Some(1)) {
            return None;
        }
        cells.splice(centre, [""; 2]);
    }
    (cells.len() == width).then(|| cells.into_iter().map(number).collect())?
}

/// A number may have a disc or brackets around it, and an empty square any sign.
fn number(cell: &str) -> Option<usize> {
    match cell.trim_matches(|mark: char| !mark.is_alphanumeric()) {
        "" => Some(0),
        digits => digits.parse().ok().filter(|&number| number < 100),
    }
}
