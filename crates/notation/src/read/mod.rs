//! Each format has a `split`, which finds the games of a file in one pass, and a `parse`, which reads one.

mod board;
mod caption;
mod counts;
mod csv;
mod dates;
mod detect;
mod egaroucid;
pub(crate) mod encoding;
mod facts;
mod ggf;
mod json;
mod labels;
mod pgn;
mod pgn_tokens;
mod properties;
mod quest;
mod replay;
mod score;
mod scoresheet;
mod sensei;
mod sgf;
mod title;
mod transcript;
mod typed_line;
mod words;
mod wthor;

pub use wthor::WthorEntry;

use crate::{Format, GameRecord, ReadError, ReadFault, link::Link};
use reversi_rules::{Game, NodeId, Variant};
use std::ops::Range;

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// How deep variations, or JSON's brackets, may nest.
pub const MAX_DEPTH: usize = 500;

/// The bytes of a text that hold one game.
type Span = Range<usize>;

/// An opened file, of one game or many. It keeps the text and where each game lies, and replays a game only when
/// asked, so one bad game does not touch the rest.
///
/// ```
/// use reversi_notation::{Document, Format};
/// use reversi_rules::Variant;
///
/// let document = Document::from_text("Ann vs Bo\n1. F5 d6 2. C3\n\nf5 h3", Variant::Standard)?;
/// assert_eq!((document.format(), document.count()), (Format::Transcript, 2));
/// assert_eq!(document.first()?.game.transcript(), "f5d6c3");
/// assert_eq!(document.first()?.details.white, "Bo");
/// let error = document.game(1).unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "game 2 (line 4): move 2, h3, flips nothing");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document(Content);

#[derive(Clone, Debug)]
enum Content {
    Text(Text),
    Wthor(wthor::Database),
}

#[derive(Clone, Debug)]
struct Text {
    text: String,
    format: Format,
    guessed_encoding: Option<&'static str>,
    assumed: Variant,
    columns: Option<csv::Columns>,
    /// Each game, and the line on which it starts.
    games: Vec<(Span, usize)>,
}

impl Document {
    /// Opens a file of any format and encoding. Games that do not state their variant are `assumed`'s.
    /// The reader's `locale`, such as `ja-JP`, helps to guess a legacy encoding. It may be empty.
    pub fn from_bytes(bytes: &[u8], assumed: Variant, locale: &str) -> Result<Self, ReadFault> {
        const ARCHIVES: [&[u8]; 5] = [b"PK\x03\x04", b"\x1f\x8b", b"BZh9", b"7z\xbc\xaf", b"Rar!"];
        if bytes.len() > MAX_BYTES {
            Err(ReadFault::TooLarge)
        } else if ARCHIVES.iter().any(|signature| bytes.starts_with(signature)) {
            Err(ReadFault::Archive)
        } else if wthor::has_header(bytes) {
            Ok(Self(Content::Wthor(wthor::Database::open(bytes)?)))
        } else {
            let (text, guessed_encoding) = encoding::decode(bytes, locale);
            Self::split(&text, assumed, guessed_encoding)
        }
    }

    /// Opens pasted text.
    pub fn from_text(text: &str, assumed: Variant) -> Result<Self, ReadFault> {
        if text.len() > MAX_BYTES { Err(ReadFault::TooLarge) } else { Self::split(text, assumed, None) }
    }

    fn split(text: &str, assumed: Variant, guessed_encoding: Option<&'static str>) -> Result<Self, ReadFault> {
        if detect::is_binary(text) {
            return Err(ReadFault::NoGame);
        }
        let text = encoding::plain_lines(text);
        let (format, spans) = detect::split(&text, assumed)?;
        let (mut counted, mut line) = (0, 1);
        let number = |span: Span| {
            line += text[counted..span.start].bytes().filter(|&byte| byte == b'\n').count();
            counted = span.start;
            (span, line)
        };
        let games = spans.into_iter().map(number).collect();
        let columns = csv::Columns::find(&text).filter(|_| format == Format::Csv);
        Ok(Self(Content::Text(Text { text, format, guessed_encoding, assumed, columns, games })))
    }

