//! A study that is exported as SGF or PGN, and imported again, is the same study.

use fastrand::Rng;
use reversi_files_worker::{FileServer, Platform};
use reversi_notation::{Glyph, MarkShape};
use reversi_rules::{Game, Variant};
use reversi_study::{
    Action, Stride, StudiedGame, Study,
    files::{FORMATS, FileReply, FileRequest},
};

/// What notes and names are made of.
const PIECES: [&str; 24] = [
    "[",
    "]",
    "{",
    "}",
    "\\",
    "\n",
    "\n\n",
    " ",
    "\t",
    "\"",
    "%",
    "%7D",
    "\\n",
    "(",
    ")",
    ";",
    "隅を取る。",
    "é",
    "$2",
    "f5?",
    "1-0\n1. d3",
    "\n[Event \"x\"]\n",
    "\n(;GM[2]",
    "<b>",
];

fn any_text(random: &mut Rng) -> String {
    (0..random.usize(1..7)).map(|_| random.choice(PIECES).unwrap()).collect()
}

fn any_study(random: &mut Rng) -> StudiedGame {
    let mut start = random.choice(Variant::ALL).unwrap().start();
    for _ in 0..random.usize(..3) * random.usize(..14) {
        start = random
            .choice(Vec::from_iter(start.moves()))
            .map_or(start, |it| start.play(it).unwrap().after_forced_pass());
    }
    let mut study = Study::new(Game::new(start).into(), 1);
    for _ in 0..random.usize(..150) {
        let game = &study.studied().game;
        let (square, node) =
            (random.choice(Vec::from_iter(game.position().moves())), random.choice(Vec::from_iter(game.nodes())));
        let shapes = [Action::Promote, Action::MakeMain, Action::Delete, Action::Turn, Action::Mirror];
        match (random.u32(..30), square) {
            (0..20, Some(square)) => study.update(Action::Follow(vec![square.into()])),
            (20..24, _) => study.update(Action::Note(any_text(random))),
            (24, _) => study.update(Action::Rename(format!("A{}", any_text(random).replace(char::is_control, "")))),
            (25 | 26, _) => study.update(random.choice(shapes).unwrap()),
            _ => study.update(Action::Stride(Stride::To(node.unwrap()))),
        };
    }
    let mut studied = study.studied().clone();
    for ply in studied.stretches().into_iter().flat_map(|run| run.plies).filter(|ply| ply.played.square().is_some()) {
        studied.annotations.edit(ply.node, |annotation| {
            annotation.glyph = Glyph::numbered(random.u8(..30));
            annotation.marks.extend(ply.after.moves().into_iter().zip(MarkShape::ALL).take(random.usize(..5)));
        });
    }
    studied
}

/// All that a reader of the study sees, in order.
fn contents(studied: &StudiedGame) -> Vec<String> {
    let game = &studied.game;
    let moves = studied.stretches().into_iter().flat_map(|run| run.plies.into_iter().map(move |ply| (run.depth, ply)));
    let moves = moves.map(|(depth, ply)| format!("{:?}", (depth, ply.played, studied.annotations.at(ply.node))));
    moves.chain([format!("{:?}", (game.start(), &studied.annotations.title, studied.note_on(Game::ROOT)))]).collect()
}

fn answer(request: FileRequest, file: &str) -> FileReply {
    FileServer::new(Platform { locale: "en".into(), decompose: str::to_owned }).answer(request, vec![file.into()])
}

fn export(studied: &StudiedGame, format: &str) -> String {
    let sent =
        serde_json::from_str(&serde_json::to_string(&FileRequest::Write(studied.clone().into())).unwrap()).unwrap();
    let FileReply::Written(mut texts) = answer(sent, "") else { panic!() };
    texts.swap_remove(FORMATS.iter().position(|known| known.0 == format).unwrap()).usual.text
}

fn import(text: &str) -> StudiedGame {
    let reply = answer(FileRequest::Read { anti: false }, text);
    let FileReply::Opened { studied, .. } = reply else { panic!("{reply:?} from {text}") };
    *studied
}

#[test]
fn a_study_comes_back_unchanged_and_is_written_the_same_again() {
    let mut random = Rng::with_seed(14);
    let (mut notes, mut variations) = (0, 0);
    for studied in (0..150).map(|_| any_study(&mut random)) {
        for format in ["sgf", "pgn"] {
            let text = export(&studied, format);
            let again = import(&text);
            assert_eq!(contents(&again), contents(&studied), "{text}");
            assert_eq!(export(&again, format), text);
            assert!(studied.contains(&again), "the library would keep a copy of {text}");
        }
        notes += studied.game.nodes().filter_map(|node| studied.note_on(node)).count();
        variations += studied.variations();
    }
    assert!(notes > 500 && variations > 500, "only {notes} notes and {variations} variations were checked");
}

#[test]
fn verdicts_are_written_in_each_formats_own_way_and_apart_from_notes() {
    let studied = import("[StudyName \"Traps\"]\n1. f5!? d6?? {100% \\n %7D} 2. c3 $6 *");
    assert!(export(&studied, "pgn").ends_with("[StudyName \"Traps\"]\n\n1. f5 $5 d6 $4 {100% \\n %7D} 2. c3 $6 *"));
    assert!(export(&studied, "sgf").ends_with(";B[fe]IT[];W[df]BM[2]C[100% \\\\n %7D];B[cc]DO[])"));
}
