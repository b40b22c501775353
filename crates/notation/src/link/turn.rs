//! One turn of a game that two friends play by sending each other links.

use super::{Link, LinkError, fragment, parameter};
use reversi_rules::{Color, Game};
use std::{error::Error, fmt};

/// A [`Link`] for two players, with three more parameters. To a reader that does not know them, it is just that link.
///
/// ```
/// use reversi_notation::link::TurnLink;
/// use reversi_rules::Color;
///
/// let link = TurnLink::parse("#game=7&seat=white&moves=f5&level=0")?.expect("it has a seat");
/// assert_eq!((link.key, link.receiver, link.resigned), (7, Color::White, None));
/// assert_eq!(TurnLink::parse("#moves=f5&level=0")?, None);
/// # Ok::<(), reversi_notation::link::TurnLinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLink {
    /// `game`: the number that every link of one game has.
    pub key: u64,
    /// `seat`: the colour of the player whom it is sent to.
    pub receiver: Color,
    /// `resigned`: the side that has given up.
    pub resigned: Option<Color>,
    /// The moves so far.
    pub game: Game,
}

/// Why a [`TurnLink`] cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TurnLinkError {
    /// Its moves or its start are at fault.
    Game(LinkError),
    /// `game`, `seat` or `resigned` is damaged, or the link was cut short.
    Damaged,
}

impl TurnLink {
    /// Every key is less than this, so that it fits a JavaScript number.
    pub const KEYS: u64 = 1 << 53;

    /// The link that takes the moves up to the cursor of `game` to the `receiver`.
    pub fn new(key: u64, receiver: Color, resigned: Option<Color>, game: Game) -> Self {
        Self { key, receiver, resigned, game }
    }

    /// Reads a fragment, with or without the address before it. One that lacks `game` or `seat` is no such link.
    pub fn parse(address: &str) -> Result<Option<Self>, TurnLinkError> {
        let fragment = fragment(address).map_err(TurnLinkError::Game)?;
        let (Some(key), Some(seat)) = (parameter(&fragment, "game"), parameter(&fragment, "seat")) else {
            return Ok(None);
        };
        let link = Link::parse(address).map_err(TurnLinkError::Game)?;
        Ok(Some(Self {
            key: key.parse().ok().filter(|&key| key < Self::KEYS).ok_or(TurnLinkError::Damaged)?,
            receiver: color(seat)?,
            resigned: parameter(&fragment, "resigned").map(color).transpose()?,
            // `level` comes last, so a link that lacks it was cut short.
            game: link.filter(|link| link.level.is_some()).ok_or(TurnLinkError::Damaged)?.game,
        }))
    }
}

fn color(name: &str) -> Result<Color, TurnLinkError> {
    Color::ALL.into_iter().find(|color| name.eq_ignore_ascii_case(&color.to_string())).ok_or(TurnLinkError::Damaged)
}

impl fmt::Display for TurnLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}&seat={}&", self.key, self.receiver)?;
        if let Some(loser) = self.resigned {
            write!(f, "resigned={loser}&")?;
        }
        Link { game: self.game.clone(), level: Some(0) }.fmt(f)
    }
}

impl fmt::Display for TurnLinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(error) => error.fmt(f),
            Self::Damaged => f.write_str("the link is damaged or cut short"),
        }
    }
}

impl Error for TurnLinkError {}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: &str = "game=7&seat=white&resigned=black&variant=six&moves=c2b4d5&given=2&level=0";

    #[test]
    fn it_prints_as_it_was_read_and_is_a_two_player_link_too() {
        assert_eq!(TurnLink::parse(WHOLE).unwrap().unwrap().to_string(), WHOLE);
        assert_eq!(Link::parse(WHOLE).unwrap().unwrap().to_string(), "variant=six&moves=c2b4d5&given=2&level=0");
    }

    #[test]
    fn one_that_is_damaged_or_cut_short_is_refused() {
        for (from, to) in [("=7", "=x"), ("=7", "=9007199254740992"), ("white", "red"), ("black", "")] {
            assert_eq!(TurnLink::parse(&WHOLE.replace(from, to)), Err(TurnLinkError::Damaged), "{to}");
        }
        for length in "game=7&seat=".len()..WHOLE.len() {
            assert!(TurnLink::parse(&WHOLE[..length]).is_err(), "{length}");
        }
    }
}
