//! Lines, and how they merge.

mod common;

use common::game;
use reversi_archive::{Archive, ArchiveLine, Attempt, Record, Review};

fn holding(lines: &[&String]) -> Archive {
    let mut archive = Archive::default();
    for line in lines {
        archive.add(line);
    }
    archive
}

fn transcripts(archive: &Archive) -> Vec<String> {
    archive.games().map(|(_, game)| game.replay().unwrap().game().transcript()).collect()
}

#[test]
fn unreadable_lines_stay_and_displace_nothing() {
    let good = game(1, "f5").line(5);
    let strange = [good.replace("game.1", "game.2"), good.replace("standard\t", "chess\t"), "game.1\t1".into()];
    let mut archive = holding(&[&strange[0], &strange[1], &good, &strange[2]]);
    assert_eq!((archive.unreadable(), archive.games().len()), (3, 1));
    assert_eq!(Vec::from_iter(archive.withdraw_game(1).removed()), [&ArchiveLine::new(&good)]);
    let mut copy = Archive::default();
    copy.merge(&archive);
    assert_eq!(copy.unreadable(), 3);
}

#[test]
fn lines_merge_to_the_same_archive_in_any_order() {
    let attempt = |solved| Record::Attempt(Attempt { puzzle: "a\tb".into(), rating: 1, solved, helped: false });
    let lesson = Record::Lesson("edges".into());
    let records = [game(1, "f5"), game(1, "f5d6"), game(12, "d3"), lesson, attempt(true), attempt(false)];
    let lines: Vec<String> = records.iter().flat_map(|record| [record.line(9), record.line(10)]).collect();
    let mut order: Vec<&String> = lines.iter().collect();
    let expected = holding(&order);
    assert_eq!((expected.games().len(), expected.attempts().len(), expected.lines().count()), (2, 4, 7));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        random.shuffle(&mut order);
        assert_eq!(holding(&order), expected);
    }
}

#[test]
fn a_result_outlasts_a_later_unfinished_state() {
    let archive = holding(&[&game(1, "e6f4e3f6g5d6e7f5c5").line(1), &game(1, "e6").line(2)]);
    assert_eq!(transcripts(&archive), ["e6f4e3f6g5d6e7f5c5"]);
}

#[test]
fn a_new_state_wins_though_the_clock_went_back() {
    let mut archive = holding(&[&game(1, "f5").line(100)]);
    assert!(archive.note(&game(1, "f5d6"), 50).removes(&game(1, "f5").line(100)));
    assert_eq!(transcripts(&archive), ["f5d6"]);
}

#[test]
fn a_game_that_went_two_ways_is_restored_as_two() {
    let [early, phone, laptop] =
        [("f5", 1), ("f5d6", 2), ("f5f6", 3)].map(|(moves, at)| holding(&[&game(1, moves).line(at)]));
    for (mut ours, theirs) in [(phone.clone(), &laptop), (laptop.clone(), &phone)] {
        assert!(ours.merge(theirs).1.games.added > 0);
        for again in [theirs, &early] {
            assert_eq!(ours.merge(again).1.games.added, 0);
        }
        assert_eq!(transcripts(&ours), ["f5d6", "f5f6"]);
    }
}

#[test]
fn withdrawing_a_game_takes_its_review_and_can_be_undone() {
    let review = Record::Review(Review { game: 1, accuracies: [Some(80), Some(60)] }).line(3);
    let whole = holding(&[&game(1, "f5").line(1), &game(12, "d3").line(2), &review]);
    let mut archive = whole.clone();
    let change = archive.withdraw_game(1);
    assert_eq!((transcripts(&archive), archive.review(1)), (vec!["d3".into()], None));
    for line in change.removed() {
        archive.add(line);
    }
    assert_eq!(archive, whole);
}

#[test]
fn a_copy_keeps_its_own_lines_and_counts() {
    let attempt = Record::Attempt(Attempt { puzzle: "p".into(), rating: 1, solved: true, helped: false });
    let mut archive = holding(&[&attempt.line(30), &attempt.line(4), &game(1, "f5").line(1)]);
    let copy = archive.clone();
    archive.note(&attempt, 200);
    archive.withdraw_game(1);
    assert_eq!(Vec::from_iter(archive.attempts().map(|(at, _)| at)), [4, 30, 200]);
    assert_eq!((copy.attempts().len(), copy.games().len()), (2, 1));
    assert_eq!(archive.bytes(), archive.lines().map(|line| line.len() as u64 + 1).sum::<u64>());
}

#[test]
fn the_latest_place_in_a_lesson_is_kept_though_it_is_the_start() {
    let place = |answered| Record::Bookmark { lesson: "edges".into(), answered };
    let mut archive = holding(&[&place(3).line(100)]);
    let old = archive.clone();
    assert_eq!([archive.bookmark("edges"), archive.bookmark("edge")], [3, 0]);
    archive.note(&place(0), 50);
    archive.merge(&old);
    assert_eq!(archive.bookmark("edges"), 0);
}
