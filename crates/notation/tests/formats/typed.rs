//! Transcripts and boards as people type them.

use crate::{WHOLE, WITH_PASSES, first, open, read, squares};
use reversi_notation::{Document, ReadFault};
use reversi_rules::{Color, Variant};

/// One game in many layouts.
fn layouts(transcript: &str) -> Vec<String> {
    let squares = squares(transcript);
    let grouped = |size: usize, line: &dyn Fn(usize, &[&str]) -> String| -> String {
        squares.chunks(size).enumerate().map(|(index, group)| line(index + 1, group)).collect()
    };
    let mut layouts = Vec::from(
        ["", " ", ",", ", ", "-", " - ", ";", "\t", "/", "\n", "\n\n", "、", "→"].map(|gap| squares.join(gap)),
    );
    layouts.extend([2, 3, 5, 8, 10, 20, 40].map(|size| grouped(size, &|_, group| group.concat() + "\n")));
    layouts.extend([
        grouped(1, &|n, group| format!("{n}.{}", group[0])),
        grouped(1, &|n, group| format!("{n}{} ", group[0])),
        grouped(1, &|n, group| format!("{n}) {}\n", group[0])),
        grouped(1, &|n, group| format!("({n}) {} ", group[0])),
        grouped(1, &|n, group| format!("Move {n}: {}!\n", group[0])),
        grouped(1, &|n, group| format!("{n}. {} (rather than a1) ", group[0])),
        grouped(1, &|n, group| format!("{n}. {} seems natural\n", group[0])),
        grouped(1, &|n, group| format!("{n}手目 {}\n", group[0])),
        grouped(1, &|n, group| format!("#{n} {} ", group[0])),
        grouped(2, &|_, group| format!("黒{}白{}", group[0], group[1])),
        grouped(2, &|n, group| format!("{n}. Noir {}\n{n}. Blanc {}\n", group[0], group[1])),
        grouped(2, &|n, group| format!("{n}. {}\n", group.join("\t"))),
        grouped(2, &|n, group| format!("{n}. B {} W {}\n", group[0], group[1])),
        grouped(2, &|_, group| format!("Black: {}\nWhite: {}\n", group[0], group[1])),
        format!("Moves: {transcript} 23-41"),
        format!("\"{transcript}\""),
        format!("{transcript} -- White wins"),
        format!("{transcript} B+12"),
        format!("https://example.org/replay?moves={transcript}&view=1"),
        format!("Table A1, round 3\n--------\nGroup C4\n{transcript}\nPS: h8 was bad\nResult: 23-41"),
        format!("第1局 A1組\nB1リーグ\n棋譜：{transcript}\n第3回 名人戦 A1"),
        format!("Players, moves\n{transcript}"),
        format!("Opening: Tiger ({})\n{transcript}", &transcript[..10]),
        format!("Game 7 (A vs B) {transcript}"),
    ]);
    layouts
}

#[test]
fn any_layout_reads_like_a_clean_one() {
    for game in [WHOLE, WITH_PASSES, &WHOLE[..24]] {
        for text in layouts(game) {
            assert_eq!(read(&text), [game], "{text}");
            assert_eq!(read(text.to_uppercase().replace('\n', "\r\n")), [game], "{text}");
        }
    }
}

#[test]
fn games_in_any_layout_stay_apart() {
    for (one, other) in layouts(WHOLE).into_iter().zip(layouts(WITH_PASSES)) {
        assert_eq!(read(format!("{one}\n{other}")), [WHOLE, WITH_PASSES], "{one}");
    }
    assert_eq!(read("f5d6\nf5f6\nc4e3f6\nd3c5"), ["f5d6", "f5f6", "c4e3f6", "d3c5"]);
}

#[test]
fn squares_in_a_title_are_no_game() {
    assert_eq!(read(format!("R1\n{WHOLE}\nR2\nDiagonal, f5 f6\n{WITH_PASSES}")), [WHOLE, WITH_PASSES]);
}

#[test]
fn moves_go_on_after_a_remark_but_a_suggestion_is_no_move() {
    let whole = squares(WHOLE);
    for (text, expected) in [
        ("f5 d6 c3 d3 c4 Tiger f4 c5".into(), "f5d6c3d3c4f4c5"),
        ("f5 d6 Perpendicular c3 d3 Tiger c4 f4 c5".into(), "f5d6c3d3c4f4c5"),
        ("f5 d6 c3 d3 c4 now consider f4".into(), "f5d6c3d3c4"),
        ("f5 d6 c3 d3 c4 never a1 h8".into(), "f5d6c3d3c4"),
        (format!("{} oops {}", whole[..59].join(" "), whole[59]), WHOLE),
    ] {
        assert_eq!(read(&text), [expected], "{text}");
    }
}

#[test]
fn a_line_may_wrap_inside_a_square() {
    assert_eq!(read(format!("{}\n{}", &WHOLE[..75], &WHOLE[75..])), [WHOLE]);
}

