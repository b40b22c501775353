use serde::{Deserialize, Serialize};
use std::{error::Error, fmt, str::FromStr};

/// A format that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Squares one after another, as people type them and Othello Sensei saves them.
    Transcript,
    /// A grid with the number of each move on its square.
    Scoresheet,
    /// A table with a column of transcripts.
    Csv,
    /// JSON, from Othello Quest or Egaroucid.
    Quest,
    /// Portable Game Notation.
    Pgn,
    /// Generic Game Format.
    Ggf,
    /// Smart Game Format.
    Sgf,
    /// Board strings and OBF.
    Board,
    /// The French federation's database.
    Wthor,
    /// Links to this page.
    Link,
}

/// A format that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The squares up to the cursor, end to end.
    Transcript,
    /// Generic Game Format: the moves up to the cursor.
    Ggf,
    /// Smart Game Format: the whole tree.
    Sgf,
    /// Portable Game Notation: the whole tree.
    Pgn,
    /// The position at the cursor.
    Board,
    /// The moves up to the cursor, as a fragment with its `#`.
    Link,
}

impl Export {
    /// Every format that is written.
    pub const ALL: [Self; 6] = [Self::Transcript, Self::Ggf, Self::Sgf, Self::Pgn, Self::Board, Self::Link];

    /// Its name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
            Self::Board => "board",
            Self::Link => "link",
        }
    }

    /// How a file of it is named, after the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Ggf | Self::Sgf | Self::Pgn => self.name(),
            Self::Board => "obf",
            Self::Transcript | Self::Link => "txt",
        }
    }
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Export {
    type Err = UnknownExport;

    /// Reads a name or an extension.
    fn from_str(text: &str) -> Result<Self, UnknownExport> {
        let named = |export: &Self| [export.name(), export.extension()].iter().any(|n| n.eq_ignore_ascii_case(text));
        Self::ALL.into_iter().find(named).ok_or(UnknownExport)
    }
}

/// A name that is no [`Export`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownExport;

impl fmt::Display for UnknownExport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the formats are transcript, ggf, sgf, pgn, board and link")
    }
}

impl Error for UnknownExport {}
