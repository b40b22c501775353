use crate::Channel;
use reversi_envelope as envelope;
use reversi_rules::{Color, Position};
use serde::Deserialize;

/// What the record says of a game, besides its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Play went on from a move or an early end that was undone.
    pub undo: bool,
    /// A hint was asked for.
    pub hint: bool,
    /// It was not played from the start, but from a link, a set-up position or the middle of a finished game.
    pub late_start: bool,
    /// The colour that someone elsewhere had, and how their moves came here.
    pub elsewhere: Option<(Color, Channel)>,
}

/// The fields of a stored game from which its marks follow.
#[derive(Deserialize)]
struct StoredMarks {
    start: Position,
    #[serde(default)]
    brought: usize,
    #[serde(default)]
    used_undo: bool,
    #[serde(default)]
    used_hint: bool,
    elsewhere: Option<(Color, Channel)>,
}

impl Marks {
    pub(crate) fn new(start: Position, brought: usize, undo: bool, hint: bool) -> Self {
        Self { undo, hint, late_start: brought > 0 || start != start.variant().start(), elsewhere: None }
    }

    /// Whether the game came here whole, to be looked at and never played on.
    pub fn is_record(self) -> bool {
        self.elsewhere.is_some_and(|(_, channel)| channel != Channel::Link)
    }

    /// Those of a stored [`SeatedGame`](crate::SeatedGame), without the cost of replaying it.
    pub fn of_stored(text: &str) -> Option<Self> {
        let StoredMarks { start, brought, used_undo, used_hint, elsewhere } =
            envelope::read_part::<crate::SeatedGame, _>(text)?;
        Some(Self { elsewhere, ..Self::new(start, brought, used_undo, used_hint) })
    }
}
