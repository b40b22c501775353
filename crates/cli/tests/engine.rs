//! `perft`, `solve`, `gtp` and `predict`, as a user runs them.

mod common;

use common::reversi;

/// The replies to a GTP script, whose lines are parted by semicolons.
fn gtp(options: &str, script: &str) -> Vec<String> {
    let run = reversi(format!("gtp {options}").trim(), script.replace("; ", "\n"));
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    run.out.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

const UNTIL_BLACK_MUST_PASS: &str =
    "play b d3; play w c3; play b b3; play w b2; play b f5; play w a3; play b a1; play w c1";

#[test]
fn perft_counts_either_board() {
    assert_eq!(reversi("perft 6", "").out, "8200\n");
    assert_eq!(reversi("perft 6 --variant six", "").out, "7604\n");
}

#[test]
fn solve_prints_five_columns() {
    let out = reversi("--variant anti-six solve -", "XXXXXXOXOOOO--XOOOOOOOXOOO-XOOO-XXXO X; C5:+10;\n").out;
    let columns: Vec<&str> = out.split_whitespace().collect();
    assert_eq!(columns[..3], ["1", "c5", "10"]);
    assert!(columns.len() == 5 && columns[3].parse::<f64>().is_ok() && columns[4].parse::<u64>().is_ok());
}

#[test]
fn solve_scores_for_the_side_that_must_pass() {
    let out = reversi("solve -", format!("OX{} X;\n{} X;\n", "-".repeat(62), "X".repeat(64))).out;
    assert!(out.starts_with("1 pass -64 ") && out.contains("\n2 pass 64 "), "{out}");
}

#[test]
fn bad_arguments_get_a_message_and_status_1() {
    for (arguments, cause) in [
        ("gtp --level 11", "1 to 10"),
        ("gtp --rating 99", "100 to 3000"),
        ("gtp --rating 900 --level 3", "cannot be used with"),
        ("predict - --rating high", "100 to 3000"),
        ("perft x", "DEPTH"),
        ("perft 1 --variant ten", "anti-six"),
    ] {
        let run = reversi(arguments, "");
        assert!(run.status == Some(1) && run.out.is_empty() && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn gtp_echoes_ids_and_survives_mistakes() {
    let replies = gtp(
        "",
        "7 protocol_version # hello; ; known_command undo; dance; play b; boardsize 19; play b a1; play w e3; undo; quit; name",
    );
    let expected = [
        "=7 2",
        "= true",
        "? unknown command",
        "? syntax error",
        "? unacceptable size",
        "? illegal move: a1: flips nothing",
        "? illegal move: it is black's turn",
        "? cannot undo",
        "=",
    ];
    assert_eq!(replies, expected);
}

#[test]
fn gtp_passes_may_be_sent_or_left_out() {
    for pass in ["play b PASS; ", "genmove b; ", ""] {
        let replies = gtp("--level 1", &format!("{UNTIL_BLACK_MUST_PASS}; {pass}play w e3"));
        assert!(replies.iter().all(|reply| reply == "=" || reply == "= pass"), "{replies:?}");
    }
}

#[test]
fn gtp_plays_whole_games_which_vary_unless_seeded() {
    let script = format!("boardsize 6; {}final_score", "genmove b; genmove w; ".repeat(32));
    let game = |options| gtp(options, &script);
    let seeded = game("--level 3 --seed 5 --variant anti");
    assert!(seeded.iter().all(|reply| reply.starts_with('=')), "{seeded:?}");
    assert_eq!(seeded, game("--level 3 --seed 5 --variant anti"));
    assert_ne!(game("--level 3"), game("--level 3"));
}

#[test]
fn gtp_answers_what_quarry_sends() {
    let replies = gtp(
        "",
        "list_games; set_game Othello; set_game Reversi; set_game Go; time_settings 60 x 0; time_settings 1 0 0; time_left b 0 0; genmove b",
    );
    let refusals = ["? unsupported game", "? syntax error: expected a whole number"];
    assert_eq!(replies[..7], ["= Othello\nReversi", "=", "=", refusals[0], refusals[1], "=", "="]);
    assert!(["= d3", "= c4", "= f5", "= e6"].contains(&replies[7].as_str()), "{replies:?}");
}

#[test]
fn gtp_teaches_gogui_the_rules() {
    let ask = |moves: &str, questions: &[&str]| {
        let script: String = questions.iter().map(|question| format!("; gogui-rules_{question}")).collect();
        let replies = gtp("", &format!("{moves}{script}"));
        replies[replies.len() - questions.len()..].to_vec()
    };
    assert_eq!(
        ask("boardsize 6; play b c2", &["game_id", "board_size", "side_to_move", "legal_moves", "board"]),
        ["= Othello", "= 6", "= white", "= B2 D2 B4", "= ......\n......\n..XO..\n..XX..\n..X...\n......"]
    );
    assert_eq!(ask(UNTIL_BLACK_MUST_PASS, &["legal_moves", "final_result"]), ["= pass", "= The game is not over."]);
    let wipe_out = "play b e6; play w f4; play b e3; play w f6; play b g5; play w d6; play b e7; play w f5; play b c5";
    assert_eq!(ask(wipe_out, &["legal_moves", "final_result"]), ["=", "= Black wins by 64."]);
}

#[test]
fn gtp_plays_a_level_and_its_rating_alike() {
    let game = |options| gtp(options, &"genmove b; genmove w; ".repeat(12));
    assert_eq!(game("--level 4 --seed 2"), game("--rating 1240 --seed 2"));
    assert_ne!(game("--level 4 --seed 2"), game("--rating 400 --seed 2"));
}

#[test]
fn predict_gives_every_legal_move_a_chance_and_does_not_count_passes() {
    let run = reversi("predict - --json", "f5d6\nd3c3b3b2f5a3a1c1e3");
    let rows: Vec<serde_json::Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let place = |row: &serde_json::Value| format!("{} {} {}", row["game"], row["ply"], row["move"]);
    assert_eq!([&rows[1], &rows[rows.len() - 1]].map(place), [r#"1 2 "d6""#, r#"2 9 "e3""#]);
    let chance = |row: &serde_json::Value, square: &str| row["chances"][square].as_f64().unwrap();
    assert_eq!(rows[1]["chances"].as_object().unwrap().len(), 3);
    assert!((["d6", "f6", "f4"].map(|square| chance(&rows[1], square)).iter().sum::<f64>() - 1.0).abs() < 1e-4);
    // Tournament players seldom choose the parallel opening, but beginners know no better.
    let weak = reversi("predict - --json --rating 300", "f5d6").out;
    let weak: serde_json::Value = serde_json::from_str(weak.lines().last().unwrap()).unwrap();
    assert!(chance(&rows[1], "f4") < 0.1 && chance(&weak, "f4") > 0.25);
}
