//! The board's eight symmetries, numbered so that turning is addition.

use reversi_rules::{Square, Symmetry};

/// A mirror image or none, and then some quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orientation(u8);

impl Orientation {
    /// All eight, in the order of [`Self::index`].
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(crate) const UPRIGHT: Self = Self(0);
    pub(crate) const MIRRORED: Self = Self(1);

    pub(crate) const fn new(quarter_turns: usize, is_mirrored: bool) -> Self {
        Self((quarter_turns % 4 * 2) as u8 + is_mirrored as u8)
    }

    pub(crate) const fn of_index(index: usize) -> Self {
        Self((index % 8) as u8)
    }

    /// Twice its quarter turns, and one more for a mirror image.
    pub const fn index(self) -> usize {
        self.0 as usize % 8
    }

    /// `first`, and then this.
    #[inline]
    pub const fn after(self, first: Self) -> Self {
        let (turns, first_turns) = (self.index() / 2, first.index() / 2);
        // In a mirror, turns go the other way.
        let turns = if self.0 % 2 == 1 { turns + 4 - first_turns } else { turns + first_turns };
        Self::new(turns, self.0 % 2 != first.0 % 2)
    }

    pub(crate) fn square(self, square: Square) -> Square {
        let mirrored = if self.0 % 2 == 1 { Symmetry::MIRROR_FILES.square(square) } else { square };
        (0..self.0 / 2).fold(mirrored, |square, _| Symmetry::TRANSPOSE.square(Symmetry::MIRROR_FILES.square(square)))
    }
}

/// For each way to fill some squares, as a number with a digit of `states` for each: the least of its mirror images, if
/// that is less than itself, and the mirror.
pub(crate) fn mirror_twins(
    squares: &[Square],
    states: usize,
) -> impl Iterator<Item = Option<(usize, Orientation)>> + use<> {
    let digit_of = |square| squares.iter().position(|&own| own == square).map(|digit| states.pow(digit as u32));
    let digits_in = |mirror: Orientation| squares.iter().map(|&square| digit_of(mirror.square(square))).collect();
    let mirrors: Vec<(Vec<usize>, Orientation)> =
        Orientation::ALL[1..].iter().filter_map(|&mirror| Option::zip(digits_in(mirror), Some(mirror))).collect();
    (0..states.pow(squares.len() as u32)).map(move |filling| {
        let mirrored = |places: &Vec<usize>| {
            places.iter().fold((0, filling), |(sum, rest), place| (sum + rest % states * place, rest / states)).0
        };
        mirrors.iter().map(|(places, mirror)| (mirrored(places), *mirror)).min().filter(|&(twin, _)| twin < filling)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn composing_orientations_agrees_with_moving_a_square() {
        let square = Square::wrapping(1);
        for (first, second) in Orientation::ALL.into_iter().flat_map(|a| Orientation::ALL.map(|b| (a, b))) {
            assert_eq!(second.after(first).square(square), second.square(first.square(square)));
        }
    }
}
