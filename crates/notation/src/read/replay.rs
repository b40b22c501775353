//! Every reader's moves pass through here, so all formats check them alike.

use super::words::Written;
use crate::{Annotation, Annotations, Details, GameRecord, Glyph, MoveFault, ReadFault, error::excerpt};
use reversi_rules::{Color, Game, IllegalMove, Move, NodeId, Position, Size, Square, Symmetry};

/// A record that grows as its moves are read. Forced passes may be written or left out.
pub struct Replay {
    record: GameRecord,
    /// From written squares to ours. `None` until the first move shows whether the board was set up mirrored.
    orientation: Option<Symmetry>,
    /// The words since a variation was opened, until it has its first move.
    lead_in: Option<String>,
}

impl Replay {
    /// Starts from a position that the record states.
    pub fn new(start: Position) -> Self {
        Self::oriented(start, Some(Symmetry::IDENTITY))
    }

    pub fn oriented(start: Position, orientation: Option<Symmetry>) -> Self {
        Self { record: Game::new(start).into(), orientation, lead_in: None }
    }

    pub fn position(&self) -> Position {
        self.record.game.position()
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.record.game
    }

    pub fn play(&mut self, written: &Written) -> Result<(), ReadFault> {
        self.try_play(written).map_err(|fault| self.fault(written, fault))?;
        if let Some(words) = self.lead_in.take() {
            self.annotate(|annotation| add_line(&mut annotation.lead_in, &words));
        }
        Ok(())
    }

    /// Plays a move that the record gives to one side.
    pub fn play_as(&mut self, color: Color, written: &Written) -> Result<(), ReadFault> {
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

    fn fault(&self, written: &Written, fault: MoveFault) -> ReadFault {
        let placed = self.record.game.start().empties() - self.position().empties();
        ReadFault::Move { number: placed.len() as usize + 1, name: written.to_string(), fault }
    }

    /// Changes what is written on the last move.
    pub fn annotate(&mut self, change: impl FnOnce(&mut Annotation)) {
        self.record.annotations.edit(self.record.game.cursor(), change);
    }

    /// Adds a remark on the last move, or on the next if that is the first of a variation.
    pub fn comment(&mut self, text: &str) {
        let (game, lead_in) = (&self.record.game, &mut self.lead_in);
        self.record.annotations.edit(game.cursor(), |annotation| {
            let words = annotation.take_commands(text, game.start().size());
            add_line(lead_in.as_mut().unwrap_or(&mut annotation.note), &words);
        });
    }

    /// Puts a sign on the last move, if that placed a disc.
    pub fn judge(&mut self, glyph: Option<Glyph>) {
        let game = &self.record.game;
        if glyph.is_some() && game.ply_to(game.cursor()).is_some_and(|ply| ply.played != Move::Pass) {
            self.annotate(|annotation| annotation.glyph = glyph);
        }
    }

    /// Starts a variation at the cursor.
    pub fn open_variation(&mut self) {
        self.lead_in.get_or_insert_default();
    }

    /// Leaves a variation for a node. If it had words but no move, they are a remark on that node.
    pub fn close_variation(&mut self, back_to: NodeId) {
        self.record.game.go_to(back_to);
        if let Some(words) = self.lead_in.take() {
            self.annotate(|annotation| add_line(&mut annotation.note, &words));
        }
    }

    /// Ends the record, with its main line at the last move.
    pub fn finish(self, details: Details) -> GameRecord {
        let end = self.record.game.cursor();
        self.finish_at(end, details)
    }

    pub fn finish_at(mut self, end: NodeId, details: Details) -> GameRecord {
        self.record.game.go_to(end);
        self.record.game.pass_if_forced();
        let mut annotations = Annotations::default();
        for (node, written) in self.record.annotations.iter() {
            annotations.edit(node, |it| *it = written.transformed(self.orientation.unwrap_or(Symmetry::IDENTITY)));
        }
        GameRecord { game: self.record.game, details, annotations }
    }
}

fn add_line(text: &mut String, line: &str) {
    text.push_str(if text.is_empty() || line.is_empty() { "" } else { "\n" });
    text.push_str(line);
}

/// A first move such as c5 or f4 was played on a board with the four discs the other way round.
pub fn orientation(start: Position, first: Square) -> Symmetry {
    let is_mirrored = start.moves().contains(Symmetry::MIRROR_FILES.square(first));
    if is_mirrored { Symmetry::MIRROR_FILES } else { Symmetry::IDENTITY }
}

/// The board with a stated width.
pub fn size(width: &str) -> Result<Size, ReadFault> {
    match width.trim() {
        "8" | "8:8" => Ok(Size::Eight),
        "6" | "6:6" => Ok(Size::Six),
        other => Err(ReadFault::BoardSize(excerpt(other))),
    }
}
