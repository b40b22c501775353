//! Portable Game Notation, from PlayOK, FlyOrDie, Othello Quest, Edax and XBoard.

use super::{
    MAX_DEPTH, Span, after,
    dates::tidy_date,
    lines,
    pgn_tokens::{Token, Tokens, tag_start},
    replay::{Replay, size},
    score::StatedScore,
    typed_line::TypedLine,
    words::{Written, glued_moves, narrow},
};
use crate::{
    Details, GameRecord, GameResult, Glyph, ReadFault, pgn_escapes,
    tidy::{names_anti, tidy},
};
use reversi_rules::{Color, Ending, Goal, Outcome, Position, SquareSet, Symmetry, Variant};
use std::{cmp::max_by_key, collections::BTreeSet};

/// An XOT game starts with this many moves from a list of balanced openings.
const XOT_MOVES: usize = 8;

/// Where the first tag is.
pub fn find(text: &str) -> Option<usize> {
    lines(text).find(|(_, line)| tag_start(line).is_some()).map(|(span, _)| span.start)
}

/// Games part at lines, so that an unclosed comment cannot swallow the rest of the file.
pub fn split(text: &str) -> Vec<Span> {
    let mut games: Vec<Span> = Vec::new();
    let mut tags = BTreeSet::new();
    let (mut in_moves, mut has_ended) = (true, false);
    for (span, line) in lines(text) {
        let tag = tag_start(line).map(|(name, _)| name);
        let opens = match tag {
            // Edax writes two dates for one game.
            Some(name) => in_moves || tags.contains(name) && !name.eq_ignore_ascii_case("date"),
            None => has_ended && line.starts_with("1."),
        };
        if opens {
            tags.clear();
            games.push(span.clone());
        }
        tags.extend(tag);
        in_moves = tag.is_none() && (in_moves || !line.starts_with(['[', '%', ';']));
        has_ended = !games.is_empty() && line.rsplit(' ').next().is_some_and(is_result);
        if let Some(game) = games.last_mut().filter(|_| !is_title(line)) {
            game.end = span.end;
        }
    }
    games
}

/// A line of prose or a rule. It is left out of a game that it follows, which may have no result to end it.
fn is_title(line: &str) -> bool {
    let first = line.split([' ', '\t', '.']).next().unwrap_or_default();
    let is_word = first.len() > 1 && first.starts_with(char::is_alphabetic);
    let is_prose = is_word && matches!(moves(first)[..], [Written::Junk(_)] | [Written::Pass, Written::Junk(_)]);
    let is_rule = line.len() > 2 && line.chars().all(|mark| "-=*_~".contains(mark));
    let closes_something = line.contains(['}', ']']) || line.contains(')') && !line.contains('(');
    is_rule || is_prose && !closes_something && TypedLine::read(line).squares() < 2
}

/// What the tags say, and what the spelling of the moves gives away.
#[derive(Default)]
struct Header {
    details: Details,
    fen: Option<String>,
    variant: String,
    result: String,
    termination: String,
    given: Option<usize>,
    title: String,
    has_escapes: bool,
    /// Chess, XBoard and FlyOrDie name White first.
    is_white_first: bool,
    is_xboard: bool,
    first_moves: Vec<Written>,
}

pub fn parse(text: &str, assumed: Variant) -> Result<GameRecord, ReadFault> {
    let header = Header::read(text)?;
    let stated = header.variant.parse().ok();
    let is_anti = after(&header.variant, "anti").is_some() || names_anti(&header.details.event);
    let variant = stated.unwrap_or(Variant::new(assumed.size(), if is_anti { Goal::Fewest } else { assumed.goal() }));
    let start = header.fen.as_deref().map(|fen| position(fen, variant.goal())).transpose()?;
    let from = |start, orientation| play(text, Replay::oriented(start, orientation), header.has_escapes);
    let replay = match (start, header.is_xboard) {
        (None, false) => from(variant.start(), None),
        (Some(start), false) => from(start, Some(Symmetry::IDENTITY)),
        (None, true) => from(variant.start(), Some(Symmetry::MIRROR_RANKS)),
        (Some(start), true) => {
            // XBoard draws its FEN upside down like its moves, and calls the first player White.
            let upright = start.transformed(Symmetry::MIRROR_RANKS);
            let usual = start.variant().start();
            let upright = if upright.board() == usual.board() { usual } else { upright };
            let mirrored = Some(Symmetry::MIRROR_RANKS);
            from(upright, mirrored).or_else(|cause| from(start, mirrored).map_err(|_| cause))
        }
    };
    let replay = replay.map_err(|cause| if header.opens_like_chess(&cause) { ReadFault::Chess } else { cause })?;
    let result = header.result(variant.goal());
    let given = header.given.or(after(header.variant.trim(), "xot").map(|_| XOT_MOVES));
    let mut record = replay.finish(Details { result, ..header.details });
    record.game.mark_given(given.unwrap_or(0));
    record.annotations.title = header.title;
    Ok(record)
}

