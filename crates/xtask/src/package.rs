//! Checks that the crates work from their packages, as they would once published.

use crate::shell::{Run, announce, command};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::{
    env, fs,
    path::Path,
    process::{self, Command},
};

/// A shortest game.
const GAME: &str = "e6f4e3f6g5d6e7f5c5";

/// Packages each publishable crate and builds it from the packages alone. The command so built must review a game.
pub fn run() -> Result<()> {
    // In a folder that it has used before, cargo builds against its earlier packages of the same version.
    let folder = env::temp_dir().join(format!("reversi-package-{}", process::id()));
    fs::create_dir_all(&folder)?;
    let outcome = build(&folder).and_then(|()| review(&folder));
    fs::remove_dir_all(folder)?;
    outcome.inspect(|()| announce("The packages work"))
}

fn build(folder: &Path) -> Result<()> {
    announce("Building each crate from its package");
    let exclusions = unpublished()?.into_iter().map(|name| format!("--exclude={name}"));
    command("cargo package --workspace --allow-dirty").args(exclusions).arg("--target-dir").arg(folder).run()
}

/// The crates that say `publish = false`. Cargo would package them too, and fails where one needs another.
fn unpublished() -> Result<Vec<String>> {
    let metadata = command("cargo metadata --no-deps --format-version 1").printed().context("cargo metadata failed")?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let unpublished = packages.filter(|package| package["publish"] == json!([]));
    Ok(unpublished.filter_map(|package| package["name"].as_str()).map(String::from).collect())
}

fn review(folder: &Path) -> Result<()> {
    announce("Reviewing a game outside the repository");
    fs::write(folder.join("game.txt"), GAME)?;
    let mut reversi = Command::new(folder.join("debug/reversi"));
    let review = reversi.args(["review", "game.txt", "--json"]).current_dir(folder).printed();
    let lines = review.context("the packaged command failed")?.lines().count();
    ensure!(lines == GAME.len() / 2, "the packaged command reviewed {lines} moves of {GAME}");
    Ok(())
}
