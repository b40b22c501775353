use crate::{archive_with, game, names, table};
use reversi_learn::repertoire::{Departure, Repertoire, book_departure};
use reversi_rules::{Color, Game, Ply, Size, Variant};

fn name(ply: Ply) -> String {
    ply.played.name(Size::Eight)
}

#[test]
fn it_says_who_left_the_repertoire_and_where() {
    let repertoire = Repertoire::new(&archive_with(Color::Black, &["f5d6c3d3c4f4f6"]));
    let told = |moves, color| match repertoire.departure(&game(moves), color) {
        Some(Departure::Player(ply, prepared)) => format!("player {} for {}", name(ply), names(prepared)),
        Some(Departure::Opponent(ply)) => format!("opponent {}", name(ply)),
        Some(Departure::End(ply)) => format!("end {}", name(ply)),
        None => "nobody".into(),
    };
    for (moves, expected) in [
        ("f5d6c5f4", "player c5 for c3"),
        ("c4e3f4c5", "player f4 for f6"),
        ("f5f6e6", "opponent f6"),
        ("f5d6c3g5c6", "opponent g5"),
        ("f5d6c3d3c4f4f6f3", "end f6"),
        ("f5d6c4d3c3f4e6", "player e6 for f6"),
        ("f5d6c3d3", "nobody"),
    ] {
        assert_eq!(told(moves, Color::Black), expected, "{moves}");
    }
    assert_eq!(told("f5d6c5f4", Color::White), "nobody");
}

#[test]
fn the_book_is_left_after_its_last_move() {
    let book = table(&[("f5d6c3d3c4f4", 1)]);
    let left = |moves| book_departure(&game(moves), &book).map(name);
    assert_eq!(left("c4e3f4c5").as_deref(), Some("f4"));
    assert_eq!(left("f5d6c4d3c3f4f6").as_deref(), Some("f6"), "it transposes back in");
    assert_eq!(left("f5d6"), None);
    let mut dealt = game("c4e3f4c5");
    dealt.mark_given(3);
    assert_eq!(book_departure(&dealt, &book), None, "nobody chose f4");
    assert_eq!(book_departure(&Game::from_transcript(Variant::Anti.start(), "f5f6").unwrap(), &book), None);
}
