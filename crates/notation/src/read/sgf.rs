//! Smart Game Format, from Quarry, Edax, Cassio, OthelloTk and PlayStrategy.

use super::{
    MAX_DEPTH, Span, after,
    dates::tidy_date,
    properties::{Token, Tokens, find_game, is_game_start},
    replay::{Replay, size},
    score::StatedScore,
    words::Written,
};
use crate::{
    Details, GameRecord, GameResult, ReadFault,
    commands::read_time,
    error::excerpt,
    sgf_properties::{GLYPHS, MARKS},
    tidy::{names_anti, tidy},
};
use reversi_rules::{Color, Game, Goal, NodeId, Position, Size, SquareSet, Symmetry, Variant};

pub fn split(text: &str) -> Result<Vec<Span>, ReadFault> {
    let mut games = Vec::new();
    let mut end = 0;
    while let Some(start) = find_game(&text[end..]).map(|at| end + at) {
        end = start + game_length(&text[start..])?;
        games.push(start..end);
    }
    Ok(games)
}

fn game_length(text: &str) -> Result<usize, ReadFault> {
    let (mut depth, mut in_value, mut escaped) = (0, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => {}
            // Inside a value, only a line of its own shows that this is no quotation.
            b'(' if at > 0 && is_game_start(&text[at..]) && (!in_value || text[..at].ends_with('\n')) => return Ok(at),
            b'[' | b']' => in_value = byte == b'[',
            b'(' if !in_value && depth > MAX_DEPTH => return Err(ReadFault::TooDeep),
            b'(' if !in_value => depth += 1,
            b')' if !in_value && depth == 1 => return Ok(at + 1),
            b')' if !in_value => depth -= 1,
            _ => {}
        }
        escaped = in_value && byte == b'\\' && !escaped;
    }
    Ok(text.len())
}

pub fn parse(text: &str, assumed: Variant) -> Result<GameRecord, ReadFault> {
    let Header { start, details, title } = header(text, assumed)?;
    let mut replay = Replay::oriented(start.position, (!start.is_usual).then_some(Symmetry::IDENTITY));
    let mut branches: Vec<NodeId> = Vec::new();
    let (mut main_end, mut was_close) = (None, false);
    for token in Tokens::new(text, true) {
        let token = token?;
        let follows_close = std::mem::replace(&mut was_close, matches!(token, Token::Close));
        match token {
            // Moves that go on after a variation could belong to the main line or to another branch.
            Token::Property(name, value) if follows_close => {
                return Err(ReadFault::Syntax(excerpt(&format!(");{name}[{value}]"))));
            }
            Token::Open => {
                if !branches.is_empty() {
                    replay.open_variation();
                }
                branches.push(replay.game().cursor());
            }
            Token::Close => {
                replay.game().pass_if_forced();
                main_end = main_end.or(Some(replay.game().cursor()));
                replay.close_variation(branches.pop().unwrap_or(Game::ROOT));
            }
            Token::Property(name, value) => match name.as_str() {
                "B" => replay.play_as(Color::Black, &written(value))?,
                "W" => replay.play_as(Color::White, &written(value))?,
                "C" | "GC" => replay.comment(&unescape(value)),
                "BL" => note_clock(&mut replay, Color::Black, value),
                "WL" => note_clock(&mut replay, Color::White, value),
                name if let Some(&(shape, _)) = MARKS.iter().find(|mark| mark.1 == name) => {
                    let squares = rectangle(value.trim(), start.position.size()).unwrap_or(SquareSet::EMPTY);
                    replay.annotate(|it| it.marks.extend(squares.into_iter().map(|square| (square, shape))));
                }
                _ => replay.judge(GLYPHS.iter().find(|it| (it.1, it.2) == (&name, value.trim())).map(|it| it.0)),
            },
        }
    }
    let end = main_end.filter(|_| branches.is_empty()).ok_or(ReadFault::Truncated)?;
    let mut record = replay.finish_at(end, details);
    record.annotations.title = title;
    Ok(record)
}

/// A node may give both sides' time, but only the mover's belongs to its move.
fn note_clock(replay: &mut Replay, color: Color, seconds: &str) {
    let game = replay.game();
    if game.ply_to(game.cursor()).is_some_and(|ply| ply.before.turn() == color) {
        replay.annotate(|annotation| annotation.clock = read_time(seconds));
    }
}

struct Header {
    start: Start,
    details: Details,
    title: String,
}

struct Start {
    position: Position,
    /// Whether the record leaves the four discs unsaid.
    is_usual: bool,
}

