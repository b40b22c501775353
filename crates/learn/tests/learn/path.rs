use crate::{attempt, lessons::course, note, themed};
use reversi_archive::{Archive, Record};
use reversi_coach::Cause;
use reversi_learn::{Experience, LearningPath, Progress, SkipTest, Stake, ThemedPuzzle, Unit, UnitStep};
use reversi_rules::{Goal, Variant};

#[derive(Default)]
struct Learner {
    archive: Archive,
    experience: Experience,
}

impl Learner {
    fn rated(rating: u32) -> Self {
        Self { experience: Experience { ratings: [rating; 4], ..Default::default() }, ..Default::default() }
    }

    fn path<T>(&self, ask: impl FnOnce(LearningPath) -> T) -> T {
        let progress = &Progress::new(&self.archive);
        ask(LearningPath { archive: &self.archive, progress, experience: &self.experience })
    }

    fn next(&self) -> Option<UnitStep> {
        self.path(|path| path.next())
    }

    /// As a release without the path stored it.
    fn finish_lesson(&mut self, name: &str) {
        self.archive.note(&Record::Lesson(name.into()), 0);
    }

    fn take(&mut self, step: UnitStep) {
        note(&mut self.archive, step.record());
        if let UnitStep::Lesson(name) = step {
            self.finish_lesson(name);
        }
    }

    /// Takes the test, with a `+` for each right answer, and says whether that ended it.
    fn take_test(&mut self, answers: &str) -> bool {
        let (puzzles, mut test) = (themed(Variant::Standard), self.path(SkipTest::resume));
        for mark in answers.chars() {
            let question = test.question(&puzzles, &Progress::new(&self.archive)).unwrap();
            assert!(test.chapter().units.iter().any(|unit| unit.teaches(question.cause)));
            note(&mut self.archive, attempt(&question.challenge().name, 0, mark == '+', false));
            test.answer(mark == '+').into_iter().for_each(|record| note(&mut self.archive, record));
            if test.question(&puzzles, &Progress::new(&self.archive)).is_some() {
                assert_eq!(self.path(SkipTest::resume), test);
            }
        }
        test.question(&puzzles, &Progress::new(&self.archive)).is_none()
    }
}

fn unit(name: &str) -> Unit {
    Unit::named(name).unwrap()
}

#[test]
fn a_newcomer_is_led_through_every_lesson_once_each_with_its_puzzles_and_its_game() {
    let (mut learner, mut taken) = (Learner::default(), Vec::new());
    while let Some(step) = learner.next() {
        learner.take(step);
        if learner.path(|path| path.is_done(step)) {
            assert_eq!(learner.path(|path| path.after(step)), learner.next());
            taken.push(step);
        }
    }
    assert_eq!(taken, Vec::from_iter(Unit::all().flat_map(Unit::steps)));
    assert!(course().iter().all(|lesson| taken.contains(&UnitStep::lesson(&lesson.name).unwrap())));
    assert_eq!(taken.len(), course().len() + 2 * Unit::all().count());
}

#[test]
fn it_starts_where_the_players_rating_and_wins_put_them() {
    let starts = [0, 800, 1250, 1600, 2400].map(|rating| Learner::rated(rating).next().unwrap());
    assert_eq!(starts, ["first", "mobility", "access", "unbalanced", "six"].map(UnitStep::Lesson));

    let mut winner = Learner::default();
    winner.take(UnitStep::Lesson("directions"));
    (winner.experience.wins, winner.experience.habits) = (4, vec![(Cause::WipeOut, Goal::Most)]);
    assert_eq!(winner.next(), Some(UnitStep::Lesson("corners")));
}

#[test]
fn a_habit_sends_the_player_back_but_not_beyond_their_chapter() {
    let mut learner = Learner::rated(900);
    learner.experience.habits = vec![(Cause::StonerTrap, Goal::Most), (Cause::XSquare, Goal::Most)];
    assert_eq!(learner.next(), Some(UnitStep::Lesson("danger")));
    learner.experience.habits = vec![(Cause::StonerTrap, Goal::Most)];
    assert_eq!(learner.next(), Some(UnitStep::Lesson("mobility")));
}

#[test]
fn a_habit_in_anti_reversi_leads_to_its_own_lesson_and_puzzles() {
    let mut learner = Learner::rated(1300);
    learner.experience.habits = vec![(Cause::Wall, Goal::Fewest)];
    assert_eq!(learner.next(), Some(UnitStep::Lesson("anti")));
    assert_eq!(
        ["anti", "mobility"].map(|name| learner.path(|path| path.habit_in(unit(name)))),
        [Some(Cause::Wall), None]
    );

    let puzzles = themed(Variant::Anti);
    assert!(Cause::all().all(|cause| ThemedPuzzle::practice(&puzzles, cause).len() >= 10));
    assert!(ThemedPuzzle::practice(&puzzles, Cause::AntiEdge).iter().all(|puzzle| puzzle.cause == Cause::AntiEdge));
}

