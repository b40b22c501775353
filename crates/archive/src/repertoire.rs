//! The moves of the player's repertoire. Each has a line of its own, which stays when the move is unmarked, so that
//! devices merge move by move and an old copy does not come back.

use crate::{
    Archive, Change, Time,
    entry::{Content, REPERTOIRE},
    line::{ANSWERS, meaning, word},
};
use reversi_rules::{Position, Square, Symmetry};

/// A legal move, in the one orientation that all its turned and mirrored forms share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepertoireMove {
    position: Position,
    square: Square,
}

impl RepertoireMove {
    /// The move, unless it is illegal.
    pub fn new(position: Position, square: Square) -> Option<Self> {
        let form = |&symmetry: &Symmetry| (position.board().transformed(symmetry), symmetry.square(square));
        let symmetry = Symmetry::ALL.into_iter().min_by_key(form).filter(|_| position.moves().contains(square))?;
        Some(Self { position: position.transformed(symmetry), square: symmetry.square(square) })
    }

    /// Where it is played. The board is [canonical](reversi_rules::Board::canonical).
    pub fn position(self) -> Position {
        self.position
    }

    /// Its square on that board.
    pub fn square(self) -> Square {
        self.square
    }

    fn key(self) -> String {
        let Self { position, square } = self;
        format!("{REPERTOIRE}\t{} {}", position.with_variant_name(), position.size().name(square))
    }
}

impl Archive {
    /// The moves that are marked.
    pub fn repertoire(&self) -> impl Iterator<Item = RepertoireMove> {
        self.starting_with(format!("{REPERTOIRE}\t")).filter_map(|entry| match entry.content {
            Some((_, Content::Repertoire(marked, true))) => Some(marked),
            _ => None,
        })
    }

    /// Marks or unmarks a move. Marking it again counts as new work, which outlasts an earlier removal elsewhere.
    pub fn set_marked(&mut self, chosen: RepertoireMove, is_marked: bool, now: Time) -> Change {
        let key = chosen.key();
        let at = self.find(&key).map_or(now, |known| now.max(known.time().saturating_add(1)));
        self.add(&format!("{key}\t{at}\t{}", word(&ANSWERS, &is_marked)))
    }
}

/// A move in any other orientation is not read, since nothing could unmark it.
pub(crate) fn read(subject: &str, is_marked: &str) -> Option<Content> {
    let (position, square) = subject.rsplit_once(' ')?;
    let position = Position::parse_with_variant_name(position)?;
    let chosen = RepertoireMove::new(position, position.size().parse_square(square)?)?;
    chosen.key().ends_with(subject).then_some(Content::Repertoire(chosen, meaning(&ANSWERS, is_marked)?))
}
