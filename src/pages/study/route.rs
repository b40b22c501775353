//! Study's address: `#/study?` and the parameters of a game link, with `at=MOVES`, `review=1` and `game=ID`.

use crate::{
    place::Place,
    services::{
        archive::{self, Status},
        browser,
    },
    session::Table,
    text::player_name,
};
use reversi_notation::link::{Link, LinkError};
use reversi_play::{Contest, ContestId};
use reversi_rules::{Color, Game, Move};
use reversi_study::{Action, Owner, Step, Subject};

/// The address that reviews one of the player's games.
pub fn review_href(contest: &Contest) -> String {
    let link = Link { game: contest.game().clone(), level: None };
    format!("{}?{link}&review=1&game={}", Place::Study.href(), contest.id())
}

/// The game on Play's board.
pub fn in_hand(table: &Table) -> Subject {
    let contest = table.play.contest();
    let game = contest.game().clone();
    if game.line().next().is_some() { own(game, contest) } else { game.into() }
}

/// What the address asks for. It is consumed, so that a reload keeps what has been done since.
pub fn consume(table: &Table) -> Result<Vec<Action>, LinkError> {
    let fragment = browser::fragment();
    let number = |name| {
        let mut pairs = fragment.split(['?', '&']).filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name)?.1.parse::<u64>().ok()
    };
    let contest = number("game").map(|id| find(id, table));
    let is_early = contest == Some(None) && archive::status() == Status::Loading;
    if Place::at(&fragment) != Place::Study || !fragment.contains('?') || is_early {
        return Ok(Vec::new());
    }
    browser::replace_fragment(&Place::Study.href());
    let subject = match (Link::parse(&fragment)?, contest.flatten()) {
        (Some(Link { game, .. }), Some(contest)) => own(game, &contest),
        (Some(Link { game, .. }), None) => game.into(),
        (None, Some(contest)) => own(contest.game().clone(), &contest),
        (None, None) => return Ok(Vec::new()),
    };
    let placed = subject.game.line().filter(|ply| ply.played != Move::Pass).map(|ply| ply.node);
    let shown = number("at").and_then(|moves| [Game::ROOT].into_iter().chain(placed).nth(moves as usize));
    let review = (number("review") == Some(1)).then_some(Action::StartReview);
    let actions = [Some(Action::Open(subject.into())), shown.map(|node| Action::Step(Step::To(node))), review];
    Ok(actions.into_iter().flatten().collect())
}

fn find(id: ContestId, table: &Table) -> Option<Contest> {
    let in_hand = table.play.contest();
    if in_hand.id() == id { Some(in_hand.clone()) } else { archive::current().game(id)?.1.contest() }
}

/// Only a review of the whole of a finished game counts in the player's records.
fn own(game: Game, contest: &Contest) -> Subject {
    let end = |game: &Game| game.line().last().map(|ply| ply.after.after_forced_pass());
    let counts = contest.is_finished() && end(&game) == end(contest.game());
    let sides = Color::ALL.map(|color| contest.computer() != Some(color));
    let mut subject = Subject::from(game);
    // The board does not show this kind of result, so exports must be told.
    if let Some(loser) = contest.resigned().filter(|_| counts) {
        let ending = if contest.out_of_time().is_some() { "timeout" } else { "resignation" };
        subject.caption.details = format!(r#"{{"result":{{"winner":"{}","ending":"{ending}"}}}}"#, !loser);
    }
    subject.owner = Some(Owner { unnoted_game: counts.then_some(contest.id()), sides });
    subject.caption.names = Color::ALL.map(|color| player_name(contest, color));
    subject
}
