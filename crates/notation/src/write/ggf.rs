use crate::{GameRecord, GameResult, tidy::tidy};
use reversi_rules::{Color, Ending, Goal, Outcome, Position};

/// How `TY` describes a start other than the usual one.
#[derive(PartialEq, Eq)]
pub enum SetUp {
    Unmarked,
    /// As `r` and the number of discs.
    AsRandom,
}

pub fn write(record: &GameRecord, set_up: SetUp) -> String {
    let (start, details) = (record.game.start(), &record.details);
    let mut text = String::from("(;GM[Othello]");
    let date = details.date.replace('-', ".");
    for (name, value) in [("PC", &details.site), ("DT", &date), ("PB", &details.black), ("PW", &details.white)] {
        if !value.is_empty() {
            // GGF has no escapes.
            text += &format!("{name}[{}]", tidy(value).replace('[', "(").replace(']', ")"));
        }
    }
    let anti = if start.variant().goal() == Goal::Fewest { "a" } else { "" };
    let is_random = set_up == SetUp::AsRandom && start != start.variant().start();
    let random =
        if is_random { format!("r{}", (start.size().squares() - start.empties()).len()) } else { String::new() };
    let result = record.result().map_or("?".into(), result);
    text += &format!("TY[{}{anti}{random}]RE[{result}]BO[{}]", start.size().width(), board(start));
    for ply in record.game.history() {
        let side = if ply.before.turn() == Color::Black { 'B' } else { 'W' };
        let name = ply.played.square().map_or("PA".into(), |square| start.size().name(square).to_uppercase());
        text += &format!("{side}[{name}]");
    }
    text + ";)"
}

fn board(position: Position) -> String {
    let width = usize::from(position.size().width());
    let marks: Vec<char> = position.to_string().replace('X', "*").replace(' ', "").chars().collect();
    marks.chunks(width).fold(width.to_string(), |text, row| format!("{text} {}", String::from_iter(row)))
}

fn result(result: GameResult) -> String {
    let ending = match result.ending {
        Ending::LastMove(_) if let Some(margin) = result.black_margin() => return format!("{margin:+}.000"),
        // Only a forfeit can name a winner without a margin.
        Ending::LastMove(_) | Ending::Resignation(_) => 'r',
        Ending::Time(_) => 't',
        Ending::Agreement(_) => 's',
    };
    let forfeit = match result.outcome() {
        Outcome::Win(Color::Black) => 64,
        Outcome::Win(Color::White) => -64,
        Outcome::Draw => 0,
    };
    format!("{:+}.000:{ending}", result.black_margin().unwrap_or(forfeit))
}
