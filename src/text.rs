//! The page's words, from the catalogue in `assets/text/`.

use crate::locale;
use reversi_archive::{Suggestion, Time};
use reversi_game::{Channel, GameDate, Opponent, Seat, SeatedGame};
use reversi_notation::openings::Openings;
use reversi_protocol::Level;
use reversi_rules::{Color, Ending, Move, Outcome, Position, Size, SquareSet, Variant};
use reversi_text::{Catalogue, Named, Value, Values, opening_id};
use std::sync::LazyLock;
use yew::{AttrValue, Html, html};

pub use reversi_text::{Ungrouped, with_catalogue};

/// An entry. A missing one shows as its key.
pub fn t(key: &str) -> AttrValue {
    worded(|catalogue| catalogue.text(key))
}

/// An entry with its placeholders filled.
pub fn fill(key: &str, values: Values) -> AttrValue {
    worded(|catalogue| catalogue.fill(key, values))
}

/// The form of an entry that suits a number, filled.
pub fn count(key: &str, number: u32, values: Values) -> AttrValue {
    worded(|catalogue| catalogue.count(key, number, values))
}

/// An entry with markup in the place of one variable, wherever the language puts that.
pub fn with_markup(key: &str, (name, markup): (&str, Html), values: Values) -> Html {
    const GAP: &str = "\u{fffc}";
    let filled = fill(key, &[&[(name, &GAP as &dyn Value)], values].concat());
    match filled.split_once(GAP) {
        Some((before, after)) => html! { <>{before}{markup}{after}</> },
        None => filled.into(),
    }
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = AttrValue>) -> AttrValue {
    let sentences = Vec::from_iter(sentences);
    worded(|catalogue| catalogue.sentences(sentences))
}

/// Things that all hold, joined as the region joins them.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    with_catalogue(|catalogue| catalogue.list(items))
}

/// The names of squares, as in "c4, d3 and e6".
pub fn square_list(squares: SquareSet, size: Size) -> String {
    list(squares.into_iter().map(|square| size.name(square)))
}

/// Words that another crate takes from the catalogue, such as the coach's.
pub fn worded(say: impl FnOnce(&Catalogue) -> String) -> AttrValue {
    with_catalogue(say).into()
}

/// A day, in the player's time zone.
pub fn date(time: Time) -> String {
    locale::date(time as f64, &[("dateStyle", "medium")])
}

/// The date that a record gives, as exactly as it does, and the same in every time zone.
pub fn game_date(date: GameDate) -> String {
    let parts: &[_] = match (date.month, date.day) {
        (None, _) => &[("year", "numeric")],
        (_, None) => &[("year", "numeric"), ("month", "short")],
        _ => &[("dateStyle", "medium")],
    };
    locale::date(date.span().start as f64, &[parts, &[("timeZone", "UTC")]].concat())
}

/// The same from a record's text. Words that could not be read as a date stay as they are.
pub fn record_date(text: &str) -> String {
    GameDate::parse(text).filter(|date| date.to_string() == text).map_or_else(|| text.into(), game_date)
}

/// Short facts in a row. Empty ones are left out.
pub fn facts<'a>(facts: impl IntoIterator<Item = &'a str>) -> AttrValue {
    Vec::from_iter(facts.into_iter().filter(|fact| !fact.is_empty())).join(" · ").into()
}

/// Text as a search compares it: in lower case, and with no accents.
pub fn searchable(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    reversi_study::unaccented(&String::from(js_sys::JsString::from(text).normalize("NFKD").to_lower_case()))
        .replace('×', "x")
}

pub fn suggestion_text(Suggestion { level, is_harder, run }: Suggestion) -> AttrValue {
    let key = if is_harder { "suggestion-harder" } else { "suggestion-easier" };
    fill(key, &[("count", &run), ("number", &level.number()), ("name", &character(Opponent::Level(level)))])
}

pub fn color_name(color: Color) -> AttrValue {
    t(&format!("color-{color}"))
}

pub fn variant_name(variant: Variant) -> AttrValue {
    t(&format!("variant-{variant}"))
}

