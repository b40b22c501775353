//! A game in the fragment of a web address: `variant=six&moves=c2b4&level=3`.
//!
//! | Parameter | Meaning | When absent |
//! |---|---|---|
//! | `variant` | `standard`, `six`, `anti` or `anti-six` | `standard`, or the size of `start` |
//! | `start` | a board string with no space: the squares, then the side to move | the usual start |
//! | `moves` | squares end to end, without passes | none |
//! | `given` | how many of those moves were dealt out, as in XOT | none |
//! | `level` | the computer's level, or 0 for two players | unstated |
//! | `minutes` | each side's time in Play | no clock |
//! | `coach` | 1 or 0, for the coach during that game | the visitor's setting |
//!
//! ```
//! use reversi_notation::link::Link;
//!
//! let link = Link::parse("#variant=six&moves=c2b4&level=0")?.expect("it names a game");
//! assert_eq!(link.game.transcript(), "c2b4");
//! assert_eq!(link.level, Some(0));
//! assert_eq!(link.to_string(), "variant=six&moves=c2b4&level=0");
//! assert_eq!(Link::parse("#/study")?, None);
//! # Ok::<(), reversi_notation::link::LinkError>(())
//! ```

mod turn;

pub use turn::{TurnLink, TurnLinkError};

use reversi_rules::{Game, Goal, NodeId, Position, TranscriptError, UnknownVariant, Variant};
use std::{error::Error, fmt};

/// The longest fragment that is read, in bytes. A full one is about 230; the rest is room for what apps append.
pub const MAX_LENGTH: usize = 2048;

const MAX_LEVEL: u8 = 10;
const MAX_MINUTES: u8 = 180;

/// What a link holds. It prints as a fragment without the `#`, with the moves up to the game's cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game, with its cursor after the last move and any pass that is then due.
    pub game: Game,
    /// The computer's level from 1 to 10, or 0 for two players. `None` leaves it to the visitor.
    pub level: Option<u8>,
}

impl Link {
    /// Reads a fragment, with or without the address before it. One with none of the parameters is no link.
    pub fn parse(address: &str) -> Result<Option<Self>, LinkError> {
        let fragment = fragment(address)?;
        let values = ["variant", "start", "moves", "level"].map(|name| parameter(&fragment, name));
        if values.iter().all(Option::is_none)
            && ["minutes", "coach"].iter().all(|name| parameter(&fragment, name).is_none())
        {
            return Ok(None);
        }
        let [variant, start, moves, level] = values.map(|value| value.filter(|value| !value.is_empty()));
        let variant = variant.map(str::parse).transpose().map_err(|UnknownVariant| LinkError::Variant)?;
        let start = match start {
            Some(board) => start_position(board, variant).ok_or(LinkError::Start)?,
            None => variant.unwrap_or_default().start(),
        };
        let level = level.map(|text| text.parse().ok().filter(|&level| level <= MAX_LEVEL).ok_or(LinkError::Level));
        let mut game = Game::from_transcript(start, moves.unwrap_or_default()).map_err(LinkError::Move)?;
        game.mark_given(number(&fragment, "given").unwrap_or(0));
        Ok(Some(Self { game, level: level.transpose()? }))
    }

    /// Whether a link turns the coach on or off, if it does either.
    pub fn coach(address: &str) -> Result<Option<bool>, LinkError> {
        match parameter(&fragment(address)?, "coach") {
            None | Some("") => Ok(None),
            Some(value @ ("0" | "1")) => Ok(Some(value == "1")),
            Some(_) => Err(LinkError::Coach),
        }
    }

    /// The minutes that a link gives each side, or 0 for no clock.
    pub fn minutes(address: &str) -> Result<u8, LinkError> {
        let fragment = fragment(address)?;
        let Some(text) = parameter(&fragment, "minutes").filter(|text| !text.is_empty()) else { return Ok(0) };
        text.parse().ok().filter(|&minutes| minutes <= MAX_MINUTES).ok_or(LinkError::Minutes)
    }

    /// The node of a link's game that its `at` asks to have shown: the one after that many discs.
    pub fn shown_node(address: &str, game: &Game) -> Option<NodeId> {
        let discs = number(&fragment(address).ok()?, "at")?;
        [Game::ROOT].into_iter().chain(game.placements().map(|ply| ply.node)).nth(discs)
    }
}

fn fragment(address: &str) -> Result<String, LinkError> {
    let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
    if fragment.len() > MAX_LENGTH { Err(LinkError::TooLong) } else { Ok(unescape(fragment)) }
}

fn number(fragment: &str, name: &str) -> Option<usize> {
    parameter(fragment, name)?.parse().ok()
}

