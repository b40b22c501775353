use crate::{Clock, Ending, Seat};
use reversi_protocol::Level;
use reversi_rules::{Color, Game, IllegalMove, Move, Outcome, Ply, Position};

/// Tells games apart, across devices too. It fits a JavaScript number.
pub type GameId = u64;

/// A game with its two seats and, once it is over, its ending. Its moves form one line, of which the end may have been
/// undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedGame {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    /// How many plies the engine made up as an opening. They are nobody's decisions.
    pub(crate) given: usize,
    /// Black's and White's.
    pub(crate) seats: [Seat; 2],
    /// The level last chosen. A game with no computer in it has one too, for the game that follows.
    pub(crate) level: Level,
    pub(crate) early_end: Option<EarlyEnd>,
    pub(crate) clock: Option<Clock>,
}

/// An ending before the last move. It is the last step of the line, and can be undone and redone like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EarlyEnd {
    pub ending: Ending,
    pub is_undone: bool,
}

impl SeatedGame {
    /// Continues `game` from its cursor.
    pub(crate) fn new(id: GameId, game: &Game, computer: Option<Color>, level: Level) -> Self {
        let seats = Seat::pair(computer, level);
        Self { id, game: cut_at_cursor(game), given: 0, seats, level, early_end: None, clock: None }
    }

    /// It stays the same until play branches off from a finished game.
    pub fn id(&self) -> GameId {
        self.id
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

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.level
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

    /// The side that has lost on time.
    pub fn out_of_time(&self) -> Option<Color> {
        if let Ending::Time(loser) = self.early_ending()? { Some(loser) } else { None }
    }

    /// The side that has resigned, or lost on time. [`Self::ending`] tells the two apart.
    pub fn resigned(&self) -> Option<Color> {
        if let Ending::Resignation(loser) | Ending::Time(loser) = self.early_ending()? { Some(loser) } else { None }
    }

    /// The side that would lose by [`Action::Resign`](crate::Action::Resign).
    pub fn side_to_resign(&self) -> Color {
        self.own_color().unwrap_or_else(|| self.position().after_forced_pass().turn())
    }

    pub(crate) fn early_ending(&self) -> Option<Ending> {
        self.early_end.filter(|end| !end.is_undone).map(|end| end.ending)
    }

    /// Whether it was played to a result, even if that is undone for now.
    pub fn is_finished(&self) -> bool {
        self.early_end.is_some() || self.game.line().last().map_or(self.game.start(), |ply| ply.after).is_over()
    }

    /// Whether leaving it would lose something: it has no result, and a person has had a hand in it.
    pub fn is_under_way(&self) -> bool {
        let start = self.game.start();
        !self.is_finished()
            && (start != start.variant().start()
                || self.game.line().skip(self.given).any(|ply| self.is_decision(ply.before)))
    }

    /// Whether `later` has all of these moves, and perhaps more.
    pub fn leads_to(&self, later: &Self) -> bool {
        let mut rest = later.game.line();
        self.game.start() == later.game.start()
            && self.game.line().all(|ply| rest.next().is_some_and(|other| other.after == ply.after))
    }

    /// Whether there is an earlier decision to return to.
    pub fn can_undo(&self) -> bool {
        self.early_ending().is_some() || self.previous_decision().is_some()
    }

    /// Whether something undone can be restored.
    pub fn can_redo(&self) -> bool {
        !self.game.children(self.game.cursor()).is_empty() || self.early_end.is_some_and(|end| end.is_undone)
    }

    /// Whether a person has a move to choose in `position`.
    pub(crate) fn is_decision(&self, position: Position) -> bool {
        self.seat(position.turn()) == Seat::Person && !position.moves().is_empty()
    }

    fn previous_decision(&self) -> Option<Ply> {
        self.game.history().skip(self.given).filter(|ply| self.is_decision(ply.before)).last()
    }

    /// Plays a move, which ends whatever was undone.
    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        // An illegal move must not cost the undone steps.
        self.position().play(played)?;
        self.drop_undone_steps();
        self.game.play(played)
    }

    /// Steps along the undone moves if `played` is the next of them, and says whether it was.
    pub(crate) fn retrace(&mut self, played: Move) -> bool {
        let next = self.game.line().nth(self.game.history().count());
        self.early_end.is_none() && next.is_some_and(|ply| ply.played == played) && self.game.forward()
    }

    /// Ends the game at the position on the board.
    pub(crate) fn end_early(&mut self, ending: Ending) {
        self.drop_undone_steps();
        self.early_end = Some(EarlyEnd { ending, is_undone: false });
    }

    fn drop_undone_steps(&mut self) {
        if !self.game.children(self.game.cursor()).is_empty() {
            self.game = cut_at_cursor(&self.game);
        }
        self.early_end = None;
    }

    pub(crate) fn set_level(&mut self, level: Level) {
        self.level = level;
        for seat in &mut self.seats {
            if let Seat::Computer(_) = seat {
                *seat = Seat::Computer(level);
            }
        }
    }

    pub(crate) fn undo(&mut self) {
        if let Some(end) = self.early_end.as_mut().filter(|end| !end.is_undone) {
            end.is_undone = true;
            if self.is_decision(self.position()) {
                return;
            }
        }
        match self.previous_decision().and_then(|ply| self.game.parent(ply.node)) {
            Some(node) => self.game.go_to(node),
            // Play goes on by itself from here, so there is nothing to redo.
            None => self.early_end = None,
        }
    }

    pub(crate) fn redo(&mut self) {
        while self.game.forward() {
            if self.is_decision(self.position()) {
                return;
            }
        }
        if let Some(end) = &mut self.early_end {
            end.is_undone = false;
        }
    }
}

fn cut_at_cursor(game: &Game) -> Game {
    let mut line = Game::new(game.start());
    for ply in game.history() {
        line.play(ply.played).expect("a game's own moves are legal");
    }
    line
}
