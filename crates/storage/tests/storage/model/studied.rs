//! The work in studies: their moves, notes, marks and names.

use reversi_study::StudiedGame;
use std::collections::BTreeSet;

/// What one change adds to a study.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work {
    /// The moves of the game itself, which no other study has.
    pub game: String,
    pub piece: Piece,
}

/// Each but the name is at the end of a line from the start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Move(String),
    /// One word, since notes that two tabs wrote on one move are joined.
    Note(String, String),
    /// With its square.
    Mark(String, String),
    /// Of two that were given at once, either may stay.
    Name,
}

/// All that a study holds, unless it has only been looked at.
pub fn work_in(studied: &StudiedGame) -> BTreeSet<Work> {
    let mut game = studied.game.clone();
    let mut line_to = |node| {
        game.go_to(node);
        game.transcript()
    };
    let mut pieces = Vec::from_iter((!studied.annotations.title.is_empty()).then_some(Piece::Name));
    for node in studied.game.nodes() {
        let (line, annotation) = (line_to(node), studied.annotations.at(node));
        pieces.extend(annotation.note.split_whitespace().map(|word| Piece::Note(line.clone(), word.into())));
        pieces.extend(annotation.marks.keys().map(|square| Piece::Mark(line.clone(), format!("{square:?}"))));
        pieces.push(Piece::Move(line));
    }
    let game = line_to(studied.end);
    pieces.into_iter().filter(|_| studied.has_work()).map(|piece| Work { game: game.clone(), piece }).collect()
}
