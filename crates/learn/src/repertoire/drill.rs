use super::{
    Agenda, Repertoire,
    agenda::attempt_name,
    decisions::{DecisionKey, after},
};
use crate::{Action, Effect, Scene};
use fastrand::Rng;
use reversi_archive::Attempt;
use reversi_explorer::{Table, equivalent_moves};
use reversi_protocol::RequestId;
use reversi_rules::{Color, Game, Move, Square, SquareSet, Variant};
use std::collections::BTreeSet;

/// One line of the repertoire, being played from the start to its end.
///
/// The drill plays the opponent's moves, and any of the player's that are no question. That includes the first move,
/// so the line comes in any of the four orientations. It keeps to the ways that lead to something due, while there are
/// any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    repertoire: Repertoire,
    agenda: Agenda,
    /// The decisions that are due, or lead to one that is.
    wanted: BTreeSet<DecisionKey>,
    color: Color,
    scene: Scene,
    correction: Option<Correction>,
    slips: u32,
    /// How many positions are due, in the whole repertoire, after the answers so far.
    due_left: u32,
    random: Rng,
    ticket: RequestId,
}

/// Why the player is asked the same position again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// This move is not in the repertoire.
    Wrong(Square),
    /// They asked for the move.
    Shown,
    /// This move is in the repertoire, but what is due lies behind another. It is no slip.
    NotToday(Square),
}

impl Drill {
    /// At the start of a game, unless that side has no [question](Repertoire::is_question). Every random choice follows
    /// from `seed`, and its tickets go on from `last_ticket`.
    pub fn new(
        repertoire: Repertoire,
        agenda: Agenda,
        (variant, color): (Variant, Color),
        seed: u64,
        last_ticket: RequestId,
    ) -> Option<Self> {
        repertoire.questions().find(|asked| (asked.variant(), asked.turn()) == (variant, color))?;
        let mut wanted = BTreeSet::new();
        for (&key, decision) in repertoire.decisions.iter().rev() {
            if agenda.is_due(decision.position) || repertoire.successors(decision).iter().any(|it| wanted.contains(it))
            {
                wanted.insert(key);
            }
        }
        let due_left = agenda.due().len() as u32;
        Some(Self {
            due_left,
            repertoire,
            agenda,
            wanted,
            color,
            scene: Scene::new(variant.start()),
            correction: None,
            slips: 0,
            random: Rng::with_seed(seed),
            ticket: last_ticket,
        })
    }

    /// The pause before the first move.
    pub fn begin(&mut self) -> Effect {
        self.wait()
    }

    /// The moves so far.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.scene.position.variant().start());
        self.scene.moves.iter().for_each(|&played| game.play(played).expect("the board's own moves are legal"));
        game
    }

    /// How many positions are still due, for either colour.
    pub fn due_left(&self) -> u32 {
        self.due_left
    }

    /// The player's side.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The board.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Whether the player is to move.
    pub fn is_asking(&self) -> bool {
        self.scene.position.turn() == self.color && self.repertoire.is_question(self.scene.position)
    }

    /// Whether the line has ended.
    pub fn is_finished(&self) -> bool {
        self.repertoire.continuations(self.scene.position.after_forced_pass(), self.color).is_empty()
    }

    /// Where the player may play.
    pub fn targets(&self) -> SquareSet {
        if self.is_asking() { self.scene.position.moves() } else { SquareSet::EMPTY }
    }

    /// What the player has been told about the position on the board.
    pub fn correction(&self) -> Option<Correction> {
        self.correction
    }

    /// In how many positions the player went wrong, or asked for the move.
    pub fn slips(&self) -> u32 {
        self.slips
    }

    /// The moves that the line may go on with.
    pub fn ways_on(&self) -> SquareSet {
        let (position, color) = (self.scene.position, self.color);
        let all = self.repertoire.continuations(position, color);
        let is_wanted = |&square: &Square| {
            self.repertoire.next(after(position, square), color).iter().any(|next| self.wanted.contains(next))
        };
        let wanted = SquareSet::from_iter(all.into_iter().filter(is_wanted));
        if wanted.is_empty() { all } else { wanted }
    }

    /// Takes an action. `tournaments` says how often people play each reply.
    pub fn update(&mut self, action: Action, tournaments: Option<&Table>) -> Vec<Effect> {
        match (action, self.is_asking()) {
            (Action::Tap(square), true) => self.choose(square),
            (Action::Hint, true) => self.correct(Correction::Shown),
            (Action::Waited(ticket), false) if ticket == self.ticket && !self.is_finished() => {
                let played = self.draw_move(tournaments).map_or(Move::Pass, Move::from);
                self.scene.play(played);
                vec![self.wait()]
            }
            _ => Vec::new(),
        }
    }

    fn choose(&mut self, square: Square) -> Vec<Effect> {
        let position = self.scene.position;
        if !position.moves().contains(square) {
            self.scene.refused = Some(square);
            return Vec::new();
        }
        if !self.repertoire.marked(position).contains(square) {
            return self.correct(Correction::Wrong(square));
        }
        // A right move earns a rest only when it is due, so only then is it stored.
        let is_earned = self.correction.is_none() && self.agenda.is_due(position);
        let mut effects = Vec::from_iter(is_earned.then(|| self.attempt(true)));
        self.due_left -= u32::from(is_earned);
        if self.ways_on().contains(square) {
            self.correction = None;
            self.scene.play(square.into());
            effects.push(self.wait());
        } else {
            (self.correction, self.scene.refused) = (Some(Correction::NotToday(square)), None);
        }
        effects
    }

    /// Only the first answer in a position counts. A slip is stored at once, so that leaving does not undo it.
    fn correct(&mut self, correction: Correction) -> Vec<Effect> {
        self.scene.refused = None;
        let is_first = self.correction.replace(correction).is_none();
        self.slips += u32::from(is_first);
        self.due_left += u32::from(is_first && !self.agenda.is_due(self.scene.position));
        Vec::from_iter(is_first.then(|| self.attempt(false)))
    }

    /// One of the ways on, as often as people play it. One that has no count is as likely as if it had one game.
    fn draw_move(&mut self, tournaments: Option<&Table>) -> Option<Square> {
        let (position, ways) = (self.scene.position, self.ways_on());
        let counts = tournaments.map(|table| table.at(position));
        let weight = |square| {
            let games = counts.as_ref().map_or(0, |counts| counts.of(square).games).max(1);
            // Mirror images share their games. There are 1, 2, 4 or 8 of them.
            u64::from(games) * u64::from(8 / equivalent_moves(position, square).len())
        };
        let mut lot = self.random.u64(..ways.into_iter().map(weight).sum::<u64>().max(1));
        ways.into_iter().find(|&square| lot.checked_sub(weight(square)).map(|rest| lot = rest).is_none())
    }

    fn attempt(&self, solved: bool) -> Effect {
        Effect::NoteAttempt(Attempt { puzzle: attempt_name(self.scene.position), rating: 0, solved, helped: false })
    }

    fn wait(&mut self) -> Effect {
        self.ticket += 1;
        Effect::Wait(self.ticket)
    }
}
