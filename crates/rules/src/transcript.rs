use crate::{Game, IllegalMove, Position};
use std::{error::Error, fmt};

impl Game {
    /// Replays squares written end to end, such as `f5d6c3`. Every forced pass is played, a final one too.
    pub fn from_transcript(start: Position, transcript: &str) -> Result<Self, TranscriptError> {
        let mut game = Self::new(start);
        game.pass_if_forced();
        let mut marks = transcript.chars();
        for number in 1.. {
            let name: String = marks.by_ref().take(2).collect();
            if name.is_empty() {
                break;
            }
            let square = start.size().parse_square(&name).ok_or(IllegalMove::OffBoard);
            square.and_then(|square| game.play(square)).map_err(|cause| TranscriptError { number, name, cause })?;
            game.pass_if_forced();
        }
        Ok(game)
    }

    /// The squares played from the start to the cursor, end to end. Passes are left out.
    pub fn transcript(&self) -> String {
        let size = self.start().size();
        self.history().filter_map(|ply| ply.played.square()).map(|square| size.name(square)).collect()
    }
}

/// The first move of a transcript that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TranscriptError {
    /// Its place in the transcript, from 1.
    pub number: usize,
    /// The move as written.
    pub name: String,
    /// What is wrong with it.
    pub cause: IllegalMove,
}

impl fmt::Display for TranscriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}, {}, {}", self.number, self.name, self.cause)
    }
}

impl Error for TranscriptError {}
