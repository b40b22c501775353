//! Checks that the crates work from their packages, as they would once published.

use crate::{
    files,
    shell::{Run, announce, command},
};
use anyhow::{Context, Result, ensure};
use std::{env, fs, process::Command};

/// The crates that say `publish = false`.
const UNPUBLISHED: [&str; 6] =
    ["reversi-web", "reversi-worker", "reversi-files", "reversi-first-board", "reversi-lab", "xtask"];

/// A shortest game.
const GAME: &str = "e6f4e3f6g5d6e7f5c5";

/// Packages each publishable crate and builds it from the packages alone. The command so built must review a game.
pub fn run() -> Result<()> {
    announce("Building each crate from its package");
    command("cargo package --workspace --allow-dirty")
        .args(UNPUBLISHED.map(|name| format!("--exclude={name}")))
        .run()?;

    announce("Reviewing a game outside the repository");
    let name = format!("reversi{}", env::consts::EXE_SUFFIX);
    let folder = env::temp_dir().join(format!("reversi-package-{}", std::process::id()));
    files::copy(&files::target().join("debug").join(&name), &folder.join(&name))?;
    fs::write(folder.join("game.txt"), GAME)?;
    let review = Command::new(folder.join(name)).args(["review", "game.txt", "--json"]).current_dir(&folder).printed();
    fs::remove_dir_all(folder)?;
    let lines = review.context("the packaged command failed")?.lines().count();
    ensure!(lines == GAME.len() / 2, "the packaged command reviewed {lines} moves of {GAME}");
    announce("The packages work");
    Ok(())
}
