//! `show`, `convert`, `review` and `solve` on files, as a user runs them.

mod common;

use common::{Run, reversi};
use serde_json::{Value, json};

impl Run {
    fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn show_prints_a_line_for_each_game() {
    let run = reversi("show - --json", "E6 F4 E3 F6 G5 D6 E7 F5 C5\nf5\n");
    assert_eq!(
        run.rows()[0],
        json!({"variant": "standard", "plies": 9, "black": 13, "white": 0, "moves": "e6f4e3f6g5d6e7f5c5"})
    );
    assert_eq!((run.rows().len(), run.status, run.err.as_str()), (2, Some(0), ""));
}

#[test]
fn show_reads_japanese_names_and_names_the_opening() {
    let out = reversi("show -", encoding_rs::SHIFT_JIS.encode("[Black \"高梨悠介\"]\n1. f5 d6 2. c3 d3 3. c4").0).out;
    assert!(
        out.contains("Black    高梨悠介\n") && out.contains("Opening  Tiger\n") && out.contains("4 - - X X X - - -\n"),
        "{out}"
    );
}

#[test]
fn a_file_that_states_its_variant_overrides_the_flag() {
    assert_eq!(reversi("show - --json --variant anti-six", "c2b4").rows()[0]["variant"], "anti-six");
    assert_eq!(reversi("show ggs-six.ggf --json --variant anti", "").rows()[0]["variant"], "six");
}

#[test]
fn bad_input_gets_a_message_and_status_1() {
    for (arguments, message) in [
        ("show bad-illegal-move.txt", "move 17, h3, flips nothing"),
        ("convert bad-chess.pgn --to ggf", "chess"),
        ("convert plain-lower.txt --to doc", "the formats are"),
        ("review bad-truncated.wtb", "truncated"),
        ("review board-string.txt", "no moves"),
        ("solve bad-size-four.ggf", "board size 4"),
        ("show missing.txt", "cannot read missing.txt"),
        ("show -", "empty"),
    ] {
        let run = reversi(arguments, "");
        assert!(run.status == Some(1) && run.out.is_empty() && run.err.contains(message), "{arguments}: {}", run.err);
    }
}

#[test]
fn one_bad_game_is_reported_and_the_rest_are_printed() {
    let run = reversi("convert - --to transcript", "f5 d6\nf5 h3\nf5 f6\n");
    assert_eq!((run.out.as_str(), run.status), ("f5d6\nf5f6\n", Some(1)));
    assert!(run.err.contains("game 2 (line 2): move 2, h3, flips nothing"), "{}", run.err);
}

#[test]
fn convert_keeps_the_games_or_says_what_it_drops() {
    for file in ["wthor-several.wtb", "ggs-komi-random-start.ggf", "ggs-anti-with-empties.ggf", "ggs-six.ggf"] {
        let games = reversi(&format!("show {file} --json"), "").rows();
        for format in ["ggf", "sgf", "pgn", "link", "transcript"] {
            let run = reversi(&format!("convert {file} --to {format}"), "");
            let is_kept = reversi("show - --json", &run.out).rows() == games;
            assert_eq!(is_kept, !run.err.starts_with("warning"), "{file} as {format}");
            assert!(is_kept || format == "transcript");
        }
    }
}

#[test]
fn convert_writes_for_another_program_only_when_asked() {
    let game = "(;GM[2];B[f5](;W[d6])(;W[f6]))";
    assert!(reversi("convert - --to sgf", game).out.ends_with(";B[fe]\n(;W[df])\n(;W[ff]))\n\n"));
    let run = reversi("convert - --to sgf --for Edax", game);
    assert!(run.out.ends_with(";B[f5];W[d6])\n\n") && run.err.contains("for edax leaves out the variations"));
    assert!(reversi("convert plain-lower.txt --to sgf --for zebra", "").err.contains("edax, sensei, grhino"));
}

#[test]
fn review_finds_the_blunder_and_says_why() {
    // The position's exact scores are G8:+18, H7:-8 and B1:-16.
    let game = "--OOOOOOOXXXXXXXOOXOOOXXOOOXOOXOOOXOXOXO-OOXXXXXXOOOOOX--OOOOO-- O;B1";
    let row = &reversi("review - --json", game).rows()[0];
    let facts = ["ply", "move", "score", "best", "loss", "exact", "verdict"].map(|field| row[field].clone());
    assert_eq!(json!(facts), json!([1, "b1", -16, "g8", 34, true, "blunder"]));
    assert!(row["reason"].as_str().unwrap().contains("b1") && row["cause"].is_string(), "{row}");
    assert!(reversi("review -", game).out.ends_with("Deciding moments: 1. b1\n"));
}

#[test]
fn review_sums_up_each_side() {
    let rows = reversi("review - --summary", "e6f4e3f6g5d6e7f5c5").rows();
    let [black, white] = ["black", "white"].map(|side| &rows[0][side]);
    assert!(rows.len() == 1 && black["accuracy"].as_u64() > white["accuracy"].as_u64(), "{rows:?}");
    let moments = white["moments"].as_array().unwrap();
    assert!(moments.contains(&json!(8)) && moments.iter().all(|ply| ply.as_u64().unwrap() % 2 == 0), "{white}");
    assert!(white["story"].as_str().unwrap().contains("you lost 0–13. Your f5 at move 8 decided it"), "{white}");
    assert_eq!(reversi("review - --summary --json", "").status, Some(1));
}

#[test]
fn review_tells_of_a_resignation_whether_or_not_the_record_names_one() {
    for record in ["(;GM[2]SZ[8]RE[B+R];B[f5])", "(;GM[2]SZ[8]RE[1-0];B[f5])", "[Result \"1-0\"]\n1. f5 1-0"] {
        let summary = &reversi("review - --summary", record).rows()[0];
        assert!(summary["white"]["story"].as_str().unwrap().starts_with("You resigned after move 1"), "{summary}");
        assert_eq!(summary["white"]["accuracy"], 100);
    }
}

#[test]
fn review_is_exact_from_22_empties_and_explains_every_loss() {
    let rows = reversi("review ggs-six.ggf --json", "").rows();
    assert_eq!(rows.len(), 32);
    for (index, row) in rows.iter().enumerate() {
        assert!(row["ply"] == index + 1 && (row["exact"] == true || 32 - index > 22), "{row}");
        assert_eq!(row["reason"].is_null(), row["loss"] == 0, "{row}");
        assert_eq!(row["merit"].is_string(), row["verdict"] == "best" || row["verdict"] == "good", "{row}");
    }
}

#[test]
fn solve_reads_any_board_string() {
    let out = reversi("solve edax-problems.obf", "").out;
    let answers: Vec<_> = out.lines().map(|line| line.split(' ').take(3).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(answers, ["1 g8 18", "2 b2 -12", "3 a2 0"]);
}
