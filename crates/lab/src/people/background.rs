//! What the other games say about a choice: how strong its player is, and how popular its moves are.
//!
//! A game is never told of itself, or the model would learn to read the answer from these inputs.

use super::games::{Example, is_held_out};
use crate::wthor::TournamentGame;
use reversi_engine::{
    DISC,
    people::{DEPTHS, Popularity},
};
use reversi_rules::{Board, Square};
use std::collections::HashMap;

/// Fashions change, so a game counts half as much for each so many years of its age.
const HALF_LIFE_YEARS: f32 = 7.0;

/// A position is known if this many games reach it, and they count for at least as much as one new game.
const LEAST_GAMES: u32 = 4;

/// A player's skill is known from this many moves in other games.
const LEAST_MOVES: f32 = 60.0;

/// One blunder says no more of a player than a loss of this many discs.
const GREATEST_LOSS: f32 = 12.0;

/// The games that reach each position of the opening.
pub struct OpeningCounts {
    /// How many, and how much they count for.
    reached: HashMap<Board, (u32, f32)>,
    weights: Vec<f32>,
}

fn after(board: Board, square: Square) -> Board {
    board.play_unchecked(square, board.flips(square)).canonical().0
}

fn is_known(games: u32, weight: f32) -> bool {
    games >= LEAST_GAMES && weight >= 1.0
}

impl OpeningCounts {
    /// Counts the games that are not held out. The newest is first.
    pub fn new(games: &[TournamentGame]) -> Self {
        let age = |game: &TournamentGame| f32::from(games[0].entry.year - game.entry.year);
        let weights: Vec<f32> = games.iter().map(|game| 0.5f32.powf(age(game) / HALF_LIFE_YEARS)).collect();
        let mut reached = HashMap::<Board, (u32, f32)>::new();
        for (index, game) in games.iter().enumerate().filter(|&(index, _)| !is_held_out(index)) {
            let boards = game.moves().map(|(position, square)| after(position.board(), square));
            for board in boards.take_while(|board| board.occupied().len() <= Popularity::MAX_DISCS) {
                let (games, weight) = reached.entry(board).or_default();
                (*games, *weight) = (*games + 1, *weight + weights[index]);
            }
        }
        reached.retain(|_, &mut (games, weight)| is_known(games, weight));
        Self { reached, weights }
    }

    pub fn popularity(&self) -> Popularity {
        let mut known = Vec::from_iter(&self.reached);
        // Where two hashes clash, the commoner position is kept.
        known.sort_by_key(|&(board, (games, _))| (games, board));
        let mut popularity = Popularity::default();
        known.into_iter().for_each(|(&board, &(_, weight))| popularity.insert(board, weight));
        popularity
    }

    /// The popularity of each move, without the example's own game.
    pub fn of(&self, example: &Example) -> Vec<u8> {
        let board = example.position.board();
        if board.occupied().len() >= Popularity::MAX_DISCS {
            return vec![0; example.seen.len()];
        }
        let own = (!is_held_out(example.game)).then(|| after(board, example.played));
        let popularity = |board| {
            let &(games, weight) = self.reached.get(&board)?;
            let (games, weight) =
                if own == Some(board) { (games - 1, weight - self.weights[example.game]) } else { (games, weight) };
            is_known(games, weight).then(|| Popularity::of_games(weight))
        };
        example.seen.iter().map(|seen| popularity(after(board, seen.square)).unwrap_or(0)).collect()
    }
}

/// For each example, how many standard deviations its player is above the average, by the logarithm of their mean loss
/// in other games.
pub fn skills(examples: &[Example]) -> Vec<Option<f32>> {
    let (mut by_player, mut by_game) = (HashMap::<_, [f32; 2]>::new(), HashMap::<_, [f32; 2]>::new());
    for example in examples.iter().filter(|example| example.is_middle() && !is_held_out(example.game)) {
        let scores = Vec::from_iter(example.seen.iter().map(|seen| seen.scores[DEPTHS.len() - 1]));
        let lost = scores.iter().fold(0, |lost, score| lost.max(score - scores[example.index()]));
        let totals =
            [by_player.entry(example.player).or_default(), by_game.entry((example.game, example.player)).or_default()];
        for [moves, loss] in totals {
            (*moves, *loss) = (*moves + 1.0, *loss + (f32::from(lost) / DISC as f32).min(GREATEST_LOSS));
        }
    }
    let accuracy = |example: &Example| {
        let [moves, loss] = by_player.get(&example.player)?;
        let [own_moves, own_loss] = by_game.get(&(example.game, example.player)).unwrap_or(&[0.0; 2]);
        (moves - own_moves >= LEAST_MOVES).then(|| f64::from((moves - own_moves) / (loss - own_loss)).ln())
    };
    let accuracies: Vec<Option<f64>> = examples.iter().map(accuracy).collect();
    let known = || accuracies.iter().flatten();
    let mean = known().sum::<f64>() / known().count() as f64;
    let spread = (known().map(|value| (value - mean).powi(2)).sum::<f64>() / known().count() as f64).sqrt();
    accuracies.iter().map(|accuracy| accuracy.map(|accuracy| ((accuracy - mean) / spread) as f32)).collect()
}
