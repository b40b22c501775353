//! What each program does to PGN, GGF, SGF and JSON.

use crate::{WHOLE, WITH_PASSES, first, open, read};
use reversi_notation::{Export, GameResult, ReadFault, write};
use reversi_rules::{Color, Ending, Game, Outcome, Size, SquareSet, Variant};

const BOARD: &str = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn result(text: &str) -> Option<(Ending, Option<u8>)> {
    first(text).result().map(|GameResult { ending, margin }| (ending, margin))
}

fn win(winner: Color) -> Ending {
    Ending::LastMove(Outcome::Win(winner))
}

#[test]
fn pgn_dialects() {
    for moves in [
        "1. f5 d6 2. c3 *",
        "1. F5 D6\n3. C3\n",
        "1.f5 1...d6 2.c3!? $1 1/2-1/2\nDownloaded from a site",
        "1. f5 {not [Event \"x\"] or 1. e4} d6 (1... f6 2. e6 (2. d3)) 2. c3 ; quiet\n",
        "f5d6c3",
        "1. c5 e6 2. f3",
        "1. P@f4 P@d3 2. P@c6",
        "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1. P@f4 P@d3 2. P@c6",
        "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n1. P@f4 P@d3 2. P@c6",
        "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n1. f5 d6 2. c3",
    ] {
        let text = format!("My games\n[Event \"The \"Open\"\"]\n\n[Variant \"xot\"]\n{moves}");
        assert_eq!(read(&text), ["f5d6c3"], "{moves}");
        assert_eq!(first(&text).details.event, "The \"Open\"");
    }
}

#[test]
fn a_damaged_last_move_is_no_footer() {
    assert_eq!(read("[Event \"x\"]\n1. f5 d6 2. cc33"), ["move 3, cc, is not a square or a pass"]);
    assert_eq!(read("[Event \"x\"]\n1. f5 d6\nSaved from page 2 somewhere"), ["f5d6"]);
}

#[test]
fn one_nil_is_a_win_for_black_whoever_is_named_first() {
    let (edax, fly_or_die) = ("[Black \"A\"]\n[White \"B\"]\n", "[White \"B\"]\n[Black \"A\"]\n");
    assert_eq!(result(&format!("{edax}1. f5 1-0")), Some((win(Color::Black), None)));
    assert_eq!(result(&format!("{fly_or_die}1. f5 0-1")), Some((win(Color::White), None)));
    assert_eq!(result(&format!("{fly_or_die}1. f5 1-0")), Some((win(Color::Black), None)));
    assert_eq!(result(&format!("{edax}1. f5 17-47")), Some((win(Color::White), Some(30))));
}

#[test]
fn chess_is_named_even_with_pawn_moves_alone() {
    for moves in
        ["1. e4 e5", "1. c4 c5 2. d4", "1. e3 e6 2. d4 d5", "1. d3 c5 2. Nf3", "[FEN \"4k3/8/8/8/8/8/8/4K3 w\"]"]
    {
        assert_eq!(read(format!("[White \"A\"]\n[Black \"B\"]\n{moves}")), [ReadFault::Chess.to_string()], "{moves}");
    }
}

#[test]
fn ggf_dialects() {
    for game in [
        format!("12 (;GM[othello]PB[a1]RB[1800]KB[d3]TY[s8]{BOARD}B[F5//1.2]W[d6/-1.00];)"),
        format!("(;\n GM[OTHELLO]\n PW[back\\]\n {BOARD}\n B[f5]\n W[d6]\n;)"),
        format!("(;GM[Othello]{BOARD}B[f5]W[d6];)").to_lowercase(),
        "(;GM[Reversi]B[f5]W[d6];)".into(),
    ] {
        assert_eq!(read(&game), ["f5d6"], "{game}");
    }
    let game = |header: &str| format!("(;GM[Othello]{header}{BOARD}B[f5];)");
    assert_eq!(result(&game("KM[1.500]RE[-13.50]")), Some((win(Color::White), Some(12))));
    assert_eq!(result(&game("RE[+64.000:t]")), Some((Ending::Time(Color::White), None)));
    assert_eq!(first(game("TY[s8ar20]")).game.start().variant(), Variant::Anti);
    assert_eq!(first(game("DT[2024.05.18_14:02:11.MDT]")).details.date, "2024-05-18");
    assert_eq!(read(format!("(;GM[Othello]{BOARD}B[f5]B[d6];)")), ["move 2, d6, is played out of turn"]);
}

