//! Games that were played elsewhere, and came here whole.

use reversi_envelope as envelope;
use reversi_game::{Channel, MAX_NAME, Marks, Seat, SeatedGame};
use reversi_rules::{Color, Ending, Game, Outcome, Variant};

/// After these moves Black has no move, so White plays again.
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";
/// A shortest game: Black takes every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(transcript: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap()
}

fn live(transcript: &str, ending: Option<Ending>) -> SeatedGame {
    SeatedGame::played_elsewhere(7, Channel::Live, &game(transcript), Color::White, ["Ann", "Bo"], ending)
}

#[test]
fn it_is_stored_with_its_seats_names_and_ending() {
    let endings = [Some(Ending::Resignation(Color::Black)), Some(Ending::Time(Color::White)), None];
    for (transcript, ending) in
        ["", "f5d6", BLACK_MUST_PASS, WIPE_OUT].into_iter().flat_map(|t| endings.map(|e| (t, e)))
    {
        let text = envelope::write(&live(transcript, ending));
        let seated: SeatedGame = envelope::read(&text).unwrap();
        assert_eq!(seated, live(transcript, ending));
        assert_eq!(Color::ALL.map(|color| seated.seat(color)), [Seat::Elsewhere(Channel::Live), Seat::Person]);
        assert_eq!((seated.own_color(), seated.name(Color::Black)), (Some(Color::White), "Ann"));
        assert_eq!(Marks::of_stored(&text), Some(seated.marks()));
        assert!(ending.is_none() || seated.ending() == ending);
    }
    assert_eq!(live(WIPE_OUT, None).outcome(), Some(Outcome::Win(Color::Black)));
}

#[test]
fn a_given_opening_is_counted_in_discs() {
    let mut moves = game(&format!("{BLACK_MUST_PASS}e3"));
    for discs in [0, 4, 9] {
        moves.mark_given(discs);
        let seated = SeatedGame::played_elsewhere(7, Channel::Live, &moves, Color::Black, ["", ""], None);
        assert_eq!(seated.given_discs(), discs);
    }
}

#[test]
fn a_name_is_one_short_line() {
    let long = "é".repeat(1000);
    let seated = SeatedGame::played_elsewhere(7, Channel::File, &game(""), Color::Black, [" <b>\tAnn\n", &long], None);
    assert_eq!((seated.name(Color::Black), seated.name(Color::White).chars().count()), ("<b> Ann", MAX_NAME));
    let inflated = envelope::write(&seated).replace("Ann", &long);
    assert_eq!(envelope::read::<SeatedGame>(&inflated).unwrap().name(Color::Black).chars().count(), MAX_NAME);
}
