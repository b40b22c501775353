//! Every idea turns up, is true each time, and has its words.

use crate::{QUICK, answer, claims::holds, engine, random_game};
use fastrand::Rng;
use reversi_coach::{Assessment, Finding, Idea, Point, Reason, every_move_task, hint};
use reversi_protocol::{Analysis, Line, Score};
use reversi_rules::{Game, Move, Position, Size, Variant};
use reversi_text::Catalogue;
use std::collections::BTreeSet;

fn assert_worded(sentence: &str) {
    let is_worded =
        sentence.ends_with('.') && !["{", "reason.", "hint.", "  "].iter().any(|gap| sentence.contains(gap));
    assert!(is_worded, "{sentence}");
}

fn line(moves: &str, discs: i32) -> Line {
    Line {
        moves: moves.split(' ').map(|name| Move::parse(name, Size::Eight).unwrap()).collect(),
        score: Score::exact(discs),
    }
}

#[test]
fn every_claim_holds_in_every_variant() {
    let (catalogue, mut rng) = (Catalogue::english(), Rng::with_seed(1));
    let mut seen = BTreeSet::new();
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        for (index, game) in (0..100).map(|_| random_game(variant, &mut rng)).enumerate() {
            // The rare ideas are in the last moves, which are quick to solve.
            let is_wanted = |position: &Position| !position.must_pass() && (index < 4 || position.empties().len() < 8);
            for position in game.line().map(|ply| ply.before).filter(is_wanted) {
                let analysis = answer(&mut engine, &every_move_task(position), Some(QUICK));
                let hint = hint(position, &analysis).unwrap();
                assert_worded(&hint.sentence(&catalogue));
                let mut reasons =
                    Vec::from_iter(if let Point::Avoids(reason) = hint.point { Some(*reason) } else { None });
                for square in position.moves() {
                    let assessment = Assessment::new(position, square, &analysis).unwrap();
                    assert_eq!(assessment.reason.is_some(), assessment.loss() > 0);
                    reasons.extend(assessment.reason);
                }
                for reason in reasons {
                    assert_worded(&reason.sentence(&catalogue));
                    assert!(reason.finding.is_none_or(|finding| holds(&reason, finding)), "{position} {reason:?}");
                    seen.extend(reason.idea());
                }
            }
        }
    }
    // A wipe-out is too rare to count on, and has a test of its own.
    let unseen: Vec<_> = Idea::ALL.iter().filter(|(idea, _)| !seen.contains(idea) && *idea != Idea::WipeOut).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_wipe_out_is_named() {
    let position = Game::from_transcript(Variant::Standard.start(), "e6f4e3f6g5d6e7").unwrap().position();
    let reason = Reason::new(position, &line("f5 c5", -64), &line("f3 c3", 0)).unwrap();
    assert_eq!(reason.idea(), Some(Idea::WipeOut));
    assert!(holds(&reason, reason.finding.unwrap()));
}

#[test]
fn a_corner_lost_in_both_lines_is_no_reason() {
    let position = Game::from_transcript(Variant::Standard.start(), "d3c3b3b2f5").unwrap().position();
    let reason = Reason::new(position, &line("a3 a1", -20), &line("d2 a1", -10)).unwrap();
    assert!(reason.finding.is_none_or(|finding| position.size().name(finding.square) != "a1"), "{reason:?}");
    let corner = Size::Eight.parse_square("a1").unwrap();
    let false_claim =
        Finding { idea: Idea::GivesCorner, square: corner, marked: corner.to_set(), counts: [0; 2], plies: [2; 2] };
    assert!(!holds(&reason, false_claim));
}

#[test]
fn with_no_idea_the_better_line_is_given() {
    let position = Game::from_transcript(Variant::Standard.start(), "f5").unwrap().position();
    let analysis = Analysis { lines: vec![line("d6 c3", 0), line("f4 e3", -2)], ..Analysis::default() };
    let reason = Assessment::new(position, Size::Eight.parse_square("f4").unwrap(), &analysis).unwrap().reason.unwrap();
    assert_eq!(reason.sentence(&Catalogue::english()), "d6 is 2 discs better. Best play runs d6 c3.");
}

#[test]
fn every_idea_has_its_name_and_its_words() {
    let catalogue = Catalogue::english();
    for (idea, name) in Idea::ALL {
        assert_eq!(idea.name(), name);
        for key in [format!("reason.{name}"), format!("hint.{name}")] {
            assert!(catalogue.get(&key).or(catalogue.get(&format!("{key}.other"))).is_some(), "{key}");
        }
    }
}
