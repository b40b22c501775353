//! Random actions, with engine replies and timers that arrive late, twice and out of order.

mod common;

use common::*;
use fastrand::Rng;
use reversi_game::{Opponent, SeatedGame, Setup, Side};
use reversi_play::{Action, Effect, Phase};
use reversi_protocol::{Failure, Reply, Request, Task};
use reversi_rules::{Game, Square, SquareSet, Variant};

const ACTIONS: usize = 100_000;

fn pick(random: &mut Rng, squares: SquareSet) -> Square {
    let listed: Vec<Square> = squares.into_iter().collect();
    random.choice(listed).unwrap_or(Square::wrapping(0))
}

fn player_action(random: &mut Rng, rig: &Rig) -> Action {
    let anyone = match random.u8(..12) {
        0 => Opponent::Rated(rating(random.u16(100..2000))),
        1 => Opponent::Matched(rating(random.u16(100..2000))),
        number => level(number - 1),
    };
    match random.u32(..1000) {
        0..4 => Action::New(Setup {
            variant: random.choice(Variant::ALL).unwrap(),
            side: random.choice([Side::Black, Side::White, Side::Random, Side::Both]).unwrap(),
            opponent: anyone,
            minutes: random.u8(..3),
            random_opening: random.bool(),
        }),
        4 if random.bool() => Action::Challenge(anyone),
        4 => Action::Rematch,
        5 => Action::Open { game: game(BLACK_MUST_PASS), opponent: random.bool().then_some(anyone), minutes: 0 },
        6..8 => random.choice(&rig.kept).cloned().map_or(Action::Rematch, Action::Resume),
        8..14 => Action::Resign,
        14..24 => Action::EngineDown,
        24..50 => Action::SetOpponent(anyone),
        50..130 => Action::Undo,
        130..210 => Action::Redo,
        210..260 => Action::Hint,
        260..330 => Action::Retry,
        330..400 => Action::Tap(Square::wrapping(random.u32(..))),
        430..440 => Action::SetCoach(random.u8(..4) > 0),
        440..450 => Action::PlayOn,
        400..430 => Action::Tick(random.u32(..40_000)),
        _ => Action::Tap(pick(random, rig.seated().position().moves())),
    }
}

/// What the outside world will send back for an effect, some day.
fn answer(random: &mut Rng, effect: Effect) -> Option<Action> {
    match effect {
        Effect::Wait(id, _) => Some(Action::Waited(id)),
        Effect::Engine(Request::Start { id, .. }) if random.u32(..50) == 0 => {
            Some(Action::Engine(Reply::Failed(id, Failure::Assets)))
        }
        Effect::Engine(Request::Start { id, task }) => {
            let position = match task {
                Task::Choose { position, .. } | Task::Predict { position, .. } | Task::Analyse { position, .. } => {
                    position
                }
                Task::Opening { variant, .. } => variant.start(),
            };
            assert!(!position.moves().is_empty(), "the engine is asked only where there is a move");
            Some(reply(&(id, task), pick(random, position.moves())))
        }
        _ => None,
    }
}

/// With everything in flight delivered, the game must be waiting for a person.
fn assert_not_stuck(random: &mut Rng, rig: &Rig, in_flight: &[Action]) {
    let (mut play, mut queue) = (rig.play.clone(), in_flight.to_vec());
    while let Some(action) = queue.pop() {
        queue.extend(play.update(action).into_iter().filter_map(|effect| answer(random, effect)));
    }
    assert!(!matches!(play.phase(), Phase::Thinking | Phase::Passing), "stuck: {play:?}");
}

#[test]
fn the_game_is_always_legal_saved_and_never_stuck() {
    let mut random = Rng::with_seed(1883);
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::Rematch);
    let mut in_flight: Vec<Action> = Vec::new();
    let (mut passes, mut endings) = (0, 0);
    for step in 0..ACTIONS {
        let action = match (random.u32(..20), in_flight.len()) {
            (0, length @ 1..) => in_flight[random.usize(..length)].clone(),
            (1..14, length @ 1..) => in_flight.swap_remove(random.usize(..length)),
            _ => player_action(&mut random, &rig),
        };
        let (before, phase) = (rig.seated().clone(), rig.play.phase());
        let is_outside = matches!(action, Action::Engine(_) | Action::Waited(_));
        let (is_tap, is_undo) = (matches!(action, Action::Tap(_)), action == Action::Undo);
        let effects = rig.act(action);
        let seated = rig.seated();

        if *seated != before {
            assert!(effects.contains(&Effect::Save));
            assert!(step % 10 > 0 || seated.id() != before.id() || seated.supersedes(&before), "it went back in time");
            assert!(!is_tap || phase == Phase::Deciding, "a tap out of turn was played");
            assert!(!is_outside || matches!(phase, Phase::Thinking | Phase::Passing), "a late reply was played");
            assert!(!is_undo || rig.play.phase() == Phase::Deciding || !seated.can_undo());
            passes += usize::from(rig.play.phase() == Phase::Passing);
            endings += usize::from(seated.position().is_over());
        }
        if seated.id() != before.id() && before.is_under_way() {
            assert_eq!(rig.kept.last(), Some(&before), "an unfinished game was lost");
        }
        in_flight.extend(effects.into_iter().filter_map(|effect| answer(&mut random, effect)));

        if step % 10 == 0 {
            let replayed = Game::from_transcript(seated.game().start(), &rig.transcript()).unwrap();
            assert_eq!(replayed.position(), seated.position().after_forced_pass());
            let reloaded = rig.reloaded(0);
            assert_eq!((reloaded.transcript(), reloaded.play.seated().outcome()), (rig.transcript(), seated.outcome()));
            let record = |game: &SeatedGame| (game.clock(), game.counted_opponent(), game.marks(), game.course());
            assert_eq!(record(reloaded.seated()), record(seated));
            assert_not_stuck(&mut random, &rig, &in_flight);
        }
    }
    assert!(passes > 50 && endings > 50, "the monkey saw only {passes} passes and {endings} endings");
}
