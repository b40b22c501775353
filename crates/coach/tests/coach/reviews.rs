//! A review as the page drives it.

use crate::{QUICK, answer, engine, random_game};
use fastrand::Rng;
use reversi_coach::{
    Assessment, EFFORT, Report, Review, ReviewedMove, UnusableAnswer, Verdict, accepted_moves, every_move_task,
};
use reversi_protocol::{Analysis, Score};
use reversi_rules::{Color, Game, Variant};

#[test]
fn answers_may_come_in_any_order_or_be_asked_again() {
    let mut rng = Rng::with_seed(3);
    let (game, mut engine) = (random_game(Variant::Six, &mut rng), engine(Variant::Six));
    let (mut orderly, mut shuffled) = (Review::new(&game), Review::new(&game));
    let mut answers = Vec::new();
    while let Some((ticket, task)) = orderly.next_task() {
        assert_eq!(ticket + answers.len() + 1, orderly.report().moves.len(), "it works backwards");
        answers.push((ticket, answer(&mut engine, &task, Some(QUICK))));
        orderly.answer(ticket, &answers[answers.len() - 1].1).unwrap();
    }
    let (lost, task) = shuffled.next_task().unwrap();
    assert_eq!(shuffled.answer(lost, &Analysis::default()), Err(UnusableAnswer));
    assert_eq!(shuffled.answer(0, &answers[0].1), Err(UnusableAnswer));
    shuffled.ask_again(lost);
    assert_eq!(shuffled.next_task(), Some((lost, task)));
    rng.shuffle(&mut answers);
    for (done, (ticket, analysis)) in answers.iter().enumerate() {
        assert_eq!(shuffled.report().progress(), (done, answers.len()));
        shuffled.answer(*ticket, analysis).unwrap();
    }
    assert!(shuffled.report().is_complete() && shuffled.next_task().is_none());
    assert_eq!(shuffled.report(), orderly.report());
}

#[test]
fn exact_losses_add_up_to_the_result() {
    for variant in [Variant::Six, Variant::AntiSix] {
        let (game, mut engine) = (random_game(variant, &mut Rng::with_seed(4)), engine(variant));
        let mut review = Review::new(&game);
        let is_late = |review: &Review, ticket: usize| {
            review.report().moves[ticket].position.empties().len() <= EFFORT.exact_empties.into()
        };
        while let Some((ticket, task)) = review.next_task().filter(|&(ticket, _)| is_late(&review, ticket)) {
            review.answer(ticket, &answer(&mut engine, &task, None)).unwrap();
        }
        let graph = review.report().graph();
        assert_eq!(graph.last(), Some(&Some(Score::exact(game.position().with_turn(Color::Black).final_score()))));
        assert_eq!((graph[13], graph[14].is_some()), (None, true));
        for (index, reviewed, assessment) in review.report().assessed() {
            let rise = graph[index + 1].unwrap().discs() - graph[index].unwrap().discs();
            assert!(assessment.is_exact());
            assert_eq!(assessment.loss() as i32, if reviewed.position.turn() == Color::Black { -rise } else { rise });
        }
    }
}

/// A report in which each move takes its side from one exact score to another.
fn report(scores: &[(i32, i32)]) -> Report {
    let game = Game::from_transcript(Variant::Standard.start(), "f5d6c3d3c4f4").unwrap();
    let reviewed = |(ply, &(best, played)): (reversi_rules::Ply, &(i32, i32))| {
        let (square, score, best_score) = (ply.played.square().unwrap(), Score::exact(played), Score::exact(best));
        let assessment =
            Assessment { score, best: square, best_score, verdict: Verdict::of(score, best_score), reason: None };
        ReviewedMove { position: ply.before, square, assessment: Some(assessment) }
    };
    Report { moves: game.line().zip(scores).map(reviewed).collect() }
}

#[test]
fn accuracy_halves_with_every_four_discs() {
    let report = report(&[(0, 0), (0, -4), (4, 4), (-4, -12)]);
    assert_eq!(Color::ALL.map(|color| report.accuracy(color)), [Some(100), Some(37)]);
    assert_eq!(Report::default().accuracy(Color::Black), None);
}

#[test]
fn a_small_slip_in_a_close_game_decides_more_than_a_large_one_in_a_lost_game() {
    let report = report(&[(2, -2), (2, 2), (-2, -10), (10, -30), (30, 28), (-28, -60)]);
    assert_eq!(report.deciding_moments(), [0, 2, 3]);
}

#[test]
fn trying_again_accepts_what_keeps_the_result_within_two_discs() {
    let (mut rng, mut engine) = (Rng::with_seed(5), engine(Variant::Standard));
    let mut alternatives = 0;
    for _ in 0..20 {
        let Some(position) = random_game(Variant::Standard, &mut rng).line().map(|ply| ply.before).nth(50) else {
            continue;
        };
        let analysis = answer(&mut engine, &every_move_task(position), None);
        let [best, .., worst] = &analysis.lines[..] else { continue };
        let accepted = accepted_moves(&analysis, worst.moves[0].square().unwrap(), best.moves[0].square().unwrap());
        for line in &analysis.lines {
            let (score, top) = (line.score.discs(), best.score.discs());
            let is_as_good = top - score <= 2 && score.signum() == top.signum() && line != worst;
            assert_eq!(accepted.contains(line.moves[0].square().unwrap()), is_as_good);
        }
        alternatives += accepted.len() - 1;
    }
    assert!(alternatives > 0);
}
