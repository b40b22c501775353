use crate::{Cause, LineTally, Tallied};
use reversi_rules::{Move, Square, SquareSet, Symmetry};
use serde::{Deserialize, Serialize};

/// Why one move is worse than another, as an [`Inquiry`](crate::Inquiry) found it. It is data, which the catalogue
/// words, and can be stored beside the position that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// What accounts for the loss, unless there is no short reason.
    pub cause: Option<Cause>,
    /// The worse move.
    pub played: Square,
    /// The better move.
    pub better: Square,
    /// The squares to mark on the board.
    pub marked: SquareSet,
    /// The moves that show it, from the position before the mistake. They start with one of the two moves.
    #[serde(with = "reversi_rules::move_list")]
    pub moves: Vec<Move>,
    /// How the cause comes about.
    pub way: Way,
    /// The move that makes the point, such as the opponent's reply.
    pub key: Square,
    /// The square that is at stake, such as a corner or a captured disc.
    pub target: Square,
    /// What the player can count to see it, where that says more than the squares do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<LineTally>,
    /// A second cause, if it accounts for part of the loss too and says something else. It has no second of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub also: Option<Box<Explanation>>,
}

/// How a [`Cause`] comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// The move itself does the harm.
    Does,
    /// The move uses up, or spoils, something that the player had in hand.
    Spoils,
    /// The move allows a strong reply.
    Allows,
    /// The opponent had a threat, which the better move answers.
    Ignores,
    /// The better move gains something at once.
    Misses,
    /// The better move prepares a gain.
    Prepares,
    /// The better move takes something from the opponent.
    Denies,
    /// The better move gives something up, for more.
    Sacrifices,
    /// No one move makes the point, which the [`LineTally`] shows.
    Counts,
    /// The move could have waited, and comes later in the better line.
    Hurries,
    /// The move allows two strong replies, the key and the target.
    Opens,
    /// The move leaves the opponent a square that the better move takes or shuts. Other replies may be as good.
    Leaves,
}

impl Way {
    /// Every way, in the order of the enum.
    pub(crate) const ALL: [Self; 12] = [
        Self::Does,
        Self::Spoils,
        Self::Allows,
        Self::Ignores,
        Self::Misses,
        Self::Prepares,
        Self::Denies,
        Self::Sacrifices,
        Self::Counts,
        Self::Hurries,
        Self::Opens,
        Self::Leaves,
    ];

    /// Its name in the catalogue.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Does => "does",
            Self::Spoils => "spoils",
            Self::Allows => "allows",
            Self::Ignores => "ignores",
            Self::Misses => "misses",
            Self::Prepares => "prepares",
            Self::Denies => "denies",
            Self::Sacrifices => "sacrifices",
            Self::Counts => "counts",
            Self::Hurries => "hurries",
            Self::Opens => "opens",
            Self::Leaves => "leaves",
        }
    }

    /// Whether the point lies in the better move, and not in the one played.
    pub const fn is_missed(self) -> bool {
        matches!(self, Self::Misses | Self::Prepares | Self::Denies | Self::Sacrifices | Self::Hurries)
    }
}

impl Explanation {
    /// The same on a board that has been turned or mirrored.
    pub fn transformed(&self, turn: Symmetry) -> Self {
        let [played, better, key, target] = [self.played, self.better, self.key, self.target].map(|it| turn.square(it));
        let moves = self.moves.iter().map(|&played| turn.of_move(played)).collect();
        let (marked, also) = (turn.set(self.marked), self.also.as_ref().map(|also| Box::new(also.transformed(turn))));
        let tally = self.tally.map(|tally| tally.transformed(turn));
        Self { cause: self.cause, played, better, marked, moves, way: self.way, key, target, tally, also }
    }

    /// The squares that its sentence names, beside the two moves.
    pub(crate) fn named(&self) -> SquareSet {
        self.key.to_set() | self.target.to_set()
    }

    /// The replies that it calls the best, if it rests on a reply.
    pub(crate) fn replies(&self) -> SquareSet {
        if self.way == Way::Opens { self.named() } else { self.key.to_set() }
    }

    /// Whether all that it says is that a reply, its key, is strong.
    pub(crate) fn rests_on_reply(&self) -> bool {
        match self.cause {
            Some(Cause::Access | Cause::KeySquare | Cause::PoisonedMove) => {
                !matches!(self.way, Way::Leaves | Way::Counts)
            }
            Some(Cause::QuietMove | Cause::Tempo) => matches!(self.way, Way::Allows | Way::Ignores),
            _ => false,
        }
    }

    /// Whether it speaks of safe moves, and so must go on to say what they are.
    pub(crate) fn speaks_of_safe_moves(&self) -> bool {
        use {Cause::*, Way::*};
        self.way == Counts && self.tally.is_some_and(|tally| tally.counted == Tallied::SafeMoves)
            || matches!(
                (self.cause, self.way),
                (Some(Mobility | AntiMobility), Does | Spoils | Allows | Prepares | Denies)
                    | (Some(Tempo), Misses | Allows | Ignores)
            )
    }

    /// Whether the moves to show start with the better move.
    pub fn shows_better(&self) -> bool {
        self.moves.first() == Some(&self.better.into())
    }
}
