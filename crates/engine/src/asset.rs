//! The envelope of a generated file: a four-byte tag, a format version, the variant, then a zlib stream, which
//! carries the checksum.

pub(crate) use miniz_oxide::deflate::core::CompressionStrategy as Packing;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use reversi_rules::Variant;
use std::{error::Error, fmt};

/// No asset comes near this size, so damage cannot make one fill the memory.
const MAX_UNPACKED_BYTES: usize = 16 << 20;

const ZLIB_WINDOW_BITS: i32 = 15;

/// One kind of generated file.
pub(crate) struct Envelope {
    pub tag: [u8; 4],
    pub version: u8,
    pub packing: Packing,
}

impl Envelope {
    pub fn seal(&self, variant: Variant, contents: &[u8]) -> Vec<u8> {
        let flags = create_comp_flags_from_zip_params(10, ZLIB_WINDOW_BITS, self.packing.into());
        let mut file = [&self.tag[..], &[self.version, variant as u8]].concat();
        compress_to_output(&mut CompressorOxide::new(flags), contents, TDEFLFlush::Finish, |packed| {
            file.extend(packed);
            true
        });
        file
    }

    /// The file's version, which may be an earlier one, and its contents.
    pub fn open(&self, variant: Variant, file: &[u8]) -> Result<(u8, Vec<u8>), AssetError> {
        let Some([version, stated, packed @ ..]) = file.strip_prefix(&self.tag) else {
            return Err(AssetError::WrongKind);
        };
        if !(1..=self.version).contains(version) {
            return Err(AssetError::Version(*version));
        }
        if *stated != variant as u8 {
            return Err(AssetError::WrongVariant);
        }
        let contents = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED_BYTES);
        Ok((*version, contents.map_err(|_| AssetError::Damaged)?))
    }
}

/// Why weights, a network or a book cannot be read.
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
            Self::Version(version) => write!(f, "its format, version {version}, is not the one this engine reads"),
            Self::WrongVariant => f.write_str("it was made for another variant"),
            Self::Damaged => f.write_str("it is damaged or cut short"),
        }
    }
}

impl Error for AssetError {}
