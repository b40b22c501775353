//! The syntax of PGN.

use crate::{ReadFault, error::excerpt, pgn_escapes::TAG_GUARD};

pub enum Token<'a> {
    /// A name in small letters, and its value.
    Tag(String, String),
    Comment(&'a str),
    Open,
    Close,
    /// A move, a move number, a result or a mark such as `$2`.
    Word(&'a str),
}

/// The tokens of one game.
pub struct Tokens<'a>(pub &'a str);

/// The name of the tag that starts `text`, and what follows its opening quote.
pub fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|mark: char| !mark.is_ascii_alphanumeric() && mark != '_')?);
    let value = rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“', '”'])?;
    name.starts_with(|mark: char| mark.is_ascii_alphabetic()).then_some((name, value))
}

/// A tag's value and its length with the closing `"]`. Programs forget to escape quotes, so only that pair ends it.
fn tag_value(text: &str) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut marks = text.char_indices().take_while(|&(_, mark)| mark != '\n').peekable();
    while let Some((at, mark)) = marks.next() {
        let rest = &text[at + mark.len_utf8()..];
        if matches!(mark, '"' | '”')
            && let Some(rest) = rest.trim_start_matches(' ').strip_prefix(']')
        {
            return Some((value, text.len() - rest.len()));
        }
        let escaped =
            marks.next_if(|&(_, next)| mark == '\\' && matches!(next, '"' | '\\') && !rest.starts_with("\"]\n"));
        value.push(escaped.map_or(mark, |(_, next)| next));
    }
    None
}

impl<'a> Tokens<'a> {
    fn token(&mut self) -> Result<Token<'a>, ReadFault> {
        let text = self.0;
        let until = |stop: &dyn Fn(char) -> bool| text.find(stop).unwrap_or(text.len());
        let (token, length) = match text.as_bytes()[0] {
            b'[' => {
                let broken = || {
                    if text.trim_end().contains('\n') { ReadFault::Syntax(excerpt(text)) } else { ReadFault::Truncated }
                };
                let (name, rest) = tag_start(text).ok_or_else(broken)?;
                let (value, length) = tag_value(rest).ok_or_else(broken)?;
                let rest = rest[length..].strip_prefix(TAG_GUARD).unwrap_or(&rest[length..]);
                (Token::Tag(name.to_ascii_lowercase(), value), text.len() - rest.len())
            }
            b'{' => {
                let end = text.find('}').ok_or(ReadFault::Truncated)?;
                (Token::Comment(&text[1..end]), end + 1)
            }
            b';' | b'%' => {
                let end = until(&|mark| mark == '\n');
                (Token::Comment(&text[1..end]), end)
            }
            b'(' => (Token::Open, 1),
            b')' => (Token::Close, 1),
            _ => {
                let end = until(&|mark| is_separator(mark) || "[{;()".contains(mark));
                (Token::Word(&text[..end]), end)
            }
        };
        self.0 = &text[length..];
        Ok(token)
    }
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '.' | ',' | '…' | '．')
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, ReadFault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0 = self.0.trim_start_matches(is_separator);
        (!self.0.is_empty()).then(|| self.token().inspect_err(|_| self.0 = ""))
    }
}
