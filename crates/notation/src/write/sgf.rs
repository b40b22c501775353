use super::{Tree, comment};
use crate::{
    Annotation, GameRecord, GameResult,
    sgf_properties::{GLYPHS, MARKS},
    tidy::{names_anti, tidy},
};
use reversi_rules::{Color, Ending, Game, Goal, NodeId, Outcome, Ply, Size, Square};

/// How a square is spelled.
type Point = fn(Square, Size) -> String;

pub fn write(record: &GameRecord, point: Point) -> String {
    let (tree, start, details) = (Tree::new(record), record.game.start(), &record.details);
    let size = start.size();
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]SZ[{}]", size.width());
    let rules = match start.variant().goal() {
        Goal::Fewest => "Anti-Reversi",
        Goal::Most if names_anti(&details.event) => "Reversi",
        Goal::Most => "",
    };
    let result = tree.result().map(result).unwrap_or_default();
    let values = [rules, &details.event, &details.site, &details.date, &details.black, &details.white, &result];
    for (name, value) in ["RU", "EV", "PC", "DT", "PB", "PW", "RE"]
        .into_iter()
        .zip(values)
        .chain([("GN", record.annotations.title.as_str())])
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
    text += &remarks(&tree.annotation(Game::ROOT, false), size, point);
    text.push('\n');
    write_after(&tree, Game::ROOT, point, &mut text);
    text + ")"
}

/// The recursion is as deep as a game is long.
fn write_after(tree: &Tree, node: NodeId, point: Point, text: &mut String) {
    let branches = tree.branches(node);
    for &ply in &branches {
        text.push_str(if branches.len() > 1 { "\n(" } else { "" });
        write_move(ply, &tree.annotation(ply.node, branches.len() > 1), point, text);
        write_after(tree, ply.node, point, text);
        text.push_str(if branches.len() > 1 { ")" } else { "" });
    }
}

/// Programs disagree on how to spell a pass, so one is written only to carry what is said about it.
fn write_move(ply: Ply, annotation: &Annotation, point: Point, text: &mut String) {
    let (square, size, side) = (ply.played.square(), ply.before.size(), letter(ply.before.turn()));
    if !annotation.lead_in.is_empty() {
        *text += &format!(";{}", property("C", &annotation.lead_in));
    }
    if square.is_some() || *annotation != Annotation::default() {
        *text += &format!(";{side}[{}]", square.map(|square| point(square, size)).unwrap_or_default());
        text.extend(annotation.clock.map(|left| format!("{side}L[{}]", left.as_millis() as f64 / 1000.0)));
        let glyph = GLYPHS.iter().find(|entry| Some(entry.0) == annotation.glyph);
        text.extend(glyph.map(|(_, name, value)| property(name, value)));
        *text += &remarks(annotation, size, point);
    }
}

/// A node's marks and comment.
fn remarks(annotation: &Annotation, size: Size, point: Point) -> String {
    let marked = |(shape, name)| {
        let squares = annotation.marks.iter().filter(|mark| *mark.1 == shape);
        let points = Vec::from_iter(squares.map(|(&square, _)| point(square, size)));
        (!points.is_empty()).then(|| format!("{name}[{}]", points.join("][")))
    };
    let comment = comment(annotation.commands.iter().cloned(), &annotation.note);
    MARKS.into_iter().filter_map(marked).chain(comment.map(|comment| property("C", &comment))).collect()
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
        Ending::Resignation(_) => "R".into(),
        Ending::Time(_) => "T".into(),
        Ending::LastMove(_) | Ending::Agreement(_) => {
            result.margin.map(|margin| margin.to_string()).unwrap_or_default()
        }
    };
    match result.outcome() {
        Outcome::Win(winner) => format!("{}+{how}", letter(winner)),
        Outcome::Draw => "0".into(),
    }
}
