use crate::{Action, Effect, Exercise, Idea, Lesson, Scene};
use reversi_protocol::RequestId;
use reversi_rules::{Move, Square, SquareSet};

/// A lesson in progress. A move, right or wrong, is followed by its line, one move to a pause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    lesson: Lesson,
    step: usize,
    scene: Scene,
    chosen: Option<Square>,
    is_hinted: bool,
    /// The line has ended, and the player has had time to see it.
    is_settled: bool,
    ticket: RequestId,
}

impl Walkthrough {
    /// At an exercise or, if the lesson has fewer, at its last.
    pub fn new(lesson: Lesson, step: usize) -> Self {
        let step = step.min(lesson.exercises.len() - 1);
        let scene = Scene::new(lesson.exercises[step].position);
        Self { lesson, step, scene, chosen: None, is_hinted: false, is_settled: false, ticket: 0 }
    }

    /// The lesson.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The exercise in hand, counted from 0.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The exercise in hand.
    pub fn exercise(&self) -> &Exercise {
        &self.lesson.exercises[self.step]
    }

    /// The board.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The move that the player chose, once they have.
    pub fn chosen(&self) -> Option<Square> {
        self.chosen
    }

    /// Whether the player has chosen a right move.
    pub fn is_right(&self) -> bool {
        self.chosen.is_some_and(|square| self.exercise().answers.contains(square))
    }

    /// How many exercises have had their right move.
    pub fn answered(&self) -> usize {
        self.step + usize::from(self.is_right())
    }

    /// The exercise to open next time: the first that is still to be answered or, once all are, the first of all.
    pub fn bookmark(&self) -> usize {
        if self.is_finished() { 0 } else { self.answered() }
    }

    /// Whether the moves being shown will end the game, and have yet to. Until they do, there is no score to tell.
    pub fn awaits_result(&self) -> bool {
        !self.scene.position.is_over() && self.chosen.is_some_and(|square| self.exercise().end_of(square).is_over())
    }

    /// Whether the last exercise has been answered.
    pub fn is_finished(&self) -> bool {
        self.is_right() && self.step + 1 == self.lesson.exercises.len()
    }

    /// Where the player may play.
    pub fn targets(&self) -> SquareSet {
        if self.chosen.is_none() { self.scene.position.moves() } else { SquareSet::EMPTY }
    }

    /// Whether the dots are left out, for the player to do without.
    pub fn hides_targets(&self) -> bool {
        self.exercise().idea == Idea::Find
    }

    /// A right move, once the player has asked for one.
    pub fn hint(&self) -> Option<Square> {
        self.exercise().answers.first().filter(|_| self.is_hinted && self.chosen.is_none())
    }

    /// Takes an action.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Tap(square) if self.chosen.is_none() => return self.choose(square),
            Action::Tap(_) if self.is_settled && !self.is_right() => self.begin(self.step),
            Action::Waited(ticket) if ticket == self.ticket => return self.show_next(),
            Action::Retry => self.begin(self.step),
            Action::Next if self.is_right() && !self.is_finished() => self.begin(self.step + 1),
            Action::Hint if !self.is_right() => {
                self.begin(self.step);
                self.is_hinted = true;
            }
            _ => {}
        }
        Vec::new()
    }

    fn begin(&mut self, step: usize) {
        (self.step, self.chosen, self.is_hinted, self.is_settled) = (step, None, false, false);
        self.scene = Scene::new(self.exercise().position);
        self.ticket += 1;
    }

    fn choose(&mut self, square: Square) -> Vec<Effect> {
        if !self.scene.play(square.into()) {
            return Vec::new();
        }
        self.chosen = Some(square);
        let mut effects = self.wait();
        effects.extend(self.is_finished().then(|| Effect::NoteLesson(self.lesson.name.clone())));
        effects
    }

    fn show_next(&mut self) -> Vec<Effect> {
        let Some(line) = self.chosen.and_then(|square| self.exercise().line(square)) else { return Vec::new() };
        let placed = self.scene.moves.iter().filter(|&&played| played != Move::Pass).count();
        let Some(&next) = line.get(placed) else {
            self.is_settled = true;
            return Vec::new();
        };
        self.scene.play(if self.scene.position.must_pass() { Move::Pass } else { next.into() });
        self.wait()
    }

    fn wait(&mut self) -> Vec<Effect> {
        self.ticket += 1;
        vec![Effect::Wait(self.ticket)]
    }
}
