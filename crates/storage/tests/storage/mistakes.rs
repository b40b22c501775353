//! A mistake, from the game in which it is made to its practice in Learn, with the real engine to review it.

use crate::{device::Device, game, tab::Tab};
use reversi_archive::{Attempt, Claim, Mistake, Record};
use reversi_engine::{Engine, Model, Unattended, finish};
use reversi_learn::{Day, Progress, Schedule};
use reversi_protocol::{Answer, Effort, Reply, Request, Task};
use reversi_rules::{Color, Variant};
use reversi_storage::Browser;
use reversi_study::{Action, Effect, ReviewQueue, StudiedGame};

/// Enough to tell good moves from bad, and quick.
const QUICK: Effort = Effort { depth: 6, exact_empties: 10 };

/// The player wanders beside a corner as White.
const CARELESS: &str = "d3c3b3b2f5a3a1c1";

fn claim(tab: &Tab, transcript: &str, opponent: &str) -> Claim {
    let mut studied = StudiedGame::from(game(transcript));
    studied.details.black = opponent.into();
    tab.profile.claim(&[studied.seated_as(Color::White).unwrap()])
}

fn play_carelessly(tab: &Tab, opponent: &str) {
    claim(tab, CARELESS, opponent);
    review(tab, || ());
}

/// Reviews the claimed games, and calls `meanwhile` once that has begun.
fn review(tab: &Tab, meanwhile: impl FnOnce()) {
    let weights = include_bytes!("../../../../assets/engine/standard.weights");
    let mut engine = Engine::new(Model::from_bytes(Variant::Standard, weights).unwrap().weights());
    let mut queue = ReviewQueue::default();
    let mut effects = queue.start(&tab.profile.archive.current());
    meanwhile();
    while let Some(Effect::Engine(_, Request::Start { id, task })) =
        effects.into_iter().rfind(|effect| matches!(effect, Effect::Engine(..)))
    {
        let answer = match task {
            Task::Analyse { position, also, .. } => {
                Answer::Analysis(finish(engine.analyse(position, also, QUICK, &mut Unattended)).unwrap())
            }
            task => finish(engine.answer(task, &mut Unattended)).unwrap().unwrap(),
        };
        effects = tab.profile.act_on_queue(&mut queue, Action::Engine(Reply::Done(id, answer)));
    }
}

fn schedule(tab: &Tab) -> Schedule {
    let archive = tab.profile.archive.current();
    Schedule::new(&archive, &Progress::new(&archive), Day::at(tab.window.now()), &Day::at)
}

fn learn_them_all(tab: &Tab) {
    for rest in [1, 4, 14, 45] {
        for challenge in schedule(tab).due {
            let attempt = Attempt { puzzle: challenge.name, rating: 0, solved: true, helped: false };
            tab.profile.archive.note(&Record::Attempt(attempt));
        }
        tab.window.device.clock.update(|now| now + Day(rest).start());
    }
    assert_eq!(schedule(tab), Schedule::default());
}

#[test]
fn a_learnt_mistake_returns_though_it_is_no_key_moment_of_the_game_that_repeats_it() {
    let tab = Tab::open(&Device::new());
    // The review finds no fault with either move, so neither can be a key moment.
    for (transcript, played, accepted) in [("f5", "d6", "f6"), ("f5d6", "c3", "c5")] {
        let position = game(transcript).position();
        let [played, accepted] = [played, accepted].map(|name| position.size().parse_square(name).unwrap());
        tab.profile.archive.note(&Record::Mistake(Mistake { position, played, accepted: accepted.to_set() }));
    }
    // Black's move is not the player's, and the last game is the same as f5 d6 c3, mirrored.
    for (transcript, due) in [("f5f6", vec![]), ("f5d6c3", vec!["f5"]), ("e6f4c3", vec!["f5"])] {
        learn_them_all(&tab);
        claim(&tab, transcript, transcript);
        review(&tab, || ());
        let positions = schedule(&tab).due.into_iter().map(|challenge| challenge.position);
        assert!(positions.eq(due.into_iter().map(|moves| game(moves).position())), "{transcript}");
    }
}

#[test]
fn a_learnt_mistake_returns_when_a_later_game_repeats_it() {
    let device = Device::new();
    let mut tab = Tab::open(&device);
    play_carelessly(&tab, "Ann");
    let first = schedule(&tab);
    assert!(!first.due.is_empty());

    learn_them_all(&tab);
    play_carelessly(&tab, "Bo");
    tab.settle();
    assert_eq!(schedule(&tab.reload()), first);
}

#[test]
fn an_undone_claim_leaves_nothing_of_a_review_that_has_ended_or_that_another_tab_is_running() {
    let device = Device::new();
    let (mut tab, mut other) = (Tab::open(&device), Tab::open(&device));
    let undo = |tab: &Tab, claim: &Claim| tab.profile.archive.edit(|archive, _| archive.undo_claim(claim));
    let first = claim(&tab, CARELESS, "Ann");
    review(&tab, || ());
    assert!(!schedule(&tab).due.is_empty());
    undo(&tab, &first);

    let second = claim(&tab, CARELESS, "Bo");
    other.settle();
    review(&other, || {
        undo(&tab, &second);
        other.window.inbox.take().iter().for_each(|change| other.profile.archive.hear(change));
    });
    while tab.settle() | other.settle() {}
    assert!(tab.reload().profile.archive.current().is_empty());
}
