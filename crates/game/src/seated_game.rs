use crate::{Clock, Coaching, GameDate, Marks, Opponent, Seat};
use reversi_rules::{Color, Ending, Game, IllegalMove, Move, Outcome, Ply, Position};
use serde::{Deserialize, Serialize};

/// Tells games apart, across devices too. It fits a JavaScript number.
pub type GameId = u64;

/// A game with its two seats and, once it is over, its ending. Its moves form one line, of which the end may have been
/// undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedGame {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    /// How many plies were given as an opening. They are nobody's decisions.
    pub(crate) given: usize,
    /// Whether the player picked that opening, or its first position. If not, the engine made it up.
    pub(crate) is_opening_chosen: bool,
    /// How many plies a game against the computer had when the player took it up, if it was past its opening.
    pub(crate) brought: usize,
    /// Black's and White's.
    pub(crate) seats: [Seat; 2],
    pub(crate) names: [String; 2],
    pub(crate) date: Option<GameDate>,
    pub(crate) written_date: Option<String>,
    /// Only in a game by link.
    pub(crate) correspondence: Option<Correspondence>,
    /// The one last chosen. It means nothing unless the computer has a seat.
    pub(crate) opponent: Opponent,
    /// The weakest as whom the computer has moved.
    pub(crate) weakest_opponent: Option<Opponent>,
    pub(crate) early_end: Option<EarlyEnd>,
    pub(crate) clock: Option<Clock>,
    pub(crate) used_undo: bool,
    pub(crate) used_hint: bool,
    pub(crate) coaching: Coaching,
    /// The [courses](Self::course) that were undone and played differently. An old copy of one is no other game.
    pub(crate) taken_back: Vec<String>,
    pub(crate) revision: ChangeCount,
}

/// An ending before the last move. It is the last step of the line, and can be undone and redone like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EarlyEnd {
    pub ending: Ending,
    pub is_undone: bool,
}

/// How many times a game has changed. Games are equal whatever theirs are, so that redo restores just what was undone.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct ChangeCount(pub u32);

impl PartialEq for ChangeCount {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What the two friends have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Correspondence {
    /// It names the game in its links. The game's id would not do, since the archive may change that.
    pub key: u64,
    /// How many steps, not counting passes, the latest link held, whichever way it went.
    pub shared: Option<usize>,
}

impl SeatedGame {
    /// Continues `game` from its cursor, with the computer in the seat of this colour, if in any.
    pub fn new(id: GameId, game: &Game, computer: Option<Color>, opponent: Opponent) -> Self {
        Self {
            id,
            game: cut_at_cursor(game),
            given: 0,
            is_opening_chosen: false,
            brought: computer.map_or(0, |_| game.history().count()),
            seats: Seat::pair(computer, opponent),
            names: Default::default(),
            date: None,
            written_date: None,
            correspondence: None,
            opponent,
            weakest_opponent: None,
            early_end: None,
            clock: None,
            used_undo: false,
            used_hint: false,
            coaching: Coaching::default(),
            taken_back: Vec::new(),
            revision: ChangeCount(0),
        }
    }

    /// It stays the same until play branches off from a finished game.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// How many discs were placed by a balanced opening, and so by neither seat.
    pub fn given_discs(&self) -> usize {
        self.game.line().take(self.given).filter(|ply| ply.played != Move::Pass).count()
    }

    /// The same game under another id.
    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// The moves, with the cursor at the position on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// Who plays a colour.
    pub fn seat(&self, color: Color) -> Seat {
        self.seats[color as usize]
    }

    /// The colour that the page calls "you": that of the one person at this device, unless there are two.
    pub fn own_color(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seat(color) == Seat::Person && self.seat(!color) != Seat::Person)
    }

