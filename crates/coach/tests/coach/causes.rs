//! Causes are the ones that a teacher would name, are true on the board, and have their words.

use crate::{
    QUICK, answer, engine,
    naive::{Cell, Grid, around, cell, other},
    project_file, random_game,
};
use fastrand::Rng;
use reversi_coach::{Advice, Cause, Explanation, Inquiry, UnusableAnswer, Way, every_move_task};
use reversi_engine::{Engine, Network};
use reversi_protocol::{Analysis, Effort};
use reversi_rules::{Game, Position, Square, Symmetry, Variant};
use reversi_text::{Catalogue, LANGUAGES, Plurals, entries};
use std::{collections::BTreeSet, fs};

/// What fits under the board of the smallest phone.
const MAX_CHARACTERS: usize = 140;
/// What a child reads at a glance, in English.
const MAX_WORDS: usize = 22;

fn after(transcript: &str) -> Position {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap().position().after_forced_pass()
}

fn strong_engine() -> Engine {
    let mut engine = engine(Variant::Standard);
    let network = fs::read(project_file("assets/engine/standard.network")).unwrap();
    engine.set_network(Network::from_bytes(Variant::Standard, &network).unwrap());
    engine
}

fn explain(engine: &mut Engine, position: Position, played: &str) -> Explanation {
    let analysis = answer(engine, &every_move_task(position), None);
    let inquiry = Inquiry::new(position, position.size().parse_square(played).unwrap(), &analysis).unwrap();
    inquiry.run(|task| answer(engine, &task, None)).unwrap()
}

#[test]
fn the_nearest_cause_is_named() {
    let (mut engine, catalogue) = (strong_engine(), Catalogue::english());
    let cases = [
        ("d3c3b3e3f3d2d1e2f4c2f5b4b1g5b2c4h5f2g4f1b5h4e1g6", "h7", "h3 captures h4 on the right edge"),
        (
            "f5f6d3g5h5c3c4c5b5f4g3h4f7c6b3e3c7f2f3d2",
            "d1",
            "captures h4 on the right edge, before White can capture with h6",
        ),
        (
            "f5f6d3g5h5c3c4c5b5f4g3h4f7c6b3e3c7f2f3d2d1f8h6a5e6a2h3d7e7g2f1g1h1b2a1b1e2e8",
            "a6",
            "Your a6 lets White capture it on the edge with a7",
        ),
        ("f5d6c5f4e3c6d3f3e6f7g4c4b4g3f6g6g5h3b5h4f2e1f1g1h6e2d2a5h5h7a6a3b6a4", "b3", "a2 captures"),
        (
            "f5d6c4d3c3f4f6f3e6e7f7c5e3g6g5h4h6f8g3g4b6b3b4b5a3c2a4d2f2e2h5h7h3h2a6e1c6a5c7d7e8",
            "c8",
            "b2, which gives up the a1 corner, and then wedges in at a2",
        ),
    ];
    let sentences = cases.map(|(transcript, played, expected)| {
        (explain(&mut engine, after(transcript), played).sentence(after(transcript), &catalogue), expected)
    });
    assert!(sentences.iter().all(|(sentence, expected)| sentence.contains(expected)), "{sentences:#?}");
}

#[test]
fn what_is_true_of_the_better_move_too_is_not_blamed() {
    let (mut engine, catalogue) = (strong_engine(), Catalogue::english());
    let cases = [
        // Both moves flip d4 and c5.
        ("------------------OXXX-----OX-----OXOX----X--O------------------ X", "b6", "c4, which is quieter than b6"),
        // White captures the left edge with a3 in both lines.
        ("X-XOOOOO-XXOOOOX-XXOXXXXXXXOXXXOXXOOOXOOXXOXXOOOXOXXXXOOOOOOOOOO O", "b1", "take 5 discs for good with a2"),
        // The better move flips more, and is no quieter.
        ("----O-------O-OX--OOOOOX--OOOXOX-XOXXXOX-OOO-XXX-O--OXOX----X-OX O", "a4", "lets Black take f8"),
        // The engine's line puts off the move that wins the corner.
        ("-OOOOOO---OOOO-O--OOOOO-XXXXXOX--XXXXO---OX-XXXX-O--X-O--------- O", "h3", "h4, and go on to win the h1"),
        // Neither move flips much, and the square is the fault.
        ("------------------OOO-----OOXO----OXOXX-XXXXOXO---OOO-----O-O--- X", "h7", "is a needless C-square"),
    ];
    let sentences = cases.map(|(board, played, expected)| {
        let position = Position::parse(board, Variant::Standard.goal()).unwrap();
        (explain(&mut engine, position, played).sentence(position, &catalogue), expected)
    });
    assert!(sentences.iter().all(|(sentence, expected)| sentence.contains(expected)), "{sentences:#?}");
}

