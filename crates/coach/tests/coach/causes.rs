//! Causes are the ones that a teacher would name, and say what happens.

use crate::{QUICK, answer, engine, project_file, truth::holds};
use reversi_coach::{
    Cause, Explanation, Hint, Inquiry, Narration, Shortfall, Tallied, UnusableAnswer, every_move_task, tasks,
};
use reversi_engine::{Engine, Network, Unattended, finish};
use reversi_protocol::{Analysis, Answer, Certainty, Line, Rating, Score, Task};
use reversi_rules::{Game, Move, Position, Symmetry, Variant};
use reversi_text::{Catalogue, entries};
use std::{collections::BTreeSet, fs};

fn after(transcript: &str) -> Position {
    after_in(Variant::Standard, transcript)
}

fn after_in(variant: Variant, transcript: &str) -> Position {
    Game::from_transcript(variant.start(), transcript).unwrap().position().after_forced_pass()
}

fn strong_engine(variant: Variant) -> Engine {
    let mut engine = engine(variant);
    let network = fs::read(project_file(&format!("assets/engine/{variant}.network"))).unwrap();
    engine.set_network(Network::from_bytes(variant, &network).unwrap());
    engine
}

fn ask(engine: &mut Engine, task: Task) -> Analysis {
    match finish(engine.answer(task, &mut Unattended)) {
        Ok(Some(Answer::Analysis(analysis))) => analysis,
        other => panic!("{other:?} is no analysis"),
    }
}

/// Explains a move as a review does.
fn explain(engine: &mut Engine, position: Position, played: &str) -> Explanation {
    let played = position.size().parse_square(played).unwrap();
    let analysis = ask(engine, tasks::verdict(position, played));
    Inquiry::new(position, played, &analysis).unwrap().run(|task| ask(engine, tasks::experiment(task))).unwrap()
}

/// The reason why one move is worse than another, which may be one of several that are about as good.
fn compare(engine: &mut Engine, position: Position, moves: [&str; 2]) -> String {
    let [played, better] = moves.map(|name| position.size().parse_square(name).unwrap());
    let lines =
        [better, played].map(|it| ask(engine, tasks::verdict(position, it)).line_after(it.into()).unwrap().clone());
    let inquiry = Inquiry::new(position, played, &Analysis { lines: lines.into(), ..Analysis::default() }).unwrap();
    inquiry.run(|task| ask(engine, tasks::experiment(task))).unwrap().sentence(position, &Catalogue::english())
}

/// Each case is the moves before or a board, the move played, and part of its reason. A case that is not solved is best
/// judged by patterns, so that training the network does not move it.
fn assert_reasons(mut engine: Engine, cases: &[(&str, &str, &str)]) {
    let (variant, catalogue) = (engine.variant(), Catalogue::english());
    let sentences = Vec::from_iter(cases.iter().map(|&(before, played, expected)| {
        let position = Position::parse(before, variant.goal()).unwrap_or_else(|_| after_in(variant, before));
        (explain(&mut engine, position, played).sentence(position, &catalogue), expected)
    }));
    let failed = Vec::from_iter(sentences.iter().filter(|(sentence, expected)| !sentence.contains(expected)));
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn a_fight_for_moves_is_counted_and_names_no_reply_that_others_equal() {
    let mut engine = engine(Variant::Standard);
    for (before, moves, expected) in [
        ("d3e3f2c3f3", ["g3", "f4"], "g3 gives Black 10 moves, where f4 leaves 5."),
        ("c4c5c6c3e3c7e6f7b5f4d7b6f3", ["a5", "f5"], "a5 gives Black 16 moves, where f5 leaves 12."),
    ] {
        let sentence = compare(&mut engine, after(before), moves);
        assert!(
            sentence.starts_with(expected) && !sentence.contains("repl") && !sentence.contains(" first"),
            "{sentence}"
        );
    }
}

#[test]
fn a_solved_ending_says_what_differs_between_the_lines() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            (
                "f5d6c3d3c4f4f6f3e6e7f7c5b6b5e3g6g5f8g3c2c6c7e8d8g4h5d7c8d2h4b3f2a6a4b4c1e1e2f1b2g1a3g2d1",
                "a5",
                "With h3 first, White’s h1 can be answered at h2. After a5, White gets both squares.",
            ),
            (
                "-OOX----XXOXXO--XXOOXX-XXXOOO-XXXXOOXOXXXXXOXOO-XXXOOOXOXXOOOOOO X",
                "g1",
                "8 discs on the top edge after a1",
            ),
        ],
    );
}

