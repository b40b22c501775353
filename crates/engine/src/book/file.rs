//! A book as it is stored: a tree of moves, in which a board is spelled out only if no stored move leads to it.

use super::{Book, BookMove};
use crate::ScoredMove;
use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_rules::{Board, Square, SquareSet, Variant};
use std::collections::BTreeMap;

const FILE: FileKind = FileKind { tag: *b"RVBK", version: 2, packing: Packing::Default };

/// Added to a move's square when it is not to be played.
const UNPLAYED: u8 = 64;
/// Added to a move's square when the board after it is stored further on.
const LEADS_ON: u8 = 128;

impl Book {
    /// Reads a book file.
    pub fn from_bytes(variant: Variant, file: &[u8]) -> Result<Self, UnpackError> {
        let contents = FILE.unpack(variant as u8, file)?;
        Ok(Self { variant, entries: read_tree(variant, &contents).ok_or(UnpackError::Damaged)? })
    }

    /// Writes a book file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let key = |board: Board| (board.occupied().len(), board);
        let by_board = self.entries.chunk_by(|one, other| one.board == other.board);
        let mut unwritten: BTreeMap<_, _> = by_board.map(|entries| (key(entries[0].board), entries)).collect();
        let mut bytes = Vec::new();
        while let Some(((_, root), entries)) = unwritten.pop_first() {
            bytes.extend([root.mover, root.opponent].iter().flat_map(|discs| discs.0.to_be_bytes()));
            let mut pending = vec![entries];
            while let Some(entries) = pending.pop() {
                bytes.push(entries.len() as u8);
                for entry in entries {
                    let next = unwritten.remove(&key(entry.next_board()));
                    let flags = if entry.is_played { 0 } else { UNPLAYED } | if next.is_some() { LEADS_ON } else { 0 };
                    bytes.push(entry.known.square.index() as u8 | flags);
                    bytes.extend((entry.known.score as i16).to_be_bytes());
                    pending.extend(next);
                }
            }
        }
        FILE.pack(self.variant as u8, &bytes)
    }
}

impl BookMove {
    /// Gives nothing if the move is illegal.
    fn read(variant: Variant, board: Board, [square, high, low]: [u8; 3]) -> Option<Self> {
        let known =
            ScoredMove { square: Square::wrapping(square.into()), score: i16::from_be_bytes([high, low]).into() };
        let entry = Self { board, known, is_played: square & UNPLAYED == 0 };
        board.moves(variant.size()).contains(known.square).then_some(entry)
    }

    fn next_board(&self) -> Board {
        let square = self.known.square;
        self.board.play_unchecked(square, self.board.flips(square)).canonical().0
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn read_board(bytes: &mut &[u8]) -> Option<Board> {
    let mut discs = || take(bytes).map(|discs| SquareSet(u64::from_be_bytes(discs)));
    Some(Board { mover: discs()?, opponent: discs()? })
}

fn read_tree(variant: Variant, mut bytes: &[u8]) -> Option<Vec<BookMove>> {
    let mut entries = Vec::new();
    while !bytes.is_empty() {
        let mut pending = vec![read_board(&mut bytes)?];
        while let Some(board) = pending.pop() {
            let [count] = take(&mut bytes)?;
            for _ in 0..count {
                let stored = take(&mut bytes)?;
                let entry = BookMove::read(variant, board, stored)?;
                pending.extend((stored[0] & LEADS_ON != 0).then(|| entry.next_board()));
                entries.push(entry);
            }
        }
    }
    entries.sort_by_key(|entry| entry.board);
    Some(entries)
}
