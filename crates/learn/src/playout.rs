use crate::{Action, Challenge, Effect, Progress, Scene, Unit, UnitStep};
use reversi_archive::Attempt;
use reversi_protocol::{Answer, Effort, Reply, Request, RequestId, Task};
use reversi_rules::{Color, Game, Move, Outcome, Square, SquareSet};

/// A unit's position to win. The first move must use the unit's idea, and the game then goes on against the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    unit: Unit,
    challenge: Challenge,
    scene: Scene,
    /// The board before each of the player's moves.
    decisions: Vec<Scene>,
    missed: Option<Square>,
    is_hinted: bool,
    /// The engine's move on this board: the computer's reply, or the player's hint.
    found: Option<Square>,
    /// The engine is asked, and the pause timed, with one ticket. Each change of position takes a new one.
    ticket: RequestId,
    is_paused: bool,
    is_stalled: bool,
}

impl Playout {
    /// At the start, with the player to move. Its tickets go on from `last_ticket`.
    pub fn new(unit: Unit, challenge: Challenge, last_ticket: RequestId) -> Self {
        Self {
            unit,
            scene: Scene::new(challenge.position),
            decisions: Vec::new(),
            missed: None,
            is_hinted: false,
            found: challenge.answers.first(),
            ticket: last_ticket + 1,
            is_paused: false,
            is_stalled: false,
            challenge,
        }
    }

    /// Goes on from where the player left it, unless they won it then.
    pub fn resume(&mut self, progress: &Progress) -> Vec<Effect> {
        let transcript = progress.latest_under(&self.line_prefix()).unwrap_or_default();
        let Ok(game) = Game::from_transcript(self.challenge.position, transcript) else { return Vec::new() };
        if game.position().outcome() == Some(Outcome::Win(self.color())) {
            return Vec::new();
        }
        for ply in game.history() {
            if !self.targets().is_empty() {
                self.decisions.push(self.scene.clone());
            }
            self.scene.play(ply.played);
        }
        self.look_ahead()
    }

    /// The unit that it ends.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The player's side.
    pub fn color(&self) -> Color {
        self.challenge.position.turn()
    }

    /// The board.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// How many moves the player has made.
    pub fn moves_made(&self) -> usize {
        self.decisions.len()
    }

    /// Whether the move that uses the idea has been played, and the player has made none since.
    pub fn has_just_found_idea(&self) -> bool {
        self.decisions.len() == 1
    }

    /// The first move that was just tried, and does not use the idea.
    pub fn missed(&self) -> Option<Square> {
        self.missed
    }

    /// The best move, once the player has asked for it and it is known.
    pub fn hint(&self) -> Option<Square> {
        self.found.filter(|_| self.is_hinted)
    }

    /// Whether the engine is needed, and has failed. [`Action::Retry`] asks it again.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// Whether the game is over, and the player's.
    pub fn is_won(&self) -> bool {
        self.scene.position.outcome() == Some(Outcome::Win(self.color()))
    }

    /// Where the player may play.
    pub fn targets(&self) -> SquareSet {
        if self.scene.position.turn() == self.color() { self.scene.position.moves() } else { SquareSet::EMPTY }
    }

    /// Takes an action.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let is_deciding = !self.targets().is_empty();
        match action {
            Action::Tap(square) if is_deciding => return self.choose(square),
            Action::Hint if is_deciding && !self.is_hinted => {
                (self.is_hinted, self.missed, self.scene.refused) = (true, None, None);
                return Vec::from_iter(self.request());
            }
            Action::Retry if self.is_stalled => {
                self.is_stalled = false;
                return Vec::from_iter(self.request());
            }
            Action::Retry => return self.return_to(0),
            Action::Undo => return self.return_to(self.decisions.len().saturating_sub(1)),
            Action::Waited(ticket) if ticket == self.ticket => self.is_paused = false,
            Action::Engine(Reply::Done(ticket, answer)) if ticket == self.ticket => {
                self.found = match answer {
                    Answer::Choice(choice) => Some(choice.square),
                    Answer::Analysis(analysis) => analysis.lines.first().and_then(|line| line.moves.first()?.square()),
                    Answer::Prediction(_) => None,
                };
            }
            Action::Engine(Reply::Failed(ticket, _)) if ticket == self.ticket => self.is_stalled = true,
            Action::EngineDown => self.is_stalled = self.request().is_some(),
            _ => {}
        }
        let due = if self.scene.position.must_pass() { Some(Move::Pass) } else { self.found.map(Move::from) };
        match due.filter(|_| !is_deciding && !self.is_paused) {
            Some(Move::Pass) if self.scene.play(Move::Pass) => self.look_ahead(),
            Some(played) if self.scene.play(played) => self.keep_line(),
            _ => Vec::new(),
        }
    }

    fn choose(&mut self, square: Square) -> Vec<Effect> {
        let misses_idea = self.decisions.is_empty() && (self.targets() - self.challenge.answers).contains(square);
        (self.missed, self.scene.refused) = (misses_idea.then_some(square), None);
        let before = self.scene.clone();
        if misses_idea || !self.scene.play(square.into()) {
            return Vec::new();
        }
        self.decisions.push(before);
        self.keep_line()
    }

    fn return_to(&mut self, decision: usize) -> Vec<Effect> {
        let Some(scene) = self.decisions.drain(decision..).next() else { return Vec::new() };
        self.scene = scene;
        self.keep_line()
    }

    /// Stores the moves so far, and looks ahead. Passes follow from them.
    fn keep_line(&mut self) -> Vec<Effect> {
        let size = self.scene.position.size();
        let transcript: String = self.scene.moves.iter().filter_map(|it| Some(size.name(it.square()?))).collect();
        let line = Attempt { puzzle: self.line_prefix() + &transcript, rating: 0, solved: false, helped: false };
        [Effect::NoteAttempt(line)].into_iter().chain(self.look_ahead()).collect()
    }

    /// It names the position, since a new set of puzzles may give the unit another.
    fn line_prefix(&self) -> String {
        format!("line/{}/", self.challenge.name)
    }

    /// Takes stock of a new position.
    fn look_ahead(&mut self) -> Vec<Effect> {
        (self.ticket, self.is_paused, self.is_stalled, self.is_hinted) = (self.ticket + 1, true, false, false);
        self.found = self.challenge.answers.first().filter(|_| self.decisions.is_empty());
        let won = self.is_won().then(|| Effect::NoteAttempt(UnitStep::Win(self.unit).record()));
        [Effect::Wait(self.ticket)].into_iter().chain(self.request()).chain(won).collect()
    }

    /// What the engine has still to say of this board.
    fn request(&self) -> Option<Effect> {
        let position = self.scene.position;
        let task = if position.turn() != self.color() {
            let (last, strength) = (self.scene.last(), self.unit.level().into());
            Task::Choose { position, last, strength, seed: self.ticket, max_ms: None, time_left_ms: None }
        } else if self.is_hinted {
            Task::Analyse { position, also: SquareSet::EMPTY, effort: Effort::HINT, budget: None, stream: false }
        } else {
            return None;
        };
        let is_open = self.found.is_none() && !position.moves().is_empty();
        is_open.then_some(Effect::Engine(Request::Start { id: self.ticket, task }))
    }
}