impl Header {
    fn read(text: &str) -> Result<Self, ReadFault> {
        let mut header = Self::default();
        let (mut has_black, mut has_ended) = (false, false);
        for token in Tokens(text) {
            match token {
                Ok(Token::Tag(name, value)) => {
                    header.is_white_first |= name == "white" && !has_black;
                    has_black |= name == "black";
                    header.take_tag(&name, value);
                }
                Ok(Token::Word(word)) if is_result(word) => {
                    has_ended = true;
                    if header.result.is_empty() {
                        header.result = word.into();
                    }
                }
                Ok(Token::Word(word)) if !has_ended && is_chess_move(word) => return Err(ReadFault::Chess),
                Ok(Token::Word(word)) if header.first_moves.len() < 2 => {
                    header.is_xboard |= after(word, "P@").is_some();
                    header.first_moves.extend(moves(word));
                }
                _ => {}
            }
        }
        Ok(header)
    }

    fn take_tag(&mut self, name: &str, value: String) {
        match name {
            "black" => self.details.black = tidy(&value),
            "white" => self.details.white = tidy(&value),
            "event" => self.details.event = tidy(&value),
            "site" => self.details.site = tidy(&value),
            // Of two dates, the fuller one counts.
            "date" | "utcdate" => {
                self.details.date = max_by_key(tidy_date(&value), self.details.date.clone(), String::len)
            }
            "result" => self.result = value,
            "termination" => self.termination = value.to_lowercase(),
            "variant" => self.variant = value,
            "givenmoves" => self.given = value.trim().parse().ok(),
            "fen" => self.fen = Some(value).filter(|fen| !fen.trim().is_empty()),
            "studyname" => self.title = tidy(&value),
            _ => self.has_escapes |= name.eq_ignore_ascii_case(pgn_escapes::TAG.0) && value == pgn_escapes::TAG.1,
        }
    }

    /// `1-0` is a win for Black, except from XBoard, which keeps the custom of chess.
    fn result(&self, goal: Goal) -> Option<GameResult> {
        let result = match StatedScore::parse(&self.result)? {
            score @ StatedScore::Point(_) if self.is_xboard && self.is_white_first => score.reversed().result(goal),
            score => score.result(goal),
        };
        let says = |words: &[&str]| self.termination.split(' ').any(|word| words.contains(&word));
        Some(match result.outcome() {
            Outcome::Win(winner) if says(&["time", "timeout"]) => Ending::Time(!winner).into(),
            Outcome::Win(winner) if says(&["resignation", "resigned", "abandoned"]) => {
                Ending::Resignation(!winner).into()
            }
            _ => result,
        })
    }

    /// Pawn moves are spelled like squares: White's to rank 3 or 4, then Black's to rank 6 or 5.
    fn opens_like_chess(&self, cause: &ReadFault) -> bool {
        let pawns = matches!(
            self.first_moves[..],
            [Written::Square(_, 2 | 3)] | [Written::Square(_, 2 | 3), Written::Square(_, 4 | 5), ..]
        );
        pawns && self.is_white_first && self.fen.is_none() && matches!(cause, ReadFault::Move { number: ..=3, .. })
    }
}