    /// Takes the names for a WTHOR file from `WTHOR.JOU` or `WTHOR.TRN`, and says whether `bytes` was one.
    pub fn add_names(&mut self, bytes: &[u8]) -> bool {
        match &mut self.0 {
            Content::Wthor(database) => database.add_names(bytes),
            Content::Text(_) => false,
        }
    }

    /// The numbers that a WTHOR file holds about the game at an index.
    pub fn wthor_entry(&self, index: usize) -> Option<WthorEntry> {
        match &self.0 {
            Content::Wthor(database) => database.entry(index),
            Content::Text(_) => None,
        }
    }

    /// The format that was detected.
    pub fn format(&self) -> Format {
        match &self.0 {
            Content::Text(text) => text.format,
            Content::Wthor(_) => Format::Wthor,
        }
    }

    /// The name of the encoding that the file was read as, if that is not Unicode. It is a guess, which may be wrong.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        match &self.0 {
            Content::Text(text) => text.guessed_encoding,
            Content::Wthor(_) => None,
        }
    }

    /// How many games there are, good or bad: at least one.
    pub fn count(&self) -> usize {
        match &self.0 {
            Content::Text(text) => text.games.len(),
            Content::Wthor(database) => database.count(),
        }
    }

    /// Reads the game at an index, from 0.
    pub fn game(&self, index: usize) -> Option<Result<GameRecord, ReadError>> {
        (index < self.count()).then(|| self.read(index))
    }

    /// Like [`game`](Self::game), but moves that fit only the other board are played on that one.
    pub fn game_of_any_size(&self, index: usize) -> Option<Result<GameRecord, ReadError>> {
        Some(self.game(index)?.or_else(|error| match (&error.cause, &self.0) {
            (ReadFault::OtherSize(_), Content::Text(text)) => {
                let other = Variant::new(transcript::other_size(text.assumed), text.assumed.goal());
                text.parse(text.games[index].0.clone(), other).or(Err(error))
            }
            _ => Err(error),
        }))
    }

    /// The node that the `game` read at an index asks to have shown, if not its end. Only a link can ask.
    pub fn shown_node(&self, index: usize, game: &Game) -> Option<NodeId> {
        let Content::Text(Text { text, format: Format::Link, games, .. }) = &self.0 else { return None };
        Link::shown_node(&text[games.get(index)?.0.clone()], game)
    }

    /// Reads the first game.
    pub fn first(&self) -> Result<GameRecord, ReadError> {
        self.read(0)
    }

    /// Reads the games one at a time.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<GameRecord, ReadError>> + '_ {
        (0..self.count()).map(|index| self.read(index))
    }

    fn read(&self, index: usize) -> Result<GameRecord, ReadError> {
        let (record, line) = match &self.0 {
            Content::Text(text) => (text.parse(text.games[index].0.clone(), text.assumed), Some(text.games[index].1)),
            Content::Wthor(database) => (database.parse(index), None),
        };
        record.map_err(|cause| ReadError { game: index + 1, line, cause })
    }
}

impl Text {
    fn parse(&self, span: Span, assumed: Variant) -> Result<GameRecord, ReadFault> {
        let game = &self.text[span];
        match (self.format, &self.columns) {
            (_, Some(columns)) => columns.parse(game, assumed),
            (Format::Quest, _) => json::parse(game, assumed.goal()),
            (Format::Pgn, _) => pgn::parse(game, assumed),
            (Format::Ggf, _) => ggf::parse(game, assumed),
            (Format::Sgf, _) => sgf::parse(game, assumed),
            (Format::Board, _) => board::parse(game, assumed.goal()),
            (Format::Scoresheet, _) => scoresheet::parse(game, assumed.goal()),
            (Format::Link, _) => Ok(Link::parse(game)?.ok_or(ReadFault::NoGame)?.game.into()),
            _ => sensei::parse(game, assumed),
        }
    }
}

/// Each line of a text that is not blank, with where it lies.
fn lines(text: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        (!line.trim().is_empty()).then(|| (end - line.len()..end, line.trim()))
    })
}

/// The rest of `text` after `prefix`, in any letter case.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}
