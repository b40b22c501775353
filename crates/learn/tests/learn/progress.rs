use crate::{attempt, progress, shipped};
use reversi_archive::{Archive, Attempt, Record};
use reversi_learn::{Challenge, Help, Progress, Puzzle};
use reversi_rules::Variant;
use std::collections::BTreeSet;

fn next_puzzle(attempts: &[Attempt], puzzles: &[Puzzle]) -> Option<Challenge> {
    let progress = progress(attempts);
    progress.next_puzzle(puzzles, progress.rating(puzzles[0].position.variant()).points)
}

#[test]
fn only_a_first_rated_try_in_the_same_variant_moves_the_rating() {
    let rating = |attempts: &[Attempt]| progress(attempts).rating(Variant::Anti).points;
    assert_eq!(rating(&[attempt("anti/a", 600, true, false)]), 680);
    assert_eq!(rating(&[attempt("anti/a", 600, true, true)]), 600);
    assert_eq!(rating(&[attempt("anti/a", 600, false, false), attempt("anti/a", 600, true, false)]), 520);
    assert_eq!(rating(&[attempt("anti-six/a", 600, true, false), attempt("anti/b", 0, true, false)]), 600);
    assert_eq!(rating(&[attempt("anti/a", u32::MAX, true, false)]), 758);
}

#[test]
fn puzzles_follow_the_players_strength_and_do_not_repeat() {
    let puzzles = shipped(Variant::Standard);
    for strength in [800, 1300, 1900] {
        let mut attempts = Vec::new();
        for _ in 0..50 {
            let Challenge { name, rating, .. } = next_puzzle(&attempts, &puzzles).unwrap();
            attempts.push(attempt(&name, rating, rating <= strength, false));
        }
        assert!(attempts[49].rating.abs_diff(strength) <= 100, "{strength}: {:?}", attempts[49]);
        assert_eq!(attempts.iter().map(|attempt| &attempt.puzzle).collect::<BTreeSet<_>>().len(), 50);
    }
}

#[test]
fn once_all_are_tried_the_oldest_comes_back() {
    let puzzles = &shipped(Variant::Six)[..3];
    let attempts = [1, 2, 0, 1].map(|index| attempt(&Challenge::rated(&puzzles[index]).name, 500, true, false));
    assert_eq!(next_puzzle(&attempts, puzzles), Some(Challenge::rated(&puzzles[2])));
    assert_eq!(progress(&attempts).rating(Variant::Six).solved, 3);
}

#[test]
fn catching_up_gives_what_starting_afresh_does_whenever_the_attempts_are_dated() {
    let (mut rng, mut archive, mut kept) = (fastrand::Rng::with_seed(1), Archive::default(), Progress::default());
    for now in 100..400 {
        for _ in 0..rng.u8(..3) {
            let name = rng.choice(["six/a", "six/b", "anti/a", "start/six", "counting/six/3", "daily-1"]).unwrap();
            let at = if rng.u8(..8) == 0 { rng.u64(..now) } else { now };
            archive.add(&Record::Attempt(attempt(name, rng.u32(..2000), rng.bool(), rng.bool())).line(at));
        }
        kept.catch_up(&archive);
        assert!(kept.is_current(&archive) && kept == Progress::new(&archive));
    }
}

#[test]
fn a_hint_stands_until_the_next_try_and_is_no_try_itself() {
    let puzzles = shipped(Variant::Six);
    let first = next_puzzle(&[], &puzzles).unwrap();
    let attempts = [Help::Hint.record(&first.name).unwrap(), attempt(&first.name, first.rating, false, true)];
    let help = [0, 1, 2].map(|made| progress(&attempts[..made]).standing_help(&first.name));
    assert_eq!(help, [Help::Unaided, Help::Hint, Help::Unaided]);
    assert_eq!(next_puzzle(&attempts[..1], &puzzles), Some(first));
    assert_eq!(progress(&attempts[..1]).rating(Variant::Six).points, 600);
    assert!(progress(&attempts).rating(Variant::Six).points < 600);
}
