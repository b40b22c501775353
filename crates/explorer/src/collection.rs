use crate::{Continuations, Tally, sought::Sought};
use reversi_rules::{Color, Game, Outcome, Position, Square};

/// The moves and the result of a game, which is all that the explorer needs of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    start: Position,
    squares: Box<[Square]>,
    outcome: Option<Outcome>,
}

impl PlayedGame {
    /// A game up to its cursor.
    pub fn new(game: &Game, outcome: Option<Outcome>) -> Self {
        Self { start: game.start(), squares: game.history().filter_map(|ply| ply.played.square()).collect(), outcome }
    }
}

/// Games of any variant and from any start, each under a number of its owner's choosing.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Sorted by their moves, so that games which begin alike are neighbours and are replayed once.
    games: Vec<(usize, PlayedGame)>,
}

/// A game's passage through a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The game's number.
    pub game: usize,
    /// What was played next, on the board that was asked about, unless the game stops there.
    pub next: Option<Square>,
    mover: Color,
    outcome: Option<Outcome>,
}

impl FromIterator<(usize, PlayedGame)> for Collection {
    fn from_iter<I: IntoIterator<Item = (usize, PlayedGame)>>(games: I) -> Self {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_unstable_by(|(_, a), (_, b)| (a.start.board(), &a.squares).cmp(&(b.start.board(), &b.squares)));
        Self { games }
    }
}

impl Collection {
    /// The games that reach a position, in no particular order.
    pub fn visits(&self, position: Position) -> impl Iterator<Item = Visit> {
        let sought = Sought::new(position);
        let (mut last_line, mut last_reached) = (None, None);
        self.games.iter().filter_map(move |&(game, PlayedGame { start, ref squares, outcome })| {
            let depth = sought.depth_from(start)?;
            let (line, rest) = squares.split_at_checked(depth)?;
            if last_line != Some((start, line)) {
                (last_line, last_reached) = (Some((start, line)), sought.reached_by(start, line));
            }
            let (reached, symmetry) = last_reached?;
            let next = rest.first().map(|&square| symmetry.square(square));
            Some(Visit { game, next, mover: reached.turn(), outcome })
        })
    }
}

impl Continuations {
    /// What some visits to a position add up to.
    pub fn of_visits<'a>(position: Position, visits: impl IntoIterator<Item = &'a Visit>) -> Self {
        // Mirror images are slow to find, so that is done once for each move rather than for each game.
        let mut tallies = [Tally::default(); 64];
        for visit in visits {
            if let Some(square) = visit.next {
                tallies[square.index()] += Tally::of_game(visit.outcome, visit.mover);
            }
        }
        let mut continuations = Self::none(position);
        position.moves().into_iter().for_each(|square| continuations.add(square, tallies[square.index()]));
        continuations
    }
}
