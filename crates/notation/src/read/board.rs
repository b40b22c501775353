//! Board strings and OBF: the squares row by row, on one line or as a grid, then the side to move.

use super::{Span, after, lines, replay::Replay, typed_line::TypedLine, words::narrow};
use crate::{Details, GameRecord, ReadFault, error::excerpt};
use reversi_rules::{Color, Goal, Position, Size, SquareSet, Variant};

/// A square's content, or the side to move.
type Mark = Option<Color>;

/// A line with this many marks is a whole board, or was meant to be.
const ONE_LINE: usize = 30;

fn mark(symbol: char) -> Option<Mark> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '0' | '●' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '1' | '○' => Some(Some(Color::White)),
        '-' | '.' | '_' | '·' => Some(None),
        _ => None,
    }
}

/// Every mark of a text, or `None` if it holds anything but marks and blank space.
pub fn marks(text: &str) -> Option<Vec<Mark>> {
    text.chars().filter(|symbol| !symbol.is_whitespace()).map(mark).collect()
}

/// The position with these squares and, last, the side to move.
pub fn position(marks: &[Mark], goal: Goal) -> Result<Position, ReadFault> {
    let size = match marks.len() {
        65 => Size::Eight,
        37 => Size::Six,
        64 | 36 => return Err(ReadFault::NoSideToMove),
        length => return Err(ReadFault::BoardLength(length)),
    };
    let discs = |color| -> SquareSet {
        size.squares().into_iter().zip(marks).filter(|&(_, &mark)| mark == Some(color)).map(|(at, _)| at).collect()
    };
    let turn = marks[marks.len() - 1].ok_or(ReadFault::NoSideToMove)?;
    Position::new(Variant::new(size, goal), discs(Color::Black), discs(Color::White), turn)
        .map_err(|_| ReadFault::Start)
}

/// The marks of one line, and the text after them.
#[derive(Default)]
struct Row {
    marks: Vec<Mark>,
    tail: String,
    /// The side to move, where a remark beside a diagram gives it.
    side: Option<Color>,
}

impl Row {
    /// Reads a line that follows `before` marks of the same board.
    fn read(line: &str, before: usize) -> Self {
        let line: String = line.chars().map(narrow).take_while(|&symbol| symbol != '%').collect();
        let (head, tail) = line.split_once(';').unwrap_or((&line, ""));
        let head = unbracketed(head);
        let mut row = Self::default();
        let mut words: Vec<&str> =
            head.split([' ', '\t', '|', '"', ',', ']']).filter(|word| !word.is_empty()).take(200).collect();
        if let Some(board) = words.iter().position(|word| is_long_board(word)) {
            // Whatever comes before is a label.
            words.drain(..board);
        } else if let Some(length) = labelled_rank_length(&words) {
            row.side = side_announced(&words.split_off(length).join(" "));
            words.retain(|word| word.parse::<u8>().is_err());
        }
        let mut taken = 0;
        for word in &words {
            let count = if row.marks.len() < ONE_LINE { before + row.marks.len() } else { row.marks.len() };
            let found = match count {
                // A remark may follow, unless the squares come one by one and so may be too many.
                65 if row.marks.last() != Some(&None) && taken < ONE_LINE => None,
                36 | 64 => marks(word).or_else(|| side_named(&words[taken..]).map(|side| vec![Some(side)])),
                _ => marks(word),
            };
            let Some(found) = found else { break };
            row.marks.extend(found);
            taken += 1;
        }
        row.tail = format!("{};{tail}", words[taken..].join(" "));
        row
    }

    /// How many squares its diagram has, if this row gives the side to move.
    fn announced(&self) -> Option<usize> {
        self.side.map(|_| self.marks.len().pow(2))
    }
}

/// What follows the size in GGS's `[8 … *]`.
fn unbracketed(line: &str) -> &str {
    let inside = line.split_once('[').map(|(_, inside)| inside.trim_start());
    let squares = inside.and_then(|inside| inside.strip_prefix(['6', '8'])).map(str::trim_start);
    squares.filter(|squares| squares.chars().take(6).filter_map(mark).count() > 2).unwrap_or(line)
}

