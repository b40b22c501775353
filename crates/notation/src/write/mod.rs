mod ggf;
mod pgn;
mod program;
mod sgf;

pub use program::{Recipient, losses_for, write_for};

use crate::{Annotation, Details, Export, GameRecord, GameResult, link::Link, read::encoding::plain_lines};
use reversi_rules::{Game, Goal, NodeId, Ply, Variant};
use std::fmt;

/// A record as text, with no line break at its end. See [`losses`] for what that leaves out.
///
/// ```
/// use reversi_notation::{Export, Loss, GameRecord, losses, write};
/// use reversi_rules::{Game, Variant};
///
/// let record = GameRecord::from(Game::from_transcript(Variant::Six.start(), "c2b4")?);
/// assert_eq!(write(&record, Export::Link), "#variant=six&moves=c2b4");
/// assert_eq!(losses(&record, Export::Transcript), [Loss::Variant]);
/// # Ok::<(), reversi_rules::TranscriptError>(())
/// ```
pub fn write(record: &GameRecord, export: Export) -> String {
    match export {
        Export::Transcript => record.game.transcript(),
        Export::Ggf => ggf::write(record, ggf::SetUp::Unmarked),
        Export::Sgf => sgf::write(record, sgf::lettered_point),
        Export::Pgn => pgn::write(record),
        Export::Board => record.game.position().to_string(),
        Export::Link => format!("#{}", Link { game: record.game.clone(), level: None }),
    }
}

/// Something in a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// That the game is not the standard one.
    Variant,
    /// A start other than the usual one.
    Start,
    /// The moves that led to the position.
    Moves,
    /// The moves off the way to the cursor.
    Variations,
    /// The comments and the marked squares.
    Comments,
    /// The players' names.
    Names,
}

impl Loss {
    /// Whether the text would be read back as another game, or as none. The player must be told of these.
    pub const fn changes_the_game(self) -> bool {
        matches!(self, Self::Variant | Self::Start)
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Variant => "the variant",
            Self::Start => "the start position",
            Self::Moves => "the moves",
            Self::Variations => "the variations",
            Self::Comments => "the comments",
            Self::Names => "the players' names",
        })
    }
}

/// What [`write()`] would leave out of this record, the gravest first.
pub fn losses(record: &GameRecord, export: Export) -> Vec<Loss> {
    let GameRecord { game, details: Details { black, white, .. }, annotations } = record;
    let (start, variant) = (game.start(), game.start().variant());
    let (is_transcript, is_board) = (export == Export::Transcript, export == Export::Board);
    let is_tree = matches!(export, Export::Sgf | Export::Pgn);
    let lost = [
        (Loss::Variant, is_transcript && variant != Variant::Standard || is_board && variant.goal() == Goal::Fewest),
        (Loss::Start, is_transcript && start != variant.start()),
        (Loss::Moves, is_board && game.cursor() != Game::ROOT),
        (Loss::Variations, !is_tree && game.nodes().count() > game.history().count() + 1),
        (Loss::Comments, !is_tree && annotations.has_remarks()),
        (Loss::Names, !is_tree && export != Export::Ggf && !(black.is_empty() && white.is_empty())),
    ];
    lost.into_iter().filter_map(|(loss, applies)| applies.then_some(loss)).collect()
}

/// A game's tree as it is written: the line on the board is the main line.
struct Tree<'a> {
    record: &'a GameRecord,
    shown: Vec<NodeId>,
}

impl<'a> Tree<'a> {
    fn new(record: &'a GameRecord) -> Self {
        Self { record, shown: record.game.line().map(|ply| ply.node).collect() }
    }

    /// The moves from a node, the main one first.
    fn branches(&self, node: NodeId) -> Vec<Ply> {
        let game = &self.record.game;
        let mut plies: Vec<Ply> = game.children(node).iter().filter_map(|&child| game.ply_to(child)).collect();
        if let Some(main) = plies.iter().position(|ply| self.shown.contains(&ply.node)) {
            plies[..=main].rotate_right(1);
        }
        plies
    }

    /// What is written on a node. A move that opens no variation has no place for a lead-in, but in its note.
    fn annotation(&self, node: NodeId, opens_variation: bool) -> Annotation {
        let written = self.record.annotations.at(node);
        let [lead_in, note] = match opens_variation {
            true => [plain_text(&written.lead_in), plain_text(&written.note)],
            false => [String::new(), plain_text(&format!("{}\n{}", written.lead_in, written.note))],
        };
        Annotation { lead_in, note, ..written.clone() }
    }

    fn result(&self) -> Option<GameResult> {
        self.record.result_at(self.record.game.position_at(self.shown.last().copied().unwrap_or(Game::ROOT)))
    }
}

/// Words as they will be read again, and without control characters, which would make the file look binary.
fn plain_text(words: &str) -> String {
    plain_lines(words).replace(|mark: char| mark.is_control() && !mark.is_whitespace(), "").trim().into()
}

/// Each command in its brackets, and then the words.
fn comment(commands: impl Iterator<Item = String>, words: &str) -> Option<String> {
    let text = commands.map(|command| format!("[%{command}] ")).collect::<String>() + words;
    (!text.is_empty()).then(|| text.trim_end().into())
}
