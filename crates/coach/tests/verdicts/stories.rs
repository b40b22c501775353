//! Accuracy, key moments and the story, for games whose scores are made up.

use crate::{SMALL, answer, engine, game};
use reversi_coach::{GameReview, ReviewedMove};
use reversi_protocol::{Analysis, Answer, Certainty, Chance, Line, Prediction, Score, Task};
use reversi_rules::{Color, Ending, Outcome, Variant};
use reversi_text::Catalogue;

/// Black wins 13–0 with its fifth move.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A review in which Black's lead is as given, in hundredths of a disc, at the start and after each move. Every move
/// that was not played is as good as the best, but for one that loses 10 discs if there is room for it.
fn review(transcript: &str, leads: &[i32]) -> GameReview {
    review_with(transcript, leads, &[])
}

/// The same, where people all play the move of the game at these indexes, and elsewhere choose at random.
fn review_with(transcript: &str, leads: &[i32], tempting: &[usize]) -> GameReview {
    let (mut review, mut engine) = (GameReview::new(&game(transcript)), engine(Variant::Standard));
    let mut looks = vec![0; leads.len()];
    while let Some((ticket, task)) = review.next_task() {
        let ReviewedMove { position, square: played, .. } = review.report().moves[ticket];
        if let Task::Predict { .. } = task {
            let millionths = |square| match tempting.contains(&ticket) {
                true => {
                    if square == played {
                        999_000
                    } else {
                        1
                    }
                }
                false => 1_000_000 / position.moves().len(),
            };
            let chances = position.moves().into_iter().map(|square| Chance { square, millionths: millionths(square) });
            review.answer(ticket, &Answer::Prediction(Prediction::new(chances))).unwrap();
            continue;
        }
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
        let analysis = if is_experiment {
            answer(&mut engine, task, SMALL)
        } else {
            Answer::Analysis(Analysis { lines, ..Analysis::default() })
        };
        review.answer(ticket, &analysis).unwrap();
    }
    review
}

fn in_discs(transcript: &str, leads: &[i32]) -> GameReview {
    review(transcript, &Vec::from_iter(leads.iter().map(|discs| discs * 100)))
}

fn stories(review: &GameReview) -> [String; 3] {
    [Some(Color::Black), Some(Color::White), None]
        .map(|side| review.story(side, None, &Catalogue::english()).unwrap().text)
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
    assert_eq!(review.moments(&Color::ALL), [1, 2, 3]);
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

#[test]
fn a_game_that_ended_off_the_board_is_told_so() {
    let review = in_discs("e6f4e3", &[0, 0, 6, 6]);
    for (ending, listener, start) in [
        (
            Ending::Resignation(Color::Black),
            Color::Black,
            "You resigned after move 3, though you were on course to win by 6.",
        ),
        (Ending::Resignation(Color::White), Color::Black, "White resigned after move 3, on course to lose by 6."),
        (Ending::Time(Color::White), Color::White, "You lost on time after move 3, on course to lose by 6."),
        (Ending::Agreement(Outcome::Draw), Color::White, "The players agreed to a draw after move 3."),
    ] {
        let story = review.story(Some(listener), Some(ending), &Catalogue::english()).unwrap().text;
        assert!(story.starts_with(start), "{story}");
    }
}

#[test]
fn a_key_moment_is_one_that_such_a_player_could_have_got_right() {
    let leads = [0, 0, 8, 0, 8, 0, 8, 8].map(|discs| discs * 100);
    for hopeless in [1, 2, 3, 4, 5] {
        let moments = review_with(&WIPE_OUT[..14], &leads, &[hopeless]).moments(&Color::ALL);
        assert!(moments.len() == 3 && !moments.contains(&hopeless), "{hopeless} in {moments:?}");
    }
}

#[test]
fn the_best_move_is_one_that_few_would_find() {
    let best =
        |obvious: &[usize]| review_with(&WIPE_OUT[..10], &[0; 6], obvious).best_move(Color::Black).unwrap().index;
    assert_eq!([best(&[0, 2]), best(&[0, 4])], [4, 2]);
}