/// A word that is mostly marks: a board on one line, perhaps with a slip in it.
fn is_long_board(word: &str) -> bool {
    let marks = word.chars().filter(|&symbol| mark(symbol).is_some()).count();
    marks >= ONE_LINE && marks + 2 >= word.chars().count()
}

/// How many of the words are a rank of a diagram. After its closing label, Edax adds remarks.
fn labelled_rank_length(words: &[&str]) -> Option<usize> {
    let closed = words.iter().skip(1).position(|word| *word == words[0]).map(|at| at + 2);
    closed.into_iter().chain([words.len()]).find(|&length| is_labelled_rank(&words[..length]))
}

/// As in `4 - - - O * - - - 4`.
fn is_labelled_rank(words: &[&str]) -> bool {
    let [rank, cells @ ..] = words else { return false };
    let cells = cells.strip_suffix(&[*rank]).unwrap_or(cells).concat();
    matches!(rank.as_bytes(), [b'1'..=b'8']) && matches!(cells.chars().count(), 6 | 8) && !cells.contains(['0', '1'])
}

/// The side in words such as "Black to move" or "Turn: white".
fn side_named(words: &[&str]) -> Option<Color> {
    let named = |word: &&str| {
        let word = word.trim_start_matches('(');
        let ends_word = |rest: &str| !rest.trim_start_matches(['s', 'S']).starts_with(char::is_alphabetic);
        Color::ALL.into_iter().find(|color| after(word, &color.to_string()).is_some_and(ends_word))
    };
    words.iter().find_map(named)
}

/// The side in words above or beside a board: "Black to play", "O to move" or "White's turn".
fn side_announced(line: &str) -> Option<Color> {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split(' ').collect();
    let side = (0..words.len()).find_map(|at| match words[at..] {
        [side, "to", verb, ..] if verb.starts_with("move") || verb.starts_with("play") => Some(side),
        [side, "turn", ..] if side.ends_with("'s") => Some(side),
        _ => None,
    })?;
    let color = match side {
        "x" | "*" => Some(Color::Black),
        "o" => Some(Color::White),
        name => side_named(&[name]),
    };
    color.filter(|_| !words.iter().any(|word| is_long_board(word)))
}

/// Whether the first line only looks like an empty row, since a whole grid follows it.
fn is_rule(lines: &[(Span, &str)]) -> bool {
    let [(_, first), below @ ..] = lines else { return false };
    let length = |(_, line): &(Span, &str)| Row::read(line, 0).marks.len();
    let is_grid = |width: usize| {
        let Some([rows @ .., last]) = below.get(..width) else { return false };
        rows.iter().all(|row| length(row) == width) && (width..=width + 1).contains(&length(last))
    };
    first.bytes().all(|mark| mark == b'-') && (is_grid(8) || is_grid(6))
}

/// A board while its lines are gathered.
struct Block {
    span: Span,
    marks: Vec<Mark>,
    /// How many squares it should have, if words above or beside it gave the side to move.
    announced: Option<usize>,
}

impl Block {
    fn is_complete(&self) -> bool {
        matches!(self.marks.len(), 37 | 65..) || self.announced == Some(self.marks.len())
    }

    /// Rules and rows of stars are marks too, but of one kind, as is a board that one side has filled.
    fn is_board(&self, text: &str) -> bool {
        let is_mixed = self.marks.iter().any(|mark| *mark != self.marks[0]);
        let top = text[self.span.clone()].lines().next().unwrap_or_default().trim();
        let is_stars = top.len() == self.marks.len() && top.bytes().all(|byte| byte == b'*');
        let is_filled = matches!(self.marks.len(), 37 | 65) || self.announced == Some(self.marks.len());
        self.marks.len() >= ONE_LINE && (is_mixed || is_filled && self.marks[0].is_some() && !is_stars)
    }
}

