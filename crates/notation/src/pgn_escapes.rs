//! PGN has no way to put a brace or a line break in a comment. A game that needs one says in a tag that its comments
//! have escapes, so those of other programs are still read as they stand.

/// The name and value of that tag.
pub const TAG: (&str, &str) = ("CommentEscapes", "percent");

/// The sign of an escape comes first.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), ("{", "%7B"), ("}", "%7D"), ("\n", "%0A")];

/// Whether a comment would be misread without them. A line in it could pass for a tag.
pub fn are_needed(comment: &str) -> bool {
    ESCAPES[1..].iter().any(|(plain, _)| comment.contains(plain))
}

pub fn escape(comment: &str) -> String {
    ESCAPES.iter().fold(comment.into(), |text, (plain, escaped)| text.replace(plain, escaped))
}

pub fn unescape(comment: &str) -> String {
    ESCAPES.iter().rfold(comment.into(), |text, (plain, escaped)| text.replace(escaped, plain))
}

/// What follows a tag that Othello Sensei would otherwise take for moves. It is no comment on the game.
pub const TAG_GUARD: &str = " {:}";
