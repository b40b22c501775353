use crate::Level;
use reversi_rules::Variant;
use serde::{Deserialize, Serialize};
use std::{error::Error, fmt, str::FromStr};

/// A number on this site's own scale of strength, which is Elo's with 400 for a player who always flips the most discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Rating(u16);

impl Rating {
    /// The weakest opponent, well below level 1.
    pub const MIN: Self = Self(100);
    /// Above level 9 in every variant. Any rating above level 9's plays as level 9.
    pub const MAX: Self = Self(3000);

    /// The rating of this many points, if it is on the scale.
    pub const fn new(points: u16) -> Option<Self> {
        if Self::MIN.0 <= points && points <= Self::MAX.0 { Some(Self(points)) } else { None }
    }

    /// The nearest rating at which the computer can play a variant: from [`Self::MIN`] up to level 9's.
    ///
    /// ```
    /// # use reversi_protocol::Rating;
    /// # use reversi_rules::Variant;
    /// let nearest = |points| Rating::nearest(points, Variant::Six).points();
    /// assert_eq!([-40.0, 1234.6, 2500.0].map(nearest), [100, 1235, 2090]);
    /// ```
    pub fn nearest(points: f64, variant: Variant) -> Self {
        Self((points.round() as u16).clamp(Self::MIN.0, Level::MAX_HUMANLIKE.rating(variant)))
    }

    /// The number.
    pub const fn points(self) -> u16 {
        self.0
    }
}

/// How well the computer plays: at one of the ten levels, or at any rating up to level 9's.
///
/// It is stored as one number, since no rating is as low as a level's number.
///
/// ```
/// # use reversi_protocol::{Level, Rating, Strength};
/// assert_eq!(serde_json::from_str::<Strength>("10")?, Level::MAX.into());
/// assert_eq!(serde_json::from_str::<Strength>("100")?, Rating::MIN.into());
/// assert_eq!(serde_json::to_string(&Strength::from(Rating::MAX))?, "3000");
/// assert!(serde_json::from_str::<Strength>("11").is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Strength {
    /// A level. Each of levels 1 to 9 plays just as its rating does.
    Level(Level),
    /// A rating.
    Rating(Rating),
}

impl Strength {
    /// The rating that it plays at in a variant.
    pub fn rating(self, variant: Variant) -> u16 {
        match self {
            Self::Level(level) => level.rating(variant),
            Self::Rating(rating) => rating.0.min(Level::MAX_HUMANLIKE.rating(variant)),
        }
    }

    /// Its level, unless it was given as a rating.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::Rating(_) => None,
        }
    }

    /// The level whose rating is nearest to its own.
    pub fn nearest_level(self, variant: Variant) -> Level {
        let distance = |level: &Level| level.rating(variant).abs_diff(self.rating(variant));
        Level::all().min_by_key(distance).expect("there are ten")
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Rating> for Strength {
    fn from(rating: Rating) -> Self {
        Self::Rating(rating)
    }
}

impl From<Rating> for u16 {
    fn from(rating: Rating) -> Self {
        rating.0
    }
}

impl TryFrom<u16> for Rating {
    type Error = UnknownRating;

    fn try_from(points: u16) -> Result<Self, UnknownRating> {
        Self::new(points).ok_or(UnknownRating)
    }
}

impl FromStr for Rating {
    type Err = UnknownRating;

    fn from_str(text: &str) -> Result<Self, UnknownRating> {
        text.parse().ok().and_then(Self::new).ok_or(UnknownRating)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number that is no [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownRating;

impl fmt::Display for UnknownRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ratings are whole numbers from {} to {}", Rating::MIN, Rating::MAX)
    }
}

impl Error for UnknownRating {}
