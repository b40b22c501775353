//! Files with known answers.

use crate::{fixture, open, read};
use reversi_notation::{GameResult, GameSummary, ReadFault};
use reversi_rules::Outcome;
use std::{
    fs,
    io::{self, Write},
    path::Path,
};

#[test]
fn every_sample_gives_its_row() {
    let table = fs::read_to_string(fixture("records.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, format, variant, games, plies, black, white, error] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has eight fields: {row}");
        };
        let bytes = fs::read(fixture("records").join(file)).unwrap();
        let document = open(&bytes).unwrap();
        assert_eq!(serde_json::to_value(document.format()).unwrap(), format, "{file}");
        if error.is_empty() {
            let all: Vec<_> = document.games().map(|game| game.unwrap_or_else(|e| panic!("{file}: {e}"))).collect();
            let first = all[0].summary();
            let found = format!("{} {} {} {} {}", first.variant, all.len(), first.plies, first.black, first.white);
            assert_eq!(found, [variant, games, plies, black, white].join(" "), "{file}");
        } else {
            let wording = match error {
                "illegal move h3 at ply 17" => "move 17, h3, flips nothing",
                "illegal pass at ply 7" => "move 7, pass, is not allowed",
                cause => cause,
            };
            assert!(document.first().unwrap_err().to_string().contains(wording), "{file}: {:?}", read(&bytes));
        }
    }
}

#[test]
fn every_reported_file_gives_its_row() {
    for row in fs::read_to_string(fixture("reports.tsv")).unwrap().lines().skip(1) {
        let (file, expected) = row.split_once('\t').unwrap();
        let document = open(fs::read(fixture("reports").join(file)).unwrap()).unwrap();
        let record = document.first().unwrap_or_else(|error| panic!("{file}: {error}"));
        let (GameSummary { plies, black, white, details, .. }, end) = (record.summary(), record.game.position());
        let winner = match details.result.map(GameResult::outcome) {
            Some(Outcome::Win(winner)) => winner.to_string(),
            Some(Outcome::Draw) => "draw".into(),
            None => "none".into(),
        };
        let turn = if end.is_over() { String::new() } else { end.turn().to_string() };
        let (games, names) = (document.count(), [details.black, details.white].join("\t"));
        assert_eq!(format!("{games}\t{plies}\t{black}\t{white}\t{names}\t{winner}\t{turn}"), expected, "{file}");
    }
}

#[test]
fn every_wthor_game_replays_to_its_score() {
    let Ok(files) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/wthor")) else {
        // The test harness would swallow `eprintln!`.
        return writeln!(io::stderr(), "skipped the WTHOR games: ../shared is not here").unwrap();
    };
    let (mut games, mut finished) = (0, 0);
    for file in files {
        for record in open(fs::read(file.unwrap().path()).unwrap()).unwrap().games().map(Result::unwrap) {
            games += 1;
            if let Some(result) = GameResult::on_board(record.game.position()) {
                finished += 1;
                assert_eq!(Some(result), record.details.result, "{}", record.game.transcript());
            }
        }
    }
    assert_eq!(games, 23_593);
    assert!(finished > 23_000, "{finished}");
}

#[test]
fn a_cut_wthor_file_keeps_its_whole_games() {
    let bytes = fs::read(fixture("records/wthor-several.wtb")).unwrap();
    let games = read(&bytes[..16 + 68 * 2 + 30]);
    assert_eq!(games[..2], read(&bytes)[..2]);
    assert_eq!(games[2..], [ReadFault::Truncated.to_string()]);
}

#[test]
fn wthor_names_come_from_their_own_file() {
    let mut names = vec![20, 24, 5, 18, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0];
    for name in [&b"???"[..], b"Andr\xe9", b"Bo"] {
        names.extend(name.iter().chain(&[0; 20]).take(20));
    }
    assert_eq!(open(&names).unwrap_err(), ReadFault::WthorNames);
    let mut document = open(fs::read(fixture("records/wthor-several.wtb")).unwrap()).unwrap();
    assert!(document.add_names(&names));
    let summary = document.first().unwrap().summary();
    assert_eq!([&summary.details.black, &summary.details.white, &summary.details.date], ["André", "Bo", "2005"]);
}
