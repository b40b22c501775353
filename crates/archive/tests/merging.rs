//! States of one game that meet, deleted games, and what is attached to games.

mod common;

use common::game;
use reversi_archive::{Archive, Attachment, KeptGame, MergedCounts, Mistake, Record, Review};
use reversi_envelope::Stored;
use reversi_game::{GameId, SeatedGame};
use reversi_rules::{Color, Ending, Game, Size, Variant};
use serde::{Deserialize, Serialize};

/// Two of the shortest games.
const FINISHED: [&str; 2] = ["e6f4e3f6g5d6e7f5c5", "d3c3b3d2e1d6d7e3f4"];

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Jotting(String);

impl Stored for Jotting {
    const VERSION: u32 = 1;
}

impl Attachment for Jotting {
    const KIND: &'static str = "remark";
}

/// A game whose note is its own moves, with a review, and with its second move as a mistake.
fn reviewed(id: GameId, moves: &str) -> Archive {
    let position = Game::from_transcript(Variant::Standard.start(), &moves[..2]).unwrap().position();
    let played = Size::Eight.parse_square(&moves[2..4]).unwrap();
    let mistake = Mistake { position, played, accepted: position.moves() - played.to_set() };
    let mut archive = Archive::default();
    for record in
        [game(id, moves), Record::Review(Review { game: id, accuracies: [None; 2] }), Record::Mistake(mistake)]
    {
        archive.note(&record, 5);
    }
    archive.attach(id, &Jotting(moves.into()), 5);
    archive
}

fn holding(lines: impl IntoIterator<Item = String>) -> Archive {
    let mut archive = Archive::default();
    lines.into_iter().for_each(|line| drop(archive.add(&line)));
    archive
}

/// Storage that follows the change must come to the same lines.
fn merged(ours: &Archive, theirs: &Archive) -> Archive {
    let mut archive = ours.clone();
    let change = archive.merge(theirs).0;
    let stored = ours.lines().chain(change.added()).filter(|line| !change.removes(line)).map(|line| line.to_string());
    assert_eq!(holding(stored), archive);
    archive
}

fn courses(archive: &Archive) -> Vec<String> {
    let mut courses: Vec<_> = archive.games().map(|(_, game)| game.replay().unwrap().course()).collect();
    courses.sort();
    courses
}

#[test]
fn a_stale_state_never_replaces_a_further_one_however_late_it_is_kept() {
    let mut archive = holding([game(1, "e6f4e3f6g5d6").line(1)]);
    archive.note(&game(1, "e6f4"), 9);
    assert_eq!(courses(&archive), ["e6f4e3f6g5d6"]);
}

#[test]
fn ways_that_part_are_all_kept_once_in_any_order() {
    let mut ways = ["f5", "f5d6", "f5d6c3", "f5f6", "f5f6e6", "f5f4", "f5d6c5"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        random.shuffle(&mut ways);
        let archive = holding(ways.iter().chain(&ways).map(|moves| game(1, moves).line(random.u64(..9))));
        assert_eq!(courses(&archive), ["f5d6c3", "f5d6c5", "f5f4", "f5f6e6"], "{ways:?}");
    }
}

#[test]
fn reviews_and_notes_stay_with_their_own_way() {
    let [phone, laptop] = FINISHED.map(|moves| reviewed(1, moves));
    let both = merged(&phone, &laptop);
    assert_eq!([&merged(&laptop, &phone), &merged(&both, &phone), &merged(&both, &laptop)], [&both; 3]);
    assert_eq!((both.games().len(), both.attachments_with::<Jotting>("").count()), (2, 2));
    for (_, game) in both.games() {
        assert_eq!(both.attached(game.id), Some(Jotting(game.replay().unwrap().course())));
        assert!(both.review(game.id).is_some());
    }
}