/// The character that the computer plays as, for a sentence to name.
pub fn character(opponent: Opponent) -> Named<'static> {
    const LEVELS: [&str; 10] =
        ["sprout", "gobble", "scout", "nook", "tempo", "fox", "owl", "radar", "oracle", "zenith"];
    let name = match opponent {
        Opponent::Level(level) => LEVELS[usize::from(level.number()) - 1],
        Opponent::Matched(_) => "echo",
        Opponent::Rated(_) => "dial",
    };
    Named("character", name)
}

pub fn character_name(opponent: Opponent) -> AttrValue {
    t(&format!("character-{}", character(opponent).1))
}

/// How that character plays. Only in the standard game can it be compared with people.
pub fn character_about(opponent: Opponent, variant: Variant) -> AttrValue {
    match opponent {
        Opponent::Level(level) if variant != Variant::Standard && level != Level::MAX => t(match level.number() {
            ..=3 => "level-weak",
            4..=6 => "level-middling",
            _ => "level-strong",
        }),
        Opponent::Level(level) => t(&format!("level-{level}-about")),
        Opponent::Matched(_) => t("opponent-matched-about"),
        Opponent::Rated(_) => t("opponent-rated-about"),
    }
}

/// Which position has which name.
pub static OPENINGS: LazyLock<Openings> = LazyLock::new(Openings::classic);

/// `name` is the English one, from [`OPENINGS`].
pub fn opening_name(name: &str) -> AttrValue {
    t(&opening_id(name))
}

pub fn move_name(played: Move, size: Size) -> AttrValue {
    if played == Move::Pass { t("moves-pass") } else { played.name(size).into() }
}

/// "You" or "Computer". Where neither colour is the player's own, the colour.
pub fn player_name(color: Color, own_color: Option<Color>) -> AttrValue {
    match own_color {
        None => color_name(color),
        Some(own) => t(if own == color { "player-you" } else { "player-computer" }),
    }
}

/// What to call the player of a colour. Someone elsewhere goes by their name, if they have one.
pub fn seat_name(seated: &SeatedGame, color: Color) -> AttrValue {
    match (seated.seat(color), seated.name(color)) {
        (Seat::Elsewhere(channel), "") => nameless_opponent(channel),
        (Seat::Elsewhere(_), name) => name.into(),
        _ => player_name(color, seated.own_color()),
    }
}

/// What to call someone elsewhere who has no name.
pub fn nameless_opponent(channel: Channel) -> AttrValue {
    t(if channel == Channel::File { "player-opponent" } else { "player-friend" })
}

/// "Against" a level or a person, or "Two players".
pub fn opponent_name(seated: &SeatedGame) -> AttrValue {
    match (seated.computer(), seated.elsewhere()) {
        (Some(_), _) => fill("against-character", &[("name", &character(seated.counted_opponent()))]),
        (None, Some((color, channel))) if seated.name(color).is_empty() => {
            t(if channel == Channel::File { "against-opponent" } else { "against-friend" })
        }
        (None, Some((color, _))) => fill("against-person", &[("name", &seated.name(color))]),
        (None, None) => t("setup-side-both"),
    }
}

/// Who won and how, in a few words. `discs` are Black's and White's.
pub fn ending_text(ending: Ending, own_color: Option<Color>, discs: [u32; 2]) -> AttrValue {
    let (result, first) = match (ending.outcome(), own_color) {
        (Outcome::Draw, _) => ("drawn", Color::Black),
        (Outcome::Win(winner), None) => ("side", winner),
        (Outcome::Win(winner), Some(own)) => (if winner == own { "won" } else { "lost" }, own),
    };
    let key = match ending {
        Ending::Time(_) => "games-on-time",
        Ending::Resignation(_) => "games-by-resignation",
        Ending::Agreement(_) => "games-by-agreement",
        Ending::LastMove(_) => "games-by-discs",
    };
    let [own, other] = [first, !first].map(|color| discs[color as usize]);
    fill(key, &[("result", &result), ("color", &first), ("own", &own), ("other", &other)])
}

/// The result, or whose move it is.
pub fn state_of(position: Position) -> AttrValue {
    let about = |key, color: Color| fill(key, &[("color", &color)]);
    match position.outcome() {
        Some(Outcome::Draw) => t("result-draw"),
        Some(Outcome::Win(winner)) => about("result-wins", winner),
        None => about("status-turn", position.turn()),
    }
}
