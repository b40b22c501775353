//! The benchmarks: scripts that print figures of the release builds.

use crate::{
    files,
    shell::{Run, announce, command},
    site::{self, Profile},
    tools,
};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Runs the scripts whose name holds one of `filters`, or all if there are none.
pub fn run(filters: &[&str]) -> Result<()> {
    let mut scripts = files::list(Path::new("tests/bench"))?;
    scripts.retain(|name| name.ends_with(".mjs"));
    scripts.retain(|name| filters.is_empty() || filters.iter().any(|filter| name.contains(filter)));
    ensure!(!scripts.is_empty(), "no benchmark has {} in its name", filters.join(" or "));
    tools::ensure(tools::CHECK)?;
    site::build(Profile::Release)?;
    command("cargo build --release -p reversi-cli").run()?;
    let chromium = tools::chromium().context("Chromium is missing")?;
    // One figure over its limit does not hide the rest.
    scripts.retain(|script| {
        announce(script);
        command("node")
            .arg(Path::new("tests/bench").join(script))
            .env("CHROMIUM", &chromium)
            .env("REVERSI", files::target().join("release/reversi"))
            .run()
            .is_err()
    });
    ensure!(scripts.is_empty(), "over the limit, or failed: {}", scripts.join(", "));
    Ok(())
}
