//! The exercise in counting: the player works out how an endgame ends, without moving a disc.

use crate::{Action, Effect, Puzzle, Scene, criteria::minimax};
use fastrand::Rng;
use reversi_archive::Attempt;
use reversi_protocol::RequestId;
use reversi_rules::{Color, Move, Position, Symmetry};

const FEWEST_EMPTIES: u32 = 2;
const MOST_EMPTIES: u32 = 8;
/// A player starts with one empty square for so many points of their rating, up to a limit.
const STRENGTH_AN_EMPTY: u32 = 300;
const MOST_EMPTIES_AT_FIRST: u32 = 6;
const RIGHT_TO_GROW: u32 = 3;
const MISSES_TO_EASE: u32 = 2;
/// A position is at most so many moves on from a puzzle, which keeps it close and like a real game.
const MOVES_FROM_PUZZLE: u32 = 3;

/// How far the player has come in one variant. It follows from the attempts alone, so merged backups agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountingLevel {
    /// How many empty squares the next position has.
    pub empties: u32,
    /// How many answers have been given.
    pub answered: u32,
    right_run: u32,
    missed_run: u32,
}

impl Default for CountingLevel {
    fn default() -> Self {
        Self { empties: FEWEST_EMPTIES, answered: 0, right_run: 0, missed_run: 0 }
    }
}

impl CountingLevel {
    /// The same or, before any answer, where a player of this strength starts.
    pub fn starting_at(self, strength: u32) -> Self {
        let empties = (strength / STRENGTH_AN_EMPTY).clamp(FEWEST_EMPTIES, MOST_EMPTIES_AT_FIRST);
        if self.answered == 0 { Self { empties, ..self } } else { self }
    }

    /// How many more right answers in a row bring another empty square, unless this is the last level.
    pub fn right_to_grow(self) -> Option<u32> {
        (self.empties < MOST_EMPTIES).then(|| RIGHT_TO_GROW - self.right_run)
    }

    pub(crate) fn add(&mut self, empties: u32, is_right: bool) {
        if self.answered == 0 {
            self.empties = empties.clamp(FEWEST_EMPTIES, MOST_EMPTIES);
        }
        self.answered += 1;
        // Another device may have been at another level. An easier success or a harder miss says nothing of this one.
        (self.right_run, self.missed_run) = match is_right {
            true if empties >= self.empties => (self.right_run + 1, 0),
            false if empties <= self.empties => (0, self.missed_run + 1),
            _ => return,
        };
        if self.right_run == RIGHT_TO_GROW {
            (self.empties, self.right_run) = ((self.empties + 1).min(MOST_EMPTIES), 0);
        } else if self.missed_run == MISSES_TO_EASE {
            (self.empties, self.missed_run) = ((self.empties - 1).max(FEWEST_EMPTIES), 0);
        }
    }
}

/// One position to count. The question is how many discs the side to move has on the board after perfect play. Once it
/// is answered, that play is shown, one move to a pause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counting {
    start: Position,
    end: Scene,
    scene: Scene,
    guess: Option<u32>,
    ticket: RequestId,
}

impl Counting {
    /// The next position for a player, made from one variant's puzzles. Until it is answered, the same one comes again.
    pub fn next(puzzles: &[Puzzle], level: CountingLevel, last_ticket: RequestId) -> Option<Self> {
        let mut random = Rng::with_seed(level.answered.into());
        let nearby = level.empties + 1..=level.empties + MOVES_FROM_PUZZLE;
        let mut sources = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.position));
        sources.retain(|position| nearby.contains(&position.empties().len()));
        random.shuffle(&mut sources);
        sources.into_iter().find_map(|source| {
            let mut position = source.transformed(random.choice(Symmetry::ALL)?);
            while position.empties().len() > level.empties {
                position = position.play(random.choice(Vec::from_iter(position.moves()))?).ok()?.after_forced_pass();
            }
            Self::new(position, last_ticket)
        })
    }

    /// The exercise at a position, unless it has no move or two lines of perfect play give different answers. They may,
    /// where squares are left empty. Its tickets go on from `last_ticket`.
    pub fn new(start: Position, last_ticket: RequestId) -> Option<Self> {
        if start.moves().is_empty() || start.empties().len() > MOST_EMPTIES {
            return None;
        }
        let mut ends = perfect_ends(Scene::new(start));
        let (end, answer) = (ends.pop()?, |end: &Scene| end.position.discs(start.turn()).len());
        let is_sure = ends.iter().all(|other| answer(other) == answer(&end));
        is_sure.then(|| Self { start, end, scene: Scene::new(start), guess: None, ticket: last_ticket + 1 })
    }

    /// The position that is asked about.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The side whose discs are counted.
    pub fn color(&self) -> Color {
        self.start.turn()
    }

    /// The board.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The board after perfect play, with the moves.
    pub fn end(&self) -> &Scene {
        &self.end
    }

    /// The right answer.
    pub fn answer(&self) -> u32 {
        self.end.position.discs(self.color()).len()
    }

    /// The player's answer, once they have given one.
    pub fn guess(&self) -> Option<u32> {
        self.guess
    }

    /// Takes the player's answer. Only the first counts, and none that the board could not hold.
    pub fn submit(&mut self, discs: u32) -> Vec<Effect> {
        if self.guess.is_some() || discs > self.start.size().squares().len() {
            return Vec::new();
        }
        self.guess = Some(discs);
        let puzzle = format!("counting/{}/{}", self.start.variant(), self.start.empties().len());
        let attempt = Attempt { puzzle, rating: 0, solved: discs == self.answer(), helped: false };
        vec![Effect::NoteAttempt(attempt), self.wait()]
    }

    /// Takes an action. [`Action::Retry`] shows the line again.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match (action, self.end.moves.get(self.scene.moves.len())) {
            _ if self.guess.is_none() => return Vec::new(),
            (Action::Waited(ticket), Some(&next)) if ticket == self.ticket => _ = self.scene.play(next),
            (Action::Retry, _) => self.scene = Scene::new(self.start),
            _ => return Vec::new(),
        }
        vec![self.wait()]
    }

    fn wait(&mut self) -> Effect {
        self.ticket += 1;
        Effect::Wait(self.ticket)
    }
}

/// Every way that the game ends if both sides play perfectly.
fn perfect_ends(scene: Scene) -> Vec<Scene> {
    if scene.position.is_over() {
        return vec![scene];
    }
    let (score, mut ends) = (minimax(scene.position), Vec::new());
    for played in scene.position.moves().into_iter().map(Move::from).chain([Move::Pass]) {
        let mut next = scene.clone();
        if next.play(played) && -minimax(next.position) == score {
            ends.extend(perfect_ends(next));
        }
    }
    ends
}
