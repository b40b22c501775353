//! What the worker tells the explorer.

use reversi_files_worker::{FileServer, Platform};
use reversi_rules::{Color, Game, Outcome, Variant};
use reversi_study::files::{Exploration, FileReply, FileRequest, Findings};

/// The last is the first of them in another orientation, and the third cannot be read.
const GAMES: [(&str, &str, &str, &str); 5] = [
    ("Lee", "Léon Roy", "1-0", "f5 d6 c3"),
    ("Léon Roy", "Leeson", "0-1", "f5 f6"),
    ("Lee", "Leeson", "1-0", "f5 a1"),
    ("Leeson", "LEON ROY", "*", "f5"),
    ("Leeson", "Lee", "1/2-1/2", "c4 e3 f6"),
];

fn worker() -> FileServer {
    let mut worker =
        FileServer::new(Platform { locale: "en".into(), decompose: |text| text.replace('é', "e\u{301}") });
    let pgn = GAMES.map(|(black, white, result, moves)| {
        format!("[Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n\n1. {moves} {result}\n\n")
    });
    worker.answer(FileRequest::Read { anti: false }, vec![pgn.concat().into()]);
    worker
}

fn query(variant: Variant, moves: &str, player: &str, colors: [bool; 2]) -> Exploration {
    let position = Game::from_transcript(variant.start(), moves).unwrap().position();
    Exploration { position, is_own: false, player: player.into(), colors, limit: 3 }
}

fn explore(worker: &mut FileServer, query: &Exploration, own_games: Option<&str>) -> Findings {
    let reply = worker.answer(FileRequest::Explore(query.clone()), Vec::from_iter(own_games.map(Vec::from)));
    let FileReply::Explored(findings) = reply else { panic!("{reply:?}") };
    findings
}

fn indexes(findings: &Findings) -> Vec<usize> {
    findings.rows.iter().map(|row| row.index).collect()
}

#[test]
fn imported_games_are_counted_by_position_and_listed_in_their_order() {
    let findings = explore(&mut worker(), &query(Variant::Standard, "f5", "", [true; 2]), None);
    // White's f4, d6 and f6.
    assert_eq!(findings.tallies, [[0; 4], [2, 0, 1, 1], [1, 1, 0, 0]]);
    assert_eq!((findings.found, indexes(&findings)), (4, vec![0, 1, 3]));
    assert_eq!(findings.rows[0].names, ["Lee", "Léon Roy"]);
    assert_eq!(findings.players, ["Leeson", "Léon Roy", "Lee"]);
    assert_eq!(explore(&mut worker(), &query(Variant::Anti, "f5", "", [true; 2]), None).found, 0);
}

#[test]
fn a_player_is_found_by_a_whole_name_or_by_words_of_it_and_by_colour() {
    let games = |player, colors| indexes(&explore(&mut worker(), &query(Variant::Standard, "", player, colors), None));
    assert_eq!(games(" lee", [true; 2]), [0, 4]);
    assert_eq!(games("lee", [false, true]), [4]);
    assert_eq!(games("le", [false, true]), [0, 1, 3]);
    assert_eq!(games("roy leon", [true, false]), [1]);
    assert_eq!(games("nobody", [true; 2]), [0; 0]);
}

#[test]
fn own_games_are_kept_beside_the_files_and_go_by_the_players_colour() {
    let line = |id, computer: &str, moves| {
        let start = Variant::Six.start();
        let game =
            format!(r#""id":{id},"start":"six {start}","moves":"{moves}","shown":2,"computer":"{computer}","level":1"#);
        format!("game.1\t{id}\t{id}\tsix\t{computer}\t1\t-\t{{\"version\":1,\"data\":{{{game}}}}}\n")
    };
    let lines = [line(1, "white", "c2b4"), "damaged\n".into(), line(2, "black", "c2b2")].concat();
    let (mut worker, mut own) = (worker(), query(Variant::Six, "c2", "", [true; 2]));
    own.is_own = true;
    assert_eq!(explore(&mut worker, &own, Some(&lines)).own_games, [2, 1]);
    own.colors = [false, true];
    assert_eq!(explore(&mut worker, &own, None).own_games, [2]);
    assert_eq!(explore(&mut worker, &query(Variant::Standard, "", "", [true; 2]), None).found, 4);
}

#[test]
fn a_players_games_are_claimed_by_name_each_with_its_seat_and_result() {
    let answer = |request| worker().answer(request, Vec::new());
    let players = answer(FileRequest::Players("LEE".into()));
    assert_eq!(players, FileReply::Players(vec![("Leeson".into(), 3), ("Lee".into(), 2)]));

    let FileReply::Games(games) = answer(FileRequest::GamesOf("Léon Roy".into())) else { panic!() };
    let seats = Vec::from_iter(games.iter().map(|seated| (seated.own_color().unwrap(), seated.course())));
    assert_eq!(
        seats,
        [(Color::White, "f5d6c3Rw".into()), (Color::Black, "f5f6Rb".into()), (Color::White, "f5".into())]
    );
    assert_eq!(answer(FileRequest::GamesOf("Le".into())), FileReply::Games(Vec::new()));
}

#[test]
fn a_claimed_game_has_its_own_date_and_a_draw_that_stopped_early() {
    let (mut worker, text) = (worker(), "Ann 32-32 Bo, 12 May 1997\nf5d6c3d3\nBo vs Ann, 1996-03-02\nf5f6e6f4");
    worker.answer(FileRequest::Read { anti: false }, vec![text.into()]);
    let FileReply::Games(games) = worker.answer(FileRequest::GamesOf("Ann".into()), Vec::new()) else { panic!() };
    let found =
        Vec::from_iter(games.iter().map(|seated| (seated.credits().date.unwrap().to_string(), seated.outcome())));
    assert_eq!(found, [("1996-03-02".into(), None), ("1997-05-12".into(), Some(Outcome::Draw))]);
}
