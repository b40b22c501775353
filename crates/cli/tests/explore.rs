//! `reversi explore`.

mod common;

use common::reversi;
use serde_json::{Value, json};

fn rows(arguments: &str) -> Vec<Value> {
    let run = reversi(&format!("explore {arguments} --json"), "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn the_replies_to_the_first_move_share_out_every_game_in_any_orientation() {
    let (f5, d3) = (rows("f5"), rows("D3"));
    assert_eq!(column(&f5, "move"), json!(["d6", "f6", "f4"]));
    assert_eq!(column(&d3, "move"), json!(["c5", "c3", "e3"]));
    assert_eq!(column(&f5, "opening"), json!(["Perpendicular", "Diagonal", "Parallel"]));
    assert_eq!(f5.iter().filter_map(|row| row["games"].as_u64()).sum::<u64>(), 131_737);
    assert!(f5[2]["score"].as_i64() < f5[0]["score"].as_i64());
    for field in ["score", "games", "wins", "draws", "opening"] {
        assert_eq!(column(&f5, field), column(&d3, field));
    }
    assert_eq!(column(&rows(""), "games"), json!([131_737, 131_737, 131_737, 131_737]));
}

#[test]
fn moves_that_nobody_played_are_listed_with_no_games() {
    let after_pass = rows("d3c3b3b2f5a3a1c1");
    assert_eq!(column(&after_pass, "move"), json!(["e3", "f6"]));
    for row in after_pass.iter().chain(&rows("--variant anti-six c2")) {
        assert!(row["score"].is_i64());
        assert_eq!(json!([row["games"], row["wins"], row["draws"], row["opening"]]), json!([0, 0, 0, null]));
    }
    assert!(rows("e6f4e3f6g5d6e7f5c5").is_empty());
}

#[test]
fn it_credits_the_games_and_refuses_a_bad_move() {
    assert!(reversi("explore f5", "").out.contains("Fédération Française d'Othello"));
    let run = reversi("explore f5a1 --json", "");
    assert_eq!((run.status, &*run.out, &*run.err), (Some(1), "", "error: move 2, a1, flips nothing\n"));
}
