//! Builds `dist/`. Trunk compiles the page into `app/`, then calls [`finish`] for the rest.

use crate::{
    files,
    profile::Profile,
    shell::{Run, announce, command},
    tools, workers,
};
use anyhow::{Context, Result};
use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

/// The stylesheets that the others build on. The rest follow in the order of their names.
const FIRST_STYLES: [&str; 3] = ["tokens.css", "base.css", "controls.css"];

/// Writes the site to `dist/`.
pub fn build(profile: Profile) -> Result<()> {
    tools::ensure(tools::BUILD)?;
    announce("Building the site");
    command("cargo fetch --quiet").run()?;
    let flag = if profile == Profile::Release { "--release" } else { "" };
    // Offline, Trunk takes the tools from PATH. It rejects the usual NO_COLOR=1.
    command(&format!("trunk build --offline --skip-version-check {flag}")).env_remove("NO_COLOR").run()
}

/// Adds the styles and the workers to Trunk's output, names folders by content, and writes the service worker.
pub fn finish() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this command")?);
    let profile =
        if env::var("TRUNK_PROFILE").is_ok_and(|name| name == "debug") { Profile::Dev } else { Profile::Release };
    fs::write(site.join("app/styles.css"), stylesheet()?)?;
    write_languages(&site.join("app"))?;
    workers::build(profile, &site.join("engine"))?;

    // A folder named by its content can never mix files of two versions, whatever the host caches.
    let mut page = files::read(site.join("index.html"))?;
    for folder in ["app", "engine"] {
        let hashed = format!("{folder}-{}", files::fingerprint_folder(&site.join(folder))?);
        fs::rename(site.join(folder), site.join(&hashed))?;
        page = page.replace(&format!("\"{folder}/"), &format!("\"{hashed}/"));
    }
    fs::write(site.join("index.html"), page)?;
    write_service_worker(&site)
}

/// All of `styles/` as one sheet, so that the first paint waits for one request.
fn stylesheet() -> Result<String> {
    let mut names = files::list(Path::new("styles"))?;
    names.retain(|name| name.ends_with(".css"));
    names.sort_by_key(|name| FIRST_STYLES.iter().position(|first| first == name).unwrap_or(usize::MAX));
    names.iter().map(|name| Ok(bare(&files::read(Path::new("styles").join(name))?))).collect()
}

/// A stylesheet without its comments, indentation and blank lines.
fn bare(sheet: &str) -> String {
    let mut pieces = sheet.split("/*");
    let first = pieces.next().unwrap_or_default();
    let code: String = [first].into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect();
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, if line.ends_with([';', '{', '}']) { "" } else { " " }]).collect()
}

/// Each language but English, which is compiled in, as one file without its comments.
fn write_languages(app: &Path) -> Result<()> {
    let text = Path::new("assets/text");
    let mut languages = BTreeMap::<String, String>::new();
    for name in files::list(text)? {
        let Some((language, _)) = name.split_once('/').filter(|(language, _)| *language != "en") else { continue };
        let area = files::read(text.join(&name))?;
        let entries = area.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        languages.entry(language.into()).or_default().extend(entries.flat_map(|line| [line, "\n"]));
    }
    languages.iter().try_for_each(|(language, entries)| Ok(fs::write(app.join(format!("{language}.txt")), entries)?))
}

fn write_service_worker(site: &Path) -> Result<()> {
    let source = files::read("src/service-worker.js")?;
    let version = files::fingerprint((files::fingerprint_folder(site)?, &source));
    let script = source
        .replace("\"$VERSION\"", &format!("{version:?}"))
        .replace("[\"$FILES\"]", &format!("{:#?}", files::list(site)?));
    Ok(fs::write(site.join("service-worker.js"), script)?)
}