#[test]
fn an_ending_of_anti_reversi_has_a_reason() {
    assert_reasons(
        strong_engine(Variant::Anti),
        &[
            (
                "f5d6c5f4f3g5c4c3c7d3e3f2h5d2b2b3e2d1g1b4f1e1c2h6a5c1a3b1g2h2h7g3",
                "g4",
                "leave only a1 and g6 to play, so the a1 corner has to be taken",
            ),
            (
                "OXXXXX-OOOXXXXOO-OOXXOXOOOOOOXXOXOOOXXXOXXXXXXXOOOXOOOO--OOOOO-- X",
                "g1",
                "stuck with 6 discs on the top edge",
            ),
        ],
    );
}

#[test]
fn the_nearest_cause_is_named() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            ("d3c3b3e3f3d2d1e2f4c2f5b4b1g5b2c4h5f2g4f1b5h4e1g6", "h7", "h3 is best: it flips h4 along the right edge"),
            ("f5f6d3g5h5c3c4c5b5f4g3h4f7c6b3e3c7f2f3d2", "d1", "leaves White free to play h6 and flip h5"),
            (
                "f5f6d3g5h5c3c4c5b5f4g3h4f7c6b3e3c7f2f3d2d1f8h6a5e6a2h3d7e7g2f1g1h1b2a1b1e2e8",
                "a6",
                "a6 can be flipped along the edge by White’s a7",
            ),
            ("f5d6c5f4e3c6d3f3e6f7g4c4b4g3f6g6g5h3b5h4f2e1f1g1h6e2d2a5h5h7a6a3b6a4", "b3", "a2 is best: it flips a3"),
        ],
    );
}

#[test]
fn what_is_true_of_the_better_move_too_is_not_blamed() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            // Both moves flip d4 and c5.
            (
                "------------------OXXX-----OX-----OXOX----X--O------------------ X",
                "b6",
                "c4 is best: it stays tucked in",
            ),
            // White captures the left edge with a3 in both lines.
            (
                "X-XOOOOO-XXOOOOX-XXOXXXXXXXOXXXOXXOOOXOOXXOXXOOOXOXXXXOOOOOOOOOO O",
                "b1",
                "play a2, and keep 5 of the discs",
            ),
            // The better move flips more, and is no quieter.
            (
                "----O-------O-OX--OOOOOX--OOOXOX-XOXXXOX-OOO-XXX-O--OXOX----X-OX O",
                "a4",
                "get to f8 first, and then you have only one move",
            ),
            // Neither move flips much, and the square is the fault.
            (
                "------------------OOO-----OOXO----OXOXX-XXXXOXO---OOO-----O-O--- X",
                "h7",
                "right beside the empty h8 corner",
            ),
        ],
    );
}

