//! Changing the repertoire.

use super::{
    Repertoire,
    decisions::{after, key},
};
use reversi_archive::{Archive, Change, RepertoireMove, Time};
use reversi_rules::{Color, Game, Position, Square};

/// Whether a game's moves can join the repertoire, which grows from the usual start.
pub fn can_mark(game: &Game) -> bool {
    key(game.start()) == key(game.start().variant().start())
}

/// Marks every move that `color` has made in a game, up to its cursor.
pub fn mark(archive: &mut Archive, game: &Game, color: Color, now: Time) -> Change {
    let mut change = Change::default();
    for (position, square) in moves_of(game, color).into_iter().filter(|_| can_mark(game)) {
        change.extend(set(archive, position, square, true, now));
    }
    change
}

/// Unmarks one move. What only it led to is out of the repertoire until it is marked again.
pub fn unmark(archive: &mut Archive, position: Position, square: Square, now: Time) -> Change {
    set(archive, position, square, false, now)
}

/// Unmarks the last move of `color` in a line, and each one before it that then leads to nothing.
pub fn unmark_line(archive: &mut Archive, line: &Game, color: Color, now: Time) -> Change {
    let mut change = Change::default();
    for (position, square) in moves_of(line, color).into_iter().rev() {
        if !change.is_empty() && !Repertoire::new(archive).next(after(position, square), color).is_empty() {
            break;
        }
        change.extend(unmark(archive, position, square, now));
    }
    change
}

fn moves_of(game: &Game, color: Color) -> Vec<(Position, Square)> {
    let own = game.history().filter(|ply| ply.before.turn() == color);
    own.filter_map(|ply| Some((ply.before, ply.played.square()?))).collect()
}

fn set(archive: &mut Archive, position: Position, square: Square, is_marked: bool, now: Time) -> Change {
    RepertoireMove::new(position, square).map(|chosen| archive.set_marked(chosen, is_marked, now)).unwrap_or_default()
}
