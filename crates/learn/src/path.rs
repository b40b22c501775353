//! Where a player stands on the path, and what comes next.

use crate::{Chapter, Progress, PuzzleRating, Stake, ThemedPuzzle, Unit, UnitStep};
use reversi_archive::{Archive, Attempt};
use reversi_coach::Cause;
use reversi_rules::{Goal, Variant};

/// One win may be luck with the dots. Someone with more knows the rules.
const WINS_TO_KNOW_RULES: u32 = 2;

/// What a player's games say of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    /// How many games they have won, against anyone.
    pub wins: u32,
    /// A rating that they surely have in each variant, or 0.
    pub ratings: [u32; Variant::ALL.len()],
    /// The causes that recur in their reviews, the commonest first, each with the goal of its games.
    pub habits: Vec<(Cause, Goal)>,
}

/// One player's way through the [`Chapter`]s. No step is locked: this only says which is the best next one.
#[derive(Clone, Copy)]
pub struct LearningPath<'a> {
    /// It has the finished lessons.
    pub archive: &'a Archive,
    /// It has the other steps, and the tests.
    pub progress: &'a Progress,
    /// It says where to start.
    pub experience: &'a Experience,
}

impl LearningPath<'_> {
    /// The player's rating in a variant or, if that is more, what a passed test vouches for.
    pub fn strength(self, variant: Variant) -> u32 {
        let passed = Chapter::ALL.iter().filter(|chapter| self.progress.latest(&chapter.record_name()).is_some());
        let tested = passed.filter_map(|chapter| chapter.outgrown_at).max().filter(|_| variant == Variant::Standard);
        self.experience.ratings[variant as usize].max(tested.unwrap_or(0))
    }

    /// The player's rating at a variant's proven puzzles, which starts at their strength.
    pub fn puzzle_rating(self, variant: Variant) -> PuzzleRating {
        self.progress.rating(variant).starting_at(self.strength(variant))
    }

    /// What to store before a first rated puzzle, so that the rating goes on from that start. Later games must not move
    /// a rating that puzzles have earned.
    pub fn start_record(self, variant: Variant) -> Option<Attempt> {
        let rating = self.puzzle_rating(variant).points;
        let attempt = Attempt { puzzle: format!("start/{variant}"), rating, solved: false, helped: false };
        (rating != self.progress.rating(variant).points).then_some(attempt)
    }

    /// The first unit that the player has not outgrown.
    pub fn start(self) -> Unit {
        let strength = self.strength(Variant::Standard);
        let ahead = Chapter::ALL.iter().filter(|chapter| chapter.outgrown_at.is_none_or(|rating| strength < rating));
        let knows_rules = self.experience.wins >= WINS_TO_KNOW_RULES
            || Unit::all().skip(1).any(|unit| self.archive.has_done(unit.name()));
        let mut units = ahead.flat_map(|chapter| chapter.units).copied();
        units.find(|&unit| unit != Unit::RULES || !knows_rules).expect("nobody outgrows the last chapter")
    }

    /// How many of a unit's puzzles have been solved, up to the number that it asks for.
    pub fn puzzles_solved(self, unit: Unit) -> u32 {
        let records = [UnitStep::Puzzles(unit).record(), unit.theme_record()];
        records.iter().map(|record| self.progress.tries(&record.puzzle).len() as u32).sum::<u32>().min(Unit::PUZZLES)
    }

    /// The puzzle of a unit that best suits the player. For the rules, it is the easiest of each [`Stake`] in turn.
    pub fn next_puzzle(self, unit: Unit, themed: &[ThemedPuzzle]) -> Option<&ThemedPuzzle> {
        let is_tried = |puzzle: &&ThemedPuzzle| self.progress.latest(&puzzle.challenge().name).is_some();
        let stake = [Stake::Pass, Stake::WipeOut][unit.puzzles(themed).filter(is_tried).count() % 2];
        let in_turn =
            unit.puzzles(themed).filter(|it| unit == Unit::RULES && it.stake() == Some(stake) && !is_tried(it));
        let strength = self.strength(unit.variant());
        self.progress.next_themed(in_turn, 0).or_else(|| self.progress.next_themed(unit.puzzles(themed), strength))
    }

    /// Whether a step has been done.
    pub fn is_done(self, step: UnitStep) -> bool {
        match step {
            UnitStep::Lesson(name) => self.archive.has_done(name),
            UnitStep::Puzzles(unit) => self.puzzles_solved(unit) == Unit::PUZZLES,
            UnitStep::Win(_) => self.progress.latest(&step.record_name()).is_some(),
        }
    }

    /// The first step of a unit that is still to do.
    pub fn first_open(self, unit: Unit) -> Option<UnitStep> {
        unit.steps().into_iter().find(|&step| !self.is_done(step))
    }

    /// The first step that is still to do from the player's [start](Self::start) on, unless the path is at its end.
    pub fn onward(self) -> Option<UnitStep> {
        Unit::all().skip(self.start().place()).find_map(|unit| self.first_open(unit))
    }

    /// Whether a chapter lies before the player's start, with no unit done and the next step elsewhere.
    pub fn has_skipped(self, chapter: &Chapter) -> bool {
        let (start, next) = (self.start(), self.next().map(UnitStep::unit));
        let is_skipped =
            |&unit: &Unit| unit.place() < start.place() && self.first_open(unit).is_some() && Some(unit) != next;
        chapter.units.iter().all(is_skipped)
    }

    /// The best next step, unless the path is at its end. It is in the unit that was last worked on, or else in one that
    /// the player's reviews call for, or else in the first unfinished one from their [start](Self::start) on.
    pub fn next(self) -> Option<UnitStep> {
        let start = self.start();
        let onward = self.onward().map(UnitStep::unit);
        // A habit can send the player back, but not on into a chapter that is still beyond them.
        let reach = onward.and_then(|unit| unit.chapter().units.last()).map_or(usize::MAX, |last| last.place());
        let habits = self.experience.habits.iter().filter_map(|&(cause, goal)| Unit::of_lesson(cause.lesson_for(goal)));
        let habits = habits.filter(|unit| unit.place() <= reach || unit.variant() != Variant::Standard);
        let called_for = self.in_hand().into_iter().chain(habits.filter(|_| start != Unit::RULES));
        let called_for = called_for.filter(|&unit| unit != Unit::RULES || start == Unit::RULES);
        called_for.chain(onward).find_map(|unit| self.first_open(unit))
    }

    /// What follows a step that has just been done. A unit's lessons run on, whether they were done before or not.
    pub fn after(self, step: UnitStep) -> Option<UnitStep> {
        let mut later = step.unit().steps().into_iter().skip_while(|&it| it != step).skip(1);
        later.find(|&it| matches!(it, UnitStep::Lesson(_)) || !self.is_done(it)).or_else(|| self.next())
    }

    /// The cause from the player's reviews that a unit teaches, if there is one.
    pub fn habit_in(self, unit: Unit) -> Option<Cause> {
        let mut habits = self.experience.habits.iter();
        habits.find(|&&(cause, goal)| unit.lessons().contains(&cause.lesson_for(goal))).map(|&(cause, _)| cause)
    }

    /// The unit of the latest step, unless a test has been passed since.
    fn in_hand(self) -> Option<Unit> {
        let steps = Unit::all().flat_map(|unit| unit.steps().into_iter().map(move |it| (it.record_name(), Some(unit))));
        let records = steps.chain(Chapter::ALL.iter().map(|chapter| (chapter.record_name(), None)));
        records.filter_map(|(name, unit)| Some((self.progress.latest(&name)?, unit))).max_by_key(|it| it.0)?.1
    }
}