#[test]
fn what_both_lines_of_a_solved_ending_share_is_no_cause() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            // Black gets a8 in both lines.
            (
                "f5d6c3d3e3f6e6f3c6f2e2f7e7d1e1f1g5d2c2c4c1b1f8f4c5b3g4h5h3g6h6h4g3d8d7b4a4a5a6c8c7b6b5b7a3g2h2h1g1h7a1a2b2e8",
                "g7",
                "g7 lets White play both g8 and h8",
            ),
            // White answers h5 with h7 in both lines, and the left edge pays for the right one.
            (
                "f5f6e6f4e3c5c4d6d7d3f3e2g4e7c3g5c6f2g3c2e8d2f1h4e1c1d1g1h6g6f7b6b4b3a3a5a4a2a7h3b5c8",
                "h5",
                "d8 should come first",
            ),
            // Both moves start the same odd hole.
            (
                "f5d6c3d3c4f4c5b3c2e3d2b6b4e6a3e2c6b5a6d1f1f3g3c1g5g6d7e7c7f6f8e8h6d8c8h4f7g4h3h5f2g7e1b2a2g1",
                "h8",
                "Of the squares h7, g8 and h8, you get to play 2 after g8, against 1 after h8",
            ),
            // Both moves take a corner.
            (
                "f5d6c3d3c4f4f6g5e6d7e7c5f3g4e3g6b6b5a6g3c6f2f7d8c8c7e8f8g8b7h5a5a4h4h6d2c2e2g7b3e1h8h7b8d1b4f1g2a3b1g1h3c1a2",
                "a8",
                "stops White from playing a7",
            ),
            // White answers h8 with g8 in both lines.
            (
                "f5f6e6f4e3d7g4f3g6e2d6c5g3h4g5f2f1c7c4d3h3h2c3b4e1c2c6d2d1c1b1h5d8c8e8f8e7b5h6g2b3g7a4h7a5f7",
                "h8",
                "h8 takes a corner that could wait",
            ),
        ],
    );
}

#[test]
fn what_decides_comes_before_an_idle_count_or_a_distant_gain() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            // Black gets three more moves, but had its best ones anyway.
            (
                "f5f6e6f4e3c5c4e7c6d3c3e2f2c2d2b4b3d1e1f3f1c1b1d6a4c7d7d8g3a5a6h3b5a2b6b2f8e8c8b7a1g2g1g6g4h5",
                "g5",
                "you have only 3 moves, where h4 would leave 5",
            ),
            // The wedge at h2 needs a white disc on h1, which is still empty.
            (
                "f5f6e6f4g6c5g4g5h4h3g3h5d6f2e3d3h6h7c4f3c2f7e7e8c6c3e2d2d1e1c1b1b3a3b4a4g1b2g2b5a5c7f1d7",
                "a1",
                "a1 takes a corner that could wait",
            ),
            // Neither reply stands out alone.
            (
                "f5d6c3d3c4f4f6f3e6e7f7g5c6c7c8c5e3e2g4h5g3b4b5b3b6f2h4h3e1a5a6d8a3a7f1b8e8f8d7d2g6h6g7h7a4a2h8b7h2",
                "g1",
                "the two best replies",
            ),
            // No count differs, but the best reply is new.
            ("e6f4c3c6g4f5f6f3d3d2e3b3", "c5", "c5 lets White play c4"),
            // c4 is illegal before the move, and after the better one.
            ("d3c5d6e3b5c3", "d2", "d2 flips d4, which lets White play c4"),
            // White has 14 moves after d3, and 12 after c3.
            ("f5f6e6f4e3d6g4h3c7c6e7d7g5f3", "c3", "keeps more moves for later"),
        ],
    );
    assert_reasons(
        strong_engine(Variant::Anti),
        &[
            // Black later fills e1 by choice, out of ten moves.
            ("f5f6d3e3f2c4c5c2b3c3e6f3c1f1d2e7g7a3", "g1", "g1 gives White 13 moves"),
            ("d3e3f6c4f5f4e2f2b3c3g4b5a6a3d2e6b2b1d7f1c6d6e1", "h4", "h4 puts a disc on the right edge"),
        ],
    );
}

