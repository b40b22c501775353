//! Accuracy, key moments and the story, for games whose scores are made up.

use crate::{SMALL, answer, engine, game};
use reversi_coach::GameReview;
use reversi_protocol::{Analysis, Certainty, Line, Score, Task};
use reversi_rules::{Color, Variant};
use reversi_text::Catalogue;

/// Black wins 13–0 with its fifth move.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A review in which Black's lead is as given, in hundredths of a disc, at the start and after each move. Every move
/// that was not played is as good as the best, but for one that loses 10 discs if there is room for it.
fn review(transcript: &str, leads: &[i32]) -> GameReview {
    let (mut review, mut engine) = (GameReview::new(&game(transcript)), engine(Variant::Standard));
    let mut looks = vec![0; leads.len()];
    while let Some((ticket, task)) = review.next_task() {
        let (Task::Analyse { position, .. }, played) = (task.clone(), review.report().moves[ticket].square) else {
            panic!("the coach asks only for analyses")
        };
        let sign = if position.turn() == Color::Black { 1 } else { -1 };
        let (best, score) = (sign * leads[ticket], sign * leads[ticket + 1]);
        let line = |(square, centidiscs): (reversi_rules::Square, i32)| Line {
            moves: vec![square.into()],
            score: Score { centidiscs, certainty: Certainty::Estimate },
        };
        let others = (position.moves() - played.to_set()).into_iter().zip([best, best - 1000]);
        let mut lines = Vec::from_iter([(played, score)].into_iter().chain(others).map(line));
        lines.sort_by_key(|line| -line.score.centidiscs);
        looks[ticket] += 1;
        let is_experiment = looks[ticket] > 2;
        let analysis =
            if is_experiment { answer(&mut engine, task, SMALL) } else { Analysis { lines, ..Analysis::default() } };
        review.answer(ticket, &analysis).unwrap();
    }
    review
}

fn in_discs(transcript: &str, leads: &[i32]) -> GameReview {
    review(transcript, &Vec::from_iter(leads.iter().map(|discs| discs * 100)))
}

fn stories(review: &GameReview) -> [String; 3] {
    [Some(Color::Black), Some(Color::White), None].map(|side| review.story(side, &Catalogue::english()).unwrap().text)
}

#[test]
fn nothing_within_the_engines_uncertainty_is_faulted() {
    let review = review("e6f4e3", &[0, 0, 200, -200]);
    assert_eq!(Vec::from_iter(review.report().assessed().map(|(.., it)| it.loss())), [0, 0, 4]);
    assert_eq!(review.accuracy(Color::White), Some(100));
}

#[test]
fn an_error_counts_for_what_was_at_stake() {
    let accuracy = |leads| in_discs(WIPE_OUT, leads).accuracy(Color::Black).unwrap();
    let while_open = accuracy(&[0, 0, 0, -8, 40, 40, 40, 40, 40, 40]);
    let when_won = accuracy(&[0, 0, 0, 0, 48, 40, 40, 40, 40, 40]);
    assert!(while_open < 70 && when_won > 90, "{while_open} and {when_won}");
}

#[test]
fn key_moments_are_a_sides_own_errors_while_the_game_was_open() {
    let review = in_discs(WIPE_OUT, &[0, 0, 4, -8, 20, 14, 40, 20, 64, 64]);
    assert_eq!(Color::ALL.map(|color| review.moments(&[color])), [vec![2], vec![1, 3]]);
    assert_eq!(review.mistakes(&Color::ALL).len(), 3);
}

#[test]
fn a_comeback_is_told_to_each_listener() {
    let review = in_discs(WIPE_OUT, &[0, 0, 4, -8, 20, 14, 40, 20, 64, 64]);
    assert_eq!(
        stories(&review),
        [
            "After move 3 you were on course to lose by 8, but you won 13–0. \
             White’s f6 at move 4 decided it, and your own worst slip was e3 at move 3.",
            "After move 3 you were on course to win by 8, but you lost 0–13. \
             Your f6 at move 4 decided it, and cost about 28 discs.",
            "After move 3 White was on course to win by 8, but Black won 13–0. \
             White’s f6 at move 4 decided it, and cost about 28 discs.",
        ]
    );
}

#[test]
fn an_error_that_was_given_back_did_not_decide_the_game() {
    let review = in_discs(WIPE_OUT, &[0, 0, 20, 0, 0, 0, 6, 6, 64, 64]);
    let [_, white, _] = stories(&review);
    assert!(white.starts_with("Black had the upper hand from move 6 on, and you lost 0–13."), "{white}");
    assert!(white.contains("Your f5 at move 8 decided it"), "{white}");
}

#[test]
fn an_unfinished_game_has_no_deciding_move() {
    let [black, white, _] = stories(&in_discs("e6f4e3", &[0, 0, 6, 6]));
    assert_eq!(black, "After move 3 you are on course to win by 6. You made no clear error while the game was open.");
    assert!(white.ends_with("to lose by 6. Your worst slip was f4 at move 2, which cost about 6 discs."), "{white}");
}
