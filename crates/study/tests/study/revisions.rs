//! Notes, the tree of variations, turning the board, and undoing any of them.

use crate::{CARELESS, Rig, game};
use reversi_archive::{Archive, KeptGame, Record};
use reversi_notation::Glyph;
use reversi_play::{self as play, Play};
use reversi_rules::{Color, Game, Position, Symmetry, Variant};
use reversi_study::{Action, Effect, LONGEST_NOTE, MistakeNote, Mode, Owner, Stride, StudiedGame};

impl Rig {
    fn play(&mut self, transcript: &str) {
        self.act(Action::Stride(Stride::First));
        transcript.as_bytes().chunks(2).for_each(|name| self.tap(str::from_utf8(name).unwrap()));
    }

    /// Each run of the tree, after a dash for each level of its depth.
    fn tree(&self) -> Vec<String> {
        let runs = self.study.studied().stretches().into_iter();
        runs.map(|run| {
            "-".repeat(run.depth) + &String::from_iter(run.plies.iter().map(|ply| ply.played.name(ply.before.size())))
        })
        .collect()
    }
}

/// The game f5 d6 c3, with the board in a variation of a variation.
fn branched() -> Rig {
    let mut rig = Rig::new(game("f5d6c3"), 1);
    rig.play("f5f6e6f4");
    rig.play("f5f6e6d6");
    rig
}

#[test]
fn a_variation_is_promoted_by_one_level_or_to_the_main_line_and_each_step_is_undone() {
    let mut rig = branched();
    rig.act(Action::Note(" Sharp\n".into()));
    let mut states = Vec::new();
    for (revision, tree) in [
        (Action::Promote, &["f5d6", "-f6e6d6", "--f4", "c3"][..]),
        (Action::MakeMain, &["f5f6", "-d6c3", "e6d6", "-f4"]),
    ] {
        states.push(rig.study.studied().clone());
        rig.act(revision);
        assert_eq!(rig.tree(), tree);
        assert_eq!((rig.transcript().as_str(), rig.study.studied().comment()), ("f5f6e6d6", Some("Sharp")));
    }
    assert!(!rig.study.studied().is_in_variation() && !rig.study.can_revise(&Action::MakeMain));
    while let Some(state) = states.pop() {
        rig.act(Action::Undo);
        assert_eq!(rig.study.studied(), &state);
    }
    assert_eq!(rig.tree(), ["f5d6", "-f6e6f4", "--d6", "c3"]);
}

#[test]
fn a_deletion_takes_what_follows_and_leaves_every_other_note_on_its_move() {
    let mut rig = branched();
    rig.play("f5f4");
    rig.act(Action::Note("Parallel".into()));
    rig.play("f5f6");
    rig.act(Action::Delete);
    assert_eq!((rig.tree(), rig.transcript()), (vec!["f5d6".into(), "-f4".into(), "c3".into()], "f5".into()));
    rig.reload();
    rig.play("f5f4");
    assert_eq!(rig.study.studied().comment(), Some("Parallel"));
}

#[test]
fn a_move_before_a_pass_is_deleted_with_it() {
    let mut rig = Rig::new(game(CARELESS), 1);
    assert_eq!(rig.study.studied().passer(), Some(Color::Black));
    rig.act(Action::Delete);
    assert_eq!((rig.tree(), rig.study.studied().passer()), (vec!["d3c3b3b2f5a3a1".into()], None));
}

#[test]
fn a_note_past_the_limit_is_refused_whole() {
    let mut rig = Rig::new(game(""), 1);
    for (length, kept) in [(LONGEST_NOTE, LONGEST_NOTE), (LONGEST_NOTE + 1, LONGEST_NOTE), (0, 0)] {
        rig.act(Action::Note("石".repeat(length)));
        assert_eq!(rig.study.studied().comment().unwrap_or_default().chars().count(), kept);
    }
    assert!(rig.study.studied().is_blank());
}

#[test]
fn each_keystroke_is_saved_and_each_sitting_at_a_note_is_undone_whole() {
    let mut rig = Rig::new(game("f5"), 1);
    for sitting in [["S", "Sharp"], ["Sharp,", "Sharp, but risky"]] {
        rig.act(Action::EndTyping);
        for text in sitting {
            rig.act(Action::Note(text.into()));
            assert!(rig.saved.as_ref().unwrap().contains(&format!("\"{text}\"")));
        }
    }
    for earlier in [Some("Sharp"), None] {
        rig.act(Action::Undo);
        assert_eq!(rig.study.studied().comment(), earlier);
    }
}

