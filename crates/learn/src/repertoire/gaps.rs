//! What opponents often play, and the repertoire has no answer to.

use super::{
    Repertoire,
    decisions::{after, key},
};
use reversi_explorer::{Table, equivalent_moves};
use reversi_rules::{Color, Game, Position, Square};
use std::{cmp::Reverse, collections::HashSet};

/// A reply is popular if it has this percentage of the games that reached its position.
const POPULAR_PERCENT: u32 = 5;
/// With fewer games than this, a percentage means little.
const LEAST_GAMES: u32 = 10;

/// A move that is often played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PopularMove {
    /// One square stands for its mirror images.
    pub square: Square,
    /// Its percentage of the games that reached the position.
    pub percent: u32,
}

/// A popular reply that the player has no answer to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The moves, of which the reply is the last.
    pub game: Game,
    /// How often it is played there.
    pub percent: u32,
}

/// The popular moves of a position, the most played first.
pub fn popular_moves(table: &Table, position: Position) -> Vec<PopularMove> {
    let counts = table.at(position);
    let often = counts.played().filter(|(_, tally)| tally.games >= LEAST_GAMES);
    let shares = often.map(|(square, tally)| PopularMove { square, percent: 100 * tally.games / counts.games() });
    let mut popular = Vec::from_iter(shares.filter(|it| it.percent >= POPULAR_PERCENT));
    popular.sort_by_key(|it| Reverse(it.percent));
    popular
}

/// An opening as a line for one colour. If the opponent makes its last move, the most played answer is added, since a
/// repertoire holds a reply only by its answer.
pub fn with_answer(mut opening: Game, color: Color, table: &Table) -> Game {
    let most_played = table.at(opening.position()).played().max_by_key(|(_, tally)| tally.games);
    if let Some((square, _)) = most_played.filter(|_| opening.position().turn() == color) {
        opening.play(square).expect("the table holds legal moves");
    }
    opening
}

impl Repertoire {
    /// Whether the player has a move for the position that a reply leads to.
    pub fn answers(&self, position: Position, reply: Square) -> bool {
        !self.next(after(position, reply), !position.turn()).is_empty()
    }

    /// The gaps in one colour's lines of the standard game, with the one that the player will meet most often first.
    pub fn gaps(&self, color: Color, table: &Table) -> Vec<Gap> {
        let (mut gaps, mut seen) = (Vec::new(), HashSet::new());
        for line in self.lines(Default::default(), color) {
            let (mut game, mut chance) = (Game::new(line.game.start()), 1.0);
            let mut onward = line.game.history();
            loop {
                let (position, played) = (game.position(), onward.next().map(|ply| ply.played));
                let replies = if position.turn() == color { Vec::new() } else { popular_moves(table, position) };
                for &PopularMove { square, percent } in &replies {
                    if !self.answers(position, square) && seen.insert(key(after(position, square))) {
                        let mut game = game.clone();
                        game.play(square).expect("the table holds legal moves");
                        gaps.push((chance * f64::from(percent), Gap { game, percent }));
                    }
                }
                let Some(played) = played else { break };
                if let Some(square) = played.square().filter(|_| position.turn() != color) {
                    let taken = replies.iter().find(|it| equivalent_moves(position, it.square).contains(square));
                    chance *= f64::from(taken.map_or(1, |it| it.percent)) / 100.0;
                }
                game.play(played).expect("a line is legal");
            }
        }
        gaps.sort_by(|one, other| other.0.total_cmp(&one.0));
        gaps.into_iter().map(|(_, gap)| gap).collect()
    }
}
