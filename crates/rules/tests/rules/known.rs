//! Answers from independent programs.

use reversi_rules::{Color, Game, Variant, perft};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn perft_counts_match() {
    for row in rows(include_str!("../../../../tests/data/perft.tsv")) {
        let leaves = [Variant::Standard, Variant::Six].map(|variant| perft(variant.start(), row[0].parse().unwrap()));
        assert_eq!(leaves.map(|count| count.to_string()), row[1..], "depth {}", row[0]);
    }
}

#[test]
fn known_games_end_with_their_disc_counts() {
    for row in rows(include_str!("../../../../tests/data/games.tsv")) {
        let game = Game::from_transcript(row[0].parse::<Variant>().unwrap().start(), row[1]).unwrap();
        assert_eq!(Color::ALL.map(|color| game.position().discs(color).len().to_string()), row[2..4], "{}", row[4]);
        assert_eq!(game.position().is_over(), !row[4].starts_with("unfinished"));
        assert_eq!(game.transcript(), row[1]);
    }
}
