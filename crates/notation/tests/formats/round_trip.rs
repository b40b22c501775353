//! Each written format gives back what it does not report as lost.

use crate::{first, open};
use fastrand::Rng;
use reversi_notation::{
    Annotation, Annotations, Details, Export, GameRecord, Loss, MarkShape, Recipient, losses, losses_for, write,
    write_for,
};
use reversi_rules::{Color, Ending, Game, NodeId, Outcome, Size, Variant};
use std::{collections::BTreeMap, time::Duration};

const AWKWARD: [&str; 10] = [
    "Ann",
    "Zoë 高梨",
    "a\\",
    "\"q\"",
    "<b>x</b>",
    "x]B[a1",
    "\"] [FEN \"8",
    "(;GM[2];)",
    "1. f5 {x} 1-0",
    "50% ; #moves=f5",
];

fn play_on(game: &mut Game, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        game.pass_if_forced();
        let squares: Vec<_> = game.position().moves().into_iter().collect();
        let Some(square) = rng.choice(squares) else { break };
        game.play(square).unwrap();
    }
    game.pass_if_forced();
}

fn random_record(rng: &mut Rng) -> GameRecord {
    let mut game = Game::new(rng.choice(Variant::ALL).unwrap().start());
    if rng.bool() {
        play_on(&mut game, rng.usize(..60), rng);
        game = Game::new(game.position().with_turn(rng.choice(Color::ALL).unwrap()));
    }
    play_on(&mut game, rng.usize(..90), rng);
    let end = game.cursor();
    for _ in 0..rng.usize(..4) {
        let forks: Vec<_> = game.nodes().filter(|&node| node != end).collect();
        if let Some(node) = rng.choice(forks) {
            let mut trial = game.clone();
            trial.go_to(node);
            play_on(&mut trial, rng.usize(1..6), rng);
            game = if trial.children(end).is_empty() { trial } else { game };
        }
    }
    game.go_to(end);
    let nodes: Vec<_> = game.nodes().collect();
    let (mut annotations, squares) = (Annotations::default(), Vec::from_iter(game.start().size().squares()));
    for _ in 0..rng.usize(..3) {
        let node = *rng.choice(&nodes).unwrap();
        annotations.edit(node, |it| {
            it.note = rng.choice(AWKWARD).unwrap().into();
            it.clock = (node != Game::ROOT && rng.bool()).then(|| Duration::from_millis(rng.u64(..8_000_000)));
            for _ in 0..rng.usize(..4) {
                it.marks.insert(*rng.choice(&squares).unwrap(), rng.choice(MarkShape::ALL).unwrap());
            }
        });
    }
    let [black, white] = [(); 2].map(|()| rng.choice(AWKWARD).unwrap().into());
    let date = rng.choice(["", "2024", "2024-05-18", "05/06/2024"]).unwrap().into();
    GameRecord { game, annotations, details: Details { black, white, date, ..Details::default() } }
}

/// Every node, by the moves that reach it, with what is written on it.
fn tree(record: &GameRecord) -> BTreeMap<String, Annotation> {
    let describe = |node: NodeId| {
        let plies =
            std::iter::successors(record.game.ply_to(node), |ply| record.game.ply_to(record.game.parent(ply.node)?));
        let path = plies.map(|ply| ply.played.name(ply.before.size())).collect();
        (path, record.annotations.at(node).clone())
    };
    record.game.nodes().map(describe).collect()
}

#[test]
fn what_is_not_reported_lost_comes_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let record = random_record(&mut rng);
        for export in Export::ALL {
            let (text, lost) = (write(&record, export), losses(&record, export));
            if text.is_empty() || lost.iter().any(|loss| loss.changes_the_game()) {
                assert!(matches!(export, Export::Transcript | Export::Board));
                continue;
            }
            let document = open(format!("{text}\n{text}\n")).unwrap_or_else(|cause| panic!("{cause}: {text}"));
            let copy = document.first().unwrap_or_else(|error| panic!("{error}: {text}"));
            assert_eq!((document.count(), copy.game.position()), (2, record.game.position()), "{text}");
            if !lost.contains(&Loss::Moves) {
                assert_eq!(
                    (copy.game.start(), copy.game.transcript()),
                    (record.game.start(), record.game.transcript())
                );
            }
            if !lost.iter().any(|loss| matches!(loss, Loss::Moves | Loss::Variations | Loss::Comments)) {
                assert_eq!(tree(&copy), tree(&record), "{text}");
            }
            if !lost.contains(&Loss::Names) {
                let plain = |details: &Details| {
                    let all = format!("{}|{}|{}", details.black, details.white, details.date);
                    if export == Export::Ggf { all.replace('[', "(").replace(']', ")") } else { all }
                };
                assert_eq!(plain(&copy.details), plain(&record.details), "{text}");
                assert_eq!(copy.details.result, record.result(), "{text}");
            }
        }
    }
}

