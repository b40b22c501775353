//! Tabs on several devices play, undo, study, learn, claim, delete, reload, back up and restore at random, with clocks that
//! disagree and storage that is sometimes full or erased. A ledger notes all that was made, and none of it may go missing.

mod collected;
mod studied;

use crate::{device::Device, tab::Tab};
use collected::{Collected, collect};
use fastrand::Rng;
use reversi_archive::Discarded;
use reversi_game::{GameId, Setup, Side};
use reversi_notation::MarkShape;
use reversi_play::Action;
use reversi_protocol::Level;
use reversi_rules::{Color, Game, Position, Square, Variant};
use reversi_study::{self as study, Library, Stride, StudiedGame};
use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    rc::Rc,
};
use studied::{Work, work_in};

/// More are run with `MODEL_SEEDS=2000`.
const SEEDS: u64 = 12;
const STEPS: usize = 400;
const DEVICES: usize = 2;
const MOST_TABS: usize = 3;
/// What different records say of one day.
const DATES: [&str; 4] = ["", "1997", "12/05/1997", "1997-05-12"];

/// What a device must still have, and what it must not.
#[derive(Clone, Default)]
struct Ledger {
    courses: BTreeSet<String>,
    work: BTreeSet<Work>,
    collected: BTreeSet<Collected>,
    deleted: BTreeSet<(GameId, String)>,
    /// Each with all that it held.
    deleted_studies: BTreeSet<BTreeSet<Work>>,
}

struct Desk {
    device: Rc<Device>,
    tabs: Vec<Tab>,
    ledger: Ledger,
    last_deleted: Option<Discarded>,
}

struct World {
    random: Rng,
    desks: Vec<Desk>,
    backups: Vec<(String, Ledger)>,
    /// The courses that the player took back or deleted, on any device.
    given_up: BTreeSet<String>,
    /// The courses whose early end was undone, which takes their reviews away.
    withdrawn: BTreeSet<String>,
    /// The courses with steps undone in any tab, each with the moves that were left on the board.
    undone: BTreeSet<(String, String)>,
    /// The courses that the player has made on any device, each with how many times: by a move, or by undoing a deletion.
    made: BTreeMap<String, u32>,
    /// The same for the work in studies.
    worked: BTreeMap<Work, u32>,
    /// The work that went with a deleted study, on any device.
    abandoned: BTreeSet<Work>,
    /// The games of a file that the player has on every device.
    imported: Vec<StudiedGame>,
}

fn any_move(random: &mut Rng, position: Position) -> Square {
    random.choice(Vec::from_iter(position.moves())).unwrap_or(Square::wrapping(0))
}

/// So many moves that no two games are alike.
fn any_game(random: &mut Rng) -> Game {
    let mut game = Game::new(Variant::Six.start());
    for _ in 0..random.usize(8..26) {
        let _ = game.play(any_move(random, game.position()));
        game.pass_if_forced();
    }
    if game.position().is_over() { any_game(random) } else { game }
}

impl Ledger {
    /// A course that was made twice may be two games, of which only one was deleted.
    fn must_be_gone(&self, made: &BTreeMap<String, u32>) -> impl Iterator<Item = &(GameId, String)> {
        self.deleted.iter().filter(|(_, course)| made.get(course) == Some(&1))
    }

    /// The games of the deleted studies, unless one was changed in a way that its deletion did not know of.
    fn studies_to_be_gone(&self, worked: &BTreeMap<Work, u32>) -> impl Iterator<Item = &str> {
        self.deleted_studies.iter().filter_map(move |deleted| {
            let game = deleted.first()?.game.as_str();
            let mut changes = worked.iter().filter(|(work, _)| work.game == game);
            changes.all(|(work, &times)| times == 1 && deleted.contains(work)).then_some(game)
        })
    }
}

impl Desk {
    fn settle(&mut self) {
        while self.tabs.iter_mut().map(Tab::settle).filter(|&was_busy| was_busy).count() > 0 {}
    }

    /// With both stores full, work lasts only in the tab that has it, until the player heeds its warning and makes room.
    fn make_safe(&mut self) {
        if self.device.is_local_full.get() && self.device.is_database_full.replace(false) {
            self.tabs.iter().for_each(Tab::check_storage);
            self.settle();
        }
    }

    /// Two tabs that bring in one imported game at the same moment, under different ids, would both list it.
    fn share_imports(&mut self) {
        self.make_safe();
        self.settle();
    }

