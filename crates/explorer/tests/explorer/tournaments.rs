//! The shipped table.

use crate::{game, naive::Count};
use reversi_explorer::Table;
use reversi_rules::{Color, Game, Outcome, Variant};
use std::{cmp::Ordering, fs, path::Path};

const GAMES: u32 = 131_737;

fn shipped() -> Table {
    Table::from_bytes(include_bytes!("../../../../assets/explorer/tournaments.table")).unwrap()
}

#[test]
fn it_counts_every_game_and_no_move_of_fewer_than_ten() {
    let table = shipped();
    assert_eq!((table.at(Variant::Standard.start()).games(), table.move_count()), (GAMES, 18_313));
    let mut position = game("f5").position();
    while let Some(&(square, _)) = table.at(position).ranked().first().filter(|(_, tally)| tally.games > 0) {
        assert!(table.at(position).played().all(|(_, tally)| tally.games >= 10));
        position = position.play(square).unwrap().after_forced_pass();
    }
    assert!(position.empties().len() < 40, "the most played line goes on for more than 20 moves");
}

/// The first moves of a WTHOR record, and the result that it states.
fn read(record: &[u8], moves: usize) -> (Game, Outcome) {
    let codes = record[8..8 + moves].iter().take_while(|&&code| code != 0);
    let transcript: String = codes.flat_map(|code| [b'a' + code % 10 - 1, b'0' + code / 10]).map(char::from).collect();
    let outcome = match record[6].cmp(&32) {
        Ordering::Greater => Outcome::Win(Color::Black),
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Win(Color::White),
    };
    (game(&transcript), outcome)
}

#[test]
fn it_agrees_with_a_naive_count_of_the_wthor_games() {
    // Most moves of the table are this early, and the count of all sixty takes three times as long.
    const MOVES: usize = 20;
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let Ok(folders) = ["wthor", "wthor-more"].map(|name| fs::read_dir(data.join(name))).into_iter().collect() else {
        return eprintln!("skipped: the WTHOR games are not in {}", data.display());
    };
    let folders: Vec<_> = folders;
    let files: Vec<_> = folders.into_iter().flatten().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    let records = files.iter().flat_map(|file| file[16..].chunks(68));
    assert_eq!(records.clone().count(), GAMES as usize);

    let (table, mut count) = (shipped(), Count::default());
    records.clone().map(|record| read(record, MOVES)).for_each(|(game, outcome)| count.add(&game, Some(outcome)));
    for (game, _) in records.step_by(500).map(|record| read(record, MOVES)) {
        for position in game.history().map(|ply| ply.before) {
            for (square, tally) in table.at(position).ranked() {
                assert_eq!(<[u32; 4]>::from(tally), count.of(position, square, 10), "{position}");
            }
        }
    }
}
