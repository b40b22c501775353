//! Finding a position among lines of moves, with no index.
//!
//! A disc never leaves its square, so a line can reach a position only if each of its moves is on a square that the
//! position fills. That rules out nearly every line within a few moves, and only the rest are replayed.

use reversi_rules::{Position, Square, Symmetry};

/// A set of [`Symmetry::ALL`], one bit each.
pub(crate) type Orientations = u8;

pub(crate) struct Sought {
    position: Position,
    /// For each square, the symmetries that take it to a disc of the position.
    fits: [Orientations; 64],
}

impl Sought {
    pub fn new(position: Position) -> Self {
        let mut fits = [0; 64];
        for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for square in symmetry.inverse().set(position.board().occupied()) {
                fits[square.index()] |= 1 << bit;
            }
        }
        Self { position, fits }
    }

    /// How many discs a line from `start` places on its way to the position, if one could get there.
    pub fn depth_from(&self, start: Position) -> Option<usize> {
        let depth = start.empties().len().checked_sub(self.position.empties().len())?;
        (start.variant() == self.position.variant()).then_some(depth as usize)
    }

    /// Those of `orientations` in which a line may still reach the position after a move on `square`.
    pub fn narrow(&self, orientations: Orientations, square: Square) -> Option<Orientations> {
        Some(orientations & self.fits[square.index()]).filter(|&left| left != 0)
    }

    /// Where `line` ends, and the symmetry that makes the position of that, if one does. The mover may be of either
    /// colour, since the same moves are open to both.
    pub fn reached_by(&self, start: Position, line: &[Square]) -> Option<(Position, Symmetry)> {
        line.iter().try_fold(Orientations::MAX, |orientations, &square| self.narrow(orientations, square))?;
        let play = |position: Position, &square| Some(position.play(square).ok()?.after_forced_pass());
        let end = line.iter().try_fold(start.after_forced_pass(), play)?;
        let turns = |symmetry: &Symmetry| end.board().transformed(*symmetry) == self.position.board();
        Some((end, Symmetry::ALL.into_iter().find(turns)?))
    }
}