    /// Clears the site's data under the open tabs. The player may open another before coming back to them.
    fn erase(&mut self, index: usize, random: &mut Rng) {
        // What only a closed tab had in hand is beyond saving, so the tab that stays has read it.
        self.close(index);
        self.device.is_local_full.set(false);
        self.device.is_database_full.set(false);
        self.settle();
        self.tabs.push(Tab::open(&self.device));
        self.settle();
        self.device.erase();
        if self.tabs.len() < MOST_TABS && random.bool() {
            self.tabs.insert(0, Tab::open(&self.device));
        }
        self.tabs.iter().for_each(Tab::check_storage);
        self.settle();
    }

    /// Only what the journal holds is safe from a tab that closes at once.
    fn close(&mut self, tab: usize) {
        self.make_safe();
        if self.device.is_local_full.get() {
            self.settle();
        }
        self.tabs.remove(tab);
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut desk = || {
            let device = Device::new();
            Desk {
                tabs: vec![Tab::start(&device, random.u64(..))],
                device,
                ledger: Ledger::default(),
                last_deleted: None,
            }
        };
        let desks = (0..DEVICES).map(|_| desk()).collect();
        Self {
            random,
            desks,
            backups: Vec::new(),
            given_up: BTreeSet::new(),
            withdrawn: BTreeSet::new(),
            undone: BTreeSet::new(),
            made: BTreeMap::new(),
            worked: BTreeMap::new(),
            abandoned: BTreeSet::new(),
            imported: Vec::new(),
        }
    }

    fn step(&mut self) {
        let at = self.random.usize(..DEVICES);
        let (random, desk) = (&mut self.random, &mut self.desks[at]);
        let index = random.usize(..desk.tabs.len());
        let tab = &mut desk.tabs[index];
        match random.u32(..100) {
            0..28 => self.play(at, index),
            28..30 => self.claim(at, index),
            30..38 => desk.ledger.collected.extend(collect(tab, any_game(random), random)),
            38 => desk.erase(index, random),
            39..55 => self.study(at, index),
            55..70 => (0..random.usize(1..6)).for_each(|_| _ = tab.work()),
            70..78 => tab.save(),
            78..84 => {
                if desk.tabs.len() == MOST_TABS || random.bool() {
                    desk.close(index);
                }
                desk.tabs.push(Tab::start(&desk.device, random.u64(..)));
            }
            84..88 => self.delete(at, index),
            88..92 => {
                desk.make_safe();
                desk.settle();
                self.backups.push((desk.tabs[index].backup(), desk.ledger.clone()));
            }
            92..96 => self.restore(at, index),
            96..99 => {
                desk.make_safe();
                desk.settle();
                desk.device.is_local_full.set(random.u32(..5) < 2);
                desk.device.is_database_full.set(random.u32(..5) < 2);
            }
            _ => desk.device.clock.set(random.u64(..10_000)),
        }
    }

    fn play(&mut self, at: usize, index: usize) {
        let (random, desk) = (&mut self.random, &mut self.desks[at]);
        let tab = &mut desk.tabs[index];
        let before = tab.seated().clone();
        let listed = random.choice(tab.games()).and_then(|game| game.replay()).filter(|game| !game.is_record());
        let action = match random.u32(..40) {
            _ if before.game().start().variant() != Variant::Six => None,
            0..3 => None,
            3 => Some(Action::New(Setup { variant: Variant::Six, side: Side::Both, minutes: 1, ..Setup::default() })),
            4..9 => listed.map(Action::Resume),
            9..14 => Some(Action::Undo),
            14..16 => Some(Action::Redo),
            16 => Some(Action::Resign),
            17..20 => Some(Action::Tick(random.u32(..30_000))),
            _ => Some(Action::Tap(any_move(random, before.position()))),
        };
        let may_take_back = matches!(action, Some(Action::Tap(_) | Action::Resign | Action::Tick(_)));
        // With no decision before it, an undone resignation is dropped at once.
        let withdraws = action == Some(Action::Undo) && before.resigned().is_some();
        self.withdrawn.extend(withdraws.then(|| before.course()));
        let is_resuming = matches!(action, Some(Action::Resume(_)));
        match action {
            None => tab.act(Action::Open {
                game: any_game(random),
                opponent: random.bool().then_some(Level::MIN.into()),
                minutes: 0,
            }),
            Some(Action::Tap(square)) => tab.advance(square),
            Some(action) => tab.act(action),
        }
        let after = tab.seated();
        if after.can_redo() && !after.is_finished() {
            self.undone.insert((after.game().transcript(), after.course()));
        }
        // A step takes back whatever was undone from that board, in this tab or in one that it has followed.
        let board = before.game().transcript();
        if may_take_back && !after.looks_like(&before) {
            self.given_up.extend(self.undone.iter().filter(|undone| undone.0 == board).map(|undone| undone.1.clone()));
        }
        if after.course() != before.course() {
            self.given_up.extend(withdraws.then(|| before.course()));
            if !is_resuming {
                *self.made.entry(after.course()).or_default() += 1;
            }
            desk.ledger.courses.extend((after.is_under_way() || after.is_finished()).then(|| after.course()));
        }
    }