fn parameter<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = fragment.split(['&', '?']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn start_position(board: &str, stated: Option<Variant>) -> Option<Position> {
    let position = Position::parse(&board.to_ascii_uppercase(), stated.map_or(Goal::Most, Variant::goal)).ok()?;
    stated.is_none_or(|variant| variant == position.variant()).then_some(position)
}

/// Undoes the escaping that mail and chat apps add, and drops spaces and the full stop that ends a sentence.
fn unescape(fragment: &str) -> String {
    let mut plain = String::new();
    let mut marks = fragment.trim_end_matches(['.', ',', ')', '!']).chars();
    while let Some(mut mark) = marks.next() {
        let code = marks.as_str().get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        if let ('%', Some(code)) = (mark, code) {
            mark = char::from(code);
            marks.nth(1);
        }
        if mark != '+' && !mark.is_ascii_whitespace() {
            plain.push(mark);
        }
    }
    plain.replace("&amp;", "&")
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.game.start();
        if start.variant() != Variant::Standard {
            write!(f, "variant={}&", start.variant())?;
        }
        if start != start.variant().start() {
            write!(f, "start={}&", start.to_string().replace(' ', ""))?;
        }
        write!(f, "moves={}", self.game.transcript())?;
        if self.game.given() > 0 {
            write!(f, "&given={}", self.game.given())?;
        }
        self.level.map_or(Ok(()), |level| write!(f, "&level={level}"))
    }
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It is longer than [`MAX_LENGTH`].
    TooLong,
    /// `variant` names none.
    Variant,
    /// `start` is no board string, or not of the variant's size.
    Start,
    /// `level` is not a number from 0 to 10.
    Level,
    /// `minutes` is not a whole number from 0 to 180.
    Minutes,
    /// `coach` is neither 0 nor 1.
    Coach,
    /// A move cannot be played.
    Move(TranscriptError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("the link is too long to be a game"),
            Self::Variant => write!(f, "the link names an unknown variant: {UnknownVariant}"),
            Self::Start => f.write_str("the link's start position is damaged"),
            Self::Level => write!(f, "the link's level is not a number from 0 to {MAX_LEVEL}"),
            Self::Minutes => write!(f, "the link's minutes are not a whole number from 0 to {MAX_MINUTES}"),
            Self::Coach => f.write_str("the link's coach is neither 0 nor 1"),
            Self::Move(error) => error.fmt(f),
        }
    }
}

impl Error for LinkError {}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(address: &str) -> Link {
        Link::parse(address).unwrap().unwrap()
    }

    #[test]
    fn minutes_alone_make_a_link_and_must_be_a_small_whole_number() {
        assert_eq!(open("#minutes=5").game.transcript(), "");
        assert_eq!(["#minutes=5", "#moves=f5", "#minutes="].map(Link::minutes), [Ok(5), Ok(0), Ok(0)]);
        for address in ["#minutes=181", "#minutes=-1", "#minutes=1.5", "#minutes=soon"] {
            assert_eq!(Link::minutes(address), Err(LinkError::Minutes));
        }
    }

    #[test]
    fn the_coach_alone_makes_a_link_and_is_on_or_off() {
        assert_eq!(open("#coach=1").game.transcript(), "");
        let read = ["#coach=1", "#level=2&coach=0", "#moves=f5", "#coach=yes"].map(Link::coach);
        assert_eq!(read, [Ok(Some(true)), Ok(Some(false)), Ok(None), Err(LinkError::Coach)]);
    }

    #[test]
    fn routes_and_foreign_parameters_are_no_links() {
        for address in ["", "#", "#/study", "#utm_source=mail", "https://example.org/?level=3#/learn"] {
            assert_eq!(Link::parse(address), Ok(None), "{address}");
        }
    }

    #[test]
    fn what_apps_do_to_a_link_is_undone() {
        for address in [
            "https://example.org/reversi/#moves=f5d6&level=3",
            "#Level=3&MOVES=F5D6&utm_source=mail",
            "moves%3Df5%20d6%26level%3d3",
            "#variant=&moves=f5+d6&amp;level=3.",
            "#moves=f5d6&level=3?from=chat",
        ] {
            assert_eq!(open(address).to_string(), "moves=f5d6&level=3", "{address}");
        }
    }

    #[test]
    fn any_start_and_variant_survive() {
        for variant in Variant::ALL {
            let first = |position: Position| position.moves().first().unwrap();
            let start = variant.start().play(first(variant.start())).unwrap();
            let mut game = Game::new(start);
            game.play(first(start)).unwrap();
            let link = Link { game, level: None };
            assert_eq!(open(&link.to_string()), link);
        }
    }

    #[test]
    fn a_new_game_is_a_link() {
        let link = Link { game: Game::new(Variant::Standard.start()), level: None };
        assert_eq!(open(&link.to_string()), link);
    }

    #[test]
    fn faults_are_named() {
        let six = Variant::Six.start().to_string();
        for (address, error) in [
            (format!("moves={}", "f5".repeat(MAX_LENGTH)), LinkError::TooLong),
            ("variant=ten".into(), LinkError::Variant),
            ("start=XO".into(), LinkError::Start),
            (format!("variant=anti&start={six}"), LinkError::Start),
            ("level=11".into(), LinkError::Level),
            ("level=-1".into(), LinkError::Level),
        ] {
            assert_eq!(Link::parse(&address), Err(error));
        }
        assert_eq!(Link::parse("moves=f5h3").unwrap_err().to_string(), "move 2, h3, flips nothing");
        assert_eq!(Link::parse("moves=f5%é").unwrap_err().to_string(), "move 2, %é, is not on the board");
    }
}
