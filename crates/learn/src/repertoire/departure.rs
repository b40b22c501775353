//! Where a game left what was prepared.

use super::Repertoire;
use reversi_explorer::Table;
use reversi_rules::{Color, Game, Ply, SquareSet};

/// The move with which a game left the repertoire of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The player had these moves prepared, and played another.
    Player(Ply, SquareSet),
    /// The player had answers to other replies, but not to this one.
    Opponent(Ply),
    /// Nobody left it: the line ends with this move of the player's.
    End(Ply),
}

impl Repertoire {
    /// Where a game's line left the repertoire for good, since it may transpose back in. There is no such move in a game
    /// that was never in the repertoire, stops inside it, or was dealt out of it.
    pub fn departure(&self, game: &Game, color: Color) -> Option<Departure> {
        let plies = Vec::from_iter(game.placements());
        let index = plies.iter().rposition(|ply| !self.marked(ply.before).is_empty() && ply.before.turn() == color)?;
        let (last, marked) = (plies[index], self.marked(plies[index].before));
        if !marked.contains(last.played.square()?) {
            return (index >= game.given()).then_some(Departure::Player(last, marked));
        }
        let answered = self.continuations(last.after.after_forced_pass(), color);
        if answered.is_empty() {
            return Some(Departure::End(last));
        }
        let reply = *plies.get(index + 1).filter(|_| index + 1 >= game.given())?;
        (!answered.contains(reply.played.square()?)).then_some(Departure::Opponent(reply))
    }
}

/// The move with which a game's line left the book for good: the one after the last that has any games. A game that was
/// never in the book, or stops there, or was dealt out of it, has none.
pub fn book_departure(game: &Game, book: &Table) -> Option<Ply> {
    let plies = Vec::from_iter(game.placements());
    let is_known = |ply: &Ply| ply.played.square().is_some_and(|square| book.at(ply.before).of(square).games > 0);
    let index = plies.iter().rposition(is_known)? + 1;
    plies.get(index).copied().filter(|_| index >= game.given())
}
