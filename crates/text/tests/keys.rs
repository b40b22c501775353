//! Holds the English catalogue against the source. A string literal such as `"status.turn"` uses that key, and one
//! such as `"verdict.{name}"` uses the keys whose blanks are a number, or a name that the source or a lesson spells out.

use reversi_text::{ENGLISH, entries};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

fn keys() -> BTreeSet<&'static str> {
    let stem = |key: &'static str| key.strip_suffix(".one").or(key.strip_suffix(".other")).unwrap_or(key);
    entries(ENGLISH).map(|(key, _)| stem(key)).collect()
}

fn read(folder: &Path, extension: &str) -> String {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let text = |path: PathBuf| match path.extension() {
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ if path.ends_with("tests") => String::new(),
        _ => read(&path, extension),
    };
    paths.map(text).collect()
}

/// What the shipped programs spell out.
struct Source {
    /// The literals that start with the name of an area and a dot, and could be keys.
    mentions: BTreeSet<String>,
    /// What could fill a blank in one of them.
    names: BTreeSet<String>,
}

impl Source {
    fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let folders = ["src", "crates/board/src", "workers/files/src", "crates/coach/src"];
        let code = |folders: &[&str]| -> String { folders.iter().map(|name| read(&root.join(name), "rs")).collect() };
        let areas: BTreeSet<_> = keys().iter().filter_map(|key| key.split('.').next()).collect();
        let is_key = |text: &&str| {
            text.split_once('.').is_some_and(|(area, _)| areas.contains(area))
                && text.chars().all(|mark| mark.is_ascii_alphanumeric() || "._-{}".contains(mark))
        };
        let (all_code, lessons) = (code(&["src", "workers", "crates"]), read(&root.join("assets/learn"), "txt"));
        Self {
            mentions: code(&folders).split('"').filter(is_key).map(String::from).collect(),
            names: all_code.split('"').chain(lessons.split_whitespace()).map(String::from).collect(),
        }
    }

    fn fits(&self, mention: &str, key: &str) -> bool {
        let fills = |part: &str| part.parse::<u8>().is_ok() || self.names.contains(part);
        let mut pairs = mention.split('.').zip(key.split('.'));
        mention.split('.').count() == key.split('.').count()
            && pairs.all(|(wanted, part)| wanted == part || wanted.starts_with('{') && fills(part))
    }

    fn uses(&self, key: &str) -> bool {
        self.mentions.iter().any(|mention| self.fits(mention, key))
    }
}

#[test]
fn no_key_is_missing() {
    let (source, keys) = (Source::read(), keys());
    let is_missing =
        |mention: &&String| !mention.starts_with("opening.") && !keys.iter().any(|key| source.fits(mention, key));
    let missing: Vec<_> = source.mentions.iter().filter(is_missing).collect();
    assert!(missing.is_empty(), "not in assets/text/en: {missing:?}");
}

#[test]
fn no_key_is_unused() {
    let source = Source::read();
    // Openings have a test of their own.
    let unused: Vec<_> = keys().into_iter().filter(|key| !key.starts_with("opening.") && !source.uses(key)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn a_blank_does_not_stand_for_any_word() {
    let source = Source::read();
    assert!(source.uses("variant.anti"));
    assert!(!source.uses("variant.hexagonal"));
}

#[test]
fn every_line_is_an_entry_with_a_key_of_its_own() {
    let keys: BTreeSet<_> = entries(ENGLISH).map(|(key, _)| key).collect();
    assert_eq!(keys.len(), ENGLISH.lines().count());
    for stem in keys.iter().filter_map(|key| key.strip_suffix(".one")) {
        assert!(keys.contains(format!("{stem}.other").as_str()), "{stem} has no plural");
    }
}

#[test]
fn every_classic_opening_has_an_entry_and_no_other() {
    let table = Path::new(env!("CARGO_MANIFEST_DIR")).join("../notation/src/openings.tsv");
    let table = fs::read_to_string(table).unwrap();
    let named: BTreeSet<_> = table.lines().filter_map(|line| line.split('\t').nth(1)).collect();
    assert_eq!(named, keys().iter().filter_map(|key| key.strip_prefix("opening.")).collect());
}
