//! Names and results around a typed game.

use crate::{WHOLE, first, open, read};
use reversi_rules::{Color, Outcome};

/// Each game's players, and who won if anyone did.
fn games(text: &str) -> Vec<String> {
    let describe = |record: reversi_notation::GameRecord| {
        let winner = match record.result().map(|result| result.outcome()) {
            Some(Outcome::Win(Color::Black)) => "1-0",
            Some(Outcome::Win(Color::White)) => "0-1",
            Some(Outcome::Draw) => "drawn",
            None => "*",
        };
        format!("{} {winner} {}", record.details.black, record.details.white)
    };
    open(text).unwrap().games().map(|game| describe(game.unwrap())).collect()
}

/// Ways to say that `ANN` beat `BO` with Black.
const CAPTIONS: &[&str] = &[
    "ANN - BO 40-24",
    "ANN vs BO (40:24)",
    "ANN vs. BO: 40 - 24",
    "ANN – BO, 40–24",
    "ANN - BO 1-0",
    "Round 2: ANN - BO 40-24",
    "Round 2 - ANN - BO - 40-24",
    "3. ANN 40-24 BO",
    "# ANN 40 - 24 BO, board 3",
    "Final (ANN vs BO) 40-24",
    "ANN (1502) 40:24 BO (JPN)",
    "ANN 40 - BO 24",
    "ANN (40) vs (24) BO",
    "2024-05-18 ANN 40-24 BO",
    "ANN  (B)  40:24  (W)  BO",
    "BO (White) 24-40 ANN (Black)",
    "Black: ANN\nWhite: BO\nResult: 40-24",
    "White: BO (1407)\nBlack: ANN\nWhite resigned",
    "Black: ANN, White: BO\nBlack 40-24 White",
    "黒：ANN\n白：BO\n結果: 40-24",
    "黒 ANN 白 BO\n40-24",
    "●ANN ○BO\nBlack wins",
    "ANN — BO 40-24",
    "ANN - BO 40 24",
    "ANN - BO B+16",
    "ANN vs BO (B+R)",
    "ANN vs BO Result: 40-24",
    "BO 24 (W) vs ANN 40 (B)",
    "BO (W) 24 vs 40 ANN (B)",
    "ANN vs BO\nWhite 24 - Black 40",
    "Black ANN 40-24 White BO",
    "White BO 24-40 Black ANN",
    "Black: ANN, White: BO 40-24",
    "Black: ANN White: BO 1-0",
    "Black: ANN, White: BO, Black wins",
    "Black: ANN 40-24 White: BO",
    "White: BO 24-40 Black: ANN",
    "Black: ANN 40\nWhite: BO 24",
    "Black: ANN (40)\nWhite: BO (24)",
    "Black: ANN (1502) 40 White: BO (1407) 24",
    "Black: ANN White: BO Result: 40-24",
    "White: BO | Black: ANN | Round: 2 | Result: Black wins",
    "Round 2: Black: ANN 40-24 White: BO",
    "Black - ANN\nWhite - BO\n40-24",
    "Black – ANN, White – BO 40-24",
    "黒 ANN 40-24 白 BO",
    "黒:ANN 40 白:BO 24",
    "【黒】ANN\n【白】BO\n結果40-24",
    "Noir : ANN\nBlanc : BO\nRésultat : 40-24",
    "Schwarz: ANN\nWeiß: BO\nErgebnis: 40:24",
    "Negras: ANN\nBlancas: BO\nResultado: 40-24",
    "Pretas: ANN\nBrancas: BO\nResultado: 40-24",
    "Nero: ANN\nBianco: BO\nRisultato: 40-24",
    "Czarne: ANN\nBiałe: BO\nWynik: 40-24",
    "黑方：ANN\n白方：BO\n结果：40-24",
    "흑: ANN\n백: BO\n결과: 40-24",
];

#[test]
fn a_caption_names_the_players_and_the_winner_above_or_below_each_game() {
    let pairs = [["Ann Lee", "bo_77"], ["Zebra-4/8/10", "Player 2"], ["高梨", "Zoë"]];
    let expected = pairs.map(|[black, white]| format!("{black} 1-0 {white}"));
    for (caption, gap) in CAPTIONS.iter().flat_map(|caption| [(caption, "\n"), (caption, "\n\n")]) {
        let (captions, moves) = (pairs.map(|[ann, bo]| caption.replace("ANN", ann).replace("BO", bo)), &WHOLE[..20]);
        let above = captions.each_ref().map(|caption| format!("{caption}\n{moves}")).join(gap);
        let below = captions.each_ref().map(|caption| format!("{moves}\n{caption}")).join(gap);
        for text in [above, below] {
            assert_eq!((games(&text), read(&text)), (expected.to_vec(), vec![moves.to_string(); 3]), "{text}");
        }
    }
}