#[test]
fn a_slip_is_named_and_never_passed_over() {
    for (text, message) in [
        ("f5d6c3x3c4f4", "move 4, x3, is not on the board"),
        ("f5 d6 c9", "move 3, c9, is not on the board"),
        ("f5 d6 cc d3", "move 3, cc, is not a square or a pass"),
        ("f5d6c33d3c4", "move 3, c33, is not a square or a pass"),
        ("55d6c3d3c4", "move 1, "),
        ("ff5d6c3d3c4", "move 1, ff, is not a square or a pass"),
        ("f5 d6 c", "move 3, c, is half a square"),
        ("f5 d6 f5", "move 3, f5, is already taken"),
        ("f5\nd6\nh8\nc3", "move 3, h8, flips nothing"),
        ("e6f4e3f6g5d6e7f5c5a1", "move 10, a1, comes after the end"),
    ] {
        let games = read(text);
        assert!(games.len() == 1 && games[0].starts_with(message), "{text}: {games:?}");
    }
}

#[test]
fn one_bad_game_leaves_the_rest() {
    for bad in [WHOLE.replacen("f1", "h8", 1), WHOLE.replacen("f5", "a1", 1), WHOLE[..41].into(), "f5 h8".into()] {
        let document = open(format!("{WHOLE}\n\n{bad}\n{WITH_PASSES}\n")).unwrap();
        let games: Vec<_> = document.games().collect();
        assert!(matches!(&games[..], [Ok(_), Err(error), Ok(_)] if (error.game, error.line) == (2, Some(3))), "{bad}");
    }
}

#[test]
fn prose_is_no_game() {
    for text in ["round 3", "Meet at gate B4 or C4.", "2024-05-18", "pass", "----------------------------------------"]
    {
        assert_eq!(open(text).unwrap_err(), ReadFault::NoGame, "{text}");
    }
    assert_eq!(open(" \r\n").unwrap_err(), ReadFault::Empty);
}

#[test]
fn the_other_board_is_suggested() {
    assert_eq!(open("c2b4c5d2e4").unwrap().first().unwrap_err().cause, ReadFault::OtherSize(6));
    let record = Document::from_text("c2b4c5d2e4", Variant::AntiSix).unwrap().first().unwrap();
    assert_eq!((record.summary().variant, record.summary().plies), (Variant::AntiSix, 5));
}

#[test]
fn tables_are_read_by_their_heading() {
    let record = first("Export\nid;Black;White;moves\na1b2c3;\"Ann; Jr\";Bo;\"f5 d6\"\n");
    assert_eq!((record.game.transcript(), record.details.black), ("f5d6".into(), "Ann; Jr".into()));
    assert_eq!(read(format!("1001,1,{WHOLE}\n1002,-1,{WITH_PASSES}")), [WHOLE, WITH_PASSES]);
}

#[test]
fn a_cell_may_run_over_several_lines() {
    let table = "black,moves,notes\n\"Ann\nLee\",f5d6,\"Try this:\n\nc3,d3\nor not\"\nBo,\"e6\nf4\",\nCy,d3,\"never closed\nDi,c4,\n";
    assert_eq!(read(table), ["f5d6", "e6f4", "d3", "c4"]);
    assert_eq!(first(table).details.black, "Ann Lee");
    assert_eq!(read("moves,notes\nf5,a 12\" board\nd3,a 9\" board"), ["f5", "d3"]);
}

#[test]
fn links_bring_their_variant() {
    let record = first("Your move: https://example.org/#variant=anti-six&moves=c2b4.");
    assert_eq!((record.summary().variant, record.summary().plies), (Variant::AntiSix, 2));
}

