use reversi_archive::{Archive, Attempt, Mistake, Record};
use reversi_learn::{Challenge, Day, Progress, Schedule};
use reversi_rules::{Game, Variant};

const DAY: u64 = 86_400_000;

fn make_mistake(archive: &mut Archive, transcript: &str, at: u64) -> String {
    let position = Game::from_transcript(Variant::Standard.start(), transcript).unwrap().position();
    let played = position.moves().first().unwrap();
    let mistake = Mistake { position, played, accepted: position.moves() - played.to_set() };
    archive.add(&Record::Mistake(mistake).line(at));
    Challenge::second_chance(&mistake).unwrap().name
}

fn practise(archive: &mut Archive, name: &str, at: u64, helped: bool) {
    archive.note(&Record::Attempt(Attempt { puzzle: name.into(), rating: 0, solved: true, helped }), at);
}

fn schedule(archive: &Archive, day: u32) -> Schedule {
    Schedule::new(archive, &Progress::new(archive), Day(day), &Day::at)
}

fn on(archive: &Archive, day: u64) -> (usize, Option<u32>) {
    let schedule = schedule(archive, day as u32);
    (schedule.due.len(), schedule.days_to_next)
}

#[test]
fn a_mistake_rests_longer_each_time_until_it_is_learnt() {
    let mut archive = Archive::default();
    let name = make_mistake(&mut archive, "f5d6", 100 * DAY);
    for (day, rest) in [(100, Some(1)), (101, Some(4)), (107, Some(14)), (121, None)] {
        assert_eq!(on(&archive, day), (1, None));
        practise(&mut archive, &name, day * DAY + 1, false);
        // Solving it again at once shows nothing.
        practise(&mut archive, &name, day * DAY + 2, false);
        assert_eq!(on(&archive, day), (0, rest));
    }
    assert_eq!(on(&archive, 999), (0, None));
}

#[test]
fn a_slip_starts_it_again_and_sends_it_to_the_back() {
    let mut archive = Archive::default();
    let names = [("f5d6", 1), ("f5f6", 2), ("f5f4", 3)].map(|(moves, at)| make_mistake(&mut archive, moves, at));
    practise(&mut archive, &names[2], 4, false);
    practise(&mut archive, &names[2], DAY, true);
    let due = schedule(&archive, 1).due.into_iter().map(|challenge| challenge.name);
    assert_eq!(Vec::from_iter(due), [1, 0, 2].map(|index| names[index].clone()));
    practise(&mut archive, &names[2], DAY + 1, false);
    assert_eq!(on(&archive, 1), (2, Some(1)));
}

#[test]
fn a_learnt_mistake_that_is_made_again_returns_and_starts_afresh() {
    let mut archive = Archive::default();
    let name = make_mistake(&mut archive, "f5d6", DAY);
    [1, 2, 6, 20].into_iter().for_each(|day| practise(&mut archive, &name, day * DAY + 1, false));
    assert_eq!(on(&archive, 30), (0, None));
    make_mistake(&mut archive, "f5d6", 30 * DAY);
    assert_eq!(on(&archive, 30), (1, None));
    practise(&mut archive, &name, 30 * DAY + 1, false);
    assert_eq!(on(&archive, 30), (0, Some(1)));
}

#[test]
fn dates_from_a_clock_that_ran_ahead_hold_nothing_up() {
    let mut archive = Archive::default();
    let name = make_mistake(&mut archive, "f5d6", 900 * DAY);
    practise(&mut archive, &name, 900 * DAY + 1, false);
    assert_eq!(on(&archive, 5), (1, None));
    practise(&mut archive, &name, 5 * DAY, false);
    assert_eq!([5, 6].map(|day| on(&archive, day)), [(0, Some(1)), (1, None)]);
}
