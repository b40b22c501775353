//! Finds the moves in a line that a person typed, among move numbers, names, results and remarks.
//!
//! Words are judged whole, so "round 3" never becomes d3, and a square among other words ("Table A1") is prose.

use super::words::{TOO_MANY_MOVES, Written, glued_moves, is_wide, narrow};

/// The moves of one line.
#[derive(Debug, Default)]
pub struct TypedLine {
    pub moves: Vec<Written>,
    /// A square or two after the last remark. They may be moves, or part of the remark.
    pub afterthought: Vec<Written>,
    /// The number before the first move, if there is one.
    pub number: Option<usize>,
    /// Whether there are words besides moves and their labels.
    pub has_prose: bool,
    /// Whether it is a row whose second cell is a number, as in a list of openings.
    pub is_weighted: bool,
}

/// Words that label a move without interrupting the list.
const LABELS: [&str; 17] = [
    "black", "white", "w", "x", "o", "move", "moves", "sequence", "plays", "played", "then", "and", "p", "noir",
    "blanc", "coup", "joue",
];
/// The same in Japanese, which has no spaces: black, white, move, turn, first, second, number and pass.
const JAPANESE_LABELS: &str = "黒白手目番先後第パス";

enum Word {
    Moves(Vec<Written>),
    Number(Option<usize>),
    Label,
    Prose,
}

/// Moves with no prose between them.
#[derive(Default)]
struct Run {
    moves: Vec<Written>,
    number: Option<usize>,
    follows_prose: bool,
    /// A word too short to be prose. If the moves go on after it, it was a slip of the finger.
    slip: Option<String>,
}

impl TypedLine {
    pub fn read(line: &str) -> Self {
        let text: String = line.chars().map(narrow).collect();
        let weight = text.split([',', ';', '\t']).nth(1).map(|cell| cell.trim_matches([' ', '"', '%']));
        let mut line = Self { is_weighted: weight.is_some_and(|cell| cell.parse::<f64>().is_ok()), ..Self::default() };
        if is_comment(&text) {
            return line;
        }
        let mut run = Run::default();
        let mut rest = text.as_str();
        while line.moves.len() + run.moves.len() < TOO_MANY_MOVES
            && let Some(word) = next_word(&mut rest, !run.moves.is_empty())
        {
            match classify(word, rest) {
                Word::Moves(moves) => run.moves.extend(run.slip.take().map(Written::Junk).into_iter().chain(moves)),
                Word::Number(number) if run.moves.is_empty() => run.number = run.number.or(number),
                Word::Number(_) | Word::Label => {}
                Word::Prose
                    if word.len() <= 3 && word.starts_with(is_latin) && run.slip.is_none() && run.squares() > 1 =>
                {
                    run.slip = Some(word.into());
                }
                Word::Prose => {
                    line.has_prose = true;
                    line.end_run(std::mem::replace(&mut run, Run { follows_prose: true, ..Run::default() }), true);
                }
            }
        }
        match run.slip.take() {
            Some(slip) if is_broken_square(&slip) => run.moves.push(Written::Junk(slip)),
            slip => line.has_prose |= slip.is_some(),
        }
        line.end_run(run, false);
        line
    }

    fn end_run(&mut self, mut run: Run, before_prose: bool) {
        if before_prose && run.moves.last() == Some(&Written::Pass) {
            // As in "f5 d6 -- a quiet start". A real pass is implied anyway.
            run.moves.pop();
        }
        if run.follows_prose {
            let dashes = run.moves.iter().take_while(|&written| *written == Written::Pass).count();
            run.moves.drain(..dashes);
        }
        let least = if !run.follows_prose {
            0
        } else if self.moves.is_empty() {
            2
        } else {
            3
        };
        if run.moves.len() >= least {
            if self.moves.is_empty() {
                self.number = run.number.filter(|_| !run.follows_prose);
            }
            // A pair with moves on both sides is two of them.
            let between = std::mem::take(&mut self.afterthought);
            self.moves.extend(Some(between).filter(|between| between.len() == 2).into_iter().flatten());
            self.moves.append(&mut run.moves);
        } else if !self.moves.is_empty() && !run.moves.is_empty() {
            self.afterthought = run.moves;
        }
    }

    pub fn squares(&self) -> usize {
        count_squares(&self.moves)
    }
}

impl Run {
    fn squares(&self) -> usize {
        count_squares(&self.moves)
    }
}

fn count_squares(moves: &[Written]) -> usize {
    moves.iter().filter(|written| written.is_square()).count()
}

fn is_comment(line: &str) -> bool {
    ["#", "%", "//"].iter().any(|mark| line.starts_with(mark)) && !matches!(line.as_bytes(), [b'#', b'0'..=b'9', ..])
}

fn is_latin(mark: char) -> bool {
    mark.is_alphanumeric() && mark < '\u{2000}'
}

fn is_japanese(mark: char) -> bool {
    mark.is_alphabetic() && is_wide(mark)
}

/// "g" or "g0", but not the "B" of "B+12", which is a label.
fn is_broken_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', digits @ ..] if digits.iter().all(u8::is_ascii_digit))
}

/// The next run of letters and digits in one script, or a `--`. After a move, brackets hold remarks and are skipped.
fn next_word<'a>(rest: &mut &'a str, after_move: bool) -> Option<&'a str> {
    loop {
        let first = rest.chars().next()?;
        let run_of = |belongs: &dyn Fn(char) -> bool| rest.find(|mark| !belongs(mark)).unwrap_or(rest.len());
        let through = |close: char| rest.find(close).map_or(rest.len(), |at| at + 1);
        let length = match first {
            '(' if after_move => through(')'),
            '{' if after_move => through('}'),
            '#' | '%' if after_move && is_comment(rest) => rest.len(),
            '-' => run_of(&|mark| mark == '-'),
            _ if is_latin(first) => run_of(&is_latin),
            _ if is_japanese(first) => run_of(&is_japanese),
            _ => first.len_utf8(),
        };
        let (word, next) = rest.split_at(length);
        *rest = next;
        if is_latin(first) || is_japanese(first) || word == "--" {
            return Some(word);
        }
    }
}

fn classify(word: &str, rest: &str) -> Word {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let is_black = word.eq_ignore_ascii_case("b") && !rest.trim().is_empty();
    let is_japanese_label = word.chars().all(|mark| JAPANESE_LABELS.contains(mark));
    if is_black || is_japanese_label || LABELS.iter().any(|label| label.eq_ignore_ascii_case(word)) {
        return Word::Label;
    }
    let bare = word.trim_start_matches(is_digit);
    if bare.is_empty() {
        return Word::Number(word.parse().ok());
    }
    // A number may cling to a move or a pair. Before more, it is a mistyped square.
    let bare = if bare.len() <= 4 { bare } else { word };
    // In "1.f5d62.c3" the next move's number clings to the last square.
    let digits = bare.len() - bare.trim_end_matches(is_digit).len();
    let clings = digits > 1 && rest.starts_with(['.', ')', ':']);
    let moves = glued_moves(if clings { &bare[..bare.len() - digits + 1] } else { bare });
    let is_whole = !matches!(moves.last(), Some(Written::Junk(_)));
    // A long transcript with a slip in it is still a transcript, and must not be passed over as a name.
    let pairs = bare.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']));
    let pairs = pairs.count();
    let is_damaged = pairs >= 2 && pairs * 5 >= bare.len() * 2;
    if is_whole || is_damaged { Word::Moves(moves) } else { Word::Prose }
}