#[test]
fn a_loss_on_time_is_one_game_whichever_release_wrote_it() {
    let line = |ending: &str| {
        let start = "six --------------OX----XO-------------- X";
        let data = format!(r#""id":6,"start":"{start}","moves":"c2b4","shown":3,"computer":null,"level":1,{ending}"#);
        let clock = r#""clock":{"minutes":1,"used":[60000,4000]}"#;
        holding([format!("game.1\t6\t9\tsix\t-\t1\twhite\t{{\"version\":1,\"data\":{{{data},{clock}}}}}")])
    };
    let [first, later] = [r#""resigned":"black""#, r#""resigned":null,"out_of_time":"black""#].map(line);
    for (mut ours, theirs) in [(first.clone(), &later), (later.clone(), &first)] {
        assert_eq!(ours.merge(theirs).1.games, MergedCounts::default());
        assert_eq!(courses(&ours), ["c2b4Tb"]);
    }
}

#[test]
fn a_deleted_game_stays_deleted_with_all_that_came_of_it() {
    let old = reviewed(1, FINISHED[0]);
    let mut deleted = old.clone();
    deleted.discard(1, 9).unwrap();
    assert_eq!((deleted.lines().count(), deleted.games().len(), deleted.unreadable()), (1, 0, 0));
    assert_eq!([merged(&deleted, &old), merged(&old, &deleted)], [deleted.clone(), deleted.clone()]);

    assert_eq!(old.clone().merge(&deleted).1.games, MergedCounts { deleted: 1, ..Default::default() });
    let (_, report) = deleted.merge(&old);
    assert_eq!((report.games, report.has_progress), (MergedCounts { left_out: 1, ..Default::default() }, false));
}

#[test]
fn moves_that_the_deleted_copy_never_had_survive() {
    let mut deleted = holding([game(1, "f5f4").line(1)]);
    deleted.discard(1, 9);
    for moves in ["f5f4e3", "f5d6", "f5f6"] {
        let other = holding([game(1, moves).line(2)]);
        assert_eq!([courses(&merged(&deleted, &other)), courses(&merged(&other, &deleted))], [[moves]; 2]);
    }
}

#[test]
fn a_mistake_stays_while_a_reviewed_game_has_it() {
    let mut archive = merged(&reviewed(1, FINISHED[0]), &reviewed(2, "e6f4c3"));
    let left = [1, 2].map(|id| archive.discard(id, 9).map(|_| archive.mistakes().len()));
    assert_eq!(left, [Some(1), Some(0)]);
}

#[test]
fn a_revived_game_outlasts_the_backup_that_says_it_was_deleted() {
    let old = reviewed(1, FINISHED[0]);
    let mut archive = old.clone();
    let (discarded, _) = archive.discard(1, 9).unwrap();
    let deleted = archive.clone();
    let (id, _) = archive.revive(&discarded);
    assert_eq!((archive.game(id).unwrap().0, archive.attached(id)), (5, Some(Jotting(FINISHED[0].into()))));
    assert!(archive.mistakes().eq(old.mistakes()) && archive.review(id).is_some());
    assert_eq!(old.clone().merge(&archive).1.games, MergedCounts::default());
    assert_eq!(archive.clone().merge(&old).1.games, MergedCounts::default());
    for other in [old, deleted] {
        assert_eq!([&merged(&archive, &other), &merged(&other, &archive)], [&archive; 2]);
    }
}

#[test]
fn a_game_that_is_revived_on_two_devices_is_listed_once() {
    let revived = |times: u64| {
        let (mut archive, mut id) = (reviewed(1, FINISHED[0]), 1);
        for _ in 0..times {
            let (discarded, _) = archive.discard(id, 9).unwrap();
            id = archive.revive(&discarded).0;
        }
        archive
    };
    for (mut ours, theirs) in [(1, 1), (1, 3), (3, 1)].map(|(ours, theirs)| (revived(ours), revived(theirs))) {
        assert_eq!(merged(&ours, &theirs), merged(&theirs, &ours));
        assert_eq!((ours.merge(&theirs).1.games, ours.games().len()), (MergedCounts::default(), 1));
    }
}

#[test]
fn a_game_is_revived_though_it_was_revived_and_deleted_again_elsewhere() {
    let mut ours = reviewed(1, FINISHED[0]);
    let (discarded, _) = ours.discard(1, 9).unwrap();
    let mut theirs = ours.clone();
    let (id, _) = theirs.revive(&discarded);
    theirs.discard(id, 11);
    ours.merge(&theirs);
    let (id, _) = ours.revive(&discarded);
    assert!(ours.game(id).is_some() && ours.review(id).is_some());
}

#[test]
fn a_game_that_an_earlier_release_revived_is_known_by_its_time() {
    let old = holding([game(1, FINISHED[0]).line(5)]);
    let mut revived = old.clone();
    revived.discard(1, 9);
    revived.note(&game(77, FINISHED[0]), 5);
    assert_eq!([old.clone().merge(&revived).1.games, revived.merge(&old).1.games], [MergedCounts::default(); 2]);
}

#[test]
fn a_game_that_has_only_got_further_is_not_said_to_be_added() {
    let mut ours = holding([game(1, "f5").line(1)]);
    let (_, report) = ours.merge(&holding([game(1, "f5d6").line(2), game(2, "d3").line(3)]));
    assert_eq!(report.games, MergedCounts { added: 1, updated: 1, ..Default::default() });
}

#[test]
fn a_review_that_comes_before_its_game_does_not_go_with_an_unfinished_state() {
    let line = |transcript, resigns: bool| {
        let moves = Game::from_transcript(Variant::Standard.start(), transcript).unwrap();
        let mut seated = SeatedGame::new(7, &moves, None, Default::default());
        if resigns {
            seated.end_early(Ending::Resignation(Color::Black));
        }
        Record::Game(KeptGame::new(&seated)).line(1)
    };
    let review = |at| Record::Review(Review { game: 7, accuracies: [Some(50); 2] }).line(at);
    // The last review is older than the game's end, so it is of another.
    for (unfinished, at, is_kept) in [("f5d6c3", 2, true), ("f5", 2, true), ("f5", 0, false)] {
        let mut archive = Archive::default();
        for line in [line(unfinished, false), review(at), line("f5d6", true)] {
            archive.add(&line);
        }
        assert!(
            archive.games().all(|(_, game)| archive.review(game.id).is_some() == (is_kept && game.outcome.is_some()))
        );
    }
}
