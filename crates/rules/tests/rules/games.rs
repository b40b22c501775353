//! Passes, results, illegal moves and the tree of variations.

use reversi_rules::{Color, Game, Goal, IllegalMove, Move, Outcome, Position, PositionError, Size, Square, Variant};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(variant: Variant, moves: &str) -> Game {
    Game::from_transcript(variant.start(), moves).unwrap()
}

fn square(name: &str) -> Square {
    Size::Eight.parse_square(name).unwrap()
}

#[test]
fn black_starts_with_d5_and_e4() {
    let start = Variant::Standard.start();
    assert_eq!(start.turn(), Color::Black);
    assert_eq!(start.discs(Color::Black), ["d5", "e4"].map(square).into_iter().collect());
}

#[test]
fn a_forced_pass_is_a_move_of_its_own() {
    let game = game(Variant::Standard, "d3c3b3b2f5a3a1c1");
    let last = game.history().last().unwrap();
    assert_eq!((last.played, last.before.turn(), game.position().turn()), (Move::Pass, Color::Black, Color::White));
}

#[test]
fn the_goal_decides_the_winner() {
    assert_eq!(game(Variant::Standard, WIPE_OUT).position().outcome(), Some(Outcome::Win(Color::Black)));
    assert_eq!(game(Variant::Anti, WIPE_OUT).position().outcome(), Some(Outcome::Win(Color::White)));
    assert_eq!(Variant::Standard.start().outcome(), None);
    let apart = Position::parse(&format!("X{}O X", "-".repeat(34)), Goal::Most).unwrap();
    assert_eq!((apart.outcome(), apart.final_score()), (Some(Outcome::Draw), 0));
}

#[test]
fn illegal_moves_say_why() {
    let start = Variant::Standard.start();
    assert_eq!(start.play(square("d4")), Err(IllegalMove::Occupied));
    assert_eq!(start.play(Move::Pass), Err(IllegalMove::NeedlessPass));
    assert_eq!(Variant::Six.start().play(square("a1")), Err(IllegalMove::OffBoard));
    assert_eq!(game(Variant::Standard, WIPE_OUT).position().play(square("a1")), Err(IllegalMove::GameOver));
    assert_eq!(Game::from_transcript(start, "f5h3").unwrap_err().to_string(), "move 2, h3, flips nothing");
    assert_eq!(Game::from_transcript(start, "f5é").unwrap_err().cause, IllegalMove::OffBoard);
}

#[test]
fn invalid_positions_are_refused() {
    let a1 = square("a1").to_set();
    assert_eq!(Position::new(Variant::Standard, a1, a1, Color::Black), Err(PositionError::Overlap));
    assert_eq!(Position::new(Variant::Six, a1, Default::default(), Color::Black), Err(PositionError::OffBoard));
    assert_eq!(Position::parse("XO X", Goal::Most), Err(PositionError::Length(3)));
    assert_eq!(Position::parse(&"-".repeat(37), Goal::Most), Err(PositionError::Mark('-')));
}

#[test]
fn the_line_follows_the_variation_last_visited() {
    let mut game = game(Variant::Standard, "f5d6c3");
    let main_end = game.cursor();
    assert!(game.back() && game.back());
    game.play(square("f6")).unwrap();
    assert!(game.back() && game.forward() && !game.forward());
    assert_eq!(game.transcript(), "f5f6");

    game.go_to(main_end);
    game.go_to(Game::ROOT);
    assert_eq!((game.history().count(), game.line().count(), game.back()), (0, 3, false));
}
