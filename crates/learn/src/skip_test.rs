use crate::{Chapter, LearningPath, Progress, ThemedPuzzle, Unit};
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
    /// The test that the player left unfinished or, if there is none at their start, a new one from there.
    pub fn resume(path: LearningPath) -> Self {
        let tested = Chapter::ALL.iter().enumerate().filter(|(_, chapter)| chapter.outgrown_at.is_some());
        let mut answers = Vec::from_iter(tested.flat_map(|(index, chapter)| {
            path.progress.tries(&answer_name(chapter)).iter().map(move |it| (it.place, index, it.solved))
        }));
        answers.sort_unstable();
        let mut test = Self::starting_at(0);
        for (_, chapter, is_right) in answers {
            test = test.continued_at(chapter);
            test.answer(is_right);
        }
        let start = path.start().chapter();
        test.continued_at(Chapter::ALL.iter().take_while(|&chapter| chapter != start).count())
    }

    fn continued_at(self, chapter: usize) -> Self {
        if self.chapter == chapter && self.missed < TO_DECIDE { self } else { Self::starting_at(chapter) }
    }

    fn starting_at(chapter: usize) -> Self {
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

    /// Takes the answer to that question, and gives what to store: the answer, and the chapter if it is now passed.
    pub fn answer(&mut self, is_right: bool) -> Vec<Attempt> {
        let record = |puzzle| Attempt { puzzle, rating: 0, solved: is_right, helped: false };
        let mut records = vec![record(answer_name(self.chapter()))];
        self.answered += 1;
        *if is_right { &mut self.right } else { &mut self.missed } += 1;
        if self.right == TO_DECIDE {
            records.push(record(self.chapter().record_name()));
            (self.chapter, self.right, self.missed) = (self.chapter + 1, 0, 0);
        }
        records
    }
}

fn answer_name(chapter: &Chapter) -> String {
    format!("test/{}", chapter.name)
}
