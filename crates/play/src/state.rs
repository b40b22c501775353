mod starting;
mod timing;

use crate::{Action, Effect, Pause};
use fastrand::Rng;
use reversi_coach::Advice;
use reversi_game::{Opponent, Seat, SeatedGame, Settings, fresh_id};
use reversi_protocol::{Analysis, Answer, Choice, Effort, Reply, Request, RequestId, Task};
use reversi_rules::{Ending, Move, Outcome, Square, SquareSet, Variant};

/// The game in hand, and what it is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    settings: Settings,
    seated: SeatedGame,
    /// Names the current request and pause. Answers that carry any other id are late, and are dropped.
    ticket: RequestId,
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
    hint: Option<Square>,
    advice: Option<Advice>,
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

/// Advice for the person to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintSearch {
    /// The engine is looking.
    Pending,
    /// Play here.
    Ready(Square),
    /// The engine failed.
    Unavailable,
}

impl Play {
    /// Takes up a saved game, or starts one. Every random choice follows from `seed`.
    pub fn open(settings: Settings, saved: Option<SeatedGame>, seed: u64) -> (Self, Vec<Effect>) {
        let mut random = Rng::with_seed(seed);
        let seated = saved.unwrap_or_else(|| SeatedGame::start(settings.setup, &mut random));
        let mut play = Self {
            settings,
            seated,
            ticket: 0,
            turn: Turn::default(),
            perfect: false,
            needs_opening: false,
            loaded: None,
            random,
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

    /// The hint for this position, if one was asked for.
    pub fn hint(&self) -> Option<HintSearch> {
        let Turn { asking, failed, hint, .. } = self.turn;
        let hint = hint
            .map(HintSearch::Ready)
            .or(asking.then_some(HintSearch::Pending))
            .or(failed.then_some(HintSearch::Unavailable));
        hint.filter(|_| self.phase() == Phase::Deciding)
    }

    /// The coach's search for the point of that hint, which may still be under way.
    pub fn advice(&self) -> Option<&Advice> {
        self.turn.advice.as_ref().filter(|_| self.hint().is_some())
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
            Action::Tap(square) if self.targets().contains(square) => self.play(square.into()),
            Action::Tap(square) if phase == Phase::Deciding => vec![Effect::Refuse(square)],
            Action::Undo if self.seated.can_undo() => self.travel(SeatedGame::undo),
            Action::Redo if self.seated.can_redo() => self.travel(SeatedGame::redo),
            Action::Hint if self.seated.forbids_help() => Vec::new(),
            Action::Hint if phase == Phase::Deciding && matches!(self.hint(), None | Some(HintSearch::Unavailable)) => {
                self.ask_for_hint()
            }
            Action::Resign if !matches!(phase, Phase::Over(_)) && !self.seated.is_record() => {
                self.branch_if_finished();
                self.seated.end_early(Ending::Resignation(self.seated.side_to_resign()));
                self.after_step()
            }
            Action::Tick(milliseconds) => self.tick(milliseconds),
            Action::SetOpponent(opponent) => self.set_opponent(opponent),
            Action::New(setup) => self.start_chosen(setup, None),
            Action::NewFrom(setup, opening) => self.start_chosen(setup, Some(opening)),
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
            Action::Retry if phase == Phase::Stalled => self.begin_turn(),
            Action::Waited(id) if id == self.ticket && self.turn.pausing => {
                self.turn.pausing = false;
                if phase == Phase::Passing { self.play(Move::Pass) } else { self.reply_if_ready() }
            }
            _ => Vec::new(),
        }
    }

    /// Drops whatever was awaited, and sets off what the position calls for.
    fn begin_turn(&mut self) -> Vec<Effect> {
        let mut effects = Vec::from_iter(self.turn.asking.then_some(Effect::Engine(Request::Stop)));
        self.ticket = self.ticket.wrapping_add(1);
        self.turn = Turn::default();
        let position = self.seated.position();
        match (self.phase(), self.seated.seat(position.turn())) {
            (Phase::Passing, _) => effects.push(self.pause(Pause::Pass)),
            (Phase::Thinking, _) if self.needs_opening => {
                let task = Task::Opening { variant: position.variant(), seed: self.random.u32(..) };
                effects.push(self.ask(task));
            }
            (Phase::Thinking, Seat::Computer(opponent)) => {
                let last = self.seated.game().last_placement().and_then(|ply| ply.played.square());
                let (strength, seed) = (opponent.strength(), self.seated.id() as u32);
                let time_left_ms = self.seated.clock().map(|clock| clock.left(position.turn()));
                let task = Task::Choose { position, last, strength, seed, max_ms: None, time_left_ms };
                effects.extend([self.ask(task), self.pause(Pause::Reply)]);
            }
            (Phase::Thinking, Seat::Person | Seat::Elsewhere(_))
            | (Phase::Deciding | Phase::Stalled | Phase::Over(_), _) => {}
        }
        effects
    }

    fn ask(&mut self, task: Task) -> Effect {
        self.turn.asking = true;
        Effect::Engine(Request::Start { id: self.ticket, task })
    }

    fn pause(&mut self, pause: Pause) -> Effect {
        self.turn.pausing = true;
        Effect::Wait(self.ticket, pause)
    }

    fn ask_for_hint(&mut self) -> Vec<Effect> {
        self.seated.note_hint();
        let mut effects = self.after_change(None);
        let position = self.seated.position();
        effects.push(self.ask(Task::Analyse {
            position,
            also: position.moves(),
            effort: Effort::HINT,
            budget: None,
            stream: false,
        }));
        effects
    }

    fn accept(&mut self, answer: Answer) -> Vec<Effect> {
        let is_legal = |square: &Square| self.seated.position().moves().contains(*square);
        match (self.phase(), answer) {
            (Phase::Thinking, Answer::Analysis(analysis)) if self.needs_opening => return self.play_opening(&analysis),
            (Phase::Thinking, Answer::Choice(choice)) if is_legal(&choice.square) => {
                (self.turn.choice, self.loaded) = (Some(choice), Some(self.seated.position().variant()));
            }
            (Phase::Deciding, Answer::Analysis(analysis)) if let Some(advice) = &mut self.turn.advice => {
                if advice.answer(&analysis).is_err() {
                    return self.fail();
                }
            }
            (Phase::Deciding, Answer::Analysis(analysis)) => {
                self.turn.hint = analysis.lines.first().and_then(|line| line.moves.first()?.square()).filter(is_legal);
                self.turn.failed = self.turn.hint.is_none();
                self.turn.advice = Advice::new(self.seated.position(), &analysis);
            }
            _ => return self.fail(),
        }
        self.turn.asking = false;
        if let Some(experiment) = self.turn.advice.as_ref().and_then(Advice::task) {
            self.ticket = self.ticket.wrapping_add(1);
            return vec![self.ask(experiment)];
        }
        self.reply_if_ready()
    }

    fn play_opening(&mut self, analysis: &Analysis) -> Vec<Effect> {
        let Some(opened) = analysis.lines.first().and_then(|line| self.seated.dealt(&line.moves)) else {
            return self.fail();
        };
        (self.seated, self.needs_opening, self.turn.asking) = (opened, false, false);
        self.after_step()
    }

    fn fail(&mut self) -> Vec<Effect> {
        // A hint stands, even if its point cannot be found.
        self.turn = Turn { failed: true, hint: self.turn.hint, ..Turn::default() };
        Vec::new()
    }

    /// The computer moves once it has both chosen and waited.
    fn reply_if_ready(&mut self) -> Vec<Effect> {
        let Some(choice) = self.turn.choice.filter(|_| !self.turn.pausing) else { return Vec::new() };
        self.perfect = choice.perfect;
        self.play(choice.square.into())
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