#[test]
fn sgf_dialects() {
    for moves in [";B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]", "B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca]"]
    {
        for pass in ["", ";B[]", ";B[tt]", ";B[PA]", ";B[@@@@]", ";B[pass]"] {
            assert_eq!(read(format!("( ;FF[4]GM[2]SZ[8]{moves}{pass};W[e3])")), ["d3c3b3b2f5a3a1c1e3"], "{pass}");
        }
    }
    let record = first("(;GM[2]AB[aa:ba]AW[ca][da]C[a \\] b];B[ea])");
    assert_eq!((record.summary().black, record.annotations.at(Game::ROOT).note.as_str()), (5, "a ] b"));
    assert_eq!(read("(;GM[2](;B[f5])(;B[f5];W[d6]))"), ["f5"]);
    assert_eq!(read("(;GM[2];B[f5](;W[f6]);W[d6])"), [ReadFault::Syntax(");W[d6]".into()).to_string()]);
    assert_eq!(read("(;GM[1]SZ[19];B[pd])"), [ReadFault::Go.to_string()]);
    assert_eq!(read("(;GM[2]SZ[10];B[ed])"), [ReadFault::BoardSize("10".into()).to_string()]);
    assert_eq!(read("(;GM[2];B[f5];AB[a1])"), [ReadFault::LateSetup.to_string()]);
}

#[test]
fn the_board_outranks_cassios_result() {
    let moves: String = (0..60).map(|n| format!(";{}[{}]", ["B", "W"][n % 2], &WHOLE[2 * n..][..2])).collect();
    assert_eq!(result(&format!("(;GM[2]RE[B+18]{moves})")), Some((win(Color::White), Some(18))));
}

#[test]
fn quest_dialects() {
    let game = r#"{"players":[{"name":"a}"},{"name":"b"}],"position":{"startPos":"f5d6","moves":[{"t":1},{"m":"c3"},{"s":"LOSE:DISCONNECT"}]}}"#;
    assert_eq!(read(game), ["f5d6c3"]);
    assert_eq!(result(game), Some((Ending::Resignation(Color::White), None)));
    assert_eq!(read(format!("5:::{{\"name\":\"x\",\"args\":[{game}]}}")), ["f5d6c3"]);
    assert_eq!(read(format!("Saved games\n[{game},\n{game}]")), ["f5d6c3"; 2]);
}

#[test]
fn a_game_that_breaks_off_leaves_the_rest() {
    for (game, cut) in [
        (format!("(;GM[Othello]{BOARD}B[f5]W[d6];)"), 4),
        ("(;GM[2];B[f5];W[d6])".into(), 3),
        ("(;GM[2];B[f5];W[d6])".into(), 1),
        ("[Event \"x\"]\n1. f5 d6 {good}".into(), 2),
        (r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}"#.into(), 3),
    ] {
        let text = format!("{game}\n{}\n{game}\n", &game[..game.len() - cut]);
        assert_eq!(read(&text), ["f5d6".into(), ReadFault::Truncated.to_string(), "f5d6".into()], "{text}");
    }
}

#[test]
fn a_name_that_quotes_another_format_stays_a_name() {
    assert_eq!(first("[Black \"(;GM[2];B[c4])\"]\n1. f5").game.transcript(), "f5");
    assert_eq!(first("(;GM[2]C[\n[Event \"x\"\\] (;GM[2\\]];B[f5])").game.transcript(), "f5");
    assert_eq!(open(b"PK\x03\x04f5d6").unwrap_err(), ReadFault::Archive);
}

#[test]
fn a_title_may_follow_a_pgn_game_that_has_no_result() {
    let game = "[Black \"Ann\"]\n1. f5 d6 2. c3";
    for title in ["Ann vs Bo (final)", "WOC 2024", "No. 2", "---", "Group A1", "第2局"] {
        assert_eq!(read(format!("{game}\n{title}\n{game}\n{title}")), ["f5d6c3"; 2], "{title}");
    }
}

#[test]
fn a_ggf_name_may_end_in_a_bracket() {
    assert_eq!(first("(;GM[Othello]PB[Ann [JP]]TY[8]B[f5];)").details.black, "Ann [JP]");
}

#[test]
fn two_dates_are_one_game_with_the_fuller_date() {
    for (one, other, date) in [("2021.??.??", "0.0.0", "2021"), ("2021.??.??", "2021.5.18", "2021-05-18")] {
        let game = format!("[Event \"?\"]\n[Date \"{one}\"]\n[Date \"{other}\"]\n[Black \"A\"]\n\n1. f5 *\n");
        assert_eq!(read(game.repeat(2)), ["f5"; 2]);
        assert_eq!(first(&game).details.date, date);
    }
}

