use crate::{Position, Square, SquareSet};
use std::{error::Error, fmt, str::FromStr};

/// How large the board is. It names the squares: a1 is the top left of either board.
///
/// ```
/// use reversi_rules::Size;
///
/// let corner = Size::Six.parse_square("a1").unwrap();
/// assert!(Size::Six.corners().contains(corner));
/// assert_eq!(Size::Eight.name(corner), "b2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// 8×8.
    Eight,
    /// 6×6.
    Six,
}

impl Size {
    /// The number of squares along a side.
    #[inline(always)]
    pub const fn width(self) -> u8 {
        match self {
            Self::Eight => 8,
            Self::Six => 6,
        }
    }

    /// The playable squares.
    #[inline(always)]
    pub const fn squares(self) -> SquareSet {
        SquareSet(match self {
            Self::Eight => u64::MAX,
            Self::Six => 0x007e_7e7e_7e7e_7e00,
        })
    }

    /// The four corners.
    #[inline(always)]
    pub const fn corners(self) -> SquareSet {
        SquareSet(match self {
            Self::Eight => 0x8100_0000_0000_0081,
            Self::Six => 0x0042_0000_0000_4200,
        })
    }

    /// The outer ring of squares, corners included.
    pub const fn edges(self) -> SquareSet {
        SquareSet(match self {
            Self::Eight => 0xff81_8181_8181_81ff,
            Self::Six => 0x007e_4242_4242_7e00,
        })
    }

    const fn margin(self) -> u8 {
        (8 - self.width()) / 2
    }

    /// The square at a file and rank, both counted from 0 at a1.
    pub const fn square(self, file: u8, rank: u8) -> Option<Square> {
        if file >= self.width() || rank >= self.width() {
            return None;
        }
        Square::new(((rank + self.margin()) * 8 + file + self.margin()) as usize)
    }

    /// The file and rank of a playable square, both counted from 0 at a1.
    pub const fn coordinates(self, square: Square) -> (u8, u8) {
        let index = square.index() as u8;
        ((index % 8).saturating_sub(self.margin()), (index / 8).saturating_sub(self.margin()))
    }

    /// The name of a playable square, such as `d3`.
    pub fn name(self, square: Square) -> String {
        let (file, rank) = self.coordinates(square);
        [char::from(b'a' + file), char::from(b'1' + rank)].iter().collect()
    }

    /// The square with a name, in either letter case.
    pub fn parse_square(self, name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else { return None };
        self.square(file.to_ascii_lowercase().checked_sub(b'a')?, rank.checked_sub(b'1')?)
    }
}

/// What wins the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The most discs.
    Most,
    /// The fewest discs: Anti-Reversi.
    Fewest,
}

/// A board size and a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// 8×8, most discs.
    #[default]
    Standard,
    /// 6×6, most discs.
    Six,
    /// 8×8, fewest discs.
    Anti,
    /// 6×6, fewest discs.
    AntiSix,
}

impl Variant {
    /// Every variant, in the order of `variant as usize`.
    pub const ALL: [Self; 4] = [Self::Standard, Self::Six, Self::Anti, Self::AntiSix];

    /// The variant with this size and goal.
    pub const fn new(size: Size, goal: Goal) -> Self {
        match (size, goal) {
            (Size::Eight, Goal::Most) => Self::Standard,
            (Size::Six, Goal::Most) => Self::Six,
            (Size::Eight, Goal::Fewest) => Self::Anti,
            (Size::Six, Goal::Fewest) => Self::AntiSix,
        }
    }

    /// The size of its board.
    #[inline(always)]
    pub const fn size(self) -> Size {
        match self {
            Self::Standard | Self::Anti => Size::Eight,
            Self::Six | Self::AntiSix => Size::Six,
        }
    }

    /// What wins it.
    #[inline(always)]
    pub const fn goal(self) -> Goal {
        match self {
            Self::Standard | Self::Six => Goal::Most,
            Self::Anti | Self::AntiSix => Goal::Fewest,
        }
    }

    /// Its name in links, files and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Six => "six",
            Self::Anti => "anti",
            Self::AntiSix => "anti-six",
        }
    }

    /// Its usual start position.
    pub const fn start(self) -> Position {
        Position::start(self)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name)).ok_or(UnknownVariant)
    }
}

/// A name that is no [`Variant`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownVariant;

impl fmt::Display for UnknownVariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the variants are standard, six, anti and anti-six")
    }
}

impl Error for UnknownVariant {}
