//! What other crates keep with a game.

use crate::{Archive, ArchiveLine, Change, Record, Time, format::ATTACHMENT};
use reversi_envelope::{self as envelope, Stored};
use reversi_game::GameId;

/// The kind of attachment that a review leaves once it has ended.
pub const TAKEAWAYS: &str = "takeaways";

/// Something that belongs to one game, and is backed up and deleted with it.
pub trait Attachment: Stored {
    /// One word. A game has at most one attachment of each kind.
    const KIND: &'static str;
}

impl Archive {
    /// Keeps something with a game, in place of any of its kind.
    pub fn attach<A: Attachment>(&mut self, game: GameId, attachment: &A, now: Time) -> Change {
        self.note(&Record::Attachment { game, kind: A::KIND.into(), stored: envelope::write(attachment).into() }, now)
    }

    /// Reads what is attached to a game.
    pub fn attached<A: Attachment>(&self, game: GameId) -> Option<A> {
        match self.attachment(game, A::KIND)?.record()? {
            Record::Attachment { stored, .. } => envelope::read(stored),
            _ => None,
        }
    }

    pub(crate) fn attachment(&self, game: GameId, kind: &str) -> Option<&ArchiveLine> {
        self.find(&format!("{ATTACHMENT}\t{game} {kind}"))
    }

    /// Reads each attachment of a kind whose text has these `words`, with when it was made. No other is parsed.
    pub fn attachments_with<A: Attachment>(&self, words: &str) -> impl Iterator<Item = (Time, A)> {
        self.starting_with(format!("{ATTACHMENT}\t")).filter_map(move |line| match line.record()? {
            Record::Attachment { kind, stored, .. } if *kind == A::KIND && stored.contains(words) => {
                Some((line.time(), envelope::read(stored)?))
            }
            _ => None,
        })
    }
}
