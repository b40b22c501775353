//! The repertoire, its drills, and where games leave it.

mod departures;
mod drills;
mod gaps;
mod marking;

use reversi_archive::Archive;
use reversi_explorer::Table;
use reversi_learn::repertoire::{Repertoire, mark};
use reversi_rules::{Color, Game, Outcome, Size, Square, SquareSet, Variant};

fn game(moves: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), moves).unwrap()
}

fn square(name: &str) -> Square {
    Size::Eight.parse_square(name).unwrap()
}

fn names(squares: SquareSet) -> String {
    squares.into_iter().map(|square| Size::Eight.name(square)).collect()
}

fn archive_with(color: Color, lines: &[&str]) -> Archive {
    let mut archive = Archive::default();
    lines.iter().for_each(|moves| _ = mark(&mut archive, &game(moves), color, 1));
    archive
}

/// The counts of games that each were played so many times.
fn table(games: &[(&str, usize)]) -> Table {
    Table::count(games.iter().flat_map(|&(moves, times)| vec![(game(moves), Outcome::Draw); times]), 1)
}

fn lines(archive: &Archive, color: Color) -> Vec<String> {
    Repertoire::new(archive).lines(Variant::Standard, color).iter().map(|line| line.game.transcript()).collect()
}
