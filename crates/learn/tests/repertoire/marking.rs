use crate::{archive_with, game, lines, names, square};
use fastrand::Rng;
use reversi_archive::Archive;
use reversi_learn::repertoire::{Repertoire, mark, unmark, unmark_line};
use reversi_rules::{
    Color::{Black, White},
    Game, Symmetry, Variant,
};

fn merged(mut ours: Archive, theirs: &Archive) -> Archive {
    ours.merge(theirs);
    ours
}

#[test]
fn a_move_takes_in_the_players_own_moves_before_it_in_every_orientation() {
    let archive = archive_with(Black, &["c4e3f6e6f5"]);
    let (repertoire, position) = (Repertoire::new(&archive), game("f5d6").position());
    for symmetry in Symmetry::ALL {
        assert_eq!(repertoire.marked(position.transformed(symmetry)), symmetry.square(square("c3")).to_set());
    }
    assert_eq!(names(repertoire.marked(game("").position())), "d3c4f5e6");
    assert_eq!(lines(&archive, Black), ["f5d6c3d3c4"]);
    assert!(lines(&archive, White).is_empty() && repertoire.lines(Variant::Anti, Black).is_empty());
}

#[test]
fn a_transposition_is_answered_and_listed_once() {
    let (usual, transposed) = ("f5d6c3d3c4", "f5d6c4d3c3");
    assert_eq!(game(usual).position(), game(transposed).position());
    let archive = archive_with(White, &["f5d6c3d3c4f4", "f5d6c4d3"]);
    assert_eq!(names(Repertoire::new(&archive).marked(game(transposed).position())), "f4");
    assert_eq!(lines(&archive, White), ["f5d6c3d3c4f4", "f5d6c4d3"]);
    let shared = Repertoire::new(&archive).lines(Variant::Standard, White).into_iter().map(|line| line.shared);
    assert_eq!(Vec::from_iter(shared), [0, 2]);
}

#[test]
fn unmarking_cuts_off_what_follows_until_the_move_is_marked_again() {
    let mut archive = archive_with(Black, &["f5d6c3d3c4", "f5f6e6"]);
    unmark(&mut archive, game("c4e3").position(), square("f6"), 0);
    assert_eq!(lines(&archive, Black), ["f5f6e6"]);
    assert!(Repertoire::new(&archive).marked(game("f5d6c3d3").position()).is_empty());
    mark(&mut archive, &game("f5d6c3"), Black, 0);
    assert_eq!(lines(&archive, Black), ["f5d6c3d3c4", "f5f6e6"]);
}

#[test]
fn removing_a_line_leaves_what_other_lines_need() {
    let mut archive = archive_with(Black, &["f5d6c3d3c4f4f6", "f5d6c3g5c6"]);
    unmark_line(&mut archive, &game("f5d6c3d3c4f4f6"), Black, 2);
    assert_eq!(lines(&archive, Black), ["f5d6c3g5c6"]);
    unmark_line(&mut archive, &game("f5d6c3g5c6"), Black, 3);
    assert_eq!(archive.repertoire().count(), 0);
}

#[test]
fn devices_merge_move_by_move_and_the_later_choice_stands() {
    let old = archive_with(White, &["f5d6c3d3", "f5f6"]);
    let (mut phone, mut laptop) = (old.clone(), old.clone());
    unmark(&mut phone, game("f5").position(), square("f6"), 10);
    unmark(&mut phone, game("f5").position(), square("d6"), 10);
    // This needs d6, and is later than its removal.
    mark(&mut laptop, &game("f5d6c5f4"), White, 20);
    let both = merged(phone.clone(), &laptop);
    assert_eq!(both, merged(laptop, &phone));
    assert_eq!(lines(&merged(both.clone(), &old), White), ["f5d6c3d3", "f5d6c5f4"]);
    assert_eq!((merged(Archive::default(), &both), both.unreadable()), (both, 0));
}

#[test]
fn a_damaged_line_is_kept_and_not_read() {
    let line = archive_with(Black, &["f5"]).lines().next().unwrap().to_string();
    let subject = line.split('\t').nth(1).unwrap();
    let with_move = |name| line.replace(subject, &format!("{}{name}", &subject[..subject.len() - 2]));
    let mut archive = Archive::default();
    for damaged in [with_move("a1"), with_move("z9"), line.replace("yes", "maybe"), line.replace("standard", "six")] {
        archive.add(&damaged);
    }
    assert_eq!((archive.unreadable(), archive.repertoire().count()), (4, 0));
}

#[test]
fn a_game_from_a_set_up_position_marks_nothing() {
    let set_up = Game::from_transcript(game("f5d6").position(), "c3").unwrap();
    assert!(mark(&mut Archive::default(), &set_up, Black, 1).is_empty());
}

#[test]
fn the_lines_hold_every_marked_move_of_whole_games_with_their_passes() {
    let mut random = Rng::with_seed(1);
    for (variant, color) in Variant::ALL.into_iter().zip([Black, White, White, Black]) {
        let (mut archive, mut copy) = (Archive::default(), Archive::default());
        for _ in 0..8 {
            let mut game = Game::new(variant.start());
            while let Some(square) = random.choice(Vec::from_iter(game.position().moves())) {
                game.play(square).unwrap();
                game.pass_if_forced();
            }
            mark(&mut archive, &game, color, 1);
        }
        for line in Repertoire::new(&archive).lines(variant, color) {
            mark(&mut copy, &line.game, color, 1);
        }
        assert_eq!(Vec::from_iter(copy.repertoire()), Vec::from_iter(archive.repertoire()), "{variant}");
    }
}