#[test]
fn a_margin_that_no_board_holds_is_no_result() {
    for game in ["(;GM[Othello]RE[-127.000]B[f5];)", "(;GM[Othello]RE[+127.000]B[f5];)", "(;GM[2]RE[W+127];B[f5])"] {
        assert_eq!(result(game), None, "{game}");
    }
    assert_eq!(result("(;GM[Othello]RE[-64.000]B[f5];)"), Some((win(Color::White), Some(64))));
}

#[test]
fn senseis_footer_holds_no_moves() {
    let save = |moves: &str, notes: &str| {
        format!("{moves}\nBlack: B4\nWhite: Bo vs Cy\nYear: 2024\nBlack disks: 20\nWhite disks: 44\nNotes: {notes}\n")
    };
    for notes in ["", "c3 d3 c4 f4", "Better:\nf5 f6 e6 f4\nBlack: lost\nc3", "see #moves=d3", "as in (;GM[2];B[c4])"] {
        let text = save("f5d6", notes);
        assert_eq!(read(format!("{text}{}{text}", save(WITH_PASSES, notes))), ["f5d6", WITH_PASSES, "f5d6"], "{notes}");
        let record = first(&text);
        assert_eq!([record.details.black, record.details.white, record.details.date], ["B4", "Bo vs Cy", "2024"]);
        assert_eq!(record.annotations.at(Game::ROOT).note, notes);
        assert_eq!(result(&text), Some((win(Color::White), Some(24))));
    }
    assert_eq!(first("f5d6\nBlack: Ann\nWhite: Bo").details.white, "Bo");
}

#[test]
fn playstrategy_names_its_variant_in_the_event_and_scores_like_chess() {
    let game = |event: &str, result: &str| format!("(;FF[4]GM[2]EV[{event}]RE[{result}];B[fe])");
    for (event, variant) in [
        ("Casual AntiOthello game", Variant::Anti),
        ("Club (anti-Reversi)", Variant::Anti),
        ("第2回Anti Othello", Variant::Anti),
        ("Antibes Othello Open", Variant::Standard),
        ("Chianti Othello Open", Variant::Standard),
        ("Avanti-Reversi", Variant::Standard),
        ("Mant I Othello", Variant::Standard),
    ] {
        assert_eq!(first(game(event, "*")).summary().variant, variant);
        assert_eq!(first(format!("[Event \"{event}\"]\n1. f5")).summary().variant, variant);
        assert_eq!(result(&game(event, "0-1")), Some((win(Color::White), None)));
        assert_eq!(result(&game(event, "*")), None);
    }
}

#[test]
fn playstrategy_gives_no_title_by_repeating_the_names_but_a_player_may() {
    let game = |title| first(format!("(;GM[2]AP[playstrategy.org]GN[{title}]PW[Bo]PB[Ann];B[fe])"));
    let titles = ["Ann vs. Bo", "Bo vs. Ann", "Ann vs. Bo, again"].map(|title| game(title).annotations.title);
    assert_eq!(titles, ["", "", "Ann vs. Bo, again"]);

    let mut record = game("");
    record.annotations.title = "Ann vs. Bo".into();
    assert_eq!(first(write(&record, Export::Sgf)).annotations.title, "Ann vs. Bo");
}

#[test]
fn stated_rules_outrank_the_event() {
    for rules in ["Othello", "reversi", "Standard"] {
        let record = first(format!("(;GM[2]RU[{rules}]EV[Othello and Anti-Othello Day];B[fe])"));
        assert_eq!(record.summary().variant, Variant::Standard, "{rules}");
    }
}

#[test]
fn part_of_a_word_names_no_variant_and_no_side() {
    let variant = |kind| first(format!("(;GM[Othello]TY[{kind}]{BOARD}B[f5];)")).summary().variant;
    assert_eq!(["Standard", "Normal", "8 random"].map(variant), [Variant::Standard; 3]);
    assert_eq!(["8a", "s8r20A", "8 Anti"].map(variant), [Variant::Anti; 3]);

    let board = format!("{0}OX------XO{0}", "-".repeat(27));
    assert_eq!(first(format!("Whitehead to play\nBlack to move\n{board}")).game.start().turn(), Color::Black);
    assert_eq!(first(format!("Blackburn to play\nWhite's turn\n{board}")).game.start().turn(), Color::White);
}

