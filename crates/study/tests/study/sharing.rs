//! Several engines value the moves of one position.

use crate::{Rig, game};
use reversi_protocol::{Answer, Certainty, Effort, Reply, Task};
use reversi_rules::{Game, Move, SquareSet, Variant};
use reversi_study::{Action, Mode, Stride};

/// A game in which each side plays its first legal move, until this many squares are empty.
fn played_down_to(empties: u32) -> Game {
    let mut game = Game::new(Variant::Standard.start());
    while game.position().empties().len() > empties {
        game.play(game.position().moves().first().unwrap()).unwrap();
        game.pass_if_forced();
    }
    game
}

fn analysing(game: Game, engines: usize) -> Rig {
    let mut rig = Rig::new(game, engines);
    rig.act(Action::SetMode(Mode::Analyse));
    rig
}

fn scores(rig: &Rig) -> Vec<(Option<usize>, i32, Certainty)> {
    let lines = rig.study.values().analysis.lines.iter();
    let mut scores: Vec<_> = lines
        .map(|line| (line.moves[0].square().map(|square| square.index()), line.score.centidiscs, line.score.certainty))
        .collect();
    scores.sort();
    scores
}

#[test]
fn two_engines_find_the_exact_scores_that_one_does() {
    // The last of these have passes and moves that end the game.
    for empties in [1, 2, 3, 4, 7, 10] {
        let [one, two] = [1, 2].map(|engines| {
            let mut rig = analysing(played_down_to(empties), engines);
            rig.settle();
            assert!(rig.study.values().is_resting);
            assert!(rig.study.values().analysis.lines.is_sorted_by_key(|line| -line.score.centidiscs));
            scores(&rig)
        });
        assert!(!one.is_empty());
        assert_eq!(one, two, "{empties} empties");
    }
}

#[test]
fn values_show_once_every_move_has_one_and_no_engine_waits_for_that() {
    let mut rig = analysing(game("f5d6c3d3c4"), 2);
    let moves = rig.position().moves();
    assert_ne!(rig.tasks[0].as_ref().map(|task| &task.1), rig.tasks[1].as_ref().map(|task| &task.1));
    for _ in 0..moves.len() + 1 {
        rig.answer(1);
        assert!(rig.tasks[1].is_some() && scores(&rig).is_empty());
    }
    rig.answer(0);
    let lines = &rig.study.values().analysis.lines;
    assert_eq!(lines.iter().filter_map(|line| line.moves[0].square()).collect::<SquareSet>(), moves);
}

#[test]
fn mirror_images_are_valued_once_and_each_gets_a_legal_line() {
    let mut rig = analysing(game(""), 2);
    assert!(rig.tasks[1].is_none());
    rig.answer(0);
    let lines = &rig.study.values().analysis.lines;
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.score)), [lines[0].score; 4]);
    for line in lines {
        assert!(line.moves.iter().try_fold(rig.position(), |position, &played: &Move| position.play(played)).is_ok());
    }
}

#[test]
fn a_share_of_the_last_position_is_dropped() {
    let mut rig = analysing(played_down_to(6), 2);
    let task = rig.tasks[1].take().unwrap();
    let late = rig.reply(task, Effort::UNLIMITED);
    rig.act(Action::Stride(Stride::Back));
    rig.act(late);
    rig.settle();
    let mut alone = analysing(played_down_to(7), 1);
    alone.settle();
    assert_eq!(scores(&rig), scores(&alone));
}

#[test]
fn every_move_gets_a_probable_score_before_any_is_proven() {
    let mut rig = analysing(played_down_to(24), 2);
    let mut streamed = 0;
    while scores(&rig).first().is_none_or(|score| score.2 == Certainty::Estimate) {
        let engine =
            rig.tasks.iter().enumerate().filter_map(|(engine, task)| Some((task.as_ref()?.0, engine))).min().unwrap().1;
        let task = rig.tasks[engine].take().unwrap();
        let is_streamed = matches!(task.1, Task::Analyse { stream: true, .. });
        let Action::Engine(Reply::Done(id, Answer::Analysis(mut found))) = rig.reply(task, crate::QUICK) else {
            unreachable!()
        };
        if is_streamed {
            streamed += 1;
            found.lines[0].score.certainty = Certainty::Probable;
        }
        rig.act(Action::Engine(if is_streamed {
            Reply::Progress(id, found)
        } else {
            Reply::Done(id, Answer::Analysis(found))
        }));
    }
    assert_eq!(streamed, rig.position().moves().len());
    assert!(!rig.is_idle() && !rig.study.values().is_resting);
}
