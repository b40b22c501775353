//! Exact verdicts, and what "Try again" accepts.

use crate::{answer, engine, random_game};
use fastrand::Rng;
use reversi_coach::{Assessment, GameReview, accepted_moves, every_move_task};
use reversi_engine::{Unattended, finish};
use reversi_protocol::Score;
use reversi_rules::{Color, Game, Variant};

#[test]
fn exact_losses_add_up_to_the_result() {
    for variant in [Variant::Six, Variant::AntiSix] {
        let (whole, mut engine) = (random_game(variant, &mut Rng::with_seed(4)), engine(variant));
        let ending = Vec::from_iter(whole.line().skip_while(|ply| ply.before.empties().len() > 14));
        let mut game = Game::new(ending[0].before);
        ending.iter().for_each(|ply| game.play(ply.played).unwrap());
        let mut review = GameReview::new(&game);
        while let Some((ticket, task)) = review.next_task() {
            review.answer(ticket, &finish(engine.answer(task, &mut Unattended)).unwrap().unwrap()).unwrap();
        }
        let graph = review.report().graph();
        assert_eq!(graph.last(), Some(&Some(Score::exact(game.position().with_turn(Color::Black).final_score()))));
        for (index, reviewed, assessment) in review.report().assessed() {
            let rise = graph[index + 1].unwrap().discs() - graph[index].unwrap().discs();
            assert!(assessment.is_exact());
            assert_eq!(assessment.loss() as i32, if reviewed.position.turn() == Color::Black { -rise } else { rise });
        }
    }
}

#[test]
fn trying_again_accepts_what_keeps_the_result_within_two_discs_or_saves_the_win() {
    let (mut rng, mut engine) = (Rng::with_seed(5), engine(Variant::Standard));
    let mut alternatives = 0;
    for _ in 0..20 {
        let Some(position) = random_game(Variant::Standard, &mut rng).line().map(|ply| ply.before).nth(50) else {
            continue;
        };
        let analysis = answer(&mut engine, &every_move_task(position), None);
        let [best, .., worst] = &analysis.lines[..] else { continue };
        let mistake = worst.moves[0].square().unwrap();
        if worst.score == best.score {
            continue;
        }
        let accepted = accepted_moves(&analysis, mistake, &Assessment::new(position, mistake, &analysis).unwrap());
        for line in &analysis.lines {
            let (score, top) = (line.score.discs(), best.score.discs());
            let is_as_good = top - score <= 2 && score.signum() == top.signum() && line != worst;
            let saves_the_win = score > 0 && worst.score.discs() <= 0;
            assert_eq!(accepted.contains(line.moves[0].square().unwrap()), is_as_good || saves_the_win);
        }
        alternatives += accepted.len() - 1;
    }
    assert!(alternatives > 0);
}
