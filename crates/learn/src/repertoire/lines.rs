//! The repertoire, written out.

use super::{
    Repertoire,
    decisions::{DecisionKey, after, key},
};
use reversi_rules::{Color, Game, Size, Square, Variant};
use std::collections::HashSet;

/// One way through the repertoire, from the start to a move of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreparedLine {
    /// The moves, with the cursor at their end.
    pub game: Game,
    /// How many of its plies the line before it has too.
    pub shared: usize,
}

impl Repertoire {
    /// Lines that between them hold every move of one colour. They open on f5, as books do, and one that transposes
    /// into an earlier one stops there.
    pub fn lines(&self, variant: Variant, color: Color) -> Vec<PreparedLine> {
        let mut walk = Walk { repertoire: self, color, seen: HashSet::new(), lines: Vec::new() };
        walk.follow(Game::new(variant.start()));
        walk.lines
    }
}

struct Walk<'a> {
    repertoire: &'a Repertoire,
    color: Color,
    /// The positions whose continuations are listed.
    seen: HashSet<DecisionKey>,
    lines: Vec<PreparedLine>,
}

impl Walk<'_> {
    fn follow(&mut self, game: Game) {
        let position = game.position();
        if !self.seen.insert(key(position)) {
            return;
        }
        let mut taken = Vec::new();
        for square in self.repertoire.continuations(position, self.color) {
            let square = if game.cursor() == Game::ROOT { usual_first_move() } else { square };
            let reached = key(after(position, square));
            if taken.contains(&reached) {
                continue;
            }
            taken.push(reached);
            let (mut longer, listed) = (game.clone(), self.lines.len());
            longer.play(square).expect("a continuation is legal");
            longer.pass_if_forced();
            self.follow(longer.clone());
            if position.turn() == self.color && self.lines.len() == listed {
                self.list(longer);
            }
        }
    }

    fn list(&mut self, game: Game) {
        let earlier = self.lines.last().into_iter().flat_map(|line| line.game.history());
        let shared = game.history().zip(earlier).take_while(|(ours, theirs)| ours == theirs).count();
        self.lines.push(PreparedLine { game, shared });
    }
}

/// The four first moves are alike. The small board has the same square, under another name.
fn usual_first_move() -> Square {
    Size::Eight.parse_square("f5").expect("f5 is on the board")
}
