use crate::{archive_with, game, square, table};
use reversi_archive::{Archive, Record};
use reversi_explorer::Table;
use reversi_learn::{
    Action, Day, Effect, Progress,
    repertoire::{Agenda, Correction, Drill, Repertoire},
};
use reversi_rules::{
    Color::{self, Black, White},
    Move, Position, Variant,
};
use std::collections::HashSet;

const DAY: u64 = 86_400_000;

fn agenda(archive: &Archive, day: u64) -> Agenda {
    Agenda::new(&Repertoire::new(archive), &Progress::new(archive), Day(day as u32), &Day::at)
}

/// A drill whose pauses pass at once, and whose attempts are stored.
struct Sitting<'a> {
    drill: Drill,
    archive: &'a mut Archive,
    day: u64,
    tournaments: Option<&'a Table>,
}

impl<'a> Sitting<'a> {
    fn open(archive: &'a mut Archive, color: Color, day: u64, seed: u64, tournaments: Option<&'a Table>) -> Self {
        let side = (Variant::Standard, color);
        let mut drill = Drill::new(Repertoire::new(archive), agenda(archive, day), side, seed, 0).unwrap();
        let effects = vec![drill.begin()];
        let mut sitting = Self { drill, archive, day, tournaments };
        sitting.carry_out(effects);
        sitting
    }

    fn act(&mut self, action: Action) {
        let effects = self.drill.update(action, self.tournaments);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Wait(ticket) => self.act(Action::Waited(ticket)),
                Effect::NoteAttempt(attempt) => {
                    let at = self.day * DAY + self.archive.lines().count() as u64;
                    self.archive.note(&Record::Attempt(attempt), at);
                }
                other => panic!("{other:?}"),
            }
        }
    }

    fn finish(mut self) -> Drill {
        while !self.drill.is_finished() {
            self.act(Action::Tap(self.drill.ways_on().first().unwrap()));
        }
        assert_eq!(self.drill.due_left() as usize, agenda(self.archive, self.day).due().len());
        self.drill
    }
}

fn is_like(position: Position, moves: &str) -> bool {
    position.board().canonical().0 == game(moves).position().board().canonical().0
}

#[test]
fn a_line_rests_longer_each_time_and_is_never_dropped() {
    let mut archive = archive_with(Black, &["f5d6c3d3c4"]);
    let mut day = 100;
    for rest in [1, 4, 14, 45, 120, 120] {
        assert_eq!(agenda(&archive, day).due().len(), 2, "the first move is no question");
        Sitting::open(&mut archive, Black, day, day, None).finish();
        let stored = archive.lines().count();
        Sitting::open(&mut archive, Black, day, 0, None).finish();
        assert_eq!(archive.lines().count(), stored, "more practice changes nothing");
        assert_eq!((agenda(&archive, day).due().len(), agenda(&archive, day).days_to_next()), (0, Some(rest)));
        day += u64::from(rest);
    }
}

#[test]
fn a_slip_is_stored_once_and_leaves_that_position_due() {
    let mut archive = archive_with(Black, &["f5d6c3d3c4"]);
    let mut sitting = Sitting::open(&mut archive, Black, 1, 1, None);
    let (before, wrong) = (sitting.drill.scene().position, sitting.drill.targets() - sitting.drill.ways_on());
    sitting.act(Action::Tap(square("a1")));
    assert_eq!((sitting.drill.scene().refused, sitting.drill.slips()), (Some(square("a1")), 0));
    sitting.act(Action::Hint);
    sitting.act(Action::Tap(wrong.first().unwrap()));
    assert_eq!(sitting.drill.correction(), wrong.first().map(Correction::Wrong));
    assert_eq!(sitting.drill.scene().position, before);
    assert_eq!(sitting.finish().slips(), 1);
    assert_eq!(archive.attempts().len(), 2);
    assert!(matches!(Vec::from_iter(agenda(&archive, 1).due())[..], [due] if is_like(due, "f5d6")));
}

#[test]
fn replies_come_as_often_as_people_play_them_and_in_every_orientation() {
    let archive = archive_with(Black, &["f5d6c3", "f5f6e6", "f5f4e3"]);
    let counts = table(&[("f5d6", 700), ("c4c3", 300)]);
    for (tournaments, expected) in [(Some(&counts), [420, 180, 0]), (None, [200, 200, 200])] {
        let (mut met, mut first_moves) = ([0u32; 3], HashSet::new());
        for seed in 0..600 {
            let scene = Sitting::open(&mut archive.clone(), Black, 1, seed, tournaments).drill.scene().clone();
            met[["f5d6", "f5f6", "f5f4"].iter().position(|moves| is_like(scene.position, moves)).unwrap()] += 1;
            first_moves.insert(scene.moves[0].square());
        }
        assert!(met.iter().zip(expected).all(|(met, expected)| met.abs_diff(expected) < 40), "{met:?}");
        assert_eq!(first_moves.len(), 4);
    }
}

#[test]
fn each_drill_reaches_something_due_until_nothing_is() {
    let lines = ["f5d6c3d3c4f4", "f5d6c5f4e3c6", "f5d6c4d3c5f4", "f5f6e6f4e3c5", "f5f6e6f4c3c4"];
    for seed in 0..10 {
        let mut archive = archive_with(White, &lines);
        assert_eq!(agenda(&archive, 1).due().len(), 9, "the two moves after f5f6e6 are alike, so it is no question");
        while let due @ 1.. = agenda(&archive, 1).due().len() {
            Sitting::open(&mut archive, White, 1, seed, None).finish();
            assert!(agenda(&archive, 1).due().len() < due);
        }
    }
}

#[test]
fn another_marked_move_is_no_slip_but_the_drill_asks_for_the_one_that_leads_on() {
    let mut archive = archive_with(White, &["f5d6c3d3", "f5f6"]);
    let repertoire = Repertoire::new(&archive);
    let mut sitting = Sitting::open(&mut archive, White, 1, 1, None);
    let other = (repertoire.marked(sitting.drill.scene().position) - sitting.drill.ways_on()).first().unwrap();
    sitting.act(Action::Tap(other));
    assert_eq!(sitting.drill.correction(), Some(Correction::NotToday(other)));
    assert_eq!(sitting.finish().slips(), 0);
    assert!(agenda(&archive, 1).due().next().is_none());
}

#[test]
fn passes_are_played_and_taps_or_late_pauses_out_of_turn_do_nothing() {
    // Black must pass after c1.
    let moves = "d3c3b3b2f5a3a1c1e3";
    for color in Color::ALL {
        let mut archive = archive_with(color, &[&format!("{moves}d2")]);
        let drill = Sitting::open(&mut archive, color, 1, 3, None).finish();
        assert!(drill.scene().moves.contains(&Move::Pass) && agenda(&archive, 1).due().next().is_none());
    }
    let repertoire = Repertoire::new(&archive_with(White, &["f5d6"]));
    let open = |color| Drill::new(repertoire.clone(), Agenda::default(), (Variant::Standard, color), 1, 7);
    assert_eq!(open(Black), None);
    let mut drill = open(White).unwrap();
    drill.begin();
    let before = drill.clone();
    for action in [Action::Tap(square("f5")), Action::Hint, Action::Waited(7)] {
        assert_eq!(drill.update(action, None), []);
    }
    assert_eq!(drill, before);
}
