//! Reading and writing files, through the public interface.

#![cfg(feature = "formats")]

mod annotations;
mod captions;
mod dialects;
mod encodings;
mod hostile;
mod round_trip;
mod samples;
mod scoresheets;
mod typed;

use reversi_notation::{Document, GameRecord, ReadError, ReadFault};
use reversi_rules::Variant;
use std::{fs, path::PathBuf};

/// A whole game with no pass, and one with three.
const WHOLE: &str = "f5d6c4d3c3f4c5b3c2e6b5f3a3g4e3e2f1d1f2d2g3b6c6a5a4b4e1g1d7a2f7d8c7g5c8b8f6c1h3h5h6h4b2e8a7e7g7f8g6b7g2h1h2g8h8h7a8a1a6b1";
const WITH_PASSES: &str = "f5f6e6f4e3c5g6f3g3g5g4d2d6d7d3h5h4h3c7c2c8e2e1h6f2f1c1h7c4f7d1b1c3e7b5h2g8f8g7g1g2e8d8h8b2b8b7h1a2a1a3a4a7c6b6a5a6b4b3a8";

fn open(bytes: impl AsRef<[u8]>) -> Result<Document, ReadFault> {
    Document::from_bytes(bytes.as_ref(), Variant::Standard, "en-GB")
}

#[track_caller]
fn first(bytes: impl AsRef<[u8]>) -> GameRecord {
    open(bytes).unwrap().first().unwrap()
}

/// Each game's transcript, or what is wrong with it.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let show = |game: Result<GameRecord, ReadError>| {
        game.map_or_else(|error| error.cause.to_string(), |r| r.game.transcript())
    };
    open(bytes).map_or_else(|cause| vec![cause.to_string()], |document| document.games().map(show).collect())
}

fn squares(transcript: &str) -> Vec<&str> {
    (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]).collect()
}

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Every sample's name and bytes, in order.
fn all_samples() -> Vec<(String, Vec<u8>)> {
    let folders = ["records", "reports"].map(|folder| fs::read_dir(fixture(folder)).unwrap());
    let files = folders.into_iter().flatten().map(Result::unwrap);
    let mut samples: Vec<_> =
        files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect();
    samples.sort();
    samples
}