#[test]
fn what_decides_is_not_left_out() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            // White gets h1 in the better line too, but 20 discs go with taking it at once.
            (
                "f5d6c5f4d7f6d3c3g5e6g3f3f7e7f8c4b5e3g6b4a3c6c2d2g4c7f2a6a5b6c8h3c1h4e2h7h6h5",
                "h2",
                "take that corner at once",
            ),
            // So do 10 here.
            (
                "f5f6e6f4e3c5g6f3g5d3d6g4h3c7c6d7b5b4g3f7c4e7c2d2d8f8b6b8a3c3f2c1e2b3d1e1f1g1c8e8a2a4a5g7",
                "g2",
                "g2 is next to the h1 corner, and lets White take that corner at once",
            ),
            // The reply leads the next by 24 discs.
            (
                "f5f6e6f4g6c5g4g5h4h3g3h5d6f2e3d3h6h7c4f3c2f7e7e8c6c3e2d2d1e1c1b1b3a3b4a4g1b2g2b5a5c7f1d7",
                "a1",
                "a1 flips b2, which lets White play a2",
            ),
            // Black’s new safe move, d2, is 22 discs worse than g2.
            (
                "f5d6c4f4f6d3c3f3e6e7e3c5g3g4d8e8f8f7d7c8b8c7g8c6h5h3g5g6b4b5h6a4a3a2b3b6a6h4h2f2f1e2e1c2c1",
                "d1",
                "d1 lets Black play g2",
            ),
            // The better move captures on an edge, and halves the replies.
            (
                "f5d6c6f4f3c5b5g4h3b6d7g5h5h4e3h6a7a5g6c3h7e8b7e7g3h2h1d3b4a6",
                "f8",
                "f8 gives White 12 moves, where a4 leaves 6",
            ),
            // With 8 squares empty, it does not matter that the reply is quiet.
            (
                "f5d6c5f4e3c6d3g5e6f6g3c4h6c3g6d2f7f2e7f3e1h3e2f1c1g4h4d7c2e8b3b4a5f8c8d8c7b8g2b6a6a3g1b5a4h1a2h5h7h8b2a1",
                "h2",
                "h2 could wait",
            ),
        ],
    );
}

#[test]
fn a_reason_leaves_nothing_to_guess() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            // The link between the disc and the reply.
            (
                "f5d6c3d3c4f4c5b3c2b4e3e6c6g4f6b5g6g5f3c1b6f7e7h5a5c7d7f8e8c8d8d2f2f1g3h4a4a3a2a7b2e2e1d1",
                "g7",
                "g7 flips f7, so White can play b7, the best reply, without having to flip c7",
            ),
            // The corner is only put at risk, and the reply is on the square of the better move.
            (
                "c4e3f6b4f3e6d3g2c3d2c5g7h1f5d1b5h8e1g6g5d6f4h4e7d7c1g3c8f7g8d8g4f8h3h7c6a6a5f2h5",
                "b2",
                "b2 lets White get to h6 first",
            ),
        ],
    );
}

#[test]
fn anti_reversi_blames_only_what_the_better_line_avoids() {
    assert_reasons(
        engine(Variant::Anti),
        &[
            // Black takes a1 in the better line too.
            (
                "e6f4e3f2g3g5d3c4e2f6b3c5c6h2g2e7h4d6g6b5a6c3e8f3b2f7g7d7f5a2b6d8d2b4c7g4h6h5c8a5a4a3",
                "a1",
                "a1 lets White get to h3 first",
            ),
            // Black has 15 replies, and 16 after the better move.
            ("e6f4e3d6g4f3c4c3d3c5g2f2b4d2f1b3c6e7c2g1f7", "g8", "Such flips cost moves later"),
        ],
    );
}