    fn study(&mut self, at: usize, index: usize) {
        let (random, desk) = (&mut self.random, &mut self.desks[at]);
        let tab = &mut desk.tabs[index];
        let (earlier, studied) = (tab.library(), tab.study.studied().clone());
        let (square, word) = (any_move(random, studied.game.position()), random.u64(..).to_string());
        let action = match (random.u32(..16), random.choice(earlier)) {
            (0 | 1, Some(entry)) => return tab.change_study(|profile, study| profile.open_from_library(study, entry)),
            (2, Some(mut entry)) => {
                let work = work_in(&entry.studied);
                self.abandoned.extend(work.iter().cloned());
                desk.ledger.deleted_studies.insert(work);
                return tab.profile.archive.edit(|archive, now| entry.delete(archive, now));
            }
            (3, _) => study::Action::Reopen,
            (4..7, _) => study::Action::Stride(Stride::Back),
            _ if studied.is_blank() => study::Action::Open(Box::new(any_game(random).into())),
            (7..11, _) => study::Action::Tap(square),
            (11, _) if studied.comment().is_none() => study::Action::Note(word),
            (12, _) if studied.marks().is_empty() => study::Action::Mark(square, MarkShape::Circle),
            (13, _) if studied.annotations.title.is_empty() => study::Action::Rename(word),
            _ => study::Action::Open(Box::new(any_game(random).into())),
        };
        let is_opening = matches!(action, study::Action::Open(_) | study::Action::Reopen);
        tab.act_on_study(action);
        let work = work_in(tab.study.studied());
        for new in work.difference(&work_in(&studied)).filter(|_| !is_opening) {
            *self.worked.entry(new.clone()).or_default() += 1;
        }
        desk.ledger.work.extend(work);
    }

    /// Claims a game, which the other device may have too under another date, and perhaps undoes that.
    fn claim(&mut self, at: usize, index: usize) {
        let (random, desk) = (&mut self.random, &mut self.desks[at]);
        desk.share_imports();
        if self.imported.is_empty() || random.u32(..4) == 0 {
            self.imported.push(any_game(random).into());
        }
        let mut record = random.choice(&self.imported).unwrap().clone();
        record.details.date = random.choice(DATES).unwrap().into();
        let (seated, tab) = (record.seated_as(Color::Black).unwrap(), &desk.tabs[index]);
        let (profile, listed) = (&tab.profile, tab.games().len());
        let claim = profile.claim(std::slice::from_ref(&seated));
        if random.bool() {
            for &id in claim.added.iter().filter(|_| random.bool()) {
                profile.revive_game(&profile.delete_game(id, tab.seated()).unwrap());
            }
            profile.archive.edit(|archive, _| archive.undo_claim(&claim));
            assert_eq!(tab.games().len(), listed);
        } else {
            desk.ledger.courses.insert(seated.course());
            *self.made.entry(seated.course()).or_default() += claim.added.len() as u32;
        }
        desk.share_imports();
    }

    fn delete(&mut self, at: usize, index: usize) {
        let desk = &mut self.desks[at];
        if desk.last_deleted.as_ref().is_some_and(|discarded| discarded.game().1.marks.is_record()) {
            desk.share_imports();
        }
        let tab = &desk.tabs[index];
        let course = |discarded: &Discarded| discarded.game().1.replay().unwrap().course();
        if let Some(discarded) = desk.last_deleted.take().filter(|_| self.random.bool()) {
            tab.profile.revive_game(&discarded);
            *self.made.entry(course(&discarded)).or_default() += 1;
            if discarded.game().1.marks.is_record() {
                desk.share_imports();
            }
        } else if let Some(game) = self.random.choice(tab.games()) {
            let discarded = tab.profile.delete_game(game.id, tab.seated()).unwrap();
            self.given_up.insert(course(&discarded));
            desk.ledger.deleted.insert((game.id, course(&discarded)));
            desk.last_deleted = Some(discarded);
        }
    }

