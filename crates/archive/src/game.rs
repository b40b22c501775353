use reversi_envelope as envelope;
use reversi_game::{GameId, Marks, Opponent, SeatedGame};
use reversi_rules::{Color, Outcome, Variant};

/// A finished or set-aside game. It carries a summary, so that thousands can be counted without replaying any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    /// The game's own.
    pub id: GameId,
    /// The size and the goal.
    pub variant: Variant,
    /// The computer's colour, or `None` between two people.
    pub computer: Option<Color>,
    /// The weakest as whom the computer played.
    pub opponent: Opponent,
    /// `None` if it was set aside.
    pub outcome: Option<Outcome>,
    /// What the record says of it, besides its result.
    pub marks: Marks,
    pub(crate) stored: String,
}

impl KeptGame {
    /// Sums up a game.
    pub fn new(seated: &SeatedGame) -> Self {
        Self {
            id: seated.id(),
            variant: seated.position().variant(),
            computer: seated.computer(),
            opponent: seated.counted_opponent(),
            outcome: seated.outcome(),
            marks: seated.marks(),
            stored: envelope::write(seated),
        }
    }

    /// The colour that the page calls "you", unless two people shared this device.
    pub fn own_color(&self) -> Option<Color> {
        Some(!self.computer.or(self.marks.elsewhere.map(|(color, _)| color))?)
    }

    /// Whether it was set aside, and can be played on.
    pub fn is_resumable(&self) -> bool {
        self.outcome.is_none() && !self.marks.is_record()
    }

    /// Replays it, unless its moves are damaged or from a newer release.
    pub fn replay(&self) -> Option<SeatedGame> {
        envelope::read(&self.stored)
    }

    /// The same game under another id.
    pub(crate) fn with_id(&self, id: GameId) -> Self {
        let stored = self.replay().map_or_else(|| self.stored.clone(), |seated| envelope::write(&seated.with_id(id)));
        Self { id, stored, ..*self }
    }
}
