//! Counts by writing every move of every game down as it was played, and asking in all eight orientations.

use reversi_rules::{Board, Game, Outcome, Position, Square, Symmetry};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Count(pub HashMap<(Board, Square), [u32; 4]>);

impl Count {
    pub fn add(&mut self, game: &Game, outcome: Option<Outcome>) {
        for ply in game.history() {
            let Some(square) = ply.played.square() else { continue };
            let [games, wins, draws, losses] = self.0.entry((ply.before.board(), square)).or_default();
            *games += 1;
            match outcome {
                Some(Outcome::Win(winner)) if winner == ply.before.turn() => *wins += 1,
                Some(Outcome::Win(_)) => *losses += 1,
                Some(Outcome::Draw) => *draws += 1,
                None => {}
            }
        }
    }

    /// The games, wins, draws and losses of a move, or zeros if it has fewer than `min_games`.
    pub fn of(&self, position: Position, square: Square, min_games: u32) -> [u32; 4] {
        let turned = Symmetry::ALL.map(|symmetry| (position.board().transformed(symmetry), symmetry.square(square)));
        let found: Vec<_> = HashSet::from(turned).iter().filter_map(|key| self.0.get(key)).collect();
        let sums: [u32; 4] = std::array::from_fn(|column| found.iter().map(|counts| counts[column]).sum());
        if sums[0] >= min_games { sums } else { [0; 4] }
    }
}
