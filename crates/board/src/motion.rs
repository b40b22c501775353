//! What moved between two positions, so that a move, an undo and a new game all animate by one rule.

use reversi_rules::{Color, Position, Square, SquareSet};

/// The latest change of discs.
pub struct Motion {
    before: Position,
    after: Position,
}

/// What that change did to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiscChange {
    Placed,
    /// The disc shows this colour as it goes.
    Removed(Color),
    /// It turns after this many steps of the ripple.
    Turned(u8),
}

impl Motion {
    pub fn still(position: Position) -> Self {
        Self { before: position, after: position }
    }

    /// Moves on to `position`. A pass changes no disc, and leaves the flips before it to finish.
    pub fn follow(&mut self, position: Position) {
        if Color::ALL.into_iter().any(|color| position.discs(color) != self.after.discs(color)) {
            *self = Self { before: self.after, after: position };
        }
    }

    /// How many discs turned, if the change was one move.
    pub fn flips(&self) -> Option<u32> {
        let square = (self.before.empties() - self.after.empties()).first()?;
        let mover = self.after.disc_at(square)?;
        let played = self.before.with_turn(mover).play(square).ok()?;
        (played == self.after.with_turn(!mover)).then(|| self.before.with_turn(mover).flips(square).len())
    }

    pub fn change(&self, square: Square) -> Option<DiscChange> {
        match (self.before.disc_at(square), self.after.disc_at(square)) {
            (None, Some(_)) => Some(DiscChange::Placed),
            (Some(color), None) => Some(DiscChange::Removed(color)),
            (before, after) if before == after => None,
            _ => Some(DiscChange::Turned(
                self.origins().into_iter().map(|from| from.distance(square)).min().unwrap_or(1),
            )),
        }
    }

    /// The ripple spreads from each disc that came or went.
    fn origins(&self) -> SquareSet {
        self.before.empties() ^ self.after.empties()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use reversi_rules::{Goal, Size};

    #[test]
    fn flips_ripple_from_the_move_and_back() {
        let square = |name| Size::Six.parse_square(name).unwrap();
        let before = Position::parse(&format!("-OOOX-{} X", "-".repeat(30)), Goal::Most).unwrap();
        let after = before.play(square("a1")).unwrap();
        let changes = |motion: &Motion| ["a1", "b1", "d1", "e1"].map(|name| motion.change(square(name)));
        let (near, far) = (Some(DiscChange::Turned(1)), Some(DiscChange::Turned(3)));

        let mut motion = Motion::still(before);
        motion.follow(after);
        motion.follow(after.with_turn(Color::Black));
        assert_eq!(changes(&motion), [Some(DiscChange::Placed), near, far, None]);
        assert_eq!(motion.flips(), Some(3));
        motion.follow(before);
        assert_eq!(motion.flips(), None);
        assert_eq!(changes(&motion), [Some(DiscChange::Removed(Color::Black)), near, far, None]);
    }
}