#[test]
fn the_line_on_the_board_is_the_one_written() {
    let mut record = first("(;GM[2];B[f5](;W[d6];B[c3])(;W[f6]))");
    record.game.go_to(record.game.nodes().last().unwrap());
    assert_eq!(write(&record, Export::Transcript), "f5f6");
    assert!(write(&record, Export::Pgn).ends_with("\n\n1. f5 f6 (1... d6 2. c3) *"));
    assert!(write(&record, Export::Sgf).ends_with(";B[fe]\n(;W[ff])\n(;W[df];B[cc]))"));
}

#[test]
fn what_is_written_for_a_program_is_the_same_game() {
    let mut rng = Rng::with_seed(2);
    for record in (0..40).map(|_| random_record(&mut rng)) {
        for &program in Recipient::ALL {
            for export in [Export::Ggf, Export::Sgf, Export::Pgn] {
                let text = write_for(&record, export, program);
                let copy = first(&text);
                assert_eq!((copy.game.start(), copy.summary().plies), (record.game.start(), record.summary().plies));
                assert_eq!((copy.game.position(), copy.details.result), (record.game.position(), record.result()));
                let is_whole = losses_for(&record, export, program).iter().all(|loss| loss.changes_the_game());
                assert_eq!(tree(&copy) == tree(&record), is_whole, "{text}");
            }
        }
    }
}

#[test]
fn each_program_gets_what_it_needs() {
    let record = first("(;GM[2];B[f5]C[or d3](;W[d6];B[c3])(;W[f6]))");
    assert!(
        write_for(&record, Export::Sgf, Recipient::Edax).ends_with("AB[e4][d5]AW[d4][e5]PL[B]\n;B[f5];W[d6];B[c3])")
    );
    for program in [Recipient::Edax, Recipient::Sensei] {
        assert!(write_for(&record, Export::Pgn, program).ends_with("\n\n1. f5 d6 2. c3 *"));
    }
    let set_up = GameRecord::from(Game::new(record.game.position()));
    assert!(write_for(&set_up, Export::Ggf, Recipient::Grhino).contains("TY[8r7]"));
    assert!(write(&set_up, Export::Ggf).contains("TY[8]"));
    assert_eq!(write_for(&record, Export::Ggf, Recipient::Grhino), write(&record, Export::Ggf));
}

#[test]
fn control_characters_in_a_comment_are_not_written() {
    let mut record = first("f5");
    record.annotations.edit(Game::ROOT, |it| it.note = "a\u{8}\u{12}\u{1d}\u{1b}\tb".into());
    for export in [Export::Sgf, Export::Pgn] {
        assert_eq!(first(write(&record, export)).annotations.at(Game::ROOT).note, "a\tb");
    }
}

#[test]
fn sensei_finds_no_move_in_a_name_and_is_known_to_ignore_a_set_up_start() {
    let record = first("(;GM[2]PB[c4fan]PW[Bo]EV[Round 3];B[f5];W[d6])");
    let text = write_for(&record, Export::Pgn, Recipient::Sensei);
    let seen: String = text.lines().filter(|line| !line.contains(':')).flat_map(str::split_whitespace).collect();
    let squares =
        (2..=seen.len()).map(|end| &seen[end - 2..end]).filter(|name| Size::Eight.parse_square(name).is_some());
    assert_eq!((Vec::from_iter(squares), first(&text)), (vec!["f5", "d6"], record.clone()), "{text}");
    let set_up = GameRecord::from(Game::new(record.game.position()));
    assert_eq!(losses_for(&set_up, Export::Pgn, Recipient::Sensei), [Loss::Start]);
}

#[test]
fn the_result_of_a_game_that_stops_early_is_written_in_every_format_that_has_results() {
    let mut record = first("f5d6");
    let [won, drawn] = [Outcome::Win(Color::White), Outcome::Draw];
    for ending in
        [Ending::Time(Color::White), Ending::Resignation(Color::Black), Ending::Agreement(drawn), Ending::LastMove(won)]
    {
        record.details.result = Some(ending.into());
        for export in [Export::Ggf, Export::Sgf, Export::Pgn] {
            let again = first(write(&record, export)).result().unwrap().ending;
            let has_cause = matches!(ending, Ending::Time(_) | Ending::Resignation(_));
            assert!(again == ending || !has_cause && again.outcome() == ending.outcome(), "{ending:?} in {export}");
        }
    }
}