#[test]
fn every_format_gives_its_date_and_a_draw_that_stops_early() {
    for text in [
        "[Date \"????.??.??\"]\n[UTCDate \"1997.05.12\"]\n1. f5 1/2-1/2",
        "(;GM[2]DT[1997-05-12,13]RE[1/2-1/2];B[f5])",
        "(;GM[2]DT[19970512]RE[Draw];B[f5])",
        "(;GM[Othello]DT[863438400]RE[+0.000:s]B[f5];)",
        r#"{"created":863438400000,"position":{"moves":[{"m":"f5"},{"s":"DRAW"}]}}"#,
        r#"{"date":"1997_05_12","black_discs":32,"white_discs":32,"5":{"policy":26}}"#,
        "date,winner,moves\n12 May 1997,draw,f5",
        "Date;Black score;White score;Moves\n1997/5/12;32;32;f5",
        "f5\nYear: 1997.05.12\nBlack disks: 32\nWhite disks: 32",
        "# Mon May 12 14:00:11 1997\n#     32 - 32\nf5d6",
        "Ann vs Bo, May 12, 1997\nf5d6\nDraw",
        "対局日：1997年5月12日\nAnn ½-½ Bo\nf5d6",
        "Date: mar. 12 mai 1997\nf5d6\nResult: 32:32",
    ] {
        let record = first(text);
        let found = (record.details.iso_date(), record.result().map(GameResult::outcome));
        assert_eq!(found, (Some("1997-05-12"), Some(Outcome::Draw)), "{text}");
    }
}

#[test]
fn a_date_that_could_be_read_two_ways_stays_as_written() {
    for (written, date, certain) in [
        ("05/06/1997", "05/06/1997", Some("1997")),
        ("18.06.1997", "1997-06-18", Some("1997-06-18")),
        ("Easter", "Easter", None),
    ] {
        let details = first(format!("(;GM[2]DT[{written}];B[f5])")).details;
        assert_eq!((details.date.as_str(), details.iso_date()), (date, certain));
    }
}

/// What Egaroucid saves of a game, from the position with this many discs.
fn egaroucid(transcript: &str, from_discs: u32) -> serde_json::Value {
    let game = Game::from_transcript(Variant::Standard.start(), transcript).unwrap();
    let number = |square| {
        let (file, rank) = Size::Eight.coordinates(square);
        63 - i32::from(rank * 8 + file)
    };
    let bits = |discs: SquareSet| discs.into_iter().map(|square| 1_u64 << number(square)).sum::<u64>();
    let placements = game.history().filter_map(|ply| Some((number(ply.played.square()?), ply.after)));
    let entries =
        (4..).zip([(-1, game.start())].into_iter().chain(placements)).filter(|&(discs, _)| discs >= from_discs);
    entries
        .map(|(discs, (policy, position))| {
            let turn = position.after_forced_pass().turn();
            let entry = serde_json::json!({
                "policy": policy,
                "player": u8::from(turn == Color::White),
                "board_player": bits(position.discs(turn)),
                "board_opponent": bits(position.discs(!turn)),
            });
            (discs.to_string(), entry)
        })
        .collect()
}

#[test]
fn egaroucid_games_may_pass_start_late_and_come_in_a_list() {
    assert_eq!(read(format!("[{},{:#}]", egaroucid(WITH_PASSES, 4), egaroucid(WHOLE, 9))), [WITH_PASSES, &WHOLE[10..]]);
    let mut edited = egaroucid(WHOLE, 4);
    edited.as_object_mut().unwrap().remove("20");
    assert_eq!(read(edited.to_string()), [ReadFault::LateSetup.to_string()]);
    assert_eq!(read(&egaroucid(WHOLE, 4).to_string()[..500]), [ReadFault::Truncated.to_string()]);
}

#[test]
fn moves_that_a_site_dealt_out_are_marked_as_given() {
    let pgn = |tag: &str, discs: usize| format!("[Event \"x\"]\n{tag}\n{}", &WHOLE[..2 * discs]);
    for (text, given) in [
        (pgn("[Variant \"xot\"]", 60), 8),
        (pgn("[Variant \"XOT\"]", 5), 5),
        (pgn("[Variant \"anti\"]", 60), 0),
        (r#"{"position":{"startPos":"f5d6","moves":[{"m":"c3"}]}}"#.into(), 2),
        ("https://example.org/#/study?moves=f5d6c3&given=2".into(), 2),
    ] {
        let record = first(&text);
        assert_eq!(record.game.given(), given, "{text}");
        for export in [Export::Pgn, Export::Link] {
            assert_eq!(first(write(&record, export)).game.given(), given, "{export} of {text}");
        }
    }
}
