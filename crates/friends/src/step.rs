//! What a player can do, and how each such step is written in a log.

use crate::{
    MatchKey, WallTime,
    key::{decode_text, encode_text},
};
use reversi_rules::{Size, Square, Variant};
use std::{cmp::Reverse, fmt, ops::Not, rc::Rc};

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Party {
    Guest,
    Host,
}

impl Not for Party {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

/// Of two steps that cross, the greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchStep {
    pub deed: Deed,
    pub by: Party,
}

/// In rising order of precedence. So a move declines a takeback, and undoes a loss on time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Invite(Rc<Terms>),
    Join(Rc<Guest>),
    /// Asks for another game, or agrees to one. The asker's opening is the one played.
    Rematch(Rc<str>),
    AskTakeback,
    /// Refuses a takeback or a rematch.
    Decline,
    /// Grants a takeback, with the tenths of a second that the player had thought, if their clock was running.
    Accept(u32),
    /// The side to move has no time left. Their own device says so, or the friend claims it.
    Flag,
    /// With the tenths of a second that it took, if the clock was running.
    Move(Square, u32),
    /// A flag of the first release, which outranked a move. Games that ended by one keep their result.
    Timeout,
    Resign,
    /// Ends the match, and resigns a game that is under way.
    Leave,
}

/// What the host offers.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    /// A [`Variant`]'s name.
    pub variant: &'static str,
    pub is_host_black: bool,
    /// For each player and game, or 0 for no clock.
    pub minutes: u8,
    /// The moves dealt out for the first game, as a transcript. If there are any, every game has some.
    pub opening: String,
    pub name: String,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Guest {
    /// Of two who join while the host is away, the earlier has precedence.
    pub joined: Reverse<WallTime>,
    pub key: MatchKey,
    pub name: String,
}

/// A name as it is kept: short, on one line, and with no mark that could reorder the words around it.
pub fn tidy_name(name: &str) -> String {
    let is_shown =
        |mark: &char| !mark.is_control() && !matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.trim().chars().filter(is_shown).take(LONGEST_NAME).collect::<String>().trim().into()
}

impl MatchStep {
    /// Reads a step as it prints.
    pub fn parse(word: &str) -> Option<Self> {
        let (by, rest) = match word.split_at_checked(1)? {
            ("h", rest) => (Party::Host, rest),
            ("g", rest) => (Party::Guest, rest),
            _ => return None,
        };
        let mut fields = rest.split(':');
        let mut field = || fields.next();
        let name = |word| decode_text(word).filter(|name| *name == tidy_name(name));
        let deed = match field()? {
            "invite" => Deed::Invite(Rc::new(Terms {
                variant: field()?.parse::<Variant>().ok()?.name(),
                is_host_black: field()?.parse().ok()?,
                minutes: field()?.parse().ok()?,
                opening: field()?.into(),
                name: name(field()?)?,
            })),
            "join" => Deed::Join(Rc::new(Guest {
                joined: Reverse(field()?.parse().ok()?),
                key: field()?.parse().ok()?,
                name: name(field()?)?,
            })),
            "rematch" => Deed::Rematch(field()?.into()),
            "ask" => Deed::AskTakeback,
            "no" => Deed::Decline,
            "yes" => Deed::Accept(field().map_or(Ok(0), str::parse).ok()?),
            "flag" => Deed::Flag,
            "time" => Deed::Timeout,
            "resign" => Deed::Resign,
            "leave" => Deed::Leave,
            square => Deed::Move(Size::Eight.parse_square(square)?, field().map_or(Ok(0), str::parse).ok()?),
        };
        field().is_none().then_some(Self { deed, by })
    }
}

/// One word, such as `hf5:31` or `gresign`. A square has its name on the 8×8 grid, whatever the variant.
impl fmt::Display for MatchStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.by == Party::Host { "h" } else { "g" })?;
        match &self.deed {
            Deed::Invite(terms) => {
                let Terms { variant, is_host_black, minutes, opening, name } = &**terms;
                write!(f, "invite:{variant}:{is_host_black}:{minutes}:{opening}:{}", encode_text(name))
            }
            Deed::Join(guest) => write!(f, "join:{}:{}:{}", guest.joined.0, guest.key, encode_text(&guest.name)),
            Deed::Rematch(opening) => write!(f, "rematch:{opening}"),
            Deed::AskTakeback => f.write_str("ask"),
            Deed::Decline => f.write_str("no"),
            Deed::Accept(0) => f.write_str("yes"),
            Deed::Accept(tenths) => write!(f, "yes:{tenths}"),
            Deed::Flag => f.write_str("flag"),
            Deed::Move(square, 0) => f.write_str(&Size::Eight.name(*square)),
            Deed::Move(square, tenths) => write!(f, "{}:{tenths}", Size::Eight.name(*square)),
            Deed::Timeout => f.write_str("time"),
            Deed::Resign => f.write_str("resign"),
            Deed::Leave => f.write_str("leave"),
        }
    }
}

/// Who joined in this line, if anyone has.
pub fn guest_of(line: &[MatchStep]) -> Option<MatchKey> {
    if let Deed::Join(guest) = &line.get(1)?.deed { Some(guest.key) } else { None }
}
