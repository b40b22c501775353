use crate::{Challenge, CountingLevel, Help, Puzzle, PuzzleRating, ThemedPuzzle};
use reversi_archive::{Archive, Attempt, Time};
use reversi_rules::Variant;
use std::collections::HashMap;

/// The next puzzle is aimed this far below the player, so that most are solved.
const EASING: u32 = 100;

/// What follows from the player's attempts. Nothing else is stored, so merged backups agree.
///
/// It is kept, and [catches up](Self::catch_up) with the archive, so that an answer costs the same however many came
/// before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By the puzzle's name, the earliest first.
    tries: HashMap<String, Vec<Try>>,
    scores: Scores,
    /// The attempts that it has taken in, the earliest first.
    taken: Vec<Taken>,
}

/// An attempt, with what it takes to go back to before it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Taken {
    at: Time,
    attempt: Attempt,
    scores_before: Scores,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Scores {
    ratings: [PuzzleRating; Variant::ALL.len()],
    counting: [CountingLevel; Variant::ALL.len()],
}

/// What is kept of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Try {
    /// Among all attempts, the earliest first.
    pub place: usize,
    pub at: Time,
    pub solved: bool,
    pub helped: bool,
}

impl Progress {
    /// From every attempt in an archive.
    pub fn new(archive: &Archive) -> Self {
        let mut progress = Self::default();
        progress.catch_up(archive);
        progress
    }

    /// Whether it has every attempt of the archive that it follows. An archive never loses one, so their number tells.
    pub fn is_current(&self, archive: &Archive) -> bool {
        self.taken.len() == archive.attempts().len()
    }

    /// Takes in the attempts that the archive has gained. Any that it has taken in and that are dated later, as by a wrong
    /// clock, are taken in again after them.
    pub fn catch_up(&mut self, archive: &Archive) {
        let is_in_place = |place: usize, dated| self.taken.get(place).is_some_and(|it| (it.at, &it.attempt) == dated);
        let newest_first = archive.attempts().enumerate().rev();
        let later = Vec::from_iter(newest_first.take_while(|&(place, dated)| !is_in_place(place, dated)));
        for undone in self.taken.split_off(archive.attempts().len() - later.len()).into_iter().rev() {
            self.tries.entry(undone.attempt.puzzle).or_default().pop();
            self.scores = undone.scores_before;
        }
        later.into_iter().rev().for_each(|(_, (at, attempt))| self.add(at, attempt));
    }

    /// The player's rating at a variant's proven puzzles.
    pub fn rating(&self, variant: Variant) -> PuzzleRating {
        self.scores.ratings[variant as usize]
    }

    /// How far the player has come at counting in a variant.
    pub fn counting(&self, variant: Variant) -> CountingLevel {
        self.scores.counting[variant as usize]
    }

    /// The untried puzzle that best suits a rating or, once all are tried, the one tried longest ago. Until it is
    /// tried, the same one comes again.
    pub fn next_puzzle(&self, puzzles: &[Puzzle], rating: u32) -> Option<Challenge> {
        puzzles.iter().map(Challenge::rated).min_by_key(|it| self.unsuitability(&it.name, it.rating, rating))
    }

    /// The same among themed puzzles.
    pub fn next_themed<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p ThemedPuzzle>,
        rating: u32,
    ) -> Option<&'p ThemedPuzzle> {
        puzzles.into_iter().min_by_key(|it| self.unsuitability(&it.challenge().name, it.rating.into(), rating))
    }

    /// The help that counts toward the next try at a puzzle: a hint that was taken since the latest one.
    pub fn standing_help(&self, puzzle: &str) -> Help {
        let hinted = self.given(Help::Hint, puzzle).last().map(|hint| hint.place);
        if hinted > self.latest(puzzle) { Help::Hint } else { Help::Unaided }
    }

    pub(crate) fn tries(&self, name: &str) -> &[Try] {
        self.tries.get(name).map_or(&[], Vec::as_slice)
    }

    /// The place of the latest try at something.
    pub(crate) fn latest(&self, name: &str) -> Option<usize> {
        self.tries(name).last().map(|it| it.place)
    }

    /// The rest of the name of the latest attempt whose name starts so.
    pub(crate) fn latest_under(&self, prefix: &str) -> Option<&str> {
        self.taken.iter().rev().find_map(|it| it.attempt.puzzle.strip_prefix(prefix))
    }

    /// Each time that some help was given with a puzzle.
    pub(crate) fn given(&self, help: Help, puzzle: &str) -> &[Try] {
        help.record_name(puzzle).map_or(&[], |name| self.tries(&name))
    }

    fn unsuitability(&self, name: &str, difficulty: u32, rating: u32) -> impl Ord + use<> {
        (self.latest(name), difficulty.abs_diff(rating.saturating_sub(EASING)))
    }

    fn add(&mut self, at: Time, attempt: &Attempt) {
        let place = self.taken.len();
        self.taken.push(Taken { at, attempt: attempt.clone(), scores_before: self.scores });
        let earlier = self.tries.entry(attempt.puzzle.clone()).or_default();
        let mut parts = attempt.puzzle.split('/');
        let variant = |name: &str| Variant::ALL.iter().position(|variant| variant.name() == name);
        match (parts.next(), parts.next(), parts.next()) {
            (Some("start"), Some(name), None) if let Some(variant) = variant(name) => {
                self.scores.ratings[variant] = self.scores.ratings[variant].starting_at(attempt.rating);
            }
            (Some("counting"), Some(name), Some(empties))
                if let (Some(variant), Ok(empties)) = (variant(name), empties.parse()) =>
            {
                self.scores.counting[variant].add(empties, attempt.solved);
            }
            (Some(name), Some(_), _) if let Some(variant) = variant(name) => {
                let rating = &mut self.scores.ratings[variant];
                if attempt.rating > 0 && earlier.is_empty() {
                    rating.count(attempt);
                }
                rating.solved += u32::from(attempt.solved && !earlier.iter().any(|it| it.solved));
            }
            _ => {}
        }
        earlier.push(Try { place, at, solved: attempt.solved, helped: attempt.helped });
    }
}
