//! Holds the English catalogue against the source. A string literal such as `"status.turn"` uses that key, and one
//! such as `"level.{n}.name"` uses every key that fits.

use reversi_text::{ENGLISH, entries};
use std::{collections::BTreeSet, fs, path::Path};

fn keys() -> BTreeSet<&'static str> {
    let stem = |key: &'static str| key.strip_suffix(".one").or(key.strip_suffix(".other")).unwrap_or(key);
    entries(ENGLISH).map(|(key, _)| stem(key)).collect()
}

fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        _ => sources(&path),
    };
    paths.map(read).collect()
}

/// The literals that start with the name of an area and a dot, and could be keys.
fn mentions() -> BTreeSet<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = ["src", "workers/files/src", "crates/coach/src"].map(|folder| sources(&root.join(folder))).concat();
    let areas: BTreeSet<_> = keys().iter().filter_map(|key| key.split('.').next()).collect();
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(area, _)| areas.contains(area))
            && text.chars().all(|mark| mark.is_ascii_alphanumeric() || "._-{}".contains(mark))
    };
    code.split('"').filter(is_key).map(String::from).collect()
}

fn fits(mention: &str, key: &str) -> bool {
    mention.split('.').count() == key.split('.').count()
        && mention.split('.').zip(key.split('.')).all(|(wanted, part)| wanted == part || wanted.starts_with('{'))
}

#[test]
fn no_key_is_missing() {
    let keys = keys();
    let missing: Vec<_> = mentions().into_iter().filter(|used| !keys.iter().any(|key| fits(used, key))).collect();
    assert!(missing.is_empty(), "not in assets/text/en: {missing:?}");
}

#[test]
fn no_key_is_unused() {
    let mentions = mentions();
    let unused: Vec<_> = keys().into_iter().filter(|key| !mentions.iter().any(|used| fits(used, key))).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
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
