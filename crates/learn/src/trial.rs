use crate::{Action, Aim, Challenge, Effect, Help, Scene};
use reversi_archive::Attempt;
use reversi_protocol::{Answer, Effort, Line, Reply, Request, RequestId, Task};
use reversi_rules::{Move, Square, SquareSet};
use std::mem;

/// A puzzle being played out against best defence. A move is right if it keeps the result that is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    challenge: Challenge,
    scene: Scene,
    /// The board when the player last had to choose.
    decision: Scene,
    phase: TrialPhase,
    /// The best move on the board, once it is known.
    best: Option<Move>,
    /// The engine is asked, and the pause timed, with one ticket. Each change of position takes a new one.
    ticket: RequestId,
    is_paused: bool,
    is_stalled: bool,
    hints: u8,
    help: Help,
    has_slipped: bool,
    effects: Vec<Effect>,
}

/// Where a [`Trial`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialPhase {
    /// The player is to move.
    Deciding,
    /// The engine is valuing the player's move.
    Judging,
    /// The move was right, and the opponent is answering it.
    Defending,
    /// The move was wrong. The opponent answers it, and the board stays so.
    Failed(Slip),
    /// The player reached the aim.
    Solved,
    /// The solution is being played for both sides.
    Showing,
    /// The solution has been played.
    Shown,
}

/// A wrong move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Where it was played.
    pub square: Square,
    /// The player's score after it. In a shipped puzzle it is exact.
    pub score: i32,
}

/// Help with the move in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// It is one of these.
    Among(SquareSet),
    /// It is here.
    At(Square),
}

impl Trial {
    /// At the start, with the player to move. Its tickets go on from `last_ticket`.
    pub fn new(challenge: Challenge, last_ticket: RequestId) -> Self {
        Self {
            scene: Scene::new(challenge.position),
            decision: Scene::new(challenge.position),
            phase: TrialPhase::Deciding,
            best: challenge.answers.first().map(Move::from),
            ticket: last_ticket + 1,
            is_paused: false,
            is_stalled: false,
            hints: 0,
            help: Help::Unaided,
            has_slipped: false,
            effects: Vec::new(),
            challenge,
        }
    }

    /// The same, for a player who had this help before leaving the puzzle.
    pub fn with_help(self, help: Help) -> Self {
        Self { help, ..self }
    }

    /// The same, shown as solved on an earlier visit. [`Action::Retry`] plays it again.
    pub fn solved_before(self) -> Self {
        Self { phase: TrialPhase::Solved, ..self }
    }

    /// The most help that the player has had. Whenever it grows, store its [`Help::record`].
    pub fn help(&self) -> Help {
        self.help
    }

    /// Whether a wrong move, or the solution, has made this try a failure.
    pub fn has_slipped(&self) -> bool {
        self.has_slipped
    }

    /// The puzzle.
    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    /// The board.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Where it stands.
    pub fn phase(&self) -> TrialPhase {
        self.phase
    }

    /// Whether the player has had time to see the latest move.
    pub fn is_settled(&self) -> bool {
        !self.is_paused
    }

    /// Whether the engine is needed, and has failed. [`Action::Retry`] asks it again.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// Where the player may play.
    pub fn targets(&self) -> SquareSet {
        if self.phase == TrialPhase::Deciding { self.scene.position.moves() } else { SquareSet::EMPTY }
    }

    /// The first hint narrows the choice to two moves, and the second names the right one.
    pub fn hint(&self) -> Option<Clue> {
        let best = self.best?.square().filter(|_| self.hints > 0 && self.phase == TrialPhase::Deciding)?;
        let mistake = if let Aim::Improve(played) = self.challenge.aim { played.to_set() } else { SquareSet::EMPTY };
        let others = self.targets() - best.to_set() - mistake;
        let decoy = others.into_iter().max_by_key(|&square| self.scene.position.flips(square).len());
        Some(match decoy.filter(|_| self.hints == 1 && others.len() > 1) {
            Some(decoy) => Clue::Among(best.to_set() | decoy.to_set()),
            None => Clue::At(best),
        })
    }

