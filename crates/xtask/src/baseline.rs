//! The last release's site, which benchmarks run in turn with today's so that the machine's speed cancels out.

use crate::{
    files,
    shell::{Run, announce, command},
};
use anyhow::{Context, Result, ensure};
use std::{
    env, fs,
    path::{self, PathBuf},
};

/// The environment variable that names the baseline's `dist/` folder.
pub const VARIABLE: &str = "BASELINE";
const COMMIT: &str = "0452829";

/// The folder that [`VARIABLE`] names, or else a build of the release, which is made once and kept under `target/`.
pub fn dist() -> Result<PathBuf> {
    let folder = env::var_os(VARIABLE).map_or_else(build, |given| Ok(given.into()))?;
    ensure!(folder.join("index.html").is_file(), "{VARIABLE} must be a built site, and {} is not", folder.display());
    Ok(path::absolute(folder)?)
}

fn build() -> Result<PathBuf> {
    let source = files::target().join(format!("baseline-{COMMIT}"));
    let dist = source.join("dist");
    if !dist.join("index.html").is_file() {
        announce(&format!("Building {COMMIT} to compare with"));
        fs::create_dir_all(&source)?;
        let archive = source.join("source.tar");
        let missing = || format!("this clone lacks {COMMIT}: fetch the whole history, or set {VARIABLE}");
        command("git archive -o").arg(&archive).arg(COMMIT).run().with_context(missing)?;
        command("tar -xf source.tar").current_dir(&source).run()?;
        command("cargo xtask build").current_dir(&source).env_remove("CARGO_TARGET_DIR").run()?;
    }
    Ok(dist)
}