fn play(text: &str, mut replay: Replay, has_escapes: bool) -> Result<Replay, ReadFault> {
    let mut branches = Vec::new();
    // Words that are no moves are a footer, unless they are numbered or moves follow them.
    let (mut stray, mut is_numbered) = (None, false);
    for token in Tokens(text) {
        match token? {
            Token::Tag(..) => {}
            Token::Comment(comment) if has_escapes => replay.comment(&pgn_escapes::unescape(comment)),
            Token::Comment(comment) => replay.comment(comment),
            Token::Open if branches.len() == MAX_DEPTH => return Err(ReadFault::TooDeep),
            Token::Open => {
                branches.push(replay.game().cursor());
                replay.game().back();
                replay.open_variation();
            }
            Token::Close => replay.close_variation(branches.pop().ok_or(ReadFault::Syntax(")".into()))?),
            Token::Word(word) if is_result(word) && branches.is_empty() && stray.is_none() => break,
            Token::Word(word) => match &moves(word)[..] {
                [Written::Junk(_)] | [Written::Pass, Written::Junk(_)]
                    if stray.is_some() || word.len() > 3 && !is_numbered =>
                {
                    stray = stray.or(Some(Written::parse(word)));
                }
                [] => {
                    is_numbered = stray.is_none() && word.parse::<u8>().is_ok();
                    replay.judge(glyph(word));
                }
                moves => {
                    is_numbered = false;
                    stray.iter().chain(moves).try_for_each(|written| replay.play(written))?;
                    replay.judge(glyph(word));
                }
            },
        }
    }
    if branches.is_empty() { Ok(replay) } else { Err(ReadFault::Truncated) }
}

/// The moves in a word: none in a move number or a mark such as `$2`.
fn moves(word: &str) -> Vec<Written> {
    let word: String = word.chars().map(narrow).collect();
    if word.starts_with('$') || is_result(&word) {
        return Vec::new();
    }
    let word = word.trim_start_matches(|mark: char| mark.is_ascii_digit()).trim_end_matches(['!', '?']);
    match after(word, "P@").unwrap_or(word) {
        "-" | "—" => vec![Written::Pass],
        word => glued_moves(word),
    }
}

/// The sign that a word ends in, as `f5?` does, or that it stands for, as `$2` does.
fn glyph(word: &str) -> Option<Glyph> {
    let sign = &word[word.trim_end_matches(['!', '?']).len()..];
    match word.strip_prefix('$') {
        Some(number) => Glyph::numbered(number.parse().ok()?),
        None => Glyph::ALL.iter().copied().find(|glyph| glyph.sign() == sign),
    }
}

fn is_result(word: &str) -> bool {
    let is_score = |side: &str| side == "1/2" || side == "½" || side.parse::<u8>().is_ok();
    word == "*" || word.split_once(['-', ':', '–']).is_some_and(|(first, second)| is_score(first) && is_score(second))
}

fn is_chess_move(word: &str) -> bool {
    match word.trim_end_matches(['+', '#', '!', '?']).as_bytes() {
        b"O-O" | b"O-O-O" | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8'] => true,
        [b'N' | b'B' | b'R' | b'Q' | b'K', from @ .., b'a'..=b'h', b'1'..=b'8'] => {
            matches!(from, [] | [b'a'..=b'h' | b'x'])
        }
        _ => false,
    }
}

/// Reads a FEN: the last rank first, `p` for Black and `P` for White.
fn position(fen: &str, goal: Goal) -> Result<Position, ReadFault> {
    let mut fields = fen.split_whitespace();
    let ranks = fields.next().unwrap_or_default();
    if ranks.contains(['k', 'K']) {
        return Err(ReadFault::Chess);
    }
    let size = size(&ranks.split('/').count().to_string())?;
    let mut discs = [SquareSet::EMPTY; 2];
    for (rank, marks) in (0..).zip(ranks.rsplit('/')) {
        let mut file = 0_u8;
        for mark in marks.bytes() {
            match mark {
                b'p' | b'P' => {
                    discs[usize::from(mark == b'P')] |= size.square(file, rank).ok_or(ReadFault::Start)?.to_set()
                }
                b'1'..=b'8' => file = file.saturating_add(mark - b'1'),
                _ => return Err(ReadFault::Start),
            }
            file = file.saturating_add(1);
        }
        if file != size.width() {
            return Err(ReadFault::Start);
        }
    }
    let turn = match fields.next() {
        Some("b" | "B") => Color::Black,
        Some("w" | "W") => Color::White,
        _ => return Err(ReadFault::NoSideToMove),
    };
    Position::new(Variant::new(size, goal), discs[0], discs[1], turn).map_err(|_| ReadFault::Start)
}
