//! The syntax that GGF and SGF share: `(;NAME[value]…)`.

use super::after;
use crate::{ReadFault, error::excerpt};

pub enum Token<'a> {
    Open,
    Close,
    /// A name in capitals, and one of its values as written.
    Property(String, &'a str),
}

/// The tokens of one game. SGF escapes `]` with a backslash, and GGF has no escapes.
pub struct Tokens<'a> {
    rest: &'a str,
    escapes: bool,
    name: String,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, escapes: bool) -> Self {
        Self { rest: text, escapes, name: String::new() }
    }

    fn token(&mut self) -> Result<Token<'a>, ReadFault> {
        let letters = self.rest.find(|mark: char| !mark.is_ascii_alphanumeric()).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(letters);
        if !name.is_empty() {
            // Old SGF spells names out around their capitals, as in "GaMe".
            let capitals: String = name.chars().filter(char::is_ascii_uppercase).take(8).collect();
            self.name = if name.len() <= 2 { name.to_ascii_uppercase() } else { capitals };
        }
        let rest = rest.trim_start();
        let (token, length) = match rest.as_bytes().first() {
            Some(b'(') if name.is_empty() => (Token::Open, 1),
            Some(b')') if name.is_empty() => (Token::Close, 1),
            Some(b'[') => {
                let end = value_end(rest, self.escapes).ok_or(ReadFault::Truncated)?;
                (Token::Property(self.name.clone(), &rest[1..end]), end + 1)
            }
            Some(_) => return Err(ReadFault::Syntax(excerpt(self.rest))),
            None => return Err(ReadFault::Truncated),
        };
        self.rest = &rest[length..];
        Ok(token)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, ReadFault>;

    fn next(&mut self) -> Option<Self::Item> {
        // Nodes need no token: the order of properties says all that matters here.
        self.rest = self.rest.trim_start_matches(|mark: char| mark.is_whitespace() || mark == ';');
        (!self.rest.is_empty()).then(|| self.token().inspect_err(|_| self.rest = ""))
    }
}

fn value_end(text: &str, escapes: bool) -> Option<usize> {
    let mut escaped = false;
    text.bytes().enumerate().position(|(at, byte)| {
        // GGF has no escapes, so a name such as `Ann [JP]` ends in two brackets.
        let ends = byte == b']' && !escaped && (escapes || text.as_bytes().get(at + 1) != Some(&b']'));
        escaped = escapes && byte == b'\\' && !escaped;
        ends
    })
}

/// Where the first game starts: at `(;` and a property, which no title has.
pub fn find_game(text: &str) -> Option<usize> {
    let opens = |at: &usize| {
        let Some(node) = text[at + 1..].trim_start().strip_prefix(';') else { return false };
        let name = node.trim_start_matches(|mark: char| mark.is_whitespace() || mark == ';');
        name.trim_start_matches(|mark: char| mark.is_ascii_alphabetic()).trim_start().starts_with('[')
    };
    text.match_indices('(').map(|(at, _)| at).find(opens)
}

/// Whether a new game starts here, so that the one before it, if still open, broke off.
pub fn is_game_start(text: &str) -> bool {
    ["(;GM[", "(;FF["].iter().any(|start| after(text, start).is_some())
}
