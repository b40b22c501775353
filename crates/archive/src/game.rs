use arcstr::Substr;
use reversi_envelope as envelope;
use reversi_game::{Channel, Credits, GameDate, GameId, Marks, Opponent, SeatedGame};
use reversi_rules::{Color, Outcome, Variant};
use std::rc::Rc;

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
    /// Only against someone elsewhere.
    pub credits: Option<Rc<Credits>>,
    pub(crate) stored: Substr,
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    /// The player won.
    Won,
    /// Nobody did.
    Drew,
    /// The opponent won.
    Lost,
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
            credits: seated.elsewhere().map(|_| seated.credits().into()),
            stored: envelope::write(seated).into(),
        }
    }

    /// The colour that the page calls "you", unless two people shared this device.
    pub fn own_color(&self) -> Option<Color> {
        Some(!self.computer.or(self.marks.elsewhere.map(|(color, _)| color))?)
    }

    /// `None` if it is unfinished, or neither colour is [the player's own](Self::own_color).
    pub fn fortune(&self) -> Option<Fortune> {
        Some(match (self.outcome?, self.own_color()?) {
            (Outcome::Draw, _) => Fortune::Drew,
            (Outcome::Win(winner), own) if winner == own => Fortune::Won,
            (Outcome::Win(_), _) => Fortune::Lost,
        })
    }

    /// Whether it has a place in the player's [`Standing`](crate::Standing): it was played against the computer, from start to end.
    pub fn counts(&self) -> bool {
        self.computer.is_some() && self.outcome.is_some() && !self.marks.late_start
    }

    /// Whether the player took a move back, or was told one.
    pub fn had_help(&self) -> bool {
        self.marks.undo || self.marks.hint
    }

    /// The rating of the weakest opponent that the computer played as.
    pub fn opponent_rating(&self) -> u16 {
        self.opponent.rating(self.variant)
    }

    /// The date that its record gave, if it was imported.
    pub fn date(&self) -> Option<GameDate> {
        self.credits.as_ref()?.date
    }

    /// Black's and White's names, if it was imported.
    pub(crate) fn players(&self) -> Option<&[String; 2]> {
        let is_imported = matches!(self.marks.elsewhere, Some((_, Channel::File)));
        self.credits.as_ref().filter(|_| is_imported).map(|credits| &credits.names)
    }

    /// Whether these moves, written as in a transcript, were played in a row. It replays nothing.
    pub fn has_moves(&self, transcript: &str) -> bool {
        self.stored.contains(transcript)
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
        self.replay().map_or_else(|| Self { id, ..self.clone() }, |seated| Self::new(&seated.with_id(id)))
    }
}
