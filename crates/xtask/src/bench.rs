//! The benchmarks: scripts that print figures of the release builds.

use crate::{
    baseline, files,
    profile::BuildKind,
    shell::{Run, announce, command},
    site, tools,
};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Runs the scripts whose name holds one of `filters`, or all if there are none.
pub fn run(filters: &[&str]) -> Result<()> {
    let folder = Path::new("tests/bench");
    let mut scripts = files::list(folder)?;
    scripts.retain(|name| name.ends_with(".mjs"));
    scripts.retain(|name| filters.is_empty() || filters.iter().any(|filter| name.contains(filter)));
    ensure!(!scripts.is_empty(), "no benchmark has {} in its name", filters.join(" or "));
    tools::ensure(tools::CHECK)?;
    if scripts.iter().any(|name| name.contains("friends")) {
        tools::ensure(tools::RELAY)?;
    }
    site::build(BuildKind::Release)?;
    command("cargo build --release -p reversi-cli").run()?;
    let chromium = tools::chromium().context("Chromium is missing")?;
    // The baseline takes minutes to build, so only a script that names it waits for that.
    let compares =
        |script: &String| files::read(folder.join(script)).is_ok_and(|code| code.contains(baseline::VARIABLE));
    let baseline = scripts.iter().any(compares).then(baseline::dist).transpose()?;
    // One figure over its limit does not hide the rest.
    scripts.retain(|script| {
        announce(script);
        command("node")
            .arg(folder.join(script))
            .env("CHROMIUM", &chromium)
            .env("RELAY_PYTHON", tools::relay_python())
            .env("REVERSI", files::target().join("release/reversi"))
            .envs(baseline.iter().map(|dist| (baseline::VARIABLE, dist)))
            .run()
            .is_err()
    });
    ensure!(scripts.is_empty(), "over the limit, or failed: {}", scripts.join(", "));
    Ok(())
}
