mod coaching;
mod starting;
mod timing;

use crate::{Action, Effect, Pause};
use fastrand::Rng;
use reversi_coach::{Companion, Hint};
use reversi_game::{Opponent, Seat, SeatedGame, Settings, fresh_id};
use reversi_protocol::{Analysis, Answer, Choice, Level, Rating, Reply, Request, RequestId, Task};
use reversi_rules::{Ending, Move, Outcome, Square, SquareSet, Variant};

/// The game in hand, and what it is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    settings: Settings,
    seated: SeatedGame,
    /// Names this turn's pause, and its request for a move. Answers to an earlier turn are late, and are dropped.
    ticket: RequestId,
    last_id: RequestId,
    companion: Companion,
    /// The player's.
    rating: Rating,
    turn: Turn,
    perfect: bool,
    /// Whether the game is waiting for the engine to make up its opening.
    needs_opening: bool,
    /// The variant in which the engine last chose a move, and so has its files.
    loaded: Option<Variant>,
    random: Rng,
}

/// What has been asked and answered since the position last changed.
#[derive(Clone, Debug, Default, PartialEq)]
struct Turn {
    asking: bool,
    pausing: bool,
    failed: bool,
    choice: Option<Choice>,
    hint: Option<Hint>,
    /// The request that the hint or the coach is waiting on.
    consulting: Option<RequestId>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person is to choose a move.
    Deciding,
    /// The computer, or someone elsewhere, is to move.
    Thinking,
    /// The side to move has no move, and is about to pass.
    Passing,
    /// The computer is to move, but the engine failed: see [`Action::Retry`].
    Stalled,
    /// Nothing: it has ended.
    Over(Outcome),
}

impl Play {
    /// Takes up a saved game, or starts one. Every random choice follows from `seed`.
    pub fn open(settings: Settings, saved: Option<SeatedGame>, seed: u64) -> (Self, Vec<Effect>) {
        let mut random = Rng::with_seed(seed);
        let seated = saved.unwrap_or_else(|| SeatedGame::start(settings.setup, &mut random));
        let mut play = Self {
            seated,
            ticket: 0,
            last_id: 0,
            companion: Companion::default(),
            rating: Rating::nearest(0.0, settings.setup.variant),
            turn: Turn::default(),
            perfect: false,
            needs_opening: false,
            loaded: None,
            random,
            settings,
        };
        let effects = play.begin_turn();
        (play, effects)
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The game, with its seats.
    pub fn seated(&self) -> &SeatedGame {
        &self.seated
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        let position = self.seated.position();
        match self.seated.outcome() {
            Some(outcome) => Phase::Over(outcome),
            None if position.must_pass() => Phase::Passing,
            None if self.seated.is_decision(position) && !self.needs_opening => Phase::Deciding,
            None if self.turn.failed => Phase::Stalled,
            None => Phase::Thinking,
        }
    }

    /// Where a person may play now.
    pub fn targets(&self) -> SquareSet {
        if self.phase() == Phase::Deciding { self.seated.position().moves() } else { SquareSet::EMPTY }
    }

    /// Whether the computer's latest move is proven to be perfect play.
    pub fn is_perfect(&self) -> bool {
        self.perfect
    }

    /// Takes up another state of the game in hand, which is stored already.
    pub fn catch_up(&mut self, seated: SeatedGame) -> Vec<Effect> {
        let old = std::mem::replace(&mut self.seated, seated);
        if !self.needs_opening && old.looks_like(&self.seated) {
            return Vec::new();
        }
        (self.perfect, self.needs_opening) = (false, false);
        self.companion.hush();
        self.begin_turn()
    }

    /// Takes up choices that were made elsewhere, for the games to come.
    pub fn adopt_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// Applies an action.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let phase = self.phase();
        match action {
            Action::Tap(square) if self.targets().contains(square) => {
                self.judge_tap(square);
                self.play(square.into())
            }
            Action::Tap(square) if phase == Phase::Deciding => vec![Effect::Refuse(square)],
            Action::Undo if self.seated.can_undo() => self.travel(SeatedGame::undo),
            Action::Redo if self.seated.can_redo() => self.travel(SeatedGame::redo),
            Action::Hint if self.seated.forbids_help() => Vec::new(),
            Action::Hint if phase == Phase::Deciding => self.ask_for_hint(),
            Action::PlayOn if self.is_warned() => {
                self.companion.dismiss();
                self.go_on()
            }
            Action::SetCoach(is_on) => self.set_coach(is_on),
            Action::SetCoachForGame(is_on) => self.set_coach_for_game(Some(is_on)),
            Action::Resign if !matches!(phase, Phase::Over(_)) && !self.seated.is_record() => {
                self.branch_if_finished();
                self.seated.end_early(Ending::Resignation(self.seated.side_to_resign()));
                self.after_step()
            }
            Action::Tick(milliseconds) => self.tick(milliseconds),
            Action::SetOpponent(opponent) => self.set_opponent(opponent),
            Action::New(setup) => self.start_chosen(setup, None),
            Action::NewFrom(setup, opening) => self.start_chosen(setup, Some(opening)),
            Action::NewByLink(setup, opening, friend) => self.start_by_link(setup, opening, &friend),
            Action::Rematch if self.seated.is_by_link() => {
                let next = self.seated.return_game(fresh_id(&mut self.random));
                self.replace(next, false)
            }
            Action::Rematch => self.start(self.rematch_setup(), self.seated.chosen_opening()),
            Action::Challenge(opponent) => self.challenge(opponent),
            Action::Open { game, opponent, minutes } => self.open_game(&game, opponent, minutes),
            Action::Resume(seated) if seated.id() != self.seated.id() => self.replace(seated, false),
            Action::Resume(seated) if seated.is_by_link() && seated.supersedes(&self.seated) => {
                self.seated = seated;
                self.after_step()
            }
            Action::Engine(Reply::Done(id, answer)) if id == self.ticket && self.turn.asking => self.accept(answer),
            Action::Engine(Reply::Failed(id, _)) if id == self.ticket && self.turn.asking => self.fail(),
            Action::EngineDown if self.turn.asking => self.fail(),
            Action::Engine(Reply::Done(id, answer)) if self.turn.consulting == Some(id) => {
                self.consulted(Some(&answer))
            }
            Action::Engine(Reply::Failed(id, _)) if self.turn.consulting == Some(id) => self.consulted(None),
            Action::EngineDown if self.turn.consulting.is_some() => self.consulted(None),
            Action::Retry if phase == Phase::Stalled => self.begin_turn(),
            Action::Waited(id) if id == self.ticket && self.turn.pausing => {
                self.turn.pausing = false;
                self.companion.give_way();
                self.go_on()
            }
            _ => Vec::new(),
        }
    }

