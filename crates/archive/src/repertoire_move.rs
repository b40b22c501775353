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
}
