//! Tabs and devices, on a browser that is all in memory.

mod backups;
mod by_link;
mod claims;
mod device;
mod games;
mod kept_file;
mod mistakes;
mod model;
mod protection;
mod released;
mod studies;
mod tab;

use reversi_rules::{Game, Variant};

fn game(transcript: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap()
}
