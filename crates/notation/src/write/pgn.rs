use super::{Tree, comment};
use crate::{
    Annotation, GameRecord, GameResult, pgn_escapes,
    tidy::{names_anti, tidy},
};
use reversi_rules::{Color, Ending, Game, Goal, NodeId, Outcome, Ply, Position, Size, Variant};

const LINE_WIDTH: usize = 80;

pub fn write(record: &GameRecord) -> String {
    let (tree, start, details) = (Tree::new(record), record.game.start(), &record.details);
    let variant = start.variant();
    let result = tree.result().map_or("*".into(), |stated| result(stated, variant));
    let date = date(&details.date);
    let values = [&details.event, &details.site, &date, "", &details.black, &details.white, &result];
    let names = ["Event", "Site", "Date", "Round", "Black", "White", "Result"];
    let mut text: String = names.into_iter().zip(values).map(|(name, value)| tag(name, value)).collect();
    match tree.result().map(|stated| stated.ending) {
        Some(Ending::Resignation(_)) => text += &tag("Termination", "resignation"),
        Some(Ending::Time(_)) => text += &tag("Termination", "time forfeit"),
        Some(Ending::LastMove(_) | Ending::Agreement(_)) | None => {}
    }
    if variant != Variant::Standard || names_anti(&details.event) {
        text += &tag("Variant", variant.name());
    }
    if start != Variant::new(Size::Eight, variant.goal()).start() {
        text += &tag("FEN", &fen(start));
    }
    if record.game.given() > 0 {
        text += &tag("GivenMoves", &record.game.given().to_string());
    }
    if !record.annotations.title.is_empty() {
        text += &tag("StudyName", &record.annotations.title);
    }
    let needs_escapes = |(node, _)| pgn_escapes::are_needed(&tree.annotation(node, false).note);
    let has_escapes = record.annotations.iter().any(needs_escapes);
    if has_escapes {
        text += &tag(pgn_escapes::TAG.0, pgn_escapes::TAG.1);
    }
    let first_number = usize::from(start.turn() == Color::White);
    let mut moves = Movetext { tree, words: Vec::new(), first_number, has_escapes };
    moves.comment(&moves.tree.annotation(Game::ROOT, false));
    moves.line_after(Game::ROOT, 0, true);
    moves.words.push(result);
    let mut column = LINE_WIDTH;
    for word in moves.words {
        let fits = column + 1 + word.len() <= LINE_WIDTH;
        column = word.len() + if fits { column + 1 } else { 0 };
        text.push(if fits { ' ' } else { '\n' });
        text += &word;
    }
    text
}

struct Movetext<'a> {
    tree: Tree<'a>,
    /// Pieces that no line break may part.
    words: Vec<String>,
    /// 1 where White starts, whose move is then the second of its pair.
    first_number: usize,
    has_escapes: bool,
}

impl Movetext<'_> {
    /// The recursion is as deep as a game is long.
    fn line_after(&mut self, node: NodeId, depth: usize, needs_number: bool) {
        let branches = self.tree.branches(node);
        let Some((&main, others)) = branches.split_first() else { return };
        let has_comment = self.ply(main, depth, needs_number, &self.tree.annotation(main.node, false));
        for &other in others {
            let (opening, annotation) = (self.words.len(), self.tree.annotation(other.node, true));
            self.comment(&Annotation { note: annotation.lead_in.clone(), ..Annotation::default() });
            let has_comment = self.ply(other, depth, true, &annotation);
            self.line_after(other.node, depth + 1, has_comment);
            self.words[opening].insert(0, '(');
            let closing = self.words.len() - 1;
            self.words[closing].push(')');
        }
        self.line_after(main.node, depth + 1, has_comment || !others.is_empty());
    }

    /// Writes a move, and says whether a comment followed it.
    fn ply(&mut self, ply: Ply, depth: usize, needs_number: bool, annotation: &Annotation) -> bool {
        let number = (depth + self.first_number) / 2 + 1;
        let mut name = ply.played.square().map_or("--".into(), |square| ply.before.size().name(square));
        name.extend(annotation.glyph.map(|glyph| format!(" ${}", glyph.number())));
        self.words.push(match ply.before.turn() {
            Color::Black => format!("{number}. {name}"),
            Color::White if needs_number => format!("{number}... {name}"),
            Color::White => name,
        });
        self.comment(annotation)
    }

    fn comment(&mut self, annotation: &Annotation) -> bool {
        let commands = annotation.own_commands(self.tree.record.game.start().size()).chain(annotation.commands.clone());
        let note = if self.has_escapes { &pgn_escapes::escape(&annotation.note) } else { &annotation.note };
        let Some(comment) = comment(commands, note) else { return false };
        self.words.push(format!("{{{comment}}}"));
        true
    }
}

fn tag(name: &str, value: &str) -> String {
    let value = if value.is_empty() { "?".into() } else { tidy(value).replace('\\', "\\\\").replace('"', "\\\"") };
    format!("[{name} \"{value}\"]\n")
}

fn date(date: &str) -> String {
    let is_iso = date.split('-').enumerate().all(|(index, field)| {
        field.len() == if index == 0 { 4 } else { 2 } && field.bytes().all(|byte| byte.is_ascii_digit())
    });
    match date {
        "" => "????.??.??".into(),
        _ if is_iso => date.split('-').chain(["??"; 2]).take(3).collect::<Vec<_>>().join("."),
        _ => date.into(),
    }
}

/// The discs of each side, as PlayOK has it, or `1-0` for Black where the margin is unknown.
fn result(result: GameResult, variant: Variant) -> String {
    let half = variant.size().squares().len() as i32 / 2;
    match (result.black_margin().filter(|margin| margin % 2 == 0 && margin.abs() <= 2 * half), result.outcome()) {
        (Some(margin), _) => {
            let lead = if variant.goal() == Goal::Most { margin / 2 } else { -margin / 2 };
            format!("{}-{}", half + lead, half - lead)
        }
        (None, Outcome::Win(Color::Black)) => "1-0".into(),
        (None, Outcome::Win(Color::White)) => "0-1".into(),
        (None, Outcome::Draw) => "1/2-1/2".into(),
    }
}

fn fen(position: Position) -> String {
    let width = usize::from(position.size().width());
    let board = position.to_string().replace('X', "p").replace('O', "P");
    let ranks: Vec<&str> = (0..width).rev().map(|rank| &board[rank * width..][..width]).collect();
    let squares = (1..=width).rev().fold(ranks.join("/"), |fen, run| fen.replace(&"-".repeat(run), &run.to_string()));
    format!("{squares} {} - - 0 1", if position.turn() == Color::Black { 'b' } else { 'w' })
}
