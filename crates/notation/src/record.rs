use crate::{Annotations, Details, GameResult};
use reversi_rules::{Color, Ending, Game, Position, Variant};

/// A game with what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The moves and variations. Readers leave the cursor at the end of the main line.
    pub game: Game,
    /// Names, date and result.
    pub details: Details,
    /// The title, notes and marks.
    pub annotations: Annotations,
}

/// A game as a row of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSummary {
    /// Names and date, with [`GameRecord::result`] as the result.
    pub details: Details,
    /// The game played.
    pub variant: Variant,
    /// How it ended, unless it is unfinished.
    pub ending: Option<Ending>,
    /// The discs placed.
    pub plies: usize,
    /// Black's discs after the last move.
    pub black: u32,
    /// White's discs after the last move.
    pub white: u32,
}

impl From<Game> for GameRecord {
    fn from(game: Game) -> Self {
        Self { game, details: Details::default(), annotations: Annotations::default() }
    }
}

impl GameRecord {
    /// The result at the cursor. A finished board outranks a stated count, which programs get wrong in many
    /// ways, but not a loss on time or by resignation.
    pub fn result(&self) -> Option<GameResult> {
        self.result_at(self.game.position())
    }

    pub(crate) fn result_at(&self, end: Position) -> Option<GameResult> {
        let stated = self.details.result;
        stated.filter(|result| !matches!(result.ending, Ending::LastMove(_))).or(GameResult::on_board(end)).or(stated)
    }

    /// Sets the remark on the whole game.
    pub(crate) fn describe(&mut self, remark: &str) {
        self.annotations.edit(Game::ROOT, |annotation| annotation.note = remark.trim().into());
    }

    /// The game up to the cursor, in brief.
    pub fn summary(&self) -> GameSummary {
        let (start, end) = (self.game.start(), self.game.position());
        GameSummary {
            details: Details { result: self.result(), ..self.details.clone() },
            variant: start.variant(),
            ending: self.result().map(|result| result.early_ending(end).unwrap_or(result.ending)),
            plies: (start.empties() - end.empties()).len() as usize,
            black: end.discs(Color::Black).len(),
            white: end.discs(Color::White).len(),
        }
    }
}
