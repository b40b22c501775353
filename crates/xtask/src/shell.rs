//! Running other programs, with the tool cache on their `PATH`.

use anyhow::{Context, Result, ensure};
use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// Where tools are installed: one folder a tool, outside the repository, shared by all of a user's clones.
pub fn tool_cache() -> PathBuf {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    variable("REVERSI_TOOLS").unwrap_or_else(|| {
        let caches = variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA"));
        caches.unwrap_or_else(|| env::home_dir().unwrap_or_else(env::temp_dir).join(".cache")).join("reversi-tools")
    })
}

/// Where installers put programs within a tool's folder. On Windows, conda puts Node in that folder itself.
const PROGRAM_FOLDERS: [&str; 4] = ["bin", "Library/bin", "node_modules/.bin", ""];

/// The cache comes first, since a tool is there only if the one on `PATH` would not do.
fn search_path() -> Vec<PathBuf> {
    let mut tools: Vec<_> = fs::read_dir(tool_cache()).into_iter().flatten().flatten().map(|e| e.path()).collect();
    tools.sort();
    let cached = tools.iter().rev().flat_map(|tool| PROGRAM_FOLDERS.map(|folder| tool.join(folder)));
    let inherited = env::var_os("PATH").unwrap_or_default();
    cached.filter(|folder| folder.is_dir()).chain(env::split_paths(&inherited)).collect()
}

/// Where a program is, if it is installed.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ""] } else { &[""] };
    let folders = search_path();
    let candidates = folders.iter().flat_map(|folder| endings.iter().map(|end| folder.join(format!("{program}{end}"))));
    candidates.into_iter().find(|path| Path::is_file(path))
}

/// A command from words separated by spaces. Add paths, which may hold spaces, with [`Command::arg`].
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command.args(words).env("PATH", env::join_paths(search_path()).unwrap_or_default());
    command
}

/// Ways to finish a [`Command`].
pub trait Run {
    /// Runs it in view of the user. Failure is an error that names it.
    fn run(&mut self) -> Result<()>;
    /// What it prints, if it succeeds.
    fn printed(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let program = Path::new(self.get_program()).file_name().unwrap_or_default();
        let words: Vec<_> = [program].into_iter().chain(self.get_args()).map(OsStr::to_string_lossy).collect();
        let line = words.join(" ");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed");
        Ok(())
    }

    fn printed(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Tells the user what is happening.
pub fn announce(step: &str) {
    eprintln!("==> {step}");
}