#[test]
fn a_reply_and_a_squeeze_are_named_by_what_they_do() {
    let (mut engine, catalogue) = (strong_engine(), Catalogue::english());
    let cases = [
        ("d3c3e6e3c4f5f3d7e2c5b4g3f2b3c2g1g4", "g5", "lets Black attack the top edge with f1"),
        ("d3c3e6e3c4f5f3d7e2c5b4g3f2b3c2g1g4g5", "b5", "the h1 corner"),
        (
            "d3c3e6e3c4f5f3d7e2c5b4g3f2b3c2g1g4g5b5g2d2b1f4e1b6a4f1b7d1b2h4h2f6g7c1g6a6d6h7c6a7h6a3a2",
            "f7",
            "frees White, who was short of safe moves",
        ),
        // The X-square opens a corner, but White has more to gain on the right edge.
        ("e6d6c7f7e7f3c4b3e3f6c5c6d7d3f5c8d2g5e2f8g3f4e8f2g6d8e1h3h4h6", "b7", "before White can capture with h5"),
        // White cuts the diagonal after the better move too.
        ("f5f4g3g4d3f6g7d6f3c5d7g5", "h5", "flips too many frontier discs"),
    ];
    let sentences = cases.map(|(transcript, played, expected)| {
        (explain(&mut engine, after(transcript), played).sentence(after(transcript), &catalogue), expected)
    });
    assert!(sentences.iter().all(|(sentence, expected)| sentence.contains(expected)), "{sentences:#?}");
}

#[test]
fn a_reason_sets_the_fault_against_the_better_move_and_gives_the_stakes() {
    let (mut engine, catalogue) = (strong_engine(), Catalogue::english());
    let cases = [
        (
            "c4c5d6c3d3e2d2e1f6g7b4c7b3b5e3a2b6b2c2f3f1b1c1a5g4d1",
            "a4",
            "capture it on the edge with a3, while a1 takes the corner and the top edge",
        ),
        (
            "f5d6c3d3c5f4e3c4f3e6f6g3b5g6g4g5d7e2d2c6h4c1e1h5f1e8h6",
            "a4",
            "leaves hardly any good move once Black answers h7",
        ),
        (
            "d3c5d6c7b5a5d7e3b8c3d2e1b6c2f5c4b1e2b2b4f2c6b7c1a6a1a2a7a4a3b3d1f1g2g1f6g3e6f4h1e7f8g7f3f7",
            "h8",
            "frees Black, who was short of safe moves",
        ),
        (
            "c4c3e6f6c2e3g7c6e2d3c5d6b7f3d7f5g6b6g3f4b4c7a7h6d8g4e7a6a5e8f8e1h5b5f2b3a4h8d2d1g5h4g1f7h2f1h7a8b8b2g2",
            "a3",
            "uses up a spare move",
        ),
        // White takes a1 after either move.
        ("f5d6c3f4g4e3c5c4f3c6d3e2d1e6b7c2e7f2b5d2b2g6f6b4b3b6", "c7", "frontier discs"),
    ];
    let sentences = cases.map(|(transcript, played, expected)| {
        (explain(&mut engine, after(transcript), played).sentence(after(transcript), &catalogue), expected)
    });
    assert!(sentences.iter().all(|(sentence, expected)| sentence.contains(expected)), "{sentences:#?}");
}

#[test]
fn both_causes_turn_with_the_board() {
    let position = after("c4c5d6c3d3e2d2e1f6g7b4c7b3b5e3a2b6b2c2f3f1b1c1a5g4d1");
    let explanation = explain(&mut strong_engine(), position, "a4");
    assert!(explanation.also.is_some());
    assert!(Symmetry::ALL.into_iter().all(|turn| holds(position.transformed(turn), &explanation.transformed(turn))));
}