/// Reads the properties of the whole game, wherever they stand: Edax has its first move among them.
fn header(text: &str, assumed: Variant) -> Result<Header, ReadFault> {
    let mut details = Details::default();
    let (mut width, mut goal, mut turn, mut stated_result) = (None, None, None, "");
    let (mut is_reversi, mut has_moved) = (false, false);
    let (mut program, mut title) = ("", String::new());
    let mut setup = Vec::new();
    for token in Tokens::new(text, true) {
        let Token::Property(name, value) = token? else { continue };
        has_moved |= name == "B" || name == "W";
        match (name.as_str(), value.trim()) {
            ("AB" | "AW" | "AE", _) if has_moved => return Err(ReadFault::LateSetup),
            ("GM", "2") => is_reversi = true,
            ("GM", "1") => return Err(ReadFault::Go),
            ("GM", "3") => return Err(ReadFault::Chess),
            ("GM", _) => return Err(ReadFault::OtherGame),
            ("SZ", value) => width = Some(value),
            ("RU", rules) if after(rules, "anti").is_some() => goal = Some(Goal::Fewest),
            ("RU", rules) if ["othello", "reversi", "standard"].iter().any(|name| name.eq_ignore_ascii_case(rules)) => {
                goal = Some(Goal::Most)
            }
            ("AP", value) => program = value,
            ("PL", "B" | "b" | "1") | ("B", _) => turn = turn.or(Some(Color::Black)),
            ("PL" | "W", _) => turn = turn.or(Some(Color::White)),
            ("AB", points) => setup.push((Some(Color::Black), points)),
            ("AW", points) => setup.push((Some(Color::White), points)),
            ("AE", points) => setup.push((None, points)),
            ("GN", _) => title = tidy(&unescape(value)),
            ("PB", _) => details.black = tidy(&unescape(value)),
            ("PW", _) => details.white = tidy(&unescape(value)),
            ("EV", _) => details.event = tidy(&unescape(value)),
            ("PC", _) => details.site = tidy(&unescape(value)),
            ("DT", _) => details.date = tidy_date(&unescape(value)),
            ("RE", value) => stated_result = value,
            _ => {}
        }
    }
    if !is_reversi && matches!(width, Some("9" | "13" | "19")) {
        return Err(ReadFault::Go);
    }
    // PlayStrategy names its variant only in the event.
    let goal = goal.or(names_anti(&details.event).then_some(Goal::Fewest)).unwrap_or(assumed.goal());
    // Cassio writes B+ whoever won.
    details.result = result(stated_result, goal).filter(|_| after(program, "cassio").is_none());
    // PlayStrategy names every game after its players. In any other file, someone may have chosen that title.
    let repeats_names = |(one, other)| [[one, other], [other, one]].contains(&details.names());
    if after(program, "playstrategy").is_some() && title.split_once(" vs. ").is_some_and(repeats_names) {
        title.clear();
    }
    let variant = Variant::new(width.map_or(Ok(assumed.size()), size)?, goal);
    Ok(Header { start: start(variant, &setup, turn.unwrap_or(Color::Black))?, details, title })
}

fn start(variant: Variant, setup: &[(Option<Color>, &str)], turn: Color) -> Result<Start, ReadFault> {
    if setup.is_empty() {
        return Ok(Start { position: variant.start().with_turn(turn), is_usual: true });
    }
    let mut discs = [SquareSet::EMPTY; 2];
    for &(color, points) in setup {
        let squares = rectangle(points, variant.size()).ok_or(ReadFault::Start)?;
        discs = Color::ALL.map(|side| {
            if color == Some(side) { discs[side as usize] | squares } else { discs[side as usize] - squares }
        });
    }
    let position = Position::new(variant, discs[0], discs[1], turn).map_err(|_| ReadFault::Start)?;
    Ok(Start { position, is_usual: false })
}

/// One point, or all those between two corners: `aa:cb`.
fn rectangle(points: &str, size: Size) -> Option<SquareSet> {
    if points.is_empty() {
        return Some(SquareSet::EMPTY);
    }
    let (from, to) = points.split_once(':').unwrap_or((points, points));
    let ((left, top), (right, bottom)) =
        (size.coordinates(written(from).on(size)?), size.coordinates(written(to).on(size)?));
    (left..=right).flat_map(|file| (top..=bottom).map(move |rank| size.square(file, rank))).collect()
}

/// A point in two letters, as the standard has it, or as `f5`.
fn written(value: &str) -> Written {
    match *value.trim().to_ascii_lowercase().as_bytes() {
        [] | [b't', b't'] => Written::Pass,
        [file @ b'a'..=b'o', rank @ b'a'..=b'o'] => Written::Square(file - b'a', rank - b'a'),
        _ => Written::parse(value),
    }
}

fn result(value: &str, goal: Goal) -> Option<GameResult> {
    match value.to_ascii_uppercase().as_str() {
        "0" | "DRAW" | "JIGO" | "D" => Some(GameResult::by_margin(0)),
        score => Some(StatedScore::parse(score)?.result(goal)),
    }
}

fn unescape(value: &str) -> String {
    let mut marks = value.chars();
    let mut text = String::new();
    while let Some(mark) = marks.next() {
        // An escaped line break only wraps the file.
        text.extend(if mark == '\\' { marks.next().filter(|&next| next != '\n') } else { Some(mark) });
    }
    text
}
