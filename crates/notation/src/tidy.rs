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
    let letters = name.to_ascii_lowercase().replace([' ', '-', '_'], "");
    ["antiothello", "antireversi", "antiflipello"].iter().any(|anti| letters.contains(anti))
}