#[test]
fn a_huge_tree_unfolds_only_the_line_on_the_board() {
    let mut studied = StudiedGame::from(game("f5d6c3"));
    for _ in 0..5 {
        for node in studied.game.nodes() {
            for square in studied.game.position_at(node).moves() {
                studied.game.go_to(node);
                studied.game.play(square).unwrap();
            }
        }
    }
    let shown: Vec<_> = studied.stretches().into_iter().flat_map(|run| run.plies).collect();
    assert!(studied.game.nodes().count() > 1000 && shown.len() < 100);
    assert!(studied.game.line().all(|ply| shown.contains(&ply)));
}

#[test]
fn the_review_covers_the_main_line_wherever_the_board_is() {
    let mut rig = branched();
    rig.act(Action::SetMode(Mode::Review));
    rig.settle();
    assert_eq!(rig.progress(), (3, 3));
    rig.act(Action::Delete);
    assert_eq!(rig.progress(), (3, 3), "it outlasts a change elsewhere in the tree");
    rig.act(Action::Stride(Stride::Last));
    rig.act(Action::MakeMain);
    rig.act(Action::SetMode(Mode::Review));
    rig.settle();
    assert_eq!(rig.progress(), (4, 4));
}

#[test]
fn every_first_move_is_brought_to_one_square_and_the_usual_start_stays() {
    for variant in Variant::ALL {
        for first in variant.start().moves() {
            let mut game = Game::new(variant.start());
            game.play(first).unwrap();
            let mut rig = Rig::new(game, 1);
            for revision in [Action::Turn, Action::Mirror, Action::Turn, Action::Normalise] {
                let (before, is_needed) = (rig.transcript(), rig.study.can_revise(&revision));
                rig.act(revision);
                assert_eq!(
                    (rig.study.studied().game.start(), rig.transcript() != before),
                    (variant.start(), is_needed)
                );
            }
            assert_eq!(rig.transcript(), if variant.size().width() == 8 { "f5" } else { "e4" });
        }
    }
}

#[test]
fn a_set_up_position_turns_clockwise_by_quarters() {
    let mut rig = Rig::new(Game::new(game("f5").position()), 1);
    for (revision, third_disc) in [(Action::Turn, "d6"), (Action::Turn, "c4"), (Action::Mirror, "f4")] {
        rig.act(revision);
        assert_eq!(rig.position().disc_at(rig.square(third_disc)), Some(Color::Black));
    }
}

#[test]
fn a_settled_review_turns_with_the_board_and_leaves_its_verdicts_on_the_moves() {
    let mut rig = Rig::reviewed(game(CARELESS));
    rig.act(Action::Visit(4));
    let (better, marked) = rig.study.advice().unwrap();
    rig.act(Action::Turn);
    assert!(rig.is_idle());
    for _ in 0..2 {
        assert_eq!(rig.study.advice(), Some((Symmetry::HALF_TURN.square(better), Symmetry::HALF_TURN.set(marked))));
        let game = &rig.study.studied().game;
        assert_eq!(game.transcript(), "e6f6g6g7");
        assert!(rig.study.studied().annotations.at(game.cursor()).glyph.is_some_and(Glyph::is_error));
        rig.reload();
    }
}

#[test]
fn mistakes_found_on_a_turned_board_are_kept_as_they_were_played() {
    let mut play = Play::open(Default::default(), None, 1).0;
    play.update(play::Action::Open { game: game(CARELESS), opponent: None, minutes: 0 });
    let (mut archive, id) = (Archive::default(), play.seated().id());
    archive.note(&Record::Game(KeptGame::new(play.seated())), 1);

    let owner = Some(Owner { unnoted_game: Some(id), sides: [false, true] });
    let mut rig = Rig::new(StudiedGame { owner, ..game(CARELESS).into() }, 2);
    rig.act(Action::StartReview);
    rig.answer(0);
    rig.act(Action::Normalise);
    rig.settle();
    rig.study.turn_mistakes_back(&mut rig.noted, &archive);
    rig.study.keep_review(&mut archive, 2);
    let played: Vec<(Position, _)> = game(CARELESS).line().map(|ply| (ply.before, ply.played.square())).collect();
    assert!(rig.transcript().starts_with("f5") && rig.noted.len() > 1);
    for effect in &rig.noted[1..] {
        let &Effect::Mistake { position, played: square, accepted } = effect else { panic!("{effect:?}") };
        assert!(played.contains(&(position, Some(square))) && (accepted - position.moves()).is_empty());
        assert_eq!(MistakeNote::find(&archive, position).unwrap().explanation.unwrap().played, square);
    }
}
