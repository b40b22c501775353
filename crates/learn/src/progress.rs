use crate::{Challenge, Day, Help, Puzzle};
use reversi_archive::Attempt;
use reversi_rules::Variant;

/// Where everyone starts: among the easiest puzzles.
const FIRST_RATING: i32 = 600;
const LOWEST_RATING: i32 = 100;
/// The chance in thousandths of solving a puzzle rated 0, 100, 200… below the player: Elo's curve.
const CHANCES: [i32; 9] = [500, 640, 760, 849, 909, 947, 969, 983, 990];
/// The next puzzle is aimed this far below the rating, so that most are solved.
const EASING: u32 = 100;

/// What follows from the player's attempts. Nothing else is stored, so merged backups agree.
pub struct Progress<'a> {
    /// The earliest first.
    attempts: Vec<&'a Attempt>,
    /// Sorted by name.
    tried: Vec<Tried<'a>>,
}

/// The attempts at one puzzle.
struct Tried<'a> {
    name: &'a str,
    first: usize,
    latest: usize,
    first_solved: Option<usize>,
}

impl<'a> Progress<'a> {
    /// From every attempt, the earliest first.
    pub fn new(attempts: Vec<&'a Attempt>) -> Self {
        let mut tried: Vec<Tried> = Vec::new();
        for (index, attempt) in attempts.iter().enumerate() {
            let name = attempt.puzzle.as_str();
            let place = search(&tried, name).unwrap_or_else(|place| {
                tried.insert(place, Tried { name, first: index, latest: index, first_solved: None });
                place
            });
            tried[place].latest = index;
            tried[place].first_solved = tried[place].first_solved.or(attempt.solved.then_some(index));
        }
        Self { attempts, tried }
    }

    /// The player's rating in a variant. Only the first try at a puzzle counts. A success with help is stored as
    /// unrated, except by the first release, for which it was half a success.
    pub fn rating(&self, variant: Variant) -> u32 {
        let is_first = |index, name| self.find(name).is_some_and(|tried| tried.first == index);
        let (mut rating, mut counted) = (FIRST_RATING, 0);
        for (index, attempt) in self.attempts.iter().enumerate() {
            if attempt.rating > 0 && is_of(variant, &attempt.puzzle) && is_first(index, &attempt.puzzle) {
                let earned = i32::from(attempt.solved) * if attempt.helped { 500 } else { 1000 };
                // Big steps at first let a strong player climb quickly.
                let step = (160 - 3 * counted).max(32);
                let surprise = earned - chance(rating - attempt.rating.min(10_000) as i32);
                rating = (rating + (step * surprise + 500 * surprise.signum()) / 1000).max(LOWEST_RATING);
                counted += 1;
            }
        }
        rating as u32
    }

    /// How many of a variant's puzzles have been solved, at any try.
    pub fn solved(&self, variant: Variant) -> u32 {
        self.tried.iter().filter(|tried| tried.first_solved.is_some() && is_of(variant, tried.name)).count() as u32
    }

    /// The untried puzzle nearest the player's rating or, once all are tried, the one tried longest ago. Until it
    /// is tried, the same one comes again.
    pub fn next_puzzle(&self, puzzles: &[Puzzle]) -> Option<Challenge> {
        let aim = self.rating(puzzles.first()?.position.variant()).saturating_sub(EASING);
        let order = |challenge: &Challenge| (self.latest(&challenge.name), challenge.rating.abs_diff(aim));
        puzzles.iter().map(Challenge::rated).min_by_key(order)
    }

    /// Whether a day's puzzle has been solved.
    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.find(&day.puzzle_name()).is_some_and(|tried| tried.first_solved.is_some())
    }

    /// How many daily puzzles in a row have been solved without their solution. Today's may still be to come.
    pub fn streak(&self, today: Day) -> u32 {
        let counts = |day: Day| self.has_solved_daily(day) && !self.has_given_up(&day.puzzle_name());
        let earlier = (0..today.0).rev().take_while(|&day| counts(Day(day)));
        earlier.count() as u32 + u32::from(counts(today))
    }

    /// Whether a puzzle's solution was shown before the player had solved it.
    pub fn has_given_up(&self, puzzle: &str) -> bool {
        let solved = self.find(puzzle).and_then(|tried| tried.first_solved);
        self.given(Help::Solution, puzzle).is_some_and(|shown| solved.is_none_or(|solved| shown.first < solved))
    }

    /// The help that counts toward the next try at a puzzle: a hint that was taken since the latest one.
    pub fn standing_help(&self, puzzle: &str) -> Help {
        let hinted = self.given(Help::Hint, puzzle).map(|hint| hint.latest);
        if hinted > self.latest(puzzle) { Help::Hint } else { Help::Unaided }
    }

    fn given(&self, help: Help, puzzle: &str) -> Option<&Tried<'a>> {
        self.find(&help.record_name(puzzle)?)
    }

    fn find(&self, name: &str) -> Option<&Tried<'a>> {
        self.tried.get(search(&self.tried, name).ok()?)
    }

    pub(crate) fn latest(&self, name: &str) -> Option<usize> {
        self.find(name).map(|tried| tried.latest)
    }
}

fn search(tried: &[Tried], name: &str) -> Result<usize, usize> {
    tried.binary_search_by_key(&name, |tried| tried.name)
}

fn is_of(variant: Variant, name: &str) -> bool {
    name.strip_prefix(variant.name()).is_some_and(|rest| rest.starts_with('/'))
}

fn chance(lead: i32) -> i32 {
    let gap = lead.unsigned_abs().min(799) as usize;
    let (below, above) = (CHANCES[gap / 100], CHANCES[gap / 100 + 1]);
    let favourite = below + (above - below) * (gap % 100) as i32 / 100;
    if lead < 0 { 1000 - favourite } else { favourite }
}
