//! Writing for a program that would misread the usual output.

use super::{Loss, ggf, losses, sgf, write};
use crate::{Export, GameRecord, pgn_escapes::TAG_GUARD};
use reversi_rules::{Game, Variant};

/// A program that needs a format written in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// Takes the main line alone in PGN and SGF, from the standard start, and SGF's squares as `f5`.
    Edax,
    /// Othello Sensei takes the same in PGN, and any square in a line with no colon for a move.
    Sensei,
    /// Takes a set-up start in GGF only if it is marked as a random one.
    Grhino,
}

impl Recipient {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Edax, Self::Sensei, Self::Grhino];

    /// Its name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Edax => "edax",
            Self::Sensei => "sensei",
            Self::Grhino => "grhino",
        }
    }

    /// The program with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|program| program.name().eq_ignore_ascii_case(name))
    }

    fn needs_main_line(self, export: Export) -> bool {
        matches!((self, export), (Self::Edax, Export::Sgf | Export::Pgn) | (Self::Sensei, Export::Pgn))
    }
}

/// Like [`write()`], in the way that a program needs. See [`losses_for`] for what that leaves out.
///
/// ```
/// use reversi_notation::{Export, Recipient, GameRecord, write_for};
/// use reversi_rules::{Game, Variant};
///
/// let record = GameRecord::from(Game::from_transcript(Variant::Standard.start(), "f5d6")?);
/// assert!(write_for(&record, Export::Sgf, Recipient::Edax).ends_with(";B[f5];W[d6])"));
/// # Ok::<(), reversi_rules::TranscriptError>(())
/// ```
pub fn write_for(record: &GameRecord, export: Export, program: Recipient) -> String {
    let pruned = program.needs_main_line(export).then(|| main_line(record));
    let record = pruned.as_ref().unwrap_or(record);
    match (program, export) {
        (Recipient::Edax, Export::Sgf) => sgf::write(record, sgf::named_point),
        (Recipient::Grhino, Export::Ggf) => ggf::write(record, ggf::SetUp::AsRandom),
        (Recipient::Sensei, Export::Pgn) => Vec::from_iter(write(record, export).lines().map(guarded)).join("\n"),
        _ => write(record, export),
    }
}

/// A line of PGN, with a colon after it if it is a tag that spells a square, even across a space.
fn guarded(line: &str) -> String {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let is_risky = line.starts_with('[') && line.replace(' ', "").as_bytes().windows(2).any(is_square);
    format!("{line}{}", if is_risky { TAG_GUARD } else { "" })
}

/// What [`write_for`] would leave out of this record, the gravest first.
pub fn losses_for(record: &GameRecord, export: Export, program: Recipient) -> Vec<Loss> {
    if !program.needs_main_line(export) {
        return losses(record, export);
    }
    let has_variations = record.game.nodes().count() > record.game.line().count() + 1;
    let (start, variant) = (record.game.start(), record.game.start().variant());
    let lost = [
        (Loss::Variant, variant != Variant::Standard),
        (Loss::Start, start != variant.start()),
        (Loss::Variations, has_variations),
        (Loss::Comments, record.annotations.has_remarks()),
    ];
    lost.into_iter().filter_map(|(loss, applies)| applies.then_some(loss)).collect()
}

/// The line on the board. Comments go too, since they name squares.
fn main_line(record: &GameRecord) -> GameRecord {
    let mut game = Game::new(record.game.start());
    for ply in record.game.line() {
        game.play(ply.played).expect("a game's own moves are legal");
    }
    GameRecord { details: record.details.clone(), ..game.into() }
}
