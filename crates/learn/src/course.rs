//! The chapters of the path, their units, and the steps of each.

use crate::{Puzzle, ThemedPuzzle};
use reversi_archive::Attempt;
use reversi_coach::Cause;
use reversi_protocol::Level;
use reversi_rules::Variant;

/// A few units of like difficulty.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its name in stored progress and the catalogue.
    pub name: &'static str,
    /// A player with this rating starts after it. The last chapter, on other games, has none.
    pub outgrown_at: Option<u32>,
    /// The computer's level in its positions to win.
    level: u8,
    /// In order.
    pub units: &'static [Unit],
}

/// One idea: its lesson, then puzzles on it, then a position to win by using it. It holds the name that it has in links
/// and stored progress, which is that of its lesson unless it has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(&'static str);

/// A part of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitStep {
    /// The lesson with this name.
    Lesson(&'static str),
    /// [`Unit::PUZZLES`] puzzles on the unit's idea.
    Puzzles(Unit),
    /// A position to win against the computer.
    Win(Unit),
}

impl Chapter {
    /// The whole path.
    pub const ALL: &[Self] = &[
        Self {
            name: "basics",
            outgrown_at: Some(800),
            level: 1,
            units: &[Unit::RULES, Unit("corners"), Unit("danger"), Unit("few"), Unit("edges")],
        },
        Self {
            name: "plans",
            outgrown_at: Some(1200),
            level: 2,
            units: &[Unit("mobility"), Unit("parity"), Unit("counting"), Unit("captures")],
        },
        Self {
            name: "club",
            outgrown_at: Some(1600),
            level: 3,
            units: &[Unit("access"), Unit("poison"), Unit("tempo"), Unit("diagonals")],
        },
        Self {
            name: "tactics",
            outgrown_at: Some(2200),
            level: 4,
            units: &[Unit("unbalanced"), Unit("stoner"), Unit("regions"), Unit("swindles")],
        },
        Self { name: "variants", outgrown_at: None, level: 2, units: &[Unit("six"), Unit("anti")] },
    ];

    /// The name of the attempt that is stored when its test is passed.
    pub(crate) fn record_name(&self) -> String {
        format!("chapter/{}", self.name)
    }
}

impl Unit {
    /// The first.
    pub const RULES: Self = Self("rules");
    /// So many must be solved in each.
    pub const PUZZLES: u32 = 3;

    /// Every unit, in the order of the path.
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::ALL.iter().flat_map(|chapter| chapter.units).copied()
    }

    /// The unit with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|unit| unit.0 == name)
    }

    /// The unit that has the lesson with this name.
    pub fn of_lesson(name: &str) -> Option<Self> {
        Self::all().find(|unit| unit.lessons().contains(&name))
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Its place on the path, from 0.
    pub fn place(self) -> usize {
        Self::all().take_while(|&unit| unit != self).count()
    }

    /// The chapter that has it.
    pub fn chapter(self) -> &'static Chapter {
        Chapter::ALL.iter().find(|chapter| chapter.units.contains(&self)).expect("units come from chapters")
    }

    /// The names of its lessons.
    pub fn lessons(&self) -> &[&'static str] {
        if *self == Self::RULES { &["first", "directions", "passing"] } else { std::slice::from_ref(&self.0) }
    }

    /// Its steps, in order.
    pub fn steps(self) -> Vec<UnitStep> {
        self.lessons()
            .iter()
            .map(|&name| UnitStep::Lesson(name))
            .chain([UnitStep::Puzzles(self), UnitStep::Win(self)])
            .collect()
    }

    /// The game that it is about.
    pub fn variant(self) -> Variant {
        self.0.parse().unwrap_or(Variant::Standard)
    }

    /// The opponent in its position to win.
    pub fn level(self) -> Level {
        Level::new(self.chapter().level).expect("each chapter names a level")
    }

    /// Whether one of its lessons teaches a cause.
    pub fn teaches(self, cause: Cause) -> bool {
        self.lessons().contains(&cause.lesson())
    }

    /// What to store when a puzzle on its idea is solved off the path. It counts as one of the unit's, but is no sign
    /// that the player has taken the unit up.
    pub fn theme_record(self) -> Attempt {
        Attempt { puzzle: format!("unit/{}/theme", self.0), ..UnitStep::Puzzles(self).record() }
    }

    /// The puzzles on its idea, apart from the position to win.
    pub fn puzzles(self, themed: &[ThemedPuzzle]) -> impl Iterator<Item = &ThemedPuzzle> {
        let kept_back = self.position_to_win(themed);
        themed.iter().filter(move |&puzzle| self.teaches(puzzle.cause) && Some(puzzle) != kept_back)
    }

    /// The puzzle on its idea that makes the best game: the answer wins by much, and a few moves are left to play.
    pub fn position_to_win(self, themed: &[ThemedPuzzle]) -> Option<&ThemedPuzzle> {
        let empties = |puzzle: &ThemedPuzzle| puzzle.position.empties().len() as i32;
        let winning = themed.iter().filter(|it| self.teaches(it.cause) && it.score >= 4 && empties(it) >= 7);
        winning.min_by_key(|puzzle| empties(puzzle) - i32::from(puzzle.score))
    }

    /// The same for the small board, which has no themed puzzles.
    pub fn proven_position_to_win(puzzles: &[Puzzle]) -> Option<&Puzzle> {
        puzzles.iter().filter(|puzzle| puzzle.position.empties().len() == 10).max_by_key(|puzzle| puzzle.score())
    }
}

impl UnitStep {
    /// The step that is the lesson with this name.
    pub fn lesson(name: &str) -> Option<Self> {
        Unit::of_lesson(name)?.lessons().iter().copied().find(|&lesson| lesson == name).map(Self::Lesson)
    }

    /// The unit that it is a part of.
    pub fn unit(self) -> Unit {
        match self {
            Self::Lesson(name) => Unit::of_lesson(name).expect("steps come from units"),
            Self::Puzzles(unit) | Self::Win(unit) => unit,
        }
    }

    /// What to store when its lesson is finished, one of its puzzles solved, or its position won.
    pub fn record(self) -> Attempt {
        Attempt { puzzle: self.record_name(), rating: 0, solved: true, helped: false }
    }

    pub(crate) fn record_name(self) -> String {
        let part = match self {
            Self::Lesson(_) => "lesson",
            Self::Puzzles(_) => "puzzle",
            Self::Win(_) => "win",
        };
        format!("unit/{}/{part}", self.unit().0)
    }
}
