use super::Tree;
use crate::{Ending, GameResult, Record, Winner, details::tidy, sgf_glyphs::GLYPHS};
use reversi_rules::{Color, Game, Goal, NodeId, Ply, Size, Square};

/// How a square is spelled.
type Point = fn(Square, Size) -> String;

pub fn write(record: &Record, point: Point) -> String {
    let (tree, start, details) = (Tree::new(record), record.game.start(), &record.details);
    let size = start.size();
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]SZ[{}]", size.width());
    let rules = if start.variant().goal() == Goal::Fewest { "Anti-Reversi" } else { "" };
    let result = tree.result().map(result).unwrap_or_default();
    let values = [rules, &details.event, &details.site, &details.date, &details.black, &details.white, &result];
    for (name, value) in
        ["RU", "EV", "PC", "DT", "PB", "PW", "RE"].into_iter().zip(values).chain([("GN", record.game.title())])
    {
        if !value.is_empty() {
            text += &property(name, &tidy(value));
        }
    }
    for color in Color::ALL {
        let points: Vec<String> = start.discs(color).into_iter().map(|square| point(square, size)).collect();
        text += &format!("A{}[{}]", letter(color), points.join("]["));
    }
    text += &format!("PL[{}]", letter(start.turn()));
    text.extend(tree.comment(Game::ROOT).map(|comment| property("C", &comment)));
    text.push('\n');
    write_after(&tree, Game::ROOT, point, &mut text);
    text + ")"
}

/// The recursion is as deep as a game is long.
fn write_after(tree: &Tree, node: NodeId, point: Point, text: &mut String) {
    let branches = tree.branches(node);
    for &ply in &branches {
        text.push_str(if branches.len() > 1 { "\n(" } else { "" });
        write_move(tree, ply, point, text);
        write_after(tree, ply.node, point, text);
        text.push_str(if branches.len() > 1 { ")" } else { "" });
    }
}

/// Programs disagree on how to spell a pass, so one is written only to carry a comment.
fn write_move(tree: &Tree, ply: Ply, point: Point, text: &mut String) {
    let (square, comment) = (ply.played.square(), tree.comment(ply.node));
    if square.is_some() || comment.is_some() {
        let point = square.map(|square| point(square, ply.before.size())).unwrap_or_default();
        *text += &format!(";{}[{point}]", letter(ply.before.turn()));
        let glyph = GLYPHS.iter().find(|entry| Some(entry.0) == tree.record.game.glyph(ply.node));
        text.extend(glyph.map(|(_, name, value)| property(name, value)));
        text.extend(comment.map(|comment| property("C", &comment)));
    }
}

fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\["))
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

/// `f5`, as Edax has it.
pub fn named_point(square: Square, size: Size) -> String {
    size.name(square)
}

/// `fe`, as the standard has it.
pub fn lettered_point(square: Square, size: Size) -> String {
    let (file, rank) = size.coordinates(square);
    [file, rank].map(|coordinate| char::from(b'a' + coordinate)).iter().collect()
}

fn result(result: GameResult) -> String {
    let how = match result.ending {
        Ending::Resignation => "R".into(),
        Ending::Timeout => "T".into(),
        Ending::Count | Ending::Agreement => result.margin.map(|margin| margin.to_string()).unwrap_or_default(),
    };
    match result.winner {
        Winner::Black => format!("B+{how}"),
        Winner::White => format!("W+{how}"),
        Winner::Draw => "0".into(),
    }
}
