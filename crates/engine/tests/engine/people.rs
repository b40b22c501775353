//! The model of people's moves. `lab people` measures it on games that it has not seen.

use crate::{analyse, file, patterns_alone, random_position, with_network};
use fastrand::Rng;
use reversi_engine::{Engine, PeopleModel, Unattended, UnpackError, finish};
use reversi_protocol::{Effort, Prediction, Rating};
use reversi_rules::{Game, Position, Square, Symmetry, Variant};

fn predict(engine: &mut Engine, position: Position, last: Option<Square>, rating: u16) -> Prediction {
    finish(engine.predict(position, last, Rating::new(rating), &mut Unattended)).unwrap()
}

/// The workers are held to the same file. After training the model again, the failure prints its new rows.
#[test]
fn predictions_are_pinned() {
    let pinned = String::from_utf8(file("tests/data/predictions.tsv")).unwrap();
    let rows = Vec::from_iter(pinned.lines().filter(|line| !line.starts_with('#')));
    let found = rows.iter().map(|row| {
        let [variant, moves, rating, ..] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let variant: Variant = variant.parse().unwrap();
        let game = Game::from_transcript(variant.start(), moves).unwrap();
        let last = game.last_placement().and_then(|ply| ply.played.square());
        let chances = predict(&mut patterns_alone(variant), game.position(), last, rating.parse().unwrap_or(0)).chances;
        let chances =
            chances.iter().map(|chance| format!("{} {}", variant.size().name(chance.square), chance.millionths));
        format!("{variant}\t{moves}\t{rating}\t{}", Vec::from_iter(chances).join(" "))
    });
    let found = Vec::from_iter(found);
    assert!(!rows.is_empty() && found == rows, "\n{}", found.join("\n"));
}

#[test]
fn chances_cover_the_legal_moves_whatever_the_orientation_and_the_engines_past() {
    let mut rng = Rng::with_seed(21);
    for variant in Variant::ALL {
        let (mut engine, mut used) = (patterns_alone(variant), with_network(patterns_alone(variant)));
        for (empties, rating) in [(31, 0), (24, 100), (17, 1000), (10, 1700), (3, 3000), (1, 0)] {
            let position = random_position(variant, empties, &mut rng);
            let last = position.board().opponent.first();
            let expected = predict(&mut engine, position, last, rating);
            assert_eq!(position.moves(), expected.chances.iter().map(|chance| chance.square).collect());
            assert!((expected.chances.iter().map(|chance| chance.share()).sum::<f64>() - 1.0).abs() < 1e-4);
            analyse(&mut used, position, position.moves(), Effort { depth: 7, exact_empties: 12 });
            for turn in Symmetry::ALL {
                let turned = predict(&mut used, position.transformed(turn), last.map(|last| turn.square(last)), rating);
                let is_alike = |square| (turned.chance(turn.square(square)) - expected.chance(square)).abs() < 1e-5;
                assert!(position.moves().into_iter().all(is_alike), "{variant} {position}");
            }
        }
    }
}

#[test]
fn there_are_no_chances_where_a_pass_is_due() {
    let position = Game::from_transcript(Variant::Standard.start(), "d3c3b3b2f5a3a1c1").unwrap().position();
    let passing = position.with_turn(reversi_rules::Color::Black);
    assert_eq!(predict(&mut patterns_alone(Variant::Standard), passing, None, 0), Prediction::default());
}

#[test]
fn stronger_people_are_expected_to_lose_less() {
    let mut rng = Rng::with_seed(22);
    for variant in Variant::ALL {
        let (mut engine, mut losses) = (patterns_alone(variant), [0.0; 5]);
        for empties in (8..28).cycle().take(40) {
            let position = random_position(variant, empties, &mut rng);
            let lines = analyse(&mut engine, position, position.moves(), Effort { depth: 7, exact_empties: 12 }).lines;
            for (loss, rating) in losses.iter_mut().zip([100, 500, 800, 1100, 1800]) {
                let prediction = predict(&mut engine, position, None, rating);
                for line in &lines {
                    let lost = f64::from(lines[0].score.centidiscs - line.score.centidiscs);
                    *loss += lost * prediction.chance(line.moves[0].square().unwrap());
                }
            }
        }
        assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{variant}: {losses:?}");
    }
}

#[test]
fn its_file_is_small_and_damage_is_detected() {
    let whole = file("assets/engine/standard.people");
    assert!(whole.len() <= 200_000);
    assert_eq!(PeopleModel::from_bytes(&whole[..whole.len() - 1]).err(), Some(UnpackError::Damaged));
    assert_eq!(PeopleModel::from_bytes(&file("assets/engine/standard.book")).err(), Some(UnpackError::WrongKind));
}
