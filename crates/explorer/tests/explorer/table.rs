use crate::{game, naive::Count, random_games};
use reversi_explorer::{Table, UnpackError};
use reversi_rules::{Color, Game, Outcome, Size, Symmetry, Variant};

fn table_of(lines: &[&str], min_games: u32) -> Table {
    Table::count(lines.iter().map(|moves| (game(moves), Outcome::Win(Color::White))), min_games)
}

fn tally(table: &Table, moves: &str, square: &str) -> [u32; 4] {
    table.at(game(moves).position()).of(Size::Eight.parse_square(square).unwrap()).into()
}

#[test]
fn it_agrees_with_a_naive_count_in_every_orientation() {
    let (games, mut count) = (random_games(Variant::Standard.start(), 300, 1), Count::default());
    games.iter().for_each(|game| count.add(game, game.position().outcome()));
    for min_games in [1, 3] {
        let counted =
            Table::count(games.iter().map(|game| (game.clone(), game.position().outcome().unwrap())), min_games);
        let table = Table::from_bytes(&counted.to_bytes()).unwrap();
        assert_eq!(table, counted);
        for (ply, symmetry) in games[..25].iter().flat_map(Game::history).zip(Symmetry::ALL.into_iter().cycle()) {
            let position = ply.before.transformed(symmetry);
            for (square, tally) in table.at(position).ranked() {
                assert_eq!(<[u32; 4]>::from(tally), count.of(position, square, min_games), "{position}");
            }
        }
    }
}

#[test]
fn each_first_move_has_every_game_but_no_game_counts_twice() {
    let first = table_of(&["f5", "d3", "f5"], 1).at(Variant::Standard.start());
    assert_eq!(first.ranked().iter().map(|(_, tally)| tally.games).collect::<Vec<_>>(), [3; 4]);
    assert_eq!((first.games(), first.played().count()), (3, 1));
}

#[test]
fn a_common_move_is_found_where_only_rare_moves_lead() {
    let table = table_of(&["f5d6c3d3c4f4", "f5d6c4d3c3f4"], 2);
    assert_eq!(tally(&table, "f5d6", "c3"), [0; 4]);
    assert_eq!(tally(&table, "f5d6c4d3c3", "f4"), [2, 2, 0, 0]);
    assert_eq!(table.move_count(), 3);
}

#[test]
fn after_a_pass_the_results_are_for_the_side_that_moves_again() {
    let table = table_of(&["d3c3b3b2f5a3a1c1e3"], 1);
    assert_eq!(tally(&table, "d3c3b3b2f5a3", "a1"), [1, 0, 0, 1]);
    assert_eq!(tally(&table, "d3c3b3b2f5a3a1", "c1"), [1, 1, 0, 0]);
    assert_eq!(tally(&table, "d3c3b3b2f5a3a1c1", "e3"), [1, 1, 0, 0]);
}

#[test]
fn other_variants_have_no_games() {
    let table = table_of(&["f5d6"], 1);
    assert_eq!(Variant::ALL.map(|variant| table.at(variant.start()).games()), [1, 0, 0, 0]);
}

#[test]
fn a_file_that_is_changed_or_cut_short_is_refused() {
    let file = table_of(&["f5d6c3", "f5f6"], 1).to_bytes();
    for place in 0..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 2;
        let expected = match place {
            0..4 => UnpackError::WrongKind,
            4 => UnpackError::Version(0),
            5 => UnpackError::WrongVariant,
            _ => UnpackError::Damaged,
        };
        assert_eq!(Table::from_bytes(&changed), Err(expected));
        assert!(Table::from_bytes(&file[..place]).is_err());
    }
    assert_eq!(Table::from_bytes(&table_of(&[], 1).to_bytes()).map(|table| table.move_count()), Ok(0));
}
