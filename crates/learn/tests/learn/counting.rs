use crate::{engine, scores, shipped};
use reversi_archive::{Archive, Attempt, Record};
use reversi_learn::{Action, Counting, Effect, Progress};
use reversi_protocol::Effort;
use reversi_rules::{Goal, Move, Position, Variant};

/// Answers a question, and hands it back.
fn answer(archive: &mut Archive, mut counting: Counting, is_right: bool) -> Counting {
    let discs = if is_right { counting.answer() } else { counting.answer().abs_diff(1) };
    let Effect::NoteAttempt(attempt) = counting.submit(discs).remove(0) else { panic!("an answer is stored") };
    let at = archive.lines().count() as u64;
    archive.note(&Record::Attempt(attempt), at);
    counting
}

fn level(archive: &Archive) -> u32 {
    Progress::new(archive).counting(Variant::Six).empties
}

#[test]
fn it_grows_after_three_right_answers_and_eases_after_two_misses() {
    let (puzzles, mut archive) = (shipped(Variant::Six), Archive::default());
    let mut asked = String::new();
    for mark in "--+++++-+++-+--".chars() {
        let next = || Counting::next(&puzzles, Progress::new(&archive).counting(Variant::Six), 0).unwrap();
        let counting = next();
        assert_eq!(counting, next(), "leaving does not skip a position");
        asked += &answer(&mut archive, counting, mark == '+').start().empties().len().to_string();
    }
    assert_eq!((asked.as_str(), level(&archive)), ("222223333334444", 3));
    assert_eq!(Progress::new(&archive).counting(Variant::Standard).answered, 0);
    assert_eq!(Progress::new(&archive).rating(Variant::Six).solved, 0);

    let mut restored = Archive::default();
    restored.merge(&archive);
    assert_eq!(Progress::new(&restored).counting(Variant::Six), Progress::new(&archive).counting(Variant::Six));
}

#[test]
fn it_starts_at_the_players_strength_and_then_goes_by_the_answers_alone() {
    let (puzzles, mut archive) = (shipped(Variant::Six), Archive::default());
    let start = |archive: &Archive, strength| Progress::new(archive).counting(Variant::Six).starting_at(strength);
    assert_eq!([0, 899, 900, 1500, 3000].map(|strength| start(&archive, strength).empties), [2, 2, 3, 5, 6]);
    let first = Counting::next(&puzzles, start(&archive, 1500), 0).unwrap();
    answer(&mut archive, first, false);
    assert_eq!([0, 3000].map(|strength| start(&archive, strength).empties), [5, 5]);
}

#[test]
fn two_devices_at_the_first_level_add_up_to_the_second() {
    let mut archive = Archive::default();
    let attempt = Attempt { puzzle: "counting/six/2".into(), rating: 0, solved: true, helped: false };
    (0..6).for_each(|at| _ = archive.add(&Record::Attempt(attempt.clone()).line(at)));
    assert_eq!(level(&archive), 3);
}

#[test]
fn the_engine_agrees_with_every_line_at_every_level_of_every_variant() {
    let (mut passes, mut unfilled) = (0, 0);
    for variant in Variant::ALL {
        let (puzzles, mut engine, mut archive) = (shipped(variant), engine(variant), Archive::default());
        for _ in 0..24 {
            let counting = Counting::next(&puzzles, Progress::new(&archive).counting(variant), 0).unwrap();
            let (start, end) = (counting.start(), counting.end());
            let exact = scores(&mut engine, start, Effort::HINT).into_iter().map(|it| it.1.discs()).max();
            assert_eq!(Some(end.position.with_turn(start.turn()).final_score()), exact, "{variant} {start}");
            assert_eq!(end.moves.iter().try_fold(start, |at, &played| at.play(played)), Ok(end.position));
            assert!(end.position.is_over());
            passes += u32::from(end.moves.contains(&Move::Pass));
            unfilled += u32::from(!end.position.empties().is_empty());
            answer(&mut archive, counting, true);
        }
        let level = Progress::new(&archive).counting(variant);
        assert_eq!((level.empties, level.right_to_grow()), (8, None));
    }
    assert!(passes > 0 && unfilled > 0, "{passes} with a pass, {unfilled} with a square left");
}

#[test]
fn squares_left_empty_are_not_counted() {
    // Black takes the one white disc at a1, and nobody can play f6.
    let board = format!("-O{}- X", "X".repeat(33));
    for goal in [Goal::Most, Goal::Fewest] {
        assert_eq!(Counting::new(Position::parse(&board, goal).unwrap(), 0).unwrap().answer(), 35);
    }
}

#[test]
fn a_position_with_two_perfect_answers_is_not_asked() {
    // Black wipes White out with a1 alone, or with a2 and then a1. The margin is the same, but not the count.
    let position = Position::parse("-OXXXX -OXXXX XXXXXX XXXXXX XXXXXX XXXXXX X", Goal::Most).unwrap();
    assert_eq!(Counting::new(position, 0), None);
}

#[test]
fn the_line_is_shown_only_after_an_answer_and_only_the_first_answer_counts() {
    let level = Progress::new(&Archive::default()).counting(Variant::Six);
    let mut counting = Counting::next(&shipped(Variant::Six), level, 0).unwrap();
    let tap = Action::Tap(counting.start().moves().first().unwrap());
    for action in [tap, Action::Retry, Action::Solution, Action::Waited(1)] {
        assert_eq!(counting.update(action), []);
    }
    assert_eq!((counting.submit(37), counting.guess()), (Vec::new(), None));
    let mut effects = counting.submit(counting.answer().abs_diff(1));
    assert_eq!(counting.submit(counting.answer()), []);
    while let Some(Effect::Wait(ticket)) = effects.pop() {
        effects = counting.update(Action::Waited(ticket));
    }
    assert_eq!(counting.scene(), counting.end());
    counting.update(Action::Retry);
    assert_eq!(counting.scene().position, counting.start());
}
