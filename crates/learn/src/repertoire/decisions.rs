use reversi_archive::Archive;
use reversi_rules::{Board, Color, Position, Square, SquareSet, Symmetry, Variant};
use std::collections::{BTreeMap, BTreeSet};

/// The marked moves, for both colours and every variant, that a game can reach through other marked moves. One that is
/// cut off stays in the archive, and returns when the way to it does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repertoire {
    pub(crate) decisions: BTreeMap<DecisionKey, Decision>,
}

/// A position in which the player has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decision {
    /// In its canonical orientation.
    pub position: Position,
    /// One of each set of moves that the position's own symmetry makes alike.
    moves: SquareSet,
}

/// The same for a position in every orientation. It sorts before that of any position that can follow for that colour.
pub(crate) type DecisionKey = (u8, u8, u32, Board);

pub(crate) fn key(position: Position) -> DecisionKey {
    let board = position.board().canonical().0;
    (position.variant() as u8, position.turn() as u8, board.occupied().len(), board)
}

/// The position after a legal move, and any pass that it forces.
pub(crate) fn after(position: Position, square: Square) -> Position {
    position.play(square).expect("only legal moves are followed").after_forced_pass()
}

impl Repertoire {
    /// The one that an archive holds.
    pub fn new(archive: &Archive) -> Self {
        let mut decisions = BTreeMap::new();
        for marked in archive.repertoire() {
            let position = marked.position();
            let decision = decisions.entry(key(position)).or_insert(Decision { position, moves: SquareSet::EMPTY });
            decision.moves |= marked.square().to_set();
        }
        Self { decisions }.without_unreachable()
    }

    /// The player's moves in a position, as the side to move.
    pub fn marked(&self, position: Position) -> SquareSet {
        let Some(decision) = self.decisions.get(&key(position)) else {
            return SquareSet::EMPTY;
        };
        let turns = Symmetry::ALL.into_iter().filter(|&turn| decision.position.transformed(turn) == position);
        turns.fold(SquareSet::EMPTY, |moves, turn| moves | turn.set(decision.moves))
    }

    /// The moves by which a game stays in the repertoire for `color`: the player's own, or the replies that they have an
    /// answer to.
    pub fn continuations(&self, position: Position, color: Color) -> SquareSet {
        if position.turn() == color {
            return self.marked(position);
        }
        position.moves().into_iter().filter(|&reply| !self.next(after(position, reply), color).is_empty()).collect()
    }

    /// Whether there is anything to remember in a position: some of its moves are marked, and some are not. Black's
    /// first move, for one, is no question.
    pub fn is_question(&self, position: Position) -> bool {
        let marked = self.marked(position);
        !marked.is_empty() && marked != position.moves()
    }

    /// The positions in which there is [something to remember](Self::is_question), in their canonical orientation.
    pub fn questions(&self) -> impl Iterator<Item = Position> {
        self.decisions.values().map(|decision| decision.position).filter(|&position| self.is_question(position))
    }

    /// The decisions that `color` may face first, from this position on.
    pub(crate) fn next(&self, position: Position, color: Color) -> Vec<DecisionKey> {
        if position.turn() == color {
            return Vec::from_iter(Some(key(position)).filter(|key| self.decisions.contains_key(key)));
        }
        position.moves().into_iter().flat_map(|reply| self.next(after(position, reply), color)).collect()
    }

    /// The decisions that may follow one.
    pub(crate) fn successors(&self, &Decision { position, moves }: &Decision) -> Vec<DecisionKey> {
        moves.into_iter().flat_map(|square| self.next(after(position, square), position.turn())).collect()
    }

    fn without_unreachable(mut self) -> Self {
        let firsts = |variant: Variant| Color::ALL.map(|color| self.next(variant.start(), color)).concat();
        let mut reached = BTreeSet::from_iter(Variant::ALL.into_iter().flat_map(firsts));
        for (key, decision) in &self.decisions {
            if reached.contains(key) {
                reached.extend(self.successors(decision));
            }
        }
        self.decisions.retain(|key, _| reached.contains(key));
        self
    }
}
