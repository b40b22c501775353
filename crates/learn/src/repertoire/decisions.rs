use reversi_archive::Archive;
use reversi_rules::{Board, Color, Position, Square, SquareSet, Symmetry, Variant};

/// The marked moves, for both colours and every variant, that a game can reach through other marked moves. One that is
/// cut off stays in the archive, and returns when the way to it does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repertoire {
    /// In the order of their keys.
    pub(crate) decisions: Vec<Decision>,
}

/// A position in which the player has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decision {
    pub key: Key,
    /// In its canonical orientation.
    pub position: Position,
    /// One of each set of moves that the position's own symmetry makes alike.
    moves: SquareSet,
}

/// The same for a position in every orientation. It sorts before that of any position that can follow for that colour.
pub(crate) type Key = (u8, u8, u32, Board);

pub(crate) fn key(position: Position) -> Key {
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
        let mut decisions = Vec::from_iter(archive.repertoire().map(|marked| Decision {
            key: key(marked.position()),
            position: marked.position(),
            moves: marked.square().to_set(),
        }));
        decisions.sort_by_key(|decision| decision.key);
        decisions.dedup_by(|next, kept| {
            let is_same = next.key == kept.key;
            if is_same {
                kept.moves |= next.moves;
            }
            is_same
        });
        Self { decisions }.without_unreachable()
    }

    /// The player's moves in a position, as the side to move.
    pub fn marked(&self, position: Position) -> SquareSet {
        let Some(decision) = self.index_of(position).map(|index| self.decisions[index]) else {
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
        self.decisions.iter().map(|decision| decision.position).filter(|&position| self.is_question(position))
    }

    pub(crate) fn index_of(&self, position: Position) -> Option<usize> {
        self.decisions.binary_search_by_key(&key(position), |decision| decision.key).ok()
    }

    /// The decisions that `color` may face first, from this position on.
    pub(crate) fn next(&self, position: Position, color: Color) -> Vec<usize> {
        if position.turn() == color {
            return Vec::from_iter(self.index_of(position));
        }
        position.moves().into_iter().flat_map(|reply| self.next(after(position, reply), color)).collect()
    }

    /// The decisions that may follow one.
    pub(crate) fn successors(&self, index: usize) -> Vec<usize> {
        let Decision { position, moves, .. } = self.decisions[index];
        moves.into_iter().flat_map(|square| self.next(after(position, square), position.turn())).collect()
    }

    fn without_unreachable(self) -> Self {
        let mut is_reached = vec![false; self.decisions.len()];
        for variant in Variant::ALL {
            for color in Color::ALL {
                self.next(variant.start(), color).into_iter().for_each(|first| is_reached[first] = true);
            }
        }
        let mut decisions = Vec::new();
        for (index, &decision) in self.decisions.iter().enumerate() {
            if is_reached[index] {
                self.successors(index).into_iter().for_each(|next| is_reached[next] = true);
                decisions.push(decision);
            }
        }
        Self { decisions }
    }
}
