//! A game gets one review, however it is run.

use crate::{SMALL, answer, engine, game, reviewed};
use fastrand::Rng;
use reversi_coach::{GameReview, UnusableAnswer, Verdict, accepted_moves, tasks};
use reversi_protocol::{Analysis, Answer};
use reversi_rules::{Color, Game, Symmetry, Variant};

const LONG_GAME: &str = "f5d6c4d3c3f4c5b3c2e6b5f3a3g4e3e2f1d1f2d2g3b6c6a5a4b4e1g1d7a2f7d8c7g5c8b8f6c1h3h5h6h4b2e8a7e7g7f8g6b7g2h1h2g8h8h7a8a1a6b1";

#[test]
fn any_number_of_engines_in_any_order_give_the_same_review() {
    let (game, mut rng) = (game(LONG_GAME), Rng::with_seed(1));
    let mut engines = [(); 2].map(|()| engine(Variant::Standard));
    let alone = reviewed(&mut engines[0], &game, SMALL);
    let (mut shared, mut out) = (GameReview::new(&game), Vec::new());
    while !shared.is_settled() {
        while out.len() < 5
            && let Some(asked) = shared.next_task()
        {
            out.push(asked);
        }
        let (ticket, task) = out.swap_remove(rng.usize(..out.len()));
        if rng.u8(..8) == 0 {
            assert_eq!(shared.answer(ticket, &Answer::Analysis(Analysis::default())), Err(UnusableAnswer));
            shared.ask_again(ticket);
        } else {
            shared.answer(ticket, &answer(&mut engines[rng.usize(..2)], task, SMALL)).unwrap();
        }
    }
    assert_eq!(shared, alone);
}

#[test]
fn every_move_has_a_provisional_verdict_before_any_is_searched_again() {
    let (mut review, mut engine) = (GameReview::new(&game(&LONG_GAME[..24])), engine(Variant::Standard));
    for _ in 0..12 {
        let (ticket, task) = review.next_task().unwrap();
        review.answer(ticket, &answer(&mut engine, task, SMALL)).unwrap();
    }
    assert!(review.report().is_complete());
    assert_eq!((review.settled_count(), review.kept()), (0, None));
}

#[test]
fn a_verdict_at_22_empties_is_proven_and_a_second_try_that_wins_is_accepted() {
    let before = game(&LONG_GAME[..76]).position();
    let mut engine = engine(Variant::Standard);
    let review = reviewed(&mut engine, &Game::from_transcript(before, "h3").unwrap(), None);
    let (_, played, h3) = review.report().assessed().next().unwrap();
    assert_eq!((h3.best_score.discs(), h3.score.discs(), h3.is_exact(), h3.verdict), (8, -2, true, Verdict::Blunder));
    let Answer::Analysis(values) = answer(&mut engine, tasks::every_move(before), None) else { panic!("no analysis") };
    let accepted = accepted_moves(&values, played.square, h3).into_iter().map(|square| before.size().name(square));
    assert_eq!(Vec::from_iter(accepted), ["b2", "g6", "h6"]);
}

#[test]
fn mirror_images_are_judged_alike_and_no_first_move_loses_anything() {
    let (game, mut engine) = (game("d3c5b6c3b3b5b4a3"), engine(Variant::Standard));
    let start = game.start();
    let scores = |review: GameReview| Vec::from_iter(review.report().assessed().map(|(.., it)| (it.score, it.loss())));
    let plain = scores(reviewed(&mut engine, &game, SMALL));
    assert!(plain[0].1 == 0 && plain[2].1 > 0, "{plain:?}");
    for turn in Symmetry::ALL.into_iter().filter(|&turn| start.transformed(turn) == start) {
        let mut turned = Game::new(start);
        game.line().for_each(|ply| turned.play(turn.of_move(ply.played)).unwrap());
        assert_eq!(scores(reviewed(&mut engine, &turned, SMALL)), plain);
    }
}

#[test]
fn a_kept_review_comes_back_whole_and_only_for_its_own_game() {
    let ours = game("d3c3b3b2f5a3a1c1");
    let review = reviewed(&mut engine(Variant::Standard), &ours, SMALL);
    assert!(review.explanation(3).is_some());
    let kept = serde_json::from_str(&serde_json::to_string(&review.kept().unwrap()).unwrap()).unwrap();
    assert_eq!(GameReview::recall(&ours, &kept), Some(review));
    let mut dealt = ours.clone();
    dealt.mark_given(4);
    let (shorter, mut branch) = (game("d3c3b3b2f5a3a1"), game("d3c3b3b2f5a3a1"));
    branch.play((branch.position().moves() - ours.position().discs(Color::White)).first().unwrap()).unwrap();
    for other in [shorter, branch, dealt] {
        assert_eq!(GameReview::recall(&other, &kept), None);
    }
}

#[test]
fn moves_that_were_dealt_out_are_not_judged() {
    let (mut game, mut engine) = (game("d3c3b3b2"), engine(Variant::Standard));
    assert_eq!(reviewed(&mut engine, &game, SMALL).moments(&[Color::White]), [3]);
    game.mark_given(4);
    let review = reviewed(&mut engine, &game, SMALL);
    assert!(review.is_given(3) && review.report().assessed().all(|(.., it)| it.loss() == 0));
    assert_eq!((review.moments(&Color::ALL), review.best_move(Color::White)), (vec![], None));
    assert_eq!((review.accuracy(Color::White), review.had_choice(Color::White)), (Some(100), false));
    assert!(review.report().graph()[4].unwrap().discs() > 4);
}
