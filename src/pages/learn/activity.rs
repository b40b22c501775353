//! What Learn is showing, and how a route chooses it.

use super::{
    Route,
    material::Material,
    today::{agenda, schedule, today},
};
use crate::services::{Services, browser};
use reversi_archive::{Archive, Fortune, PlayerRating};
use reversi_coach::Habit;
use reversi_learn::{
    Challenge, Counting, Day, Experience, LearningPath, Playout, SkipTest, ThemedPuzzle, Trial, Unit, Walkthrough,
    repertoire::{Drill, Repertoire},
};
use reversi_protocol::RequestId;
use reversi_rules::{Color, Variant};
use reversi_study::MistakeNote;

/// A provisional rating counts for this much less, so that a lucky run skips no chapter.
const PROVISIONAL_DOUBT: u32 = 200;

#[derive(Clone)]
pub enum Activity {
    Loading,
    Unavailable,
    Home,
    NoMistakes,
    Lesson(Walkthrough),
    Puzzle(Box<Trial>, PuzzleSource),
    /// With the puzzle that it starts from, if that has a theme.
    Playout(Box<Playout>, Option<ThemedPuzzle>),
    TestOver,
    Counting(Counting),
    Repertoire,
    Drill(Drill),
}

/// Where a puzzle came from. Whatever its screen needs is looked up once, and not for every tap.
#[derive(Clone)]
pub enum PuzzleSource {
    Rated,
    Daily(Day),
    /// With how many were due when it was put.
    Mistake(Option<MistakeNote>, u32),
    Themed(ThemedPuzzle),
    /// With the test as it stood when it was put.
    Question(ThemedPuzzle, SkipTest),
}

/// What the player's games say of them. `habits` are those of their reviews.
pub fn experience(archive: &Archive, habits: &[Habit]) -> Experience {
    let sure_points = |rating: PlayerRating| {
        u32::from(rating.points()).saturating_sub(if rating.is_provisional() { PROVISIONAL_DOUBT } else { 0 })
    };
    Experience {
        wins: archive.games().filter(|(_, game)| game.fortune() == Some(Fortune::Won)).count() as u32,
        ratings: Variant::ALL.map(|variant| archive.rating(variant)).map(sure_points),
        habits: habits.iter().map(|habit| (habit.cause, habit.goal)).collect(),
    }
}

/// All that the choice of an activity depends on.
pub struct Chooser<'a> {
    pub services: &'a Services,
    pub material: &'a Material,
    pub path: LearningPath<'a>,
    pub test: SkipTest,
    pub last_ticket: RequestId,
}

impl Chooser<'_> {
    /// The activity at a route, unless its file has nothing for it.
    pub fn activity(&self, route: &Route) -> Option<Activity> {
        let (Material { lessons, proven, themed }, progress) = (self.material, self.path.progress);
        Some(match *route {
            Route::Home => Activity::Home,
            Route::Lesson(ref name) => lessons.iter().find(|it| it.name == *name).map_or(Activity::Home, |lesson| {
                Activity::Lesson(Walkthrough::new(lesson.clone(), self.path.archive.bookmark(name)))
            }),
            Route::UnitPuzzles(unit) if unit.variant() == Variant::Six => self.rated(Variant::Six)?,
            Route::UnitPuzzles(unit) => self.themed_puzzle(self.path.next_puzzle(unit, themed)?),
            Route::UnitWin(unit) => self.playout(unit)?,
            Route::Test => self.test.question(themed, progress).map_or(Activity::TestOver, |puzzle| {
                self.puzzle(puzzle.challenge(), PuzzleSource::Question(puzzle.clone(), self.test))
            }),
            Route::Puzzles(variant) => self.rated(variant)?,
            Route::Midgame(_) => self.themed(themed.iter().filter(|puzzle| puzzle.is_midgame()))?,
            Route::Theme(cause, _) => self.themed(ThemedPuzzle::practice(themed, cause).into_iter())?,
            Route::Daily => self.puzzle(Challenge::daily(proven, today())?, PuzzleSource::Daily(today())),
            Route::Mistakes => {
                let due = schedule(self.services).due;
                due.first().map_or(Activity::NoMistakes, |first| {
                    let note = MistakeNote::find(self.path.archive, first.position);
                    self.puzzle(first.clone(), PuzzleSource::Mistake(note, due.len() as u32))
                })
            }
            Route::Counting(variant) => {
                let level = progress.counting(variant).starting_at(self.path.strength(variant));
                Activity::Counting(Counting::next(proven, level, self.last_ticket)?)
            }
            Route::Repertoire | Route::RepertoireAt(..) => Activity::Repertoire,
            Route::Drill(side) => self.drill(side).map_or(Activity::Repertoire, Activity::Drill),
        })
    }

    fn rated(&self, variant: Variant) -> Option<Activity> {
        let challenge =
            self.path.progress.next_puzzle(&self.material.proven, self.path.puzzle_rating(variant).points)?;
        Some(self.puzzle(challenge, PuzzleSource::Rated))
    }

    fn themed<'p>(&self, puzzles: impl Iterator<Item = &'p ThemedPuzzle>) -> Option<Activity> {
        let strength = self.path.strength(self.material.themed.first()?.position.variant());
        Some(self.themed_puzzle(self.path.progress.next_themed(puzzles, strength)?))
    }

    fn themed_puzzle(&self, puzzle: &ThemedPuzzle) -> Activity {
        self.puzzle(puzzle.challenge(), PuzzleSource::Themed(puzzle.clone()))
    }

    fn puzzle(&self, challenge: Challenge, source: PuzzleSource) -> Activity {
        let help = self.path.progress.standing_help(&challenge.name);
        let trial = Trial::new(challenge, self.last_ticket).with_help(help);
        let is_done = matches!(source, PuzzleSource::Daily(day) if self.path.progress.daily_result(day).is_some());
        Activity::Puzzle(Box::new(if is_done { trial.solved_before() } else { trial }), source)
    }

    fn playout(&self, unit: Unit) -> Option<Activity> {
        let themed = unit.position_to_win(&self.material.themed);
        let challenge = match unit.variant() {
            Variant::Six => Challenge::rated(Unit::proven_position_to_win(&self.material.proven)?),
            _ => themed?.challenge(),
        };
        Some(Activity::Playout(Box::new(Playout::new(unit, challenge, self.last_ticket)), themed.cloned()))
    }

    /// A line of one side, or else of the first that has something due.
    fn drill(&self, side: Option<(Variant, Color)>) -> Option<Drill> {
        let repertoire = Repertoire::new(self.path.archive);
        let agenda = agenda(&repertoire, self.services);
        let side = side.or_else(|| agenda.due().next().map(|due| (due.variant(), due.turn())))?;
        Drill::new(repertoire, agenda, side, browser::random_seed(), self.last_ticket)
    }
}