    fn restore(&mut self, at: usize, index: usize) {
        let Some((file, theirs)) = self.random.choice(&self.backups) else { return };
        let desk = &mut self.desks[at];
        let mut tab = desk.tabs.remove(index);
        let result = tab.restore_while(file, |tab| desk.tabs.iter_mut().chain([tab]).for_each(|tab| _ = tab.work()));
        desk.tabs.push(tab);
        assert_eq!(result.is_ok(), !desk.device.is_database_full.get());
        if result.is_ok() {
            desk.ledger.courses.extend(theirs.courses.iter().cloned());
            desk.ledger.work.extend(theirs.work.iter().cloned());
            desk.ledger.deleted_studies.extend(theirs.deleted_studies.iter().cloned());
            desk.ledger.collected.extend(theirs.collected.iter().cloned());
            desk.ledger.deleted.extend(theirs.deleted.iter().cloned());
        }
    }

    /// Closes every tab of a device, and checks what a new one puts in a backup.
    fn audit(&mut self, at: usize, seed: u64) {
        let desk = &mut self.desks[at];
        (0..desk.tabs.len()).for_each(|_| desk.close(0));
        desk.tabs.push(Tab::open(&desk.device));
        let (file, mut clean) = (desk.tabs[0].backup(), Tab::open(&Device::new()));
        clean.restore(&file);
        let kept = clean.profile.archive.current();

        let courses: Vec<String> = kept.games().filter_map(|game| game.1.replay()).map(|game| game.course()).collect();
        for course in &desk.ledger.courses {
            assert!(
                courses.iter().chain(&self.given_up).any(|kept| kept.starts_with(course)),
                "seed {seed} lost {course}:\n{file}"
            );
        }
        let imports = kept.games().filter_map(|game| game.1.replay()).filter(|game| game.is_record());
        let mut seen = HashSet::new();
        for course in imports.map(|game| game.course()) {
            assert!(seen.insert(course.clone()), "seed {seed} has {course} twice:\n{file}");
        }
        for (id, course) in desk.ledger.must_be_gone(&self.made) {
            let listed = kept.game(*id).and_then(|(_, game)| game.replay());
            assert!(listed.is_none_or(|game| game.course() != *course), "seed {seed} brought back {course}:\n{file}");
        }
        let lapsed = &self.given_up | &self.withdrawn;
        for collected in &desk.ledger.collected {
            assert!(collected.is_in(&kept, &lapsed), "seed {seed} lost {collected:?}:\n{file}");
        }
        let studied = BTreeSet::from_iter(Library::of(&kept).entries().flat_map(|entry| work_in(&entry.studied)));
        for work in desk.ledger.work.difference(&self.abandoned) {
            assert!(studied.contains(work), "seed {seed} lost {work:?}");
        }
        for game in desk.ledger.studies_to_be_gone(&self.worked) {
            assert!(studied.iter().all(|work| work.game != game), "seed {seed} brought back the study of {game}");
        }
    }
}

#[test]
fn nothing_is_ever_lost_and_nothing_deleted_returns() {
    let (mut courses, mut deleted, mut deleted_studies) = (0, 0, 0);
    let (mut kinds, mut pieces) = (HashSet::new(), HashSet::new());
    for seed in 0..std::env::var("MODEL_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap()) {
        let mut world = World::new(seed);
        for step in 1..=STEPS {
            world.step();
            if step % 200 == 0 {
                (0..DEVICES).for_each(|at| world.audit(at, seed));
            }
        }
        courses += world.desks[0].ledger.courses.len();
        kinds.extend(world.desks[0].ledger.collected.iter().map(std::mem::discriminant));
        deleted += world.desks[0].ledger.must_be_gone(&world.made).count();
        pieces.extend(world.desks[0].ledger.work.iter().map(|work| std::mem::discriminant(&work.piece)));
        deleted_studies += world.desks[0].ledger.studies_to_be_gone(&world.worked).count();
    }
    assert!(courses > 300 && deleted > 10, "only {courses} courses and {deleted} deletions were checked");
    assert!(deleted_studies > 5, "only {deleted_studies} deleted studies were checked");
    assert_eq!((kinds.len(), pieces.len()), (8, 4), "some kind of thing was never made");
}