    /// Drops whatever was awaited, and sets off what the position calls for.
    fn begin_turn(&mut self) -> Vec<Effect> {
        let is_busy = self.turn.asking || self.turn.consulting.is_some();
        (self.ticket, self.turn) = (self.next_id(), Turn::default());
        self.watch_player();
        let pause = match self.phase() {
            Phase::Passing => Some(self.pause(Pause::Pass)),
            Phase::Thinking if !self.needs_opening && self.is_computers_turn() => Some(self.pause(Pause::Reply)),
            _ => None,
        };
        [is_busy.then_some(Effect::Engine(Request::Stop)), self.next_request(), pause].into_iter().flatten().collect()
    }

    /// Passes or replies if nothing holds that up, and otherwise keeps the engine at work.
    fn go_on(&mut self) -> Vec<Effect> {
        let is_due = !self.turn.pausing && !self.is_warned();
        match (self.phase(), self.turn.choice) {
            (Phase::Passing, _) if is_due => self.play(Move::Pass),
            (Phase::Thinking, Some(choice)) if is_due => {
                self.perfect = choice.perfect;
                self.play(choice.square.into())
            }
            _ => Vec::from_iter(self.next_request()),
        }
    }

    /// The computer's move comes first. Only at full strength, where the search would outlast the pause, may the coach
    /// first look into a grave mistake.
    fn next_request(&mut self) -> Option<Effect> {
        if self.turn.asking {
            return None;
        }
        let is_coach_first = self.companion.is_inquiring() && self.seated.opponent().level() == Some(Level::MAX);
        if let Some(task) = self.computers_task().filter(|_| !is_coach_first) {
            (self.turn.asking, self.turn.consulting) = (true, None);
            return Some(Effect::Engine(Request::Start { id: self.ticket, task }));
        }
        let task = self.coachs_task().filter(|_| self.turn.consulting.is_none())?;
        let id = self.next_id();
        self.turn.consulting = Some(id);
        Some(Effect::Engine(Request::Start { id, task }))
    }