#[test]
fn an_edge_is_counted_only_if_the_others_do_not_pay_it_back() {
    let mut engine = engine(Variant::Anti);
    let mut counts_edge = |before, played| {
        let explanation = explain(&mut engine, after_in(Variant::Anti, before), played);
        explanation.tally.is_some_and(|tally| tally.counted == Tallied::EdgeDiscs)
    };
    assert!(counts_edge(
        "e6f6f5f4g3g4f3d3g6d6c3c4b3f7h5e7e8c5c7g8d2b4c6b5b6h4h3a6g7e3f8e2c2a2h8h2d1b2g5g2a1h7h1a4g1d8f2d7b7c1a3h6",
        "c8"
    ));
    // White ends with five more discs on the top edge, and eight fewer on the left.
    assert!(!counts_edge(
        "c4c3c2b4a5f4f3e6c5b6g4a3c6g3h3b3d6d1a6g2g1f6d3e7c1e2b5h5f7f5h4h1d2g5g7f8f2d7e1c7a4h7f1e3b7",
        "b8"
    ));
}

#[test]
fn a_fault_gives_way_to_a_graver_one() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            // The X-square opens a corner, but White has more to gain on the right edge.
            (
                "e6d6c7f7e7f3c4b3e3f6c5c6d7d3f5c8d2g5e2f8g3f4e8f2g6d8e1h3h4h6",
                "b7",
                "leaves White free to play h5 and flip h4",
            ),
            // White cuts the diagonal after the better move too.
            ("f5f4g3g4d3f6g7d6f3c5d7g5", "h5", "flips 4 discs on the outside"),
        ],
    );
}

#[test]
fn a_reason_sets_the_fault_against_the_better_move_and_gives_the_stakes() {
    assert_reasons(
        engine(Variant::Standard),
        &[
            (
                "c4c5d6c3d3e2d2e1f6g7b4c7b3b5e3a2b6b2c2f3f1b1c1a5g4d1",
                "a4",
                "the top edge, for good. a4 can be flipped along the edge",
            ),
            (
                "d3c5d6c7b5a5d7e3b8c3d2e1b6c2f5c4b1e2b2b4f2c6b7c1a6a1a2a7a4a3b3d1f1g2g1f6g3e6f4h1e7f8g7f3f7",
                "h8",
                "Black was running out of safe moves",
            ),
            (
                "c4c3e6f6c2e3g7c6e2d3c5d6b7f3d7f5g6b6g3f4b4c7a7h6d8g4e7a6a5e8f8e1h5b5f2b3a4h8d2d1g5h4g1f7h2f1h7a8b8b2g2",
                "a3",
                "could wait",
            ),
            // White takes a1 after either move.
            ("f5d6c3f4g4e3c5c4f3c6d3e2d1e6b7c2e7f2b5d2b2g6f6b4b3b6", "c7", "on the outside"),
        ],
    );
}

