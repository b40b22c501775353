use crate::Reviewing;
use reversi_coach::{Assessment, Shortfall, accepted_moves, improvements, rescues};
use reversi_protocol::Analysis;
use reversi_rules::{Position, Square};

/// A second chance at a move that the review faulted.
#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    /// Where the move was played.
    pub position: Position,
    mistake: Square,
    reviewed: Assessment,
    /// The value of every move, once the engine has answered.
    pub(crate) values: Option<Analysis>,
    tried: Option<Square>,
    /// Whether solving it would count: it is not [spoilt](crate::spoiling), and has not counted already.
    can_count: bool,
    /// Whether the player has asked for the answer.
    pub(crate) is_given_up: bool,
}

/// How the latest try went.
#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    /// The engine has yet to answer.
    Pending,
    /// It is the best move.
    Best,
    /// It is about as good as the best move, which is this.
    Good(Square),
    /// It falls short of the best move, which is this, but wins where the move of the game did not.
    Rescue(Square),
    /// It is the move of the game.
    Same,
    /// It falls short, by this much.
    Short(Option<Box<Shortfall>>),
}

impl Retry {
    /// For the move at an index, if that was an error.
    pub(crate) fn new(reviewing: &Reviewing, index: usize, can_count: bool) -> Option<Self> {
        let reviewed = reviewing.report().moves.get(index)?;
        Some(Self {
            position: reviewed.position,
            mistake: reviewed.square,
            reviewed: reviewed.assessment.clone().filter(|assessment| !assessment.verdict.is_good())?,
            values: reviewing.values_at(index).cloned(),
            tried: None,
            can_count,
            is_given_up: false,
        })
    }

    pub(crate) fn tap(&mut self, square: Square) {
        if self.position.moves().contains(square) && !self.is_solved() && !self.is_given_up {
            self.can_count &= self.tried.replace(square).is_none_or(|earlier| earlier == square);
        }
    }

    /// The position, once, if the first try has solved it.
    pub(crate) fn take_success(&mut self) -> Option<Position> {
        (self.is_solved() && std::mem::take(&mut self.can_count)).then_some(self.position)
    }

    /// The move of the game.
    pub fn mistake(&self) -> Square {
        self.mistake
    }

    /// The latest try.
    pub fn guess(&self) -> Option<(Square, Guess)> {
        let (square, best) = (self.tried?, self.reviewed.best);
        let guess = match &self.values {
            _ if square == best => Guess::Best,
            _ if square == self.mistake => Guess::Same,
            None => Guess::Pending,
            Some(values) if rescues(values, &self.reviewed).contains(square) => Guess::Rescue(best),
            Some(values) if accepted_moves(values, self.mistake, &self.reviewed).contains(square) => Guess::Good(best),
            Some(values) => {
                let assessment = Assessment::new(self.position, square, values);
                Guess::Short(assessment.and_then(|assessment| assessment.shortfall).map(Box::new))
            }
        };
        Some((square, guess))
    }

    /// Whether the latest try is clearly better than the mistake, good or not.
    pub fn is_improvement(&self) -> bool {
        let tried = self.values.as_ref().zip(self.tried);
        tried.is_some_and(|(values, square)| improvements(values, self.mistake).contains(square))
    }

    /// The best move, once the player has asked to be shown it.
    pub fn answer(&self) -> Option<Square> {
        self.is_given_up.then_some(self.reviewed.best)
    }

    /// Whether a good move has been found.
    pub fn is_solved(&self) -> bool {
        matches!(self.guess(), Some((_, Guess::Best | Guess::Good(_) | Guess::Rescue(_))))
    }
}
