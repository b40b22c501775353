//! Holds each translation against the English: the same keys, the same placeholders, and the language's own plurals.

use reversi_text::{LANGUAGES, Plurals, entries};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// The text of each key.
type Area = BTreeMap<String, String>;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn areas(language: &str) -> BTreeMap<String, Area> {
    let folder = root().join("assets/text").join(language);
    let read = |name: String| {
        let source = fs::read_to_string(folder.join(&name)).unwrap();
        let area: Area = entries(&source).map(|(key, text)| (key.into(), text.into())).collect();
        let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        assert_eq!(area.len(), lines.count(), "{language}/{name} repeats a key, or has a line that is no entry");
        (name, area)
    };
    names(&folder).into_iter().map(read).collect()
}

/// The English of `fault.txt` is in the page itself, in elements such as `<p data-key="KEY">TEXT</p>`.
fn english() -> BTreeMap<String, Area> {
    let page = fs::read_to_string(root().join("index.html")).unwrap();
    let entry = |element: &str| {
        let (key, rest) = element.split_once("\">").unwrap();
        (key.to_owned(), rest.split_once('<').unwrap().0.to_owned())
    };
    let mut areas = areas("en");
    areas.insert("fault.txt".into(), page.split("data-key=\"").skip(1).map(entry).collect());
    areas
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|piece| piece.split_once('}').map_or(piece, |(name, _)| name)).collect()
}

fn faults(english: &Area, translation: &Area, plurals: Plurals) -> Vec<String> {
    // Where `one` covers 0 too, it must say its number as `other` does.
    let model = |key: &String| match key.strip_suffix(".one").and_then(|stem| english.get(&format!("{stem}.other"))) {
        Some(_) if plurals == Plurals::Never => None,
        Some(other) if plurals == Plurals::ZeroAndOne => Some(other),
        _ => english.get(key),
    };
    let keys: BTreeSet<&String> = english.keys().chain(translation.keys()).collect();
    let fault = |key| match (model(key), translation.get(key)) {
        (Some(_), None) => Some(format!("{key} is missing")),
        (None, Some(_)) => Some(format!("{key} is never used")),
        (Some(_), Some(text)) if text.is_empty() => Some(format!("{key} is empty")),
        (Some(model), Some(text)) if placeholders(model) != placeholders(text) => {
            Some(format!("{key} needs {:?}", placeholders(model)))
        }
        _ => None,
    };
    keys.into_iter().filter_map(fault).collect()
}

#[test]
fn every_folder_is_a_named_language_and_every_language_has_a_folder() {
    let folders = BTreeSet::from_iter(names(&root().join("assets/text")));
    assert_eq!(folders, LANGUAGES.iter().map(|language| language.code.to_owned()).collect());
}

#[test]
fn every_language_says_all_that_english_does_and_no_more() {
    let (english, none, mut found) = (english(), Area::new(), Vec::new());
    let languages: Vec<String> = names(&root().join("assets/text")).into_iter().filter(|code| code != "en").collect();
    assert!(!languages.is_empty());
    for language in languages {
        let areas = areas(&language);
        for name in areas.keys().chain(english.keys()).collect::<BTreeSet<_>>() {
            let [model, area] = [&english, &areas].map(|areas| areas.get(name).unwrap_or(&none));
            let faults = faults(model, area, Plurals::of(&language));
            found.extend(faults.into_iter().map(|fault| format!("{language}/{name}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let area = |source| entries(source).map(|(key, text)| (key.into(), text.into())).collect();
    let english = area("a = A\nb = {x}\nc = C\nn.one = one\nn.other = {count}");
    let translation = area("b = {y}\nc =\nd = D\nn.one = un\nn.other = {count}");
    let common = ["a is missing", r#"b needs {"x"}"#, "c is empty", "d is never used"];
    for (plurals, last) in [(Plurals::ZeroAndOne, r#"n.one needs {"count"}"#), (Plurals::Never, "n.one is never used")]
    {
        assert_eq!(faults(&english, &translation, plurals), [&common[..], &[last]].concat());
    }
}
