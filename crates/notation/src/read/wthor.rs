//! WTHOR, the database of the Fédération Française d'Othello: a 16-byte header, then records of one length.

use super::{replay::Replay, words::Written};
use crate::{Details, GameRecord, GameResult, ReadFault, tidy::tidy};
use encoding_rs::WINDOWS_1252;
use reversi_rules::Variant;

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

struct Header {
    games: usize,
    names: usize,
    year: u16,
    width: u8,
    is_puzzles: bool,
    perfect_empties: u8,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Self> {
        let bytes: &[u8; HEADER] = bytes.first_chunk()?;
        Some(Self {
            games: u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]) as usize,
            names: u16::from_le_bytes([bytes[8], bytes[9]]).into(),
            year: u16::from_le_bytes([bytes[10], bytes[11]]),
            width: bytes[12],
            is_puzzles: bytes[13] == 1,
            perfect_empties: bytes[14],
        })
    }
}

/// The header starts with a date, whose century, month and day are control characters to any text.
pub fn has_header(bytes: &[u8]) -> bool {
    let fits = |header: Header| header.games > 0 && header.games as u64 * GAME as u64 == (bytes.len() - HEADER) as u64;
    matches!(bytes, [19..=21, ..=99, ..=12, ..=31, ..]) || Header::read(bytes).is_some_and(fits)
}

/// The numbers that a WTHOR file holds about a game, for those who count or learn from many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WthorEntry {
    /// The year of the file.
    pub year: u16,
    /// The tournament's number, which is the same every year.
    pub tournament: u16,
    /// The numbers of Black and of White.
    pub players: [u16; 2],
    /// Black's share of the 64 squares at the end.
    pub black_score: u8,
    /// That share after perfect play from `perfect_empties` empty squares.
    pub perfect_score: u8,
    /// Where that perfect play starts.
    pub perfect_empties: u8,
}

#[derive(Clone, Debug)]
pub struct Database {
    records: Vec<u8>,
    /// A file that breaks off has one game more than it has records, to carry the error.
    count: usize,
    year: u16,
    perfect_empties: u8,
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Database {
    pub fn open(bytes: &[u8]) -> Result<Self, ReadFault> {
        let header = Header::read(bytes).ok_or(ReadFault::Truncated)?;
        let records = &bytes[HEADER..];
        let whole = records.len() / GAME;
        let count = match header {
            Header { games: 0, names: 1.., .. } => return Err(ReadFault::WthorNames),
            Header { is_puzzles: true, .. } => return Err(ReadFault::WthorPuzzles),
            Header { width: 1..=7 | 9.., .. } => return Err(ReadFault::BoardSize(header.width.to_string())),
            Header { games, .. } if games > whole => whole + 1,
            // A program that appends games may leave the count behind.
            _ if records.len().is_multiple_of(GAME) => whole,
            Header { games, .. } => games,
        };
        let Header { year, perfect_empties, .. } = header;
        let database =
            Self { records: records.into(), count, year, perfect_empties, players: vec![], tournaments: vec![] };
        if count == 0 { Err(ReadFault::NoGame) } else { Ok(database) }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn entry(&self, index: usize) -> Option<WthorEntry> {
        let record = self.records.as_chunks::<GAME>().0.get(index)?;
        let number = |at: usize| u16::from_le_bytes([record[at], record[at + 1]]);
        Some(WthorEntry {
            year: self.year,
            tournament: number(0),
            players: [number(2), number(4)],
            black_score: record[6],
            perfect_score: record[7],
            perfect_empties: self.perfect_empties,
        })
    }

    pub fn add_names(&mut self, bytes: &[u8]) -> bool {
        let Some(Header { games: 0, names: count @ 1.., .. }) = Header::read(bytes) else { return false };
        let (names, length) = match (bytes.len() - HEADER) / count {
            PLAYER => (&mut self.players, PLAYER),
            TOURNAMENT => (&mut self.tournaments, TOURNAMENT),
            _ => return false,
        };
        let name =
            |field: &[u8]| tidy(&WINDOWS_1252.decode(field.split(|&byte| byte == 0).next().unwrap_or_default()).0);
        *names = bytes[HEADER..].chunks_exact(length).map(name).collect();
        true
    }

    pub fn parse(&self, index: usize) -> Result<GameRecord, ReadFault> {
        let record = self.records.get(index * GAME..(index + 1) * GAME).ok_or(ReadFault::Truncated)?;
        let mut replay = Replay::new(Variant::Standard.start());
        for &code in record[8..].iter().filter(|&&code| code != 0) {
            replay.play(&match (code / 10, code % 10) {
                (rank @ 1..=9, file @ 1..) => Written::Square(file - 1, rank - 1),
                _ => Written::Junk(code.to_string()),
            })?;
        }
        let name = |names: &[String], at: usize| {
            names.get(usize::from(u16::from_le_bytes([record[at], record[at + 1]]))).cloned().unwrap_or_default()
        };
        Ok(replay.finish(Details {
            event: name(&self.tournaments, 0),
            black: name(&self.players, 2),
            white: name(&self.players, 4),
            site: String::new(),
            date: if self.year == 0 { String::new() } else { self.year.to_string() },
            result: (record[6] <= 64).then(|| GameResult::by_margin(2 * i32::from(record[6]) - 64)),
        }))
    }
}