#[test]
fn a_board_reads_in_any_alphabet_and_layout() {
    for (variant, moves) in [(Variant::Standard, &WHOLE[..62]), (Variant::Six, "c2b4c5d2e4e3d1c1b1")] {
        let position = reversi_rules::Game::from_transcript(variant.start(), moves).unwrap().position();
        assert_eq!(position.turn(), Color::White);
        let (plain, width) = (position.to_string(), usize::from(variant.size().width()));
        let cells = &plain[..width * width];
        let rows: Vec<&str> = (0..width).map(|rank| &cells[rank * width..][..width]).collect();
        let spaced = |row: &str| row.chars().flat_map(|cell| [cell, ' ']).collect::<String>();
        let labelled: String = (1..).zip(&rows).map(|(n, row)| format!("{n} {}{n}\n", spaced(row))).collect();
        let layouts = [
            plain.clone(),
            format!("{cells}O"),
            format!("{cells}\nO"),
            format!("{} O", spaced(cells)),
            format!("{} O", rows.join(" ")),
            format!("{}\nO", rows.join("\n")),
            format!("{} O", rows.join("\n\n")),
        ];
        let alphabets = [["X", "O", "-"], ["*", "O", "."], ["B", "W", "-"], ["0", "1", "."], ["x", "o", "-"]];
        let spelled =
            |[x, o, empty]: [&str; 3]| layouts.clone().map(|t| t.replace('X', x).replace('O', o).replace('-', empty));
        let mut texts = alphabets.map(spelled).concat();
        texts.extend([
            format!("% problem 1\n{plain}; A2:+38; C7:-2; % hard"),
            format!("Problem 1\n\n{plain} % White wins"),
            format!("Position: {plain}"),
            format!("[{width} {} O]", rows.join(" ")).replace('X', "*"),
            format!("BO[{width} {cells} O]"),
            format!("[{width}\n{}\nO]", rows.join("\n")),
            format!("  A B C D E F G H\n{labelled}  A B C D E F G H").replace("2\n", "2 O to move\n"),
            format!("{labelled}  A B C D E F G H  BLACK").replace("5\n", "5  White's turn (O)  5 |  |##| 5\n"),
            format!("Puzzle 1\n--------\n{}\nO", rows.join("\n")),
            format!("Puzzle 1\n------\n{labelled}White to move"),
            format!("White to move\n{}\nBlack to move", rows.join("\n")),
            format!("Puzzle 1: White to play and win\n  A B C D E F G H\n{labelled}"),
            format!("  A B C D E F G H\n{labelled}  A B C D E F G H\nWhite to move"),
        ]);
        for text in texts {
            let document = open(&text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
            assert_eq!((document.count(), document.first().map(|r| r.game.position())), (1, Ok(position)), "{text}");
        }
    }
}

#[test]
fn moves_after_a_board_are_played_but_scored_ones_are_not() {
    let start = Variant::Standard.start();
    assert_eq!(
        read(format!("{start};F5D6\n{start}; F5:+0; D3:+0;\n{start}\nc4 e3\n{start} f5")),
        ["f5d6", "", "c4e3", "f5"]
    );
}

#[test]
fn a_bad_board_is_named_and_leaves_the_rest() {
    let start = Variant::Standard.start().to_string();
    for (bad, cause) in [
        (start[1..].replace(" X", ""), ReadFault::BoardLength(63)),
        (start[2..].into(), ReadFault::BoardLength(63)),
        (format!("-{start}"), ReadFault::BoardLength(66)),
        ("X O ".repeat(33), ReadFault::BoardLength(66)),
        (start[..64].into(), ReadFault::NoSideToMove),
        (start.replacen('O', "Q", 1), ReadFault::Syntax("QX------XO------".into())),
    ] {
        assert_eq!(read(format!("{start}\n{bad}\n{start}")), ["".into(), cause.to_string(), "".into()], "{bad}");
    }
}

#[test]
fn a_title_names_the_players_with_any_spaces() {
    for title in ["Ann Lee\u{a0}vs\u{a0}Bo", "Ann\u{a0}Lee\u{202f}–\u{2009}Bo", "Ann Lee\tVs.\tBo", "Ann Lee　ｖｓ　Bo"]
    {
        let details = first(format!("{title}\nf5d6")).details;
        assert_eq!([details.black, details.white], ["Ann Lee", "Bo"], "{title}");
    }
}

#[test]
fn a_blank_line_parts_games_of_one_move() {
    assert_eq!(read("f5\n\nf5"), ["f5", "f5"]);
    assert_eq!(read("f5 d6\n\nf5\n\nd3\n"), ["f5d6", "f5", "d3"]);
    assert_eq!(read("f5\n\nd6\n\nf5"), ["move 3, f5, is already taken"]);
}

#[test]
fn a_board_of_one_colour_is_a_board_but_a_row_of_stars_is_not() {
    for (text, black, white) in [
        ("X".repeat(64) + " X;", 64, 0),
        ("*".repeat(64) + " *", 64, 0),
        ("O".repeat(37), 0, 36),
        ("Black to move\n".to_owned() + &"XXXXXXXX\n".repeat(8), 64, 0),
    ] {
        let summary = first(&text).summary();
        assert_eq!((summary.black, summary.white), (black, white), "{text}");
    }
    assert_eq!(read(format!("{}\nf5d6", "*".repeat(65))), ["f5d6"]);
}

#[test]
fn each_row_of_a_list_of_openings_is_a_game_however_short() {
    let rows = ["f5", "f5", "f5d6", "c4", "d3", "e6f4c3"];
    for row in ["MOVES,1", "MOVES, 0.25", "MOVES;-2", "MOVES\t10", "\"MOVES\",\"3\"", "MOVES,2,a name"] {
        assert_eq!(read(rows.map(|moves| row.replace("MOVES", moves)).join("\n")), rows, "{row}");
    }
    assert_eq!(read("f5d6c5\nf5\nd3\nf5f4"), ["f5d6c5", "f5", "d3", "f5f4"]);
    assert_eq!(read("f5,1\nd6,2\nc3,3\nd3,4\nc4,5"), ["f5d6c3d3c4"]);
}
