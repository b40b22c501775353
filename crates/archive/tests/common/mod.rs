use reversi_archive::{KeptGame, Record};
use reversi_game::Settings;
use reversi_play::{Action, Play};
use reversi_rules::{Game, Variant};

/// A standard game between two players.
pub fn game(id: u64, moves: &str) -> Record {
    let (mut play, _) = Play::open(Settings::default(), None, 0);
    let game = Game::from_transcript(Variant::Standard.start(), moves).unwrap();
    play.update(Action::Open { game, opponent: None, minutes: 0 });
    Record::Game(KeptGame::new(&play.seated().clone().with_id(id)))
}