#[test]
fn both_causes_turn_with_the_board() {
    let position = after("c4c5d6c3d3e2d2e1f6g7b4c7b3b5e3a2b6b2c2f3f1b1c1a5g4d1");
    let explanation = explain(&mut engine(Variant::Standard), position, "a4");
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
fn a_stored_explanation_has_words_though_no_inquiry_finds_its_kind_any_more() {
    let position = after("d3e3f2c3f3");
    for (cause, way, expected) in [
        ("wall", "allows", "g3 flips 3 discs on the outside"),
        ("greed", "allows", "g3 flips 3 discs, against 1 for f4"),
        ("mobility", "misses", "g3 gives Black 10 moves, where f4 leaves 5"),
        ("mobility", "denies", "fewer safe moves"),
        ("quiet-move", "denies", "g3 gives Black 10 moves"),
        ("quiet-move", "ignores", "g3 lets Black play c4"),
        ("tempo", "ignores", "g3 lets Black play c4"),
        ("access", "ignores", "g3 lets Black play c4"),
        ("access", "misses", "best reply, c4"),
        ("anti-mobility", "allows", "safe move"),
        ("anti-mobility", "denies", "fewer safe moves"),
        ("poisoned-move", "allows", "g3 lets Black play c4"),
    ] {
        let stored = serde_json::json!({
            "cause": cause, "way": way, "played": "g3", "better": "f4",
            "marked": "c4", "moves": "g3 c4", "key": "c4", "target": "g3",
        });
        let sentence = serde_json::from_value::<Explanation>(stored).unwrap().sentence(position, &Catalogue::english());
        assert!(sentence.contains(expected), "{sentence}");
    }
}

#[test]
fn one_square_is_no_area_and_stands_for_one_move() {
    let sentence = |before, stored| {
        serde_json::from_value::<Explanation>(stored).unwrap().sentence(after(before), &Catalogue::english())
    };
    let hole = serde_json::json!({
        "cause": "parity", "way": "misses", "played": "b2", "better": "h6",
        "marked": "h6", "moves": "h6 h2", "key": "h6", "target": "h6",
    });
    let before = "c4e3f6b4f3e6d3g2c3d2c5g7h1f5d1b5h8e1g6g5d6f4h4e7d7c1g3c8f7g8d8g4f8h3h7c6a6a5f2h5";
    assert_eq!(sentence(before, hole), "b2 lets White get to h6 first. It is better to take that square now.");
    let count = serde_json::json!({
        "cause": "mobility", "way": "counts", "played": "f6", "better": "f5",
        "marked": "d2", "moves": "f6 f3 f2 f5", "key": "f5", "target": "f5",
        "tally": { "counted": "moves", "plies": 4, "counts": [8, 11], "square": "f5" },
    });
    assert_eq!(sentence("e6f4c3c4e3d6c5d3", count), "A few moves after f5, you have 11 moves, against 8 after f6.");
}

#[test]
fn a_hint_gives_the_point_of_the_best_move() {
    let (mut engine, position) = (engine(Variant::Standard), after("d3c3b3e3f3d2d1e2f4c2f5b4b1g5b2c4h5f2g4f1b5h4e1g6"));
    let mut hint = Hint::new(&Game::new(position), Rating::new(800).unwrap());
    while let Some(task) = hint.task() {
        hint.answer(&finish(engine.answer(task, &mut Unattended)).unwrap().unwrap()).unwrap();
    }
    hint.tell_more();
    hint.tell_more();
    let sentence = hint.sentence(&Catalogue::english()).unwrap();
    assert!(sentence.starts_with("h3 is best: it flips h4 along the"), "{sentence}");
    assert!(hint.marked().contains(position.size().parse_square("h4").unwrap()));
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

#[test]
fn every_cause_has_one_name_and_a_title() {
    let catalogue = Catalogue::english();
    for cause in Cause::all() {
        assert_eq!(Cause::named(cause.name()), Some(cause));
        assert_eq!(serde_json::to_value(cause).unwrap(), cause.name());
        assert!(!cause.title(&catalogue).starts_with("cause-"));
    }
    let titled = |(key, _): (String, _)| Some(Cause::named(key.strip_prefix("cause-")?.strip_suffix("-title")?));
    assert_eq!(
        entries(reversi_text::ENGLISH).filter_map(titled).collect::<BTreeSet<_>>(),
        Cause::all().map(Some).collect()
    );
}

#[test]
fn a_better_line_that_trails_in_discs_says_what_it_gained() {
    let (position, catalogue) = (after("d3e3f2c3f3"), Catalogue::english());
    let line = |moves: &str, centidiscs| Line {
        moves: moves.split(' ').filter_map(|name| Move::parse(name, position.size())).collect(),
        score: Score { centidiscs, certainty: Certainty::Estimate },
    };
    let shortfall = Shortfall::new(position, &line("g3 c4 d6 f4", -900), &line("f4 e6 d6 g4", 400)).unwrap();
    let narration = Narration::better(&shortfall, None).unwrap();
    assert_eq!(narration.beats[0].sentence(&catalogue), "White plays f4, and Black has 5 moves to choose from.");
    assert_eq!(narration.beats[0].marked(), narration.beats[0].after.moves());
    assert_eq!(
        narration.closing(true, &catalogue),
        "g3 gives Black 10 moves, where f4 leaves 5. Having fewer discs now does no harm: by the end, f4 is worth about 13 more."
    );
}