#[test]
fn an_explanation_stored_with_one_cause_opens() {
    let stored = r#"{"cause":"key-square","played":"f3","better":"f4","marked":"f4","moves":"f3 f4","way":"allows","key":"f4","target":"f4"}"#;
    for form in [stored, &stored.replace('}', r#","reply":"f4"}"#)] {
        let explanation: Explanation = serde_json::from_str(form).unwrap();
        assert_eq!((&explanation.also, serde_json::to_string(&explanation).unwrap().as_str()), (&None, stored));
    }
}

#[test]
fn a_hint_gives_the_point_of_the_best_move() {
    let (mut engine, position) = (strong_engine(), after("d3c3b3e3f3d2d1e2f4c2f5b4b1g5b2c4h5f2g4f1b5h4e1g6"));
    let mut advice = Advice::new(position, &answer(&mut engine, &every_move_task(position), None)).unwrap();
    while let Some(task) = advice.task() {
        advice.answer(&answer(&mut engine, &task, None)).unwrap();
    }
    let sentence = advice.sentence(&Catalogue::english());
    assert!(sentence.starts_with("Your h3 captures h4 on the right edge"), "{sentence}");
    assert!(advice.marked().contains(position.size().parse_square("h4").unwrap()));
}

#[test]
fn an_answer_to_another_question_is_refused() {
    let (mut engine, position) = (engine(Variant::Standard), after("f5f6d3g5h5c3c4c5b5f4g3h4f7c6b3e3c7f2f3d2"));
    let analysis = answer(&mut engine, &every_move_task(position), Some(QUICK));
    let (best, worst) =
        (&analysis.lines[0], analysis.line_after(position.size().parse_square("d1").unwrap().into()).unwrap());
    let two_lines = Analysis { lines: vec![best.clone(), worst.clone()], ..Analysis::default() };
    assert_eq!(Inquiry::new(position, best.moves[0].square().unwrap(), &two_lines), None);
    let mut inquiry = Inquiry::new(position, worst.moves[0].square().unwrap(), &two_lines).unwrap();
    let before = inquiry.clone();
    assert!(inquiry.task().is_some() && inquiry.explanation().is_none());
    for unfit in [Analysis::default(), answer(&mut engine, &every_move_task(after("f5")), Some(QUICK))] {
        assert_eq!((inquiry.answer(&unfit), &inquiry), (Err(UnusableAnswer), &before));
    }
}

/// A side's moves that are no X-square, and open no corner to the other side.
fn safe(grid: &Grid, side: char) -> Vec<Cell> {
    let mut grid = grid.clone();
    grid.turn = side;
    let is_x_square =
        |at| grid.rims(at) == 0 && around(at).iter().any(|&corner| grid.rims(corner) == 2 && grid.at(corner) == '-');
    let had = grid.moves(other(side));
    let opens_corner =
        |at| grid.play(Some(at)).moves(other(side)).iter().any(|it| grid.rims(*it) == 2 && !had.contains(it));
    grid.moves(side).into_iter().filter(|&at| !is_x_square(at) && !opens_corner(at)).collect()
}

/// Checks what the sentence says of the next moves, on a board that shares no code with the rules.
fn holds(position: Position, explanation: &Explanation) -> bool {
    let at = |square: Square| cell(&position.size().name(square));
    let [played, better, key, target] =
        [explanation.played, explanation.better, explanation.key, explanation.target].map(at);
    let start = Grid::parse(&position.to_string());
    let (you, they) = (start.turn, other(start.turn));
    let (worse_board, better_board) = (start.play(Some(played)), start.play(Some(better)));
    let can = |grid: &Grid, side, square: Cell| grid.moves(side).contains(&square);
    let captures = |grid: &Grid, side| grid.rims(target) > 0 && grid.flips(side, key).contains(&target);
    let touches_corner =
        |rims| start.rims(played) == rims && start.rims(target) == 2 && around(played).contains(&target);
    let attacks = |grid: &Grid, side| {
        let is_threat = !can(grid, side, target) && can(&grid.play(Some(key)), side, target);
        is_threat && start.rims(target) == 2 && start.rims(key) == 1 && (key.0 == target.0 || key.1 == target.1)
    };
    // Beside a second cause the marks are those of both, and the sentence gives no count.
    let also = explanation.also.as_deref();
    let is_count = |count: usize| also.is_some() || count == explanation.marked.len() as usize;
    let marked = || {
        also.map_or(explanation.marked, |it| explanation.marked - it.marked - it.key.to_set() - it.target.to_set())
            .into_iter()
            .map(at)
    };
    let Some(cause) = explanation.cause else { return true };
    if also.is_some_and(|also| also.also.is_some() || !holds(position, also)) {
        return false;
    }
    let is_opened = !can(&start, they, key) && can(&worse_board, they, key);
    match (cause, explanation.way) {
        (Cause::XSquare, way) => touches_corner(0) && (way != Way::Allows || can(&worse_board, they, target)),
        (Cause::CSquare, way) => touches_corner(1) && (way != Way::Allows || can(&worse_board, they, target)),
        (Cause::GivesCorner | Cause::Access, Way::Does) => {
            let [disc, opened] = if cause == Cause::Access { [target, key] } else { [key, target] };
            start.flips(you, played).contains(&disc) && !can(&start, they, opened) && can(&worse_board, they, opened)
        }
        (Cause::GivesCorner, Way::Ignores) => can(&start, they, target) && !can(&better_board, they, target),
        (Cause::GivesCorner, Way::Spoils) => !can(&start, they, target) && can(&worse_board, they, target),
        (Cause::WinsCorner, Way::Misses) => attacks(&start, you),
        (Cause::WinsCorner, Way::Allows) => attacks(&worse_board, they),
        (Cause::Mobility, Way::Does | Way::Spoils) => {
            let is_new = |square| !can(&start, they, square) && safe(&worse_board, they).contains(&square);
            let is_counted = also.is_some() || is_count(1) == (explanation.way == Way::Does);
            safe(&start, they).len() <= 3 && is_opened && is_counted && marked().all(is_new)
        }
        (Cause::Mobility, Way::Allows) => safe(&worse_board.play(Some(key)), you).len() <= 5,
        (Cause::Mobility, Way::Prepares) => {
            let held = safe(&better_board, they).len();
            held <= 2 && held + 2 <= safe(&worse_board, they).len()
        }
        (Cause::Tempo, Way::Does) => {
            let opens_none = worse_board.moves(they).iter().all(|&it| can(&start, they, it));
            opens_none && !can(&start, they, played) && !can(&better_board, they, played)
        }
        (Cause::Tempo, Way::Spoils) => start.rims(played) == 2 && start.rims(better) < 2,
        (Cause::Tempo, Way::Allows | Way::Ignores) => {
            let opens_none = safe(&worse_board.play(Some(key)), you).iter().all(|&it| can(&worse_board, you, it));
            start.rims(key) == 1 && opens_none && (explanation.way == Way::Allows || can(&start, they, key))
        }
        (Cause::Wall, Way::Spoils) => {
            is_opened && is_count(worse_board.moves(they).into_iter().filter(|&it| !can(&start, they, it)).count())
        }
        (Cause::MissesCorner, Way::Denies) => {
            start.rims(better) == 2 && start.flips(you, better).iter().filter(|&&it| start.rims(it) == 1).count() >= 2
        }
        (Cause::MissesCorner, _) => better == target && start.rims(better) == 2,
        (Cause::EdgeCapture, Way::Misses) => key == better && captures(&start, you),
        (Cause::EdgeCapture, Way::Denies) => start.flips(you, better).contains(&target) && can(&worse_board, they, key),
        (Cause::EdgeCapture, Way::Ignores) => captures(&start, they) && captures(&worse_board, they),
        (Cause::EdgeCapture, Way::Does) => worse_board.flips(they, key).contains(&played) && start.rims(played) == 1,
        (Cause::EdgeCapture, _) => captures(&worse_board, they),
        (Cause::KeySquare, _) => key == better && can(&worse_board, they, key),
        (Cause::Access, Way::Denies) => can(&start, they, key) && !can(&better_board, they, key),
        (Cause::Access, Way::Prepares) => !can(&start, you, key) && can(&better_board, you, key),
        (Cause::Access, Way::Spoils) => can(&start, you, key) && !can(&worse_board, you, key),
        (Cause::PoisonedMove, Way::Denies) => {
            better_board.flips(they, key).contains(&target) && !worse_board.flips(they, key).contains(&target)
        }
        (Cause::Swindle, Way::Misses) => around(better).contains(&target) && !can(&better_board, they, target),
        (Cause::ClosedRegion, _) => marked().all(|square| !can(&start, they, square)),
        (Cause::Access | Cause::QuietMove, Way::Ignores) => can(&start, they, key) && can(&worse_board, they, key),
        (Cause::PoisonedMove, Way::Allows) => {
            start.flips(you, played).contains(&target) && !start.flips(you, better).contains(&target)
        }
        (Cause::Mobility, Way::Misses) | (Cause::QuietMove, Way::Denies) => {
            better_board.moves(they).len() < worse_board.moves(they).len()
        }
        (Cause::QuietMove, Way::Misses) => start.flips(you, better).len() <= start.flips(you, played).len() + 1,
        (Cause::Wall | Cause::Greed, Way::Allows) if !is_opened || can(&better_board, they, key) => false,
        (Cause::Greed, _) => is_count(start.flips(you, played).len()),
        (Cause::Wall, _) => {
            let frontier = worse_board.frontier(you);
            is_count(start.flips(you, played).iter().filter(|disc| frontier.contains(disc)).count())
        }
        (Cause::Parity, way) => also.is_some() || marked().count() % 2 == usize::from(way == Way::Misses),
        (Cause::AntiCorner, _) => start.rims(target) == 2,
        (_, Way::Allows) if cause != Cause::Pass => can(&worse_board, they, key),
        _ => true,
    }
}

fn sources() -> Vec<(String, Plurals)> {
    let read = |code: &str, area| fs::read_to_string(project_file(&format!("assets/text/{code}/{area}.txt"))).unwrap();
    let source = |code| ["app", "play", "coach", "causes"].map(|area| read(code, area)).concat();
    LANGUAGES.iter().map(|language| (source(language.code), Plurals::of(language.code))).collect()
}

#[test]
fn every_explanation_is_true_worded_and_storable_in_every_variant() {
    const GLANCE: Effort = Effort { depth: 3, exact_empties: 8 };
    let (sources, mut rng, mut seen) = (sources(), Rng::with_seed(1), BTreeSet::new());
    let catalogues: Vec<_> = sources.iter().map(|(source, plurals)| Catalogue::translated(source, *plurals)).collect();
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        for game in (0..5).map(|_| random_game(variant, &mut rng)) {
            for position in game.line().map(|ply| ply.before).filter(|position| !position.must_pass()) {
                let analysis = answer(&mut engine, &every_move_task(position), Some(QUICK));
                for inquiry in position.moves().into_iter().filter_map(|at| Inquiry::new(position, at, &analysis)) {
                    let found = inquiry.run(|task| answer(&mut engine, &task, Some(GLANCE))).unwrap();
                    assert!(holds(position, &found), "{position} {found:?}");
                    let end = found.moves.iter().try_fold(position, |position, &played| position.play(played)).unwrap();
                    assert!((2..=4).contains(&found.moves.len()) || end.is_over(), "{position} {found:?}");
                    assert_eq!(Explanation::unpack(&mut &found.pack()[..]).as_ref(), Some(&found));
                    assert_eq!(
                        serde_json::from_str::<Explanation>(&serde_json::to_string(&found).unwrap()).unwrap(),
                        found
                    );
                    let second = found.also.as_ref().map(|also| (also.cause, also.way));
                    let is_new = seen.insert((found.cause, found.way, second.ok_or(found.marked.len())));
                    let words = found.sentence(position, &catalogues[0]).split(' ').count();
                    assert!(words <= MAX_WORDS, "{position} {found:?}");

                    for words in catalogues.iter().filter(|_| is_new) {
                        for say in [Explanation::sentence, Explanation::sentence_about, Explanation::advice] {
                            let sentence = say(&found, position, words);
                            let has_gap =
                                ["{", "cause.", "color.", "  ", " 1 disc"].iter().any(|gap| sentence.contains(gap));
                            assert!(!has_gap && sentence.chars().count() <= MAX_CHARACTERS, "{sentence}");
                        }
                    }
                }
            }
        }
    }
    // These are too rare to count on. The lessons have the last two.
    let rare = [Cause::WipeOut, Cause::UnbalancedEdge, Cause::StonerTrap];
    let unseen: Vec<_> =
        Cause::all().filter(|cause| seen.iter().all(|seen| seen.0 != Some(*cause)) && !rare.contains(cause)).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn every_cause_has_one_name_and_a_title() {
    let catalogue = Catalogue::english();
    for cause in Cause::all() {
        assert_eq!(Cause::named(cause.name()), Some(cause));
        assert_eq!(serde_json::to_value(cause).unwrap(), cause.name());
        assert!(!cause.title(&catalogue).starts_with("cause."));
    }
    let named = entries(reversi_text::ENGLISH).filter_map(|(key, _)| key.strip_prefix("cause.")?.split('.').next());
    assert_eq!(named.map(Cause::named).collect::<BTreeSet<_>>(), Cause::all().map(Some).collect());
}