    fn computers_task(&mut self) -> Option<Task> {
        let position = self.seated.position();
        match (self.phase(), self.seated.seat(position.turn())) {
            (Phase::Thinking, _) if self.needs_opening => {
                Some(Task::Opening { variant: position.variant(), seed: self.random.u32(..) })
            }
            (Phase::Thinking, Seat::Computer(opponent)) if self.turn.choice.is_none() => {
                let last = self.seated.game().last_placement().and_then(|ply| ply.played.square());
                let (strength, seed) = (opponent.strength(), self.seated.id() as u32);
                let time_left_ms = self.seated.clock().map(|clock| clock.left(position.turn()));
                Some(Task::Choose { position, last, strength, seed, max_ms: None, time_left_ms })
            }
            _ => None,
        }
    }

    fn is_computers_turn(&self) -> bool {
        self.seated.computer() == Some(self.seated.position().turn())
    }

    fn next_id(&mut self) -> RequestId {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn pause(&mut self, pause: Pause) -> Effect {
        self.turn.pausing = true;
        Effect::Wait(self.ticket, pause)
    }

    fn accept(&mut self, answer: Answer) -> Vec<Effect> {
        let is_legal = |square: &Square| self.seated.position().moves().contains(*square);
        match (self.phase(), answer) {
            (Phase::Thinking, Answer::Analysis(analysis)) if self.needs_opening => return self.play_opening(&analysis),
            (Phase::Thinking, Answer::Choice(choice)) if is_legal(&choice.square) => {
                (self.turn.choice, self.loaded) = (Some(choice), Some(self.seated.position().variant()));
            }
            _ => return self.fail(),
        }
        self.turn.asking = false;
        self.go_on()
    }

    fn play_opening(&mut self, analysis: &Analysis) -> Vec<Effect> {
        let Some(opened) = analysis.lines.first().and_then(|line| self.seated.dealt(&line.moves)) else {
            return self.fail();
        };
        (self.seated, self.needs_opening, self.turn.asking) = (opened, false, false);
        self.after_step()
    }

    fn fail(&mut self) -> Vec<Effect> {
        self.turn = Turn { failed: true, ..Turn::default() };
        self.companion.hush();
        Vec::new()
    }

    fn play(&mut self, played: Move) -> Vec<Effect> {
        // Playing a finished game's own moves again does not make it another game.
        if self.seated.is_finished() && self.seated.retrace(played) {
            return self.after_change(None);
        }
        self.branch_if_finished();
        self.seated.play(played).expect("only legal moves get this far");
        self.after_step()
    }

    /// A finished game is kept already. Playing on from an earlier point makes another.
    fn branch_if_finished(&mut self) {
        if self.seated.is_finished() {
            self.seated.branch_off(fresh_id(&mut self.random));
        }
    }

    fn after_step(&mut self) -> Vec<Effect> {
        let is_kept = self.seated.outcome().is_some() || self.seated.is_by_link();
        self.after_change(is_kept.then(|| Effect::Keep(self.seated.clone())))
    }

    fn after_change(&mut self, keep: Option<Effect>) -> Vec<Effect> {
        // A game is kept before another is saved over it.
        keep.into_iter().chain([Effect::Save]).chain(self.begin_turn()).collect()
    }

    fn travel(&mut self, step: fn(&mut SeatedGame)) -> Vec<Effect> {
        let was_finished = self.seated.is_finished();
        step(&mut self.seated);
        self.companion.hush();
        self.perfect = false;
        // Undoing an early end takes its result out of the record, and redoing it puts the result back.
        self.after_change((was_finished != self.seated.is_finished()).then(|| Effect::Keep(self.seated.clone())))
    }

    fn set_opponent(&mut self, opponent: Opponent) -> Vec<Effect> {
        self.settings.setup.opponent = opponent;
        self.seated.set_opponent(opponent);
        self.perfect = false;
        if self.phase() == Phase::Thinking { self.after_change(None) } else { vec![Effect::Save] }
    }
}
