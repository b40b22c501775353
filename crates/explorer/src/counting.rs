//! Making a [`Table`] from games.

use crate::{
    Table, Tally,
    table::{Node, START},
};
use reversi_rules::{Board, Color, Game, Outcome, Ply, Position, Square, Symmetry};
use std::collections::{HashMap, HashSet};

/// A move with its position, in the one orientation that all eight share.
type Choice = (Board, Square);

fn choice(position: Position, square: Square) -> Choice {
    let turned = Symmetry::ALL.map(|symmetry| (position.board().transformed(symmetry), symmetry.square(square)));
    turned.into_iter().fold(turned[0], Ord::min)
}

struct Counted {
    choices: Vec<(Choice, Color)>,
    outcome: Outcome,
}

impl Table {
    /// Counts the moves that were played in at least `min_games` of some games, each taken up to its cursor. Games
    /// that are not from the standard start are left out.
    pub fn count(games: impl IntoIterator<Item = (Game, Outcome)>, min_games: u32) -> Self {
        let chosen = |ply: Ply| Some((choice(ply.before, ply.played.square()?), ply.before.turn()));
        let games = games.into_iter().filter(|(game, _)| game.start() == START);
        let games =
            games.map(|(game, outcome)| Counted { choices: game.history().filter_map(chosen).collect(), outcome });
        let mut table = Self { nodes: Vec::new() };
        table.grow(START, &mut kept_moves(&games.collect::<Vec<_>>(), min_games));
        table
    }

    /// A move leaves `kept` as it enters the tree, so a position has no moves the second time that it is reached.
    fn grow(&mut self, position: Position, kept: &mut HashMap<Choice, Tally>) {
        for square in position.moves() {
            let (Some(tally), Ok(after)) = (kept.remove(&choice(position, square)), position.play(square)) else {
                continue;
            };
            let index = self.nodes.len();
            self.nodes.push(Node { square, tally, end: 0 });
            self.grow(after.after_forced_pass(), kept);
            self.nodes[index].end = self.nodes.len();
        }
    }
}

/// The common moves, and a rare one, with an empty tally, for each position of theirs that only rare moves reach. It
/// works back from the last move, since a rare move may need another to reach it.
fn kept_moves(games: &[Counted], min_games: u32) -> HashMap<Choice, Tally> {
    let mut kept = HashMap::new();
    let mut unreached = HashSet::new();
    for depth in (0..START.empties().len() as usize).rev() {
        let games = games.iter().filter(|game| depth < game.choices.len());
        let mut tallies = HashMap::<Choice, Tally>::new();
        for Counted { choices, outcome } in games.clone() {
            let (choice, mover) = choices[depth];
            *tallies.entry(choice).or_default() += Tally::of_game(Some(*outcome), mover);
        }
        tallies.retain(|_, tally| tally.games >= min_games);

        let steps = games.filter_map(|game| Some((game.choices[depth].0, game.choices.get(depth + 1)?.0.0)));
        let (common, rare): (Vec<_>, Vec<_>) = steps.partition(|(choice, _)| tallies.contains_key(choice));
        for (choice, next) in common.into_iter().chain(rare) {
            if unreached.remove(&next) {
                tallies.entry(choice).or_default();
            }
        }
        unreached.extend(tallies.keys().map(|&(board, _)| board));
        kept.extend(tallies);
    }
    kept
}
