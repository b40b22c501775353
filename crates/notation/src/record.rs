use crate::{Details, Ending, GameResult};
use reversi_rules::{Color, Game, NodeId, Position, Variant};
use std::collections::BTreeMap;

/// A game with what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The moves and variations. Readers leave the cursor at the end of the main line.
    pub game: Game,
    /// Names, date and result.
    pub details: Details,
    /// Remarks on the move that leads to a node; at the root, on the whole game.
    pub comments: BTreeMap<NodeId, String>,
}

/// A game as a row of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Names and date, with [`Record::result`] as the result.
    pub details: Details,
    /// The game played.
    pub variant: Variant,
    /// The discs placed.
    pub plies: usize,
    /// Black's discs after the last move.
    pub black: u32,
    /// White's discs after the last move.
    pub white: u32,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, details: Details::default(), comments: BTreeMap::new() }
    }
}

impl Record {
    /// The result at the cursor. A finished board outranks a stated count, which programs get wrong in many
    /// ways, but not a loss on time or by resignation.
    pub fn result(&self) -> Option<GameResult> {
        self.result_at(self.game.position())
    }

    pub(crate) fn result_at(&self, end: Position) -> Option<GameResult> {
        let stated = self.details.result;
        stated.filter(|result| result.ending != Ending::Count).or(GameResult::on_board(end)).or(stated)
    }

    /// Sets the remark on the whole game, unless it is blank.
    pub(crate) fn describe(&mut self, remark: &str) {
        if !remark.trim().is_empty() {
            self.comments.insert(Game::ROOT, remark.trim().into());
        }
    }

    /// The game up to the cursor, in brief.
    pub fn summary(&self) -> Summary {
        let (start, end) = (self.game.start(), self.game.position());
        Summary {
            details: Details { result: self.result(), ..self.details.clone() },
            variant: start.variant(),
            plies: (start.empties() - end.empties()).len() as usize,
            black: end.discs(Color::Black).len(),
            white: end.discs(Color::White).len(),
        }
    }
}

impl Summary {
    /// Whether every word of a search is in the names, event, site or date, in any letter case.
    pub fn matches(&self, search: &str) -> bool {
        let Details { black, white, event, site, date, .. } = &self.details;
        let text = format!("{black} {white} {event} {site} {date}").to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}
