//! What other crates keep with a game.

use crate::{Archive, Change, Time, entry::NOTE};
use reversi_envelope::{self as envelope, Stored};
use reversi_game::GameId;

/// Something that belongs to one game, and is backed up and deleted with it.
pub trait Note: Stored {
    /// One word. A game has at most one note of each kind.
    const KIND: &'static str;
}

impl Archive {
    /// Keeps a note with a game, in place of any of its kind.
    pub fn attach<N: Note>(&mut self, game: GameId, note: &N, now: Time) -> Change {
        let stored = envelope::write(note);
        self.add_as_latest(|at| format!("{NOTE}\t{game} {}\t{at}\t{stored}", N::KIND), now)
    }

    /// Reads a game's note.
    pub fn attached<N: Note>(&self, game: GameId) -> Option<N> {
        envelope::read(self.find(&format!("{NOTE}\t{game} {}", N::KIND))?.details())
    }

    /// Reads every note of a kind, with its game and when it was made.
    pub fn all_attached<N: Note>(&self) -> impl Iterator<Item = (GameId, Time, N)> {
        let notes = self.starting_with(format!("{NOTE}\t"));
        let of_kind = notes.filter(|entry| entry.subject().split_once(' ').is_some_and(|(_, kind)| kind == N::KIND));
        of_kind.filter_map(|entry| Some((entry.attached_to()?, entry.time(), envelope::read(entry.details())?)))
    }
}
