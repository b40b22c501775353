//! How a generated file begins, be it weights, a book or puzzles: a four-byte tag, a format version and the variant.

use reversi_rules::Variant;
use std::{error::Error, fmt};

/// One kind of generated file.
pub struct AssetKind {
    /// Its first bytes.
    pub tag: [u8; 4],
    /// The version of its format.
    pub version: u8,
}

impl AssetKind {
    /// The start of such a file.
    pub fn header(&self, variant: Variant) -> Vec<u8> {
        [&self.tag[..], &[self.version, variant as u8]].concat()
    }

    /// What follows the header, if that is the one expected.
    pub fn body<'a>(&self, variant: Variant, file: &'a [u8]) -> Result<&'a [u8], AssetError> {
        match file.strip_prefix(&self.tag) {
            Some([version, _, ..]) if *version != self.version => Err(AssetError::Version(*version)),
            Some([_, stated, ..]) if *stated != variant as u8 => Err(AssetError::WrongVariant),
            Some([_, _, body @ ..]) => Ok(body),
            _ => Err(AssetError::WrongKind),
        }
    }
}

/// Why a generated file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetError {
    /// The file is something else.
    WrongKind,
    /// The file is in this other version of the format.
    Version(u8),
    /// The file was made for another variant.
    WrongVariant,
    /// The file is cut short, or fails its checksum.
    Damaged,
}

impl fmt::Display for AssetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongKind => f.write_str("it is another kind of file"),
            Self::Version(version) => write!(f, "its format, version {version}, is not the one read here"),
            Self::WrongVariant => f.write_str("it was made for another variant"),
            Self::Damaged => f.write_str("it is damaged or cut short"),
        }
    }
}

impl Error for AssetError {}
