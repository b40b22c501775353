//! Names, as files give them.

/// A name on one line, or nothing for the marks that formats use for "unknown".
pub fn tidy(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    match line.trim() {
        "?" | "-" => String::new(),
        name => name.into(),
    }
}

/// Whether an event is named for Anti-Reversi, as in "Rated AntiOthello game".
pub fn names_anti(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let words = Vec::from_iter(name.split(|mark| !is_latin_letter(mark)).filter(|word| !word.is_empty()));
    let is_game = |word: &str| ["othello", "reversi", "flipello"].iter().any(|game| word.starts_with(game));
    words.iter().any(|word| word.strip_prefix("anti").is_some_and(is_game))
        || words.windows(2).any(|pair| pair[0] == "anti" && is_game(pair[1]))
}

fn is_latin_letter(mark: char) -> bool {
    mark.is_alphabetic() && mark < '\u{2000}'
}
