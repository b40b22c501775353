use crate::{archive_with, game, lines, table};
use reversi_archive::Archive;
use reversi_explorer::Table;
use reversi_learn::repertoire::{Repertoire, mark, with_answer};
use reversi_rules::Color::{self, Black, White};

fn tournaments() -> Table {
    table(&[("f5d6c3d3c4", 200), ("f5d6c3g5c6", 50), ("f5d6c5f4", 50), ("f5f6e6f4", 180), ("f5f4e3", 20)])
}

fn gaps(color: Color, lines: &[&str]) -> Vec<String> {
    let gaps = Repertoire::new(&archive_with(color, lines)).gaps(color, &tournaments());
    gaps.iter().map(|gap| format!("{} {}", gap.game.transcript(), gap.percent)).collect()
}

#[test]
fn popular_replies_with_no_answer_are_listed_by_how_often_they_will_be_met() {
    // f4 has 4% of the games, and is not popular.
    assert_eq!(gaps(Black, &["c4e3f6"]), ["f5d6c3d3 80", "f5f6 36", "f5d6c3g5 20"]);
    assert_eq!(gaps(Black, &["f5d6c3d3c4", "f5d6c3g5c6", "f5f6e6"]), ["f5f6e6f4 100"]);
    assert_eq!(gaps(White, &["f5d6c3d3"]), ["f5d6c3d3c4 100", "f5d6c5 16"]);
    assert!(gaps(White, &[]).is_empty());
}

#[test]
fn an_opening_that_the_opponent_completes_is_kept_with_its_usual_answer() {
    for (opening, color, kept) in [("f5f4", Black, "f5f4e3"), ("f5d6", Black, "f5d6c3"), ("f5d6", White, "f5d6")] {
        let mut archive = Archive::default();
        mark(&mut archive, &with_answer(game(opening), color, &tournaments()), color, 1);
        assert_eq!(lines(&archive, color), [kept]);
    }
}