pub fn split(text: &str) -> Vec<Span> {
    let mut boards = Vec::new();
    let mut open: Option<Block> = None;
    let mut heading = None;
    let lines: Vec<_> =
        lines(text).filter(|(_, line)| !line.starts_with(['%', '#']) && !line.starts_with("+-")).collect();
    for (index, (span, line)) in lines.iter().cloned().enumerate() {
        let gathering = open.as_ref().filter(|block| !block.is_complete()).map(|block| block.marks.len());
        let row = Row::read(line, gathering.unwrap_or(0));
        let count = row.marks.len();
        let is_second_half = gathering == Some(32) && matches!(count, 32 | 33);
        let is_file_names = after(&line.replace(' ', ""), "abcdef").is_some();
        match &mut open {
            Some(block) if gathering.is_some() && count > 0 && (count < ONE_LINE || is_second_half) => {
                block.announced = block.announced.or(row.announced());
                block.marks.extend(row.marks);
                block.span.end = span.end;
            }
            Some(block) if is_file_names || block.is_complete() && count < 6 && is_sequel(line) => {
                block.span.end = span.end
            }
            _ => {
                boards.extend(open.take().filter(|block| block.is_board(text)).map(|block| block.span));
                if matches!(count, 6 | 8 | 16 | ONE_LINE..) && !is_rule(&lines[index..]) {
                    let start = heading.take().filter(|_| matches!(count, 6 | 8 | 36 | 64));
                    let announced = start.map(|_| if count.is_multiple_of(6) { 36 } else { 64 });
                    let announced = announced.or(row.announced());
                    open = Some(Block { span: start.unwrap_or(span.start)..span.end, marks: row.marks, announced });
                } else if line.split([' ', ';']).any(|word| is_long_board(word) && marks(word).is_none()) {
                    boards.push(span);
                } else if count == 0 && !is_file_names {
                    heading = side_announced(line).map(|_| span.start);
                }
            }
        }
    }
    boards.extend(open.filter(|block| block.is_board(text)).map(|block| block.span));
    boards
}

/// Whether text after a board is moves played from it.
fn is_sequel(text: &str) -> bool {
    let typed = TypedLine::read(text);
    // OBF's "A2:+38" is a move that could be played, with its score.
    let is_scored = text.split_once(':').is_some_and(|(before, _)| TypedLine::read(before).squares() > 0);
    !typed.moves.is_empty() && !typed.has_prose && !is_scored
}

pub fn parse(text: &str, goal: Goal) -> Result<GameRecord, ReadFault> {
    let mut all = Vec::new();
    let mut tails = Vec::new();
    let mut lines = lines(text).map(|(_, line)| line).filter(|line| !line.starts_with(['%', '#'])).peekable();
    let announced = lines
        .next_if(|line| Row::read(line, 0).marks.is_empty() && side_announced(line).is_some())
        .and_then(side_announced);
    let is_frame = |line: &&str| announced.is_some() && (Row::read(line, 0).marks.is_empty() || line.starts_with("+-"));
    let mut beside = None;
    for line in lines.skip_while(is_frame) {
        if matches!(all.len(), 37 | 65..) {
            tails.push(line.to_string());
            continue;
        }
        let row = Row::read(line, all.len());
        if all.is_empty() && row.marks.is_empty() {
            let slip = row.tail.find(|symbol| mark(symbol).is_none()).unwrap_or(0);
            return Err(ReadFault::Syntax(excerpt(&row.tail[slip..])));
        }
        beside = beside.or(row.announced().zip(row.side));
        all.extend(row.marks);
        all.extend(beside.filter(|&(squares, _)| squares == all.len()).map(|(_, side)| Some(side)));
        tails = vec![row.tail];
    }
    all.extend(announced.filter(|_| matches!(all.len(), 36 | 64)).map(Some));
    let mut replay = Replay::new(position(&all, goal)?);
    for entry in tails.iter().flat_map(|tail| tail.split(';')).map(str::trim).filter(|entry| is_sequel(entry)) {
        TypedLine::read(entry).moves.iter().try_for_each(|written| replay.play(written))?;
    }
    Ok(replay.finish(Details::default()))
}
