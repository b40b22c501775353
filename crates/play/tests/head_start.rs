//! The review's head start during a game.

use reversi_coach::GameReview;
use reversi_game::{Opponent, SeatedGame};
use reversi_play::{Errand, HeadStart};
use reversi_protocol::{Analysis, Answer, Failure, Line, Reply, Request, Score, Task};
use reversi_rules::{Color, Game, Square, Variant};

/// A game of 6×6 in which so many discs have been placed.
fn after(discs: usize) -> SeatedGame {
    let mut game = Game::new(Variant::Six.start());
    for _ in 0..discs {
        game.play(game.position().moves().first().unwrap()).unwrap();
        game.pass_if_forced();
    }
    SeatedGame::new(7, &game, Some(Color::White), Opponent::default())
}

/// The reply of an engine that finds every move a draw, and has no model of people.
fn reply(request: Request) -> Reply {
    let Request::Start { id, task } = request else { panic!("nothing is stopped") };
    let Task::Analyse { position, .. } = task else { return Reply::Failed(id, Failure::Assets) };
    let line = |square: Square| Line { moves: vec![square.into()], score: Score::exact(0) };
    Reply::Done(
        id,
        Answer::Analysis(Analysis { lines: position.moves().into_iter().map(line).collect(), ..Analysis::default() }),
    )
}

#[test]
fn a_short_or_timed_game_costs_nothing() {
    for seated in [after(13), after(20).timed(5)] {
        let mut head_start = HeadStart::default();
        head_start.follow(&seated);
        assert_eq!(head_start.work_ahead(), None);
    }
}

#[test]
fn the_review_needs_the_engine_only_for_the_moves_that_came_since() {
    let mut head_start = HeadStart::default();
    for discs in 0..=20 {
        head_start.follow(&after(discs));
        while let Some(request) = head_start.work_ahead() {
            assert_eq!(head_start.hear(reply(request)), None);
        }
    }
    let (mut review, mut searched) = (GameReview::new(after(22).game()), Vec::new());
    while let Some((ticket, task @ Task::Analyse { .. })) = review.next_task() {
        let heard = match head_start.ask(Request::Start { id: 900, task }) {
            Errand::Known(reply) => Some(reply),
            Errand::Ask(request) => {
                searched.push(ticket);
                head_start.hear(reply(request))
            }
        };
        let Some(Reply::Done(900, answer)) = heard else { panic!("{heard:?} is not the review's reply") };
        review.answer(ticket, &answer).unwrap();
    }
    assert_eq!((searched, review.report().is_complete()), (vec![21, 20], true));
}

#[test]
fn a_late_reply_to_the_work_ahead_is_not_taken_for_the_reviews() {
    let mut head_start = HeadStart::default();
    head_start.follow(&after(20));
    let early = head_start.work_ahead().unwrap();
    let (_, task) = GameReview::new(after(20).game()).next_task().unwrap();
    let Errand::Ask(request) = head_start.ask(Request::Start { id: 1, task }) else { panic!("nothing is known yet") };
    assert_eq!((head_start.hear(reply(early)), head_start.work_ahead()), (None, None));
    assert!(matches!(head_start.hear(reply(request)), Some(Reply::Done(1, _))));
}
