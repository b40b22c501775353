//! Study's address: `#/study?` and the parameters of a game link, with `at=MOVES`, `review=1`, `analyse=1` and `game=ID`.

use crate::{
    notice::Notice,
    place::Place,
    services::{Services, archive::Status, browser},
    text::{color_name, fill, nameless_opponent, player_name, t},
};
use reversi_game::{GameId, SeatedGame};
use reversi_notation::link::Link;
use reversi_rules::{Color, Ending, Game};
use reversi_study::{Action, Mode, Owner, StudiedGame};
use yew::AttrValue;

/// The address that reviews one of the player's games.
pub fn review_href(seated: &SeatedGame) -> String {
    let link = Link { game: seated.game().clone(), level: None };
    format!("{}?{link}&review=1&game={}", Place::Study.href(), seated.id())
}

/// The address that puts a game on the analysis board.
pub fn analysis_href(game: &Game) -> String {
    format!("{}?{}&analyse=1", Place::Study.href(), Link { game: game.clone(), level: None })
}

/// The game on Play's board, to study, unless that would be help against a friend.
pub fn in_hand(seated: &SeatedGame) -> StudiedGame {
    let game =
        if seated.forbids_help() { Game::new(seated.position().variant().start()) } else { seated.game().clone() };
    if game.line().next().is_some() { own(game, seated) } else { game.into() }
}

/// What the address asks for. It is consumed, so that a reload keeps what has been done since.
pub fn consume(in_hand: &SeatedGame, services: &Services) -> Vec<Action> {
    let fragment = browser::fragment();
    let number = |name| {
        let mut pairs = fragment.split(['?', '&']).filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name)?.1.parse::<u64>().ok()
    };
    let seated = number("game").map(|id| find(id, in_hand, services));
    let is_early = seated == Some(None) && services.archive.status() == Status::Loading;
    if Place::at(&fragment) != Place::Study || !fragment.contains('?') || is_early {
        return Vec::new();
    }
    browser::replace_fragment(&Place::Study.href());
    let link = match Link::parse(&fragment) {
        Ok(link) => link,
        Err(error) => {
            services.notices.show(Notice::BadLink(error));
            return Vec::new();
        }
    };
    let mut studied = match (link, seated.flatten()) {
        (Some(Link { game, .. }), Some(seated)) => own(game, &seated),
        (Some(Link { game, .. }), None) => game.into(),
        (None, Some(seated)) => own(seated.game().clone(), &seated),
        (None, None) => return Vec::new(),
    };
    Link::shown_node(&fragment, &studied.game).into_iter().for_each(|node| studied.game.go_to(node));
    let view = match (number("review"), number("analyse")) {
        (Some(1), _) => vec![Action::StartReview, Action::Walk(0)],
        (_, Some(1)) => vec![Action::SetMode(Mode::Analyse)],
        _ => Vec::new(),
    };
    [Action::Open(studied.into())].into_iter().chain(view).collect()
}

fn find(id: GameId, in_hand: &SeatedGame, services: &Services) -> Option<SeatedGame> {
    if in_hand.id() == id { Some(in_hand.clone()) } else { services.archive.current().game(id)?.1.replay() }
}

/// Only a review of the whole of a finished game counts in the player's records.
fn own(mut game: Game, seated: &SeatedGame) -> StudiedGame {
    let end = |game: &Game| game.line().last().map(|ply| ply.after.after_forced_pass());
    let counts = (seated.is_finished() || seated.is_record()) && end(&game) == end(seated.game());
    game.mark_given(seated.given_discs());
    let mut studied = StudiedGame::from(game);
    // The board does not show this kind of result, so exports must be told.
    let early_ending = seated.ending().filter(|ending| counts && !matches!(ending, Ending::LastMove(_)));
    studied.details.result = early_ending.map(Into::into);
    studied.details.date = seated.credits().date_text().unwrap_or_default();
    studied.channel = seated.elsewhere().map(|(_, channel)| channel);
    studied.is_from_play = studied.channel.is_none();
    studied.owner = Some(Owner::of(seated, counts.then_some(seated.id())));
    [studied.details.black, studied.details.white] = Color::ALL.map(|color| match seated.name(color) {
        "" if studied.is_from_play => player_name(color, seated.own_color()).to_string(),
        name => name.into(),
    });
    studied
}

/// The name of a player of a studied game, or else of their seat. A seat is worded afresh, since any word for it in the
/// game's details is in the language of the time.
pub fn player_or_seat(studied: &StudiedGame, color: Color) -> Option<AttrValue> {
    match (studied.details.name(color), studied.channel) {
        _ if studied.owner.is_some() && studied.is_from_play => Some(player_name(color, studied.own_color())),
        ("", _) if studied.own_color() == Some(color) => Some(t("player-you")),
        ("", channel) => channel.map(nameless_opponent),
        (name, _) => Some(name.into()),
    }
}

/// What to call a player of a studied game, with the player's own name marked as theirs.
pub fn player(studied: &StudiedGame, color: Color) -> AttrValue {
    match player_or_seat(studied, color) {
        Some(name) if studied.own_color() == Some(color) && name != t("player-you") => {
            fill("player-named-you", &[("name", &name)])
        }
        name => name.unwrap_or_else(|| color_name(color)),
    }
}
