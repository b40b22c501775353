use reversi_rules::{Move, Position, Square};

/// What is on the board, and the moves that led there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The discs.
    pub position: Position,
    /// Since the exercise or puzzle began. Passes are explicit.
    pub moves: Vec<Move>,
    /// The square just tapped in vain.
    pub refused: Option<Square>,
}

impl Scene {
    /// Before any move.
    pub fn new(position: Position) -> Self {
        Self { position, moves: Vec::new(), refused: None }
    }

    /// The square of the latest disc.
    pub fn last(&self) -> Option<Square> {
        self.moves.iter().rev().find_map(|played| played.square())
    }

    /// Plays a move if it is legal, and says whether it was.
    pub fn play(&mut self, played: Move) -> bool {
        let after = self.position.play(played);
        self.refused = played.square().filter(|_| after.is_err());
        if let Ok(after) = after {
            self.position = after;
            self.moves.push(played);
        }
        after.is_ok()
    }
}
