//! Reads the parts of a stored study that version 1 had in another form.

use reversi_notation::{Annotations, Details, GameResult, Glyph};
use reversi_rules::{Color, Ending, Game, Outcome};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Caption {
    names: [String; 2],
    occasion: String,
    /// A [`CaptionDetails`] as JSON, or nothing.
    details: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CaptionDetails {
    event: String,
    site: String,
    date: String,
    result: Option<CaptionResult>,
    from_play: bool,
}

#[derive(Deserialize)]
struct CaptionResult {
    winner: String,
    margin: Option<u8>,
    ending: String,
}

impl Caption {
    /// The details, and whether the game is from Play.
    pub fn read(self) -> (Details, bool) {
        let CaptionDetails { event, site, date, result, from_play } =
            serde_json::from_str(&self.details).unwrap_or_default();
        let [black, white] = self.names;
        let mut details = Details { black, white, event, site, date, result: result.map(CaptionResult::read) };
        if details.occasion().is_empty() {
            details.event = self.occasion;
        }
        (details, from_play)
    }
}

impl CaptionResult {
    fn read(self) -> GameResult {
        let winner = Color::ALL.into_iter().find(|color| color.to_string() == self.winner);
        let outcome = winner.map_or(Outcome::Draw, Outcome::Win);
        let ending = match (self.ending.as_str(), winner) {
            ("resignation", Some(winner)) => Ending::Resignation(!winner),
            ("timeout", Some(winner)) => Ending::Time(!winner),
            ("agreement", _) => Ending::Agreement(outcome),
            _ => Ending::LastMove(outcome),
        };
        GameResult { ending, margin: self.margin }
    }
}

/// Each node had a comment, with any commands still in it, and a digit: the number of its glyph, or 0.
pub fn annotations(game: &Game, comments: &[String], glyphs: &str) -> Annotations {
    let mut annotations = Annotations::default();
    for (node, comment) in game.nodes().zip(comments) {
        annotations.edit(node, |it| it.note = it.take_commands(comment, game.start().size()));
    }
    for (node, digit) in game.nodes().zip(glyphs.bytes()) {
        annotations.edit(node, |it| it.glyph = Glyph::numbered(digit.wrapping_sub(b'0')));
    }
    annotations
}
