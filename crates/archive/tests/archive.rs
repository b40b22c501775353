//! Lines, merging and backups. Every release must go on reading the files in `fixtures/`.

mod common;

use common::game;
use reversi_archive::{Archive, Attempt, BadBackup, Lesson, Record, Review};

const BACKUP: &str = include_str!("fixtures/backup-v1.txt");

fn restored(file: &str) -> Archive {
    let mut archive = Archive::default();
    archive.restore(file).unwrap();
    archive
}

fn holding(lines: &[&String]) -> Archive {
    let mut archive = Archive::default();
    for line in lines {
        archive.add(line);
    }
    archive
}

fn transcripts(archive: &Archive) -> Vec<String> {
    archive.games().iter().map(|(_, game)| game.replay().unwrap().game().transcript()).collect()
}

#[test]
fn version_1_opens_and_is_written_the_same() {
    let archive = restored(BACKUP);
    let preferences = Archive::default().restore(BACKUP).unwrap().preferences;
    assert_eq!(preferences.0, "theme=wood");
    assert_eq!((archive.unreadable(), archive.backup(&preferences).as_str()), (0, BACKUP));
    assert_eq!(transcripts(&archive), ["e6f4e3f6g5d6e7f5c5", "c2b4"]);
    assert_eq!(archive.review(7).unwrap().accuracies, [Some(93), None]);
    assert_eq!(archive.mistakes()[0].1.accepted.len(), 2);
    assert_eq!(*archive.attempts()[0].1, Attempt { puzzle: "p1".into(), rating: 900, solved: true, helped: false });
    assert!(archive.has_done("corners") && !archive.has_done("corner"));
    for line in archive.lines() {
        let (at, record) = Record::parse(line).unwrap();
        assert_eq!(record.line(at), line);
    }
}

#[test]
fn a_bad_backup_is_named_and_changes_nothing() {
    let mut archive = Archive::default();
    assert_eq!(archive.restore("f5d6"), Err(BadBackup::Foreign));
    assert_eq!(archive.restore(&BACKUP.replace("version 1", "version 2")), Err(BadBackup::Newer));
    assert_eq!(archive.restore(&BACKUP.replace("\t93", "\t39")), Err(BadBackup::Damaged));
    for length in 0..BACKUP.trim_end().len() {
        assert!(archive.restore(&BACKUP[..length]).is_err(), "{length}");
    }
    assert_eq!(archive, Archive::default());
    assert_eq!(restored(&format!("\u{feff}{}\r\n", BACKUP.replace('\n', "\r\n"))), restored(BACKUP));
}

#[test]
fn unreadable_lines_stay_and_displace_nothing() {
    let good = game(1, "f5").line(5);
    let strange = [good.replace("game.1", "game.2"), good.replace("standard\t", "chess\t"), "game.1\t1".into()];
    let mut archive = holding(&[&strange[0], &strange[1], &good, &strange[2]]);
    assert_eq!((archive.unreadable(), archive.games().len()), (3, 1));
    assert_eq!(archive.delete_game(1).removed, [good]);
    assert_eq!(restored(&archive.backup(&Default::default())).unreadable(), 3);
}

#[test]
fn lines_merge_to_the_same_archive_in_any_order() {
    let attempt = |solved| Record::Attempt(Attempt { puzzle: "a\tb".into(), rating: 1, solved, helped: false });
    let lesson = Record::Lesson(Lesson { name: "edges".into() });
    let records = [game(1, "f5"), game(1, "f5d6"), game(12, "d3"), lesson, attempt(true), attempt(false)];
    let lines: Vec<String> = records.iter().flat_map(|record| [record.line(9), record.line(10)]).collect();
    let mut order: Vec<&String> = lines.iter().collect();
    let expected = holding(&order);
    assert_eq!((expected.games().len(), expected.attempts().len(), expected.lines().len()), (2, 4, 7));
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
    assert_eq!(archive.note(&game(1, "f5d6"), 50).removed, [game(1, "f5").line(100)]);
    assert_eq!(transcripts(&archive), ["f5d6"]);
}

#[test]
fn a_game_that_went_two_ways_is_restored_as_two() {
    let [early, phone, laptop] =
        [("f5", 1), ("f5d6", 2), ("f5f6", 3)].map(|(moves, at)| holding(&[&game(1, moves).line(at)]));
    for (mut ours, theirs) in [(phone.clone(), &laptop), (laptop.clone(), &phone)] {
        assert!(ours.restore(&theirs.backup(&Default::default())).unwrap().games > 0);
        for again in [theirs, &early] {
            assert_eq!(ours.restore(&again.backup(&Default::default())).unwrap().games, 0);
        }
        assert_eq!(transcripts(&ours), ["f5d6", "f5f6"]);
    }
}

#[test]
fn deleting_a_game_takes_its_review_and_can_be_undone() {
    let review = Record::Review(Review { game: 1, accuracies: [Some(80), Some(60)] }).line(3);
    let whole = holding(&[&game(1, "f5").line(1), &game(12, "d3").line(2), &review]);
    let mut archive = whole.clone();
    let change = archive.delete_game(1);
    assert_eq!((transcripts(&archive), archive.review(1)), (vec!["d3".into()], None));
    for line in change.removed {
        archive.add(&line);
    }
    assert_eq!(archive, whole);
}
