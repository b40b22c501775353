//! A [`Table`] as it is stored.
//!
//! Each move of the tree is a byte, with its square and two flags, then its wins, draws and losses as LEB128 numbers,
//! and then the moves under it.

use crate::{
    Table, Tally,
    table::{Node, START},
};
use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_rules::Square;
use std::ops::Range;

const FILE: FileKind = FileKind { tag: *b"RVEX", version: 2, packing: Packing::Default };

/// Moves follow that are under this one.
const HAS_REPLIES: u8 = 64;
/// Another move of the same position follows those.
const HAS_ALTERNATIVE: u8 = 128;

/// Four bytes of a number hold 268 million games, and three such numbers add up without overflow.
const MAX_NUMBER_BYTES: u32 = 4;

impl Table {
    /// Reads a table's file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, UnpackError> {
        let tree = FILE.unpack(START.variant() as u8, file)?;
        let (mut table, mut bytes) = (Self { nodes: Vec::new() }, tree.iter().copied());
        let is_whole = (tree.is_empty() || table.read_moves(&mut bytes, START.empties().len()).is_some())
            && bytes.next().is_none();
        if is_whole { Ok(table) } else { Err(UnpackError::Damaged) }
    }

    /// Writes a table's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut tree = Vec::new();
        self.write_moves(0..self.nodes.len(), &mut tree);
        FILE.pack(START.variant() as u8, &tree)
    }

    fn read_moves(&mut self, bytes: &mut impl Iterator<Item = u8>, empties: u32) -> Option<()> {
        let empties = empties.checked_sub(1)?;
        loop {
            let (head, index) = (bytes.next()?, self.nodes.len());
            let (wins, draws, losses) = (read_number(bytes)?, read_number(bytes)?, read_number(bytes)?);
            let tally = Tally { games: wins + draws + losses, wins, draws, losses };
            self.nodes.push(Node { square: Square::wrapping(head.into()), tally, end: 0 });
            if head & HAS_REPLIES != 0 {
                self.read_moves(bytes, empties)?;
            }
            self.nodes[index].end = self.nodes.len();
            if head & HAS_ALTERNATIVE == 0 {
                return Some(());
            }
        }
    }

    fn write_moves(&self, range: Range<usize>, file: &mut Vec<u8>) {
        for (Node { square, tally, end }, under) in self.branches(range.clone()) {
            let flags = u8::from(!under.is_empty()) * HAS_REPLIES + u8::from(*end < range.end) * HAS_ALTERNATIVE;
            file.push(square.index() as u8 | flags);
            [tally.wins, tally.draws, tally.losses].into_iter().for_each(|number| write_number(number, file));
            self.write_moves(under, file);
        }
    }
}

fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut number = 0;
    for place in 0..MAX_NUMBER_BYTES {
        let byte = bytes.next()?;
        number |= u32::from(byte & 127) << (7 * place);
        if byte < 128 {
            return Some(number);
        }
    }
    None
}

fn write_number(mut number: u32, file: &mut Vec<u8>) {
    while number >= 128 {
        file.push(number as u8 | 128);
        number >>= 7;
    }
    file.push(number as u8);
}