    /// The computer's colour, if it has a seat.
    pub fn computer(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| matches!(self.seat(color), Seat::Computer(_)))
    }

    /// Whom the computer plays as, if it has a seat.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The opponent that the game counts against: the weakest that has played in it.
    pub fn counted_opponent(&self) -> Opponent {
        self.weakest_opponent.unwrap_or(self.opponent)
    }

    /// What the record says of it, besides its result.
    pub fn marks(&self) -> Marks {
        Marks {
            elsewhere: self.elsewhere(),
            ..Marks::new(self.game.start(), self.brought, self.used_undo, self.used_hint)
        }
    }

    /// The players' time, if they have a clock.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// How the game on the board ended, if it is over.
    pub fn ending(&self) -> Option<Ending> {
        self.early_ending().or_else(|| self.position().outcome().map(Ending::LastMove))
    }

    /// The result, if the game on the board is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// The side that has resigned, or lost on time. [`Self::ending`] tells the two apart.
    pub fn resigned(&self) -> Option<Color> {
        if let Ending::Resignation(loser) | Ending::Time(loser) = self.early_ending()? { Some(loser) } else { None }
    }

    /// The side that would lose by a resignation now.
    pub fn side_to_resign(&self) -> Color {
        self.own_color().unwrap_or_else(|| self.position().after_forced_pass().turn())
    }

    pub(crate) fn early_ending(&self) -> Option<Ending> {
        self.early_end.filter(|end| !end.is_undone).map(|end| end.ending)
    }

    /// Whether it has a result. That of the last move stands even while moves are undone, but undoing an early end
    /// withdraws it.
    pub fn is_finished(&self) -> bool {
        self.early_ending().is_some() || self.game.line().last().map_or(self.game.start(), |ply| ply.after).is_over()
    }

    /// Whether leaving it would lose something: it has no result, and a person has had a hand in it.
    pub fn is_under_way(&self) -> bool {
        let start = self.game.start();
        !self.is_finished()
            && !self.is_record()
            && (start != start.variant().start()
                || self.shared_steps().is_some()
                || self.game.line().skip(self.given).any(|ply| self.is_decision(ply.before)))
    }

    /// Whether `later` has all of these moves, and perhaps more.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let mut rest = later.game.line();
        self.game.start() == later.game.start()
            && self.game.line().all(|ply| rest.next().is_some_and(|other| other.after == ply.after))
    }

    /// Whether there is an earlier decision to return to.
    pub fn can_undo(&self) -> bool {
        if self.elsewhere().is_some() && self.is_finished() {
            return false;
        }
        self.early_ending().is_some() || self.previous_decision().is_some()
    }

    /// Whether something undone can be restored.
    pub fn can_redo(&self) -> bool {
        !self.game.children(self.game.cursor()).is_empty() || self.early_end.is_some_and(|end| end.is_undone)
    }

    /// Whether a person has a move to choose in `position`.
    pub fn is_decision(&self, position: Position) -> bool {
        self.seat(position.turn()) == Seat::Person && !position.moves().is_empty() && !self.is_record()
    }

    fn previous_decision(&self) -> Option<Ply> {
        let placements = self.game.history().filter(|ply| ply.played != Move::Pass);
        let settled = self.given_discs().max(self.shared_steps().unwrap_or(0));
        placements.skip(settled).filter(|ply| self.is_decision(ply.before)).last()
    }

    /// How many steps a friend has been sent, or has sent.
    fn shared_steps(&self) -> Option<usize> {
        self.correspondence?.shared
    }

    /// Plays a move, which ends whatever was undone.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        // An illegal move must not cost the undone steps.
        self.position().play(played)?;
        self.prepare_step();
        if let (Seat::Computer(opponent), Move::Place(_)) = (self.seat(self.position().turn()), played) {
            let variant = self.position().variant();
            self.weakest_opponent =
                self.weakest_opponent.into_iter().chain([opponent]).min_by_key(|it| it.rating(variant));
        }
        self.game.play(played)
    }

    /// Steps along the undone moves if `played` is the next of them, and says whether it was.
    pub fn retrace(&mut self, played: Move) -> bool {
        let next = self.game.line().nth(self.game.history().count());
        self.revise();
        next.is_some_and(|ply| ply.played == played) && self.game.forward()
    }

    /// Ends the game at the position on the board.
    pub fn end_early(&mut self, ending: Ending) {
        self.prepare_step();
        self.early_end = Some(EarlyEnd { ending, is_undone: false });
    }

    /// Makes it another game, which is taken up at the position on the board.
    pub fn branch_off(&mut self, id: GameId) {
        let plies = self.game.history().count();
        self.id = id;
        self.game = cut_at_cursor(&self.game);
        self.brought = if self.computer().is_some() && plies > self.given { plies } else { 0 };
        self.used_undo = true;
        self.taken_back.clear();
    }

    /// Drops the undone steps, and with them a clock that ran out.
    pub(crate) fn prepare_step(&mut self) {
        self.revise();
        if self.can_redo() {
            // A reload may leave a pass to come, which nobody undid.
            if self.course() != self.game.transcript() {
                self.remember_course();
                self.used_undo = true;
            }
            self.game = cut_at_cursor(&self.game);
            self.brought = self.brought.min(self.game.history().count());
            self.early_end = None;
            self.clock.take_if(|clock| clock.has_fallen());
        }
    }

    pub(crate) fn revise(&mut self) {
        self.revision.0 = self.revision.0.saturating_add(1);
    }

    /// Marks it as a game in which a hint was asked for.
    pub fn note_hint(&mut self) {
        self.used_hint = true;
        self.revise();
    }

    /// Charges a side for its thinking. If that was all its time, it has lost.
    pub fn charge(&mut self, color: Color, milliseconds: u32) {
        let Some(clock) = &mut self.clock else { return };
        *clock = clock.charged(color, milliseconds);
        if clock.has_fallen() {
            self.end_early(Ending::Time(color));
        } else if milliseconds > 0 {
            self.revise();
        }
    }

    /// Changes whom the computer plays as, from its next move on.
    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.revise();
        self.opponent = opponent;
        for seat in &mut self.seats {
            if let Seat::Computer(_) = seat {
                *seat = Seat::Computer(opponent);
            }
        }
    }

    /// Goes back to a person's previous decision.
    pub fn undo(&mut self) {
        self.revise();
        if let Some(end) = self.early_end.as_mut().filter(|end| !end.is_undone) {
            end.is_undone = true;
            if self.is_decision(self.position()) {
                return;
            }
        }
        match self.previous_decision().and_then(|ply| self.game.parent(ply.node)) {
            Some(node) => self.game.go_to(node),
            // Play goes on by itself from here, so there is nothing to redo.
            None => self.prepare_step(),
        }
    }

    /// Goes on through what was undone, to a person's next decision.
    pub fn redo(&mut self) {
        self.revise();
        while self.game.forward() {
            if self.is_decision(self.position()) {
                return;
            }
        }
        if let Some(end) = &mut self.early_end {
            end.is_undone = false;
        }
    }

    /// The coach's part in it.
    pub fn coaching(&self) -> Coaching {
        self.coaching
    }

    /// Turns the coach on or off for this game alone, or leaves that to the player's setting.
    pub fn set_coach(&mut self, is_on: Option<bool>) {
        self.coaching.is_on = is_on;
        self.revise();
    }

    /// Counts a warning. It is no mark against the game, unless the move is taken back.
    pub fn note_warning(&mut self) {
        self.coaching.warnings = self.coaching.warnings.saturating_add(1);
        self.revise();
    }
}

fn cut_at_cursor(game: &Game) -> Game {
    let mut line = Game::new(game.start());
    for ply in game.history() {
        line.play(ply.played).expect("a game's own moves are legal");
    }
    line
}