    /// Takes an action.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match (action, self.phase) {
            (Action::Tap(square), TrialPhase::Deciding) => self.choose(square),
            (Action::Hint, TrialPhase::Deciding | TrialPhase::Failed(_)) => {
                if self.phase != TrialPhase::Deciding {
                    self.return_to_decision(TrialPhase::Deciding);
                }
                self.scene.refused = None;
                (self.hints, self.help) = (self.hints.saturating_add(1), self.help.max(Help::Hint));
            }
            (Action::Solution, TrialPhase::Deciding | TrialPhase::Failed(_)) => {
                self.note_slip();
                self.help = Help::Solution;
                self.return_to_decision(TrialPhase::Showing);
            }
            (Action::Retry, _) if self.is_stalled => self.look_ahead(),
            (Action::Retry, TrialPhase::Failed(_)) => self.return_to_decision(TrialPhase::Deciding),
            (Action::Tap(_), TrialPhase::Failed(_)) if !self.is_paused && !self.is_opponents_turn() => {
                self.return_to_decision(TrialPhase::Deciding);
            }
            (Action::Retry, TrialPhase::Solved | TrialPhase::Showing | TrialPhase::Shown) => {
                (self.decision, self.hints) = (Scene::new(self.challenge.position), 0);
                self.return_to_decision(TrialPhase::Deciding);
            }
            (Action::Waited(ticket), _) if ticket == self.ticket => {
                self.is_paused = false;
                self.advance();
            }
            (Action::Engine(Reply::Done(ticket, Answer::Analysis(analysis))), _) if ticket == self.ticket => {
                analysis.lines.first().into_iter().for_each(|line| self.hear(line));
            }
            (Action::Engine(Reply::Failed(ticket, _)), _) if ticket == self.ticket => self.is_stalled = true,
            (Action::EngineDown, _) => self.is_stalled = self.needs_best() && self.best.is_none(),
            _ => {}
        }
        mem::take(&mut self.effects)
    }

    fn choose(&mut self, square: Square) {
        if !self.scene.play(square.into()) {
            return;
        }
        self.phase = TrialPhase::Judging;
        if matches!(self.challenge.aim, Aim::Improve(_)) && self.challenge.answers.contains(square) {
            self.succeed();
        } else if self.scene.position.is_over() {
            self.judge(-self.scene.position.final_score());
        }
        self.look_ahead();
    }

    fn hear(&mut self, line: &Line) {
        self.best = line.moves.first().copied();
        if self.phase == TrialPhase::Judging {
            self.judge(-line.score.discs());
        }
        self.advance();
    }

    fn judge(&mut self, score: i32) {
        let is_right = match self.challenge.aim {
            Aim::Win => score > 0,
            Aim::Draw => score >= 0,
            Aim::Improve(_) => false,
        };
        match self.scene.last().filter(|_| !is_right) {
            Some(square) => {
                self.phase = TrialPhase::Failed(Slip { square, score });
                self.note_slip();
            }
            None => (self.phase, self.hints) = (TrialPhase::Defending, 0),
        }
    }

    /// Plays the best move, if it is not the player's to find and its pause is over.
    fn advance(&mut self) {
        let is_due = !self.is_paused && self.phase != TrialPhase::Deciding && self.needs_best();
        if let Some(best) = self.best.filter(|_| is_due) {
            self.scene.play(best);
            self.look_ahead();
        }
    }

    fn return_to_decision(&mut self, phase: TrialPhase) {
        (self.scene, self.phase) = (self.decision.clone(), phase);
        self.look_ahead();
    }

    /// Takes stock of a new position, and asks for its best move if that will be needed.
    fn look_ahead(&mut self) {
        let (position, is_start) = (self.scene.position, self.scene.moves.is_empty());
        let has_ended = position.is_over() || matches!(self.challenge.aim, Aim::Improve(_)) && !is_start;
        match self.phase {
            TrialPhase::Defending if has_ended => self.succeed(),
            TrialPhase::Showing if has_ended => self.phase = TrialPhase::Shown,
            TrialPhase::Defending if !self.is_opponents_turn() && !position.must_pass() => {
                (self.phase, self.decision) = (TrialPhase::Deciding, self.scene.clone());
            }
            _ => {}
        }
        (self.ticket, self.is_paused, self.is_stalled) = (self.ticket + 1, true, false);
        self.effects.push(Effect::Wait(self.ticket));
        self.best = self.challenge.answers.first().filter(|_| is_start).map(Move::from);
        if self.best.is_none() && self.needs_best() {
            let task =
                Task::Analyse { position, also: SquareSet::EMPTY, effort: Effort::HINT, budget: None, stream: false };
            self.effects.push(Effect::Engine(Request::Start { id: self.ticket, task }));
        }
    }

    fn needs_best(&self) -> bool {
        match self.phase {
            TrialPhase::Solved | TrialPhase::Shown => false,
            TrialPhase::Failed(_) => self.is_opponents_turn(),
            TrialPhase::Deciding | TrialPhase::Judging | TrialPhase::Defending | TrialPhase::Showing => true,
        }
    }

    fn is_opponents_turn(&self) -> bool {
        self.scene.position.turn() != self.challenge.position.turn() && !self.scene.position.is_over()
    }

    fn succeed(&mut self) {
        self.phase = TrialPhase::Solved;
        self.note(true);
    }

    /// The first slip is stored at once, so that leaving the page does not undo it.
    fn note_slip(&mut self) {
        if !self.has_slipped {
            self.note(false);
        }
        self.has_slipped = true;
    }

    fn note(&mut self, solved: bool) {
        let (puzzle, helped) = (self.challenge.name.clone(), self.help > Help::Unaided || self.has_slipped);
        // A success with help earns nothing, and costs nothing.
        let rating = if solved && helped { 0 } else { self.challenge.rating };
        self.effects.push(Effect::NoteAttempt(Attempt { puzzle, rating, solved, helped }));
    }
}
