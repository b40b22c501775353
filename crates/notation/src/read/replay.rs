//! Every reader's moves pass through here, so all formats check them alike.

use super::words::Written;
use crate::{Cause, Details, MoveFault, Record, error::excerpt};
use reversi_rules::{Color, Game, Glyph, IllegalMove, Move, NodeId, Position, Size, Square, Symmetry};

/// A record that grows as its moves are read. Forced passes may be written or left out.
pub struct Replay {
    record: Record,
    /// From written squares to ours. `None` until the first move shows whether the board was set up mirrored.
    orientation: Option<Symmetry>,
}

impl Replay {
    /// Starts from a position that the record states.
    pub fn new(start: Position) -> Self {
        Self::oriented(start, Some(Symmetry::IDENTITY))
    }

    pub fn oriented(start: Position, orientation: Option<Symmetry>) -> Self {
        Self { record: Game::new(start).into(), orientation }
    }

    pub fn position(&self) -> Position {
        self.record.game.position()
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.record.game
    }

    pub fn play(&mut self, written: &Written) -> Result<(), Cause> {
        self.try_play(written).map_err(|fault| self.fault(written, fault))
    }

    /// Plays a move that the record gives to one side.
    pub fn play_as(&mut self, color: Color, written: &Written) -> Result<(), Cause> {
        let position = self.position().after_forced_pass();
        if written.is_square() && !position.is_over() && position.turn() != color {
            return Err(self.fault(written, MoveFault::OutOfTurn));
        }
        self.play(written)
    }

    fn try_play(&mut self, written: &Written) -> Result<(), MoveFault> {
        let game = &mut self.record.game;
        match written {
            Written::Square(..) => {
                let square = written.on(game.start().size()).ok_or(MoveFault::OffBoard)?;
                let orientation = *self.orientation.get_or_insert_with(|| orientation(game.start(), square));
                game.pass_if_forced();
                Ok(game.play(orientation.square(square))?)
            }
            Written::Pass => match game.play(Move::Pass) {
                // Programs often close a game with a pass by each side.
                Ok(()) | Err(IllegalMove::GameOver) => Ok(()),
                Err(illegal) => Err(illegal.into()),
            },
            Written::Junk(text) if matches!(text.as_bytes(), [b'a'..=b'h' | b'A'..=b'H']) => Err(MoveFault::Truncated),
            Written::Junk(_) => Err(MoveFault::Unreadable),
        }
    }

    fn fault(&self, written: &Written, fault: MoveFault) -> Cause {
        let placed = self.record.game.start().empties() - self.position().empties();
        Cause::Move { number: placed.len() as usize + 1, name: written.to_string(), fault }
    }

    /// Adds a remark on the last move.
    pub fn comment(&mut self, text: &str) {
        if !text.trim().is_empty() {
            let comment = self.record.comments.entry(self.record.game.cursor()).or_default();
            comment.push_str(if comment.is_empty() { "" } else { "\n" });
            comment.push_str(text.trim());
        }
    }

    /// Puts a sign on the last move, if that placed a disc.
    pub fn judge(&mut self, glyph: Option<Glyph>) {
        let game = &mut self.record.game;
        if let Some(ply) = game.ply_to(game.cursor()).filter(|ply| glyph.is_some() && ply.played != Move::Pass) {
            game.set_glyph(ply.node, glyph);
        }
    }

    /// Ends the record, with its main line at the last move.
    pub fn finish(self, details: Details) -> Record {
        let end = self.record.game.cursor();
        self.finish_at(end, details)
    }

    pub fn finish_at(mut self, end: NodeId, details: Details) -> Record {
        self.record.game.go_to(end);
        self.record.game.pass_if_forced();
        Record { details, ..self.record }
    }
}

/// A first move such as c5 or f4 was played on a board with the four discs the other way round.
pub fn orientation(start: Position, first: Square) -> Symmetry {
    let is_mirrored = start.moves().contains(Symmetry::MIRROR_FILES.square(first));
    if is_mirrored { Symmetry::MIRROR_FILES } else { Symmetry::IDENTITY }
}

/// The board with a stated width.
pub fn size(width: &str) -> Result<Size, Cause> {
    match width.trim() {
        "8" | "8:8" => Ok(Size::Eight),
        "6" | "6:6" => Ok(Size::Six),
        other => Err(Cause::BoardSize(excerpt(other))),
    }
}
