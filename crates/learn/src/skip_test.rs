use crate::{Chapter, Progress, ThemedPuzzle, Unit};
use reversi_archive::Attempt;

/// So many right answers pass a chapter, and so many misses in one end the test.
const TO_DECIDE: usize = 2;
/// Someone who has only just outgrown a chapter should pass it, so its questions are easier than that by this much.
const LEEWAY: u32 = 200;

/// The short test by which anyone skips ahead. It asks for one move in two or three puzzles of each chapter in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkipTest {
    /// The place of the chapter in question.
    chapter: usize,
    right: usize,
    missed: usize,
    answered: u32,
}

impl SkipTest {
    /// A test that begins with the chapter of a unit.
    pub fn starting_at(unit: Unit) -> Self {
        let chapter = Chapter::ALL.iter().take_while(|&chapter| chapter != unit.chapter()).count();
        Self { chapter, right: 0, missed: 0, answered: 0 }
    }

    /// The chapter that is asked about or, once the test is over, the first that was not passed.
    pub fn chapter(self) -> &'static Chapter {
        &Chapter::ALL[self.chapter]
    }

    /// How many questions have been answered.
    pub fn answered(self) -> u32 {
        self.answered
    }

    /// The next question, unless the test is over. Each is on another of the chapter's units.
    pub fn question<'p>(self, puzzles: &'p [ThemedPuzzle], progress: &Progress) -> Option<&'p ThemedPuzzle> {
        let rating = self.chapter().outgrown_at.filter(|_| self.missed < TO_DECIDE)?;
        let unit = self.chapter().units.iter().filter(|&&unit| unit != Unit::RULES).nth(self.right + self.missed)?;
        progress.next_themed(unit.puzzles(puzzles), rating - LEEWAY)
    }

    /// Takes the answer to that question. A chapter that it passes gives an attempt to store.
    pub fn answer(&mut self, is_right: bool) -> Option<Attempt> {
        self.answered += 1;
        *if is_right { &mut self.right } else { &mut self.missed } += 1;
        let passed = (self.right == TO_DECIDE).then(|| self.chapter().record_name())?;
        (self.chapter, self.right, self.missed) = (self.chapter + 1, 0, 0);
        Some(Attempt { puzzle: passed, rating: 0, solved: true, helped: false })
    }
}