#[test]
fn a_caption_may_be_on_both_sides_of_its_game_or_on_its_line() {
    let text = "Ann vs Bo\nf5d6c3\nResult: 20-44\nCy vs Di\nf5f6e6\n\nEd vs Flo\nf5f4e3\n32-32";
    assert_eq!(games(text), ["Ann 0-1 Bo", "Cy * Di", "Ed drawn Flo"]);
    assert_eq!(games("Ann vs Bo: f5d6c3d3c4\nf5f6e6f4e3 Cy 44-20 Di"), ["Ann * Bo", "Cy 1-0 Di"]);

    let mail = |day, name| {
        format!(
            "Sent from an app\nDate: Tue Mar {day} 19:00:11 GMT+01:00 2026\n\nMove sequence: F5D6C3\n\n{name}  (B)  5:2  (W)  Bo\n"
        )
    };
    let text = mail(10, "Ann") + &mail(17, "Cy");
    assert_eq!(games(&text), ["Ann * Bo", "Cy * Bo"]);
    let dates = Vec::from_iter(open(text).unwrap().games().map(|game| game.unwrap().details.date));
    assert_eq!(dates, ["2026-03-10", "2026-03-17"]);
    assert_eq!(read("Move sequence: F5\n\nAnn  (B)  4:1  (W)  Bo"), ["f5"]);
}

#[test]
fn other_words_are_no_names_and_other_numbers_no_result() {
    for text in ["Rounds 1-3 of the cup\nf5d6", "f5d6\nGood game - thanks", "14:50\nf5d6", "Black: 3\nWhite: 3\nf5d6"] {
        assert_eq!(games(text), [" * "], "{text}");
    }
    assert_eq!(games("Club night - May\nf5d6\nBlack: Ann\nWhite: Bo"), ["Ann * Bo"]);
    assert_eq!(games("Ann 3-3 Bo\nf5d6"), ["Ann * Bo"]);
}

#[test]
fn a_square_in_a_caption_is_no_move() {
    let text = "Black: Ann\nWhite: Bo\nf5d6c3\nBlack: d3 fan\nWhite: Di\nEvent: C4\nNotes: d3 c4 f4 c5\nf5f6";
    assert_eq!(
        (read(text), games(text)),
        (vec!["f5d6c3".into(), "f5f6".into()], vec!["Ann * Bo".into(), "d3 fan * Di".into()])
    );
    assert_eq!(first(format!("Ann vs Bo\nDiagonal, f5 d6\n{WHOLE}")).details.black, "Ann");
}

#[test]
fn a_name_is_kept_whole_and_alone() {
    for (caption, expected) in [
        ("Tastet, Marc 30-34 Shaman, David", "Tastet, Marc 0-1 Shaman, David"),
        ("Round 2, Tastet, Marc - Shaman, David, 30-34", "Tastet, Marc 0-1 Shaman, David"),
        ("Final, Ann 30-34 Bo, Paris", "Ann 0-1 Bo"),
        ("Black: Tastet, Marc, White: Shaman, David 30-34", "Tastet, Marc 0-1 Shaman, David"),
        ("山田30-34佐藤", "山田 0-1 佐藤"),
        ("山田2号vs佐藤A", "山田2号 * 佐藤A"),
        ("a - b W+4", "a 0-1 b"),
        ("a - b 30 34", "a 0-1 b"),
        ("Ann - +Bo", "Ann * +Bo"),
        ("Ann - Bo +4", "Ann * Bo"),
        ("Black: player 12\nWhite: Bo99", "player 12 * Bo99"),
        ("player 12 vs player 24", "player 12 * player 24"),
        ("player 12 - player 52 40-24", "player 12 1-0 player 52"),
        ("Black: player 12 White: Bo99 30-34", "player 12 0-1 Bo99"),
        ("Weiss - Müller 30-34", "Weiss 0-1 Müller"),
        ("Ann Black vs Bo White: 30-34", "Ann Black 0-1 Bo White"),
        ("White - a quiet game", " * "),
        ("Schwarz: f5\nWeiß: d6", " * "),
    ] {
        assert_eq!(games(&format!("{caption}\n{}", &WHOLE[..20])), [expected], "{caption}");
    }
    let finished = first(format!("Black: player 12\nWhite: player 52\n{WHOLE}"));
    assert_eq!(finished.details.names(), ["player 12", "player 52"]);
}

#[test]
fn fields_may_share_a_line() {
    for caption in [
        "Black: Ann  White: Bo  Date: 2024-01-02  Event: Cup: Final",
        "Event: Cup: Final, Date: 2024-01-02, Black: Ann, White: Bo, Notes: Black: lost",
        "Event: Cup: Final\nBlack: Ann White: Bo 2024-01-02",
    ] {
        let details = first(format!("{caption}\nf5d6")).details;
        assert_eq!(
            [details.black, details.white, details.date, details.event],
            ["Ann", "Bo", "2024-01-02", "Cup: Final"]
        );
    }
    assert_eq!(read("Black: f5 White: d6\nBlack - c3\n白 d3\n●c4"), ["f5d6c3d3c4"]);
}
