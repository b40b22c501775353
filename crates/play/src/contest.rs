use crate::Clock;
use reversi_protocol::Level;
use reversi_rules::{Color, Game, IllegalMove, Move, Outcome, Ply, Position};

/// Tells games apart, across devices too. It fits a JavaScript number.
pub type ContestId = u64;

/// A game with its players. Its moves form one line, of which the end may have been undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub(crate) id: ContestId,
    pub(crate) game: Game,
    /// How many plies the engine made up as an opening. They are nobody's decisions.
    pub(crate) given: usize,
    pub(crate) computer: Option<Color>,
    pub(crate) level: Level,
    pub(crate) resignation: Option<Resignation>,
    pub(crate) clock: Option<Clock>,
}

/// The last step of a line, which can be undone and redone like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resignation {
    pub by: Color,
    pub undone: bool,
}

impl Contest {
    /// Continues `game` from its cursor.
    pub(crate) fn new(id: ContestId, game: &Game, computer: Option<Color>, level: Level) -> Self {
        Self { id, game: cut_at_cursor(game), given: 0, computer, level, resignation: None, clock: None }
    }

    /// It stays the same until play branches off from a finished game.
    pub fn id(&self) -> ContestId {
        self.id
    }

    /// The same game under another id.
    pub fn with_id(self, id: ContestId) -> Self {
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

    /// The computer's colour, or `None` with two players.
    pub fn computer(&self) -> Option<Color> {
        self.computer
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The players' time, if they have a clock.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// The side that has lost on time.
    pub fn out_of_time(&self) -> Option<Color> {
        self.resigned().filter(|&color| self.clock.is_some_and(|clock| clock.left(color) == 0))
    }

    /// The side that has resigned, or lost on time.
    pub fn resigned(&self) -> Option<Color> {
        self.resignation.filter(|resignation| !resignation.undone).map(|resignation| resignation.by)
    }

    /// The result, if the game on the board is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned().map(|loser| Outcome::Win(!loser)).or(self.position().outcome())
    }

    /// Whether it was played to a result, even if that is undone for now.
    pub fn is_finished(&self) -> bool {
        self.resignation.is_some() || self.game.line().last().map_or(self.game.start(), |ply| ply.after).is_over()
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
        self.resigned().is_some() || self.previous_decision().is_some()
    }

    /// Whether something undone can be restored.
    pub fn can_redo(&self) -> bool {
        !self.game.children(self.game.cursor()).is_empty() || self.resignation.is_some_and(|last| last.undone)
    }

    /// Whether a person has a move to choose in `position`.
    pub(crate) fn is_decision(&self, position: Position) -> bool {
        Some(position.turn()) != self.computer && !position.moves().is_empty()
    }

    fn previous_decision(&self) -> Option<Ply> {
        self.game.history().skip(self.given).filter(|ply| self.is_decision(ply.before)).last()
    }

    /// Plays a move, which ends whatever was undone.
    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let mut game = cut_at_cursor(&self.game);
        game.play(played)?;
        (self.game, self.resignation) = (game, None);
        Ok(())
    }

    /// Steps along the undone moves if `played` is the next of them, and says whether it was.
    pub(crate) fn retrace(&mut self, played: Move) -> bool {
        let next = self.game.line().nth(self.game.history().count());
        self.resignation.is_none() && next.is_some_and(|ply| ply.played == played) && self.game.forward()
    }

    pub(crate) fn resign(&mut self) {
        let by = self.computer.map_or(self.position().after_forced_pass().turn(), |computer| !computer);
        self.game = cut_at_cursor(&self.game);
        self.resignation = Some(Resignation { by, undone: false });
    }

    pub(crate) fn undo(&mut self) {
        if let Some(resignation) = self.resignation.as_mut().filter(|resignation| !resignation.undone) {
            resignation.undone = true;
            if self.is_decision(self.position()) {
                return;
            }
        }
        match self.previous_decision().and_then(|ply| self.game.parent(ply.node)) {
            Some(node) => self.game.go_to(node),
            // Play goes on by itself from here, so there is nothing to redo.
            None => self.resignation = None,
        }
    }

    pub(crate) fn redo(&mut self) {
        while self.game.forward() {
            if self.is_decision(self.position()) {
                return;
            }
        }
        if let Some(resignation) = &mut self.resignation {
            resignation.undone = false;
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
