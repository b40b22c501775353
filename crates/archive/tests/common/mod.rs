use reversi_archive::{KeptGame, Record};
use reversi_game::{Opponent, SeatedGame};
use reversi_rules::{Game, Variant};

/// A standard game between two players.
pub fn game(id: u64, moves: &str) -> Record {
    let game = Game::from_transcript(Variant::Standard.start(), moves).unwrap();
    Record::Game(KeptGame::new(&SeatedGame::new(id, &game, None, Opponent::default())))
}