#[test]
fn it_goes_on_with_the_unit_last_worked_on_and_keeps_lessons_done_before() {
    let mut learner = Learner::default();
    ["first", "directions", "passing", "corners", "danger"].into_iter().for_each(|name| learner.finish_lesson(name));
    assert_eq!(learner.next(), Some(UnitStep::Puzzles(unit("corners"))));
    learner.take(UnitStep::Lesson("parity"));
    assert_eq!(learner.next(), Some(UnitStep::Puzzles(unit("parity"))));
}

#[test]
fn a_puzzle_from_a_review_counts_for_its_unit_and_leaves_the_next_step_as_it_was() {
    let mut learner = Learner::default();
    learner.take(UnitStep::Lesson("corners"));
    note(&mut learner.archive, unit("stoner").theme_record());
    assert_eq!(learner.next(), Some(UnitStep::Puzzles(unit("corners"))));
    learner.take(UnitStep::Puzzles(unit("stoner")));
    assert_eq!(learner.path(|path| path.puzzles_solved(unit("stoner"))), 2);
}

#[test]
fn the_test_skips_each_chapter_with_two_right_answers_and_ends_at_two_misses() {
    let mut learner = Learner::default();
    learner.take(UnitStep::Lesson("first"));
    assert!(learner.take_test("-+-") && learner.next() == Some(UnitStep::Lesson("directions")));
    assert!(learner.take_test("++-++--") && learner.next() == Some(UnitStep::Lesson("access")));
    assert!(!learner.take_test("++") && learner.next() == Some(UnitStep::Lesson("unbalanced")));
    assert!(learner.take_test("++") && learner.next() == Some(UnitStep::Lesson("six")));
}

#[test]
fn a_test_that_is_left_goes_on_unless_it_was_over_or_has_been_outgrown() {
    let mut learner = Learner::default();
    let answered = |learner: &Learner| learner.path(SkipTest::resume).answered();
    assert!(!learner.take_test("+") && !learner.take_test("+-") && answered(&learner) == 3);
    assert!(learner.take_test("-") && answered(&learner) == 0);
    assert!(!learner.take_test("-") && answered(&learner) == 1);
    learner.experience.ratings = [1300; 4];
    assert_eq!(answered(&learner), 0);
}

#[test]
fn a_habit_leaves_the_way_on_from_a_test_as_it_is_and_its_chapter_is_not_called_skipped() {
    let mut learner = Learner::default();
    assert!(learner.take_test("++++--"));
    let skipped = |learner: &Learner| {
        ["danger", "parity", "access"].map(|it| learner.path(|path| path.has_skipped(unit(it).chapter())))
    };
    assert_eq!(skipped(&learner), [true, true, false]);
    learner.experience.habits = vec![(Cause::XSquare, Goal::Most)];
    assert_eq!([learner.next(), learner.path(|path| path.onward())], ["danger", "access"].map(UnitStep::lesson));
    assert_eq!(skipped(&learner), [false, true, false]);
}

#[test]
fn a_newcomers_puzzles_take_turns_at_a_pass_and_a_wipe_out_and_none_comes_twice() {
    let (mut learner, puzzles, mut asked) = (Learner::rated(400), themed(Variant::Standard), Vec::new());
    for _ in Unit::RULES.puzzles(&puzzles) {
        let puzzle = learner.path(|path| path.next_puzzle(Unit::RULES, &puzzles)).unwrap();
        assert!(!asked.contains(&puzzle));
        note(&mut learner.archive, attempt(&puzzle.challenge().name, 0, true, false));
        asked.push(puzzle);
    }
    let stakes = Vec::from_iter(asked[..4].iter().map(|puzzle| puzzle.stake()));
    assert_eq!(stakes, [Stake::Pass, Stake::WipeOut, Stake::Pass, Stake::WipeOut].map(Some));
    assert!(asked[..3].iter().all(|puzzle| puzzle.position.moves().len() <= 4));
}

#[test]
fn the_puzzle_rating_starts_at_the_players_strength_and_games_never_move_it_after_that() {
    let (mut learner, variant) = (Learner::rated(1400), Variant::Six);
    let points = |learner: &Learner| learner.path(|path| path.puzzle_rating(variant).points);
    assert_eq!([points(&Learner::default()), points(&learner)], [600, 1400]);
    let start = learner.path(|path| path.start_record(variant)).unwrap();
    note(&mut learner.archive, start);
    note(&mut learner.archive, attempt("six/a", 1400, true, false));
    learner.experience.ratings = [2000; 4];
    assert_eq!((points(&learner), learner.path(|path| path.start_record(variant))), (1480, None));

    let mut earlier = Learner::rated(1400);
    note(&mut earlier.archive, attempt("six/a", 600, true, false));
    note(&mut earlier.archive, attempt("start/six", 1400, false, false));
    assert_eq!(points(&earlier), 680);
}
