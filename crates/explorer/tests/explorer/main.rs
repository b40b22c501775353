//! The explorer's counts, held against a naive count that shares none of its code.

mod collection;
mod naive;
mod table;
mod tournaments;

use reversi_rules::{Game, Position, Variant};

fn game(moves: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), moves).unwrap()
}

/// Whole games that choose among few moves, so that they often meet and part.
fn random_games(start: Position, count: usize, seed: u64) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let play = |_| {
        let mut game = Game::new(start);
        while let Some(square) = random.choice(game.position().moves().into_iter().take(4).collect::<Vec<_>>()) {
            game.play(square).unwrap();
            game.pass_if_forced();
        }
        game
    };
    (0..count).map(play).collect()
}
