//! The files of `assets/learn/`, each fetched when it is first needed.

use reversi_learn::{Lesson, Puzzle, ThemedPuzzle};
use reversi_rules::Variant;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Lessons,
    Proven(Variant),
    Themed(Variant),
}

/// The puzzles are those of the variant last asked for.
#[derive(Clone, Default)]
pub struct Material {
    pub lessons: Rc<[Lesson]>,
    pub proven: Rc<[Puzzle]>,
    pub themed: Rc<[ThemedPuzzle]>,
}

impl Need {
    pub fn path(self) -> String {
        match self {
            Self::Lessons => "learn/lessons.txt".into(),
            Self::Proven(variant) => format!("learn/{variant}.puzzles"),
            Self::Themed(variant) => format!("learn/{variant}.midgame"),
        }
    }
}

impl Material {
    pub fn has(&self, need: Need) -> bool {
        match need {
            Need::Lessons => !self.lessons.is_empty(),
            Need::Proven(variant) => self.proven.first().is_some_and(|puzzle| puzzle.position.variant() == variant),
            Need::Themed(variant) => self.themed.first().is_some_and(|puzzle| puzzle.position.variant() == variant),
        }
    }

    /// Takes in a file, unless it is damaged.
    pub fn read(&mut self, need: Need, file: &[u8]) -> Option<()> {
        match need {
            Need::Lessons => self.lessons = Lesson::read_all(str::from_utf8(file).ok()?).ok()?.into(),
            Need::Proven(variant) => self.proven = Puzzle::read_all(variant, file).ok()?.into(),
            Need::Themed(variant) => self.themed = ThemedPuzzle::read_all(variant, file).ok()?.into(),
        }
        Some(())
    }
}
