//! What every generated binary file shares: a four-byte tag, the version of its format, the number of the variant that
//! it was made for, and then a zlib stream, which carries the checksum.
//!
//! ```
//! use reversi_packed::{FileKind, Packing, UnpackError};
//!
//! const DEMO: FileKind = FileKind { tag: *b"DEMO", version: 1, packing: Packing::Default };
//! let file = DEMO.pack(0, b"contents");
//! assert_eq!(DEMO.unpack(0, &file)?, b"contents");
//! assert_eq!(DEMO.unpack(0, &file[..file.len() - 1]), Err(UnpackError::Damaged));
//! # Ok::<(), UnpackError>(())
//! ```

pub use miniz_oxide::deflate::core::CompressionStrategy as Packing;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use std::{error::Error, fmt};

/// No file comes near this size, so damage cannot make one fill the memory.
const MAX_UNPACKED_BYTES: usize = 16 << 20;

const ZLIB_WINDOW_BITS: i32 = 15;

/// One kind of generated file.
pub struct FileKind {
    /// What each such file starts with.
    pub tag: [u8; 4],
    /// The only version that is read.
    pub version: u8,
    /// Whichever makes its contents smallest.
    pub packing: Packing,
}

impl FileKind {
    /// A file with these contents.
    pub fn pack(&self, variant: u8, contents: &[u8]) -> Vec<u8> {
        let flags = create_comp_flags_from_zip_params(10, ZLIB_WINDOW_BITS, self.packing.into());
        let mut file = [&self.tag[..], &[self.version, variant]].concat();
        compress_to_output(&mut CompressorOxide::new(flags), contents, TDEFLFlush::Finish, |packed| {
            file.extend(packed);
            true
        });
        file
    }

    /// The contents of a file.
    pub fn unpack(&self, variant: u8, file: &[u8]) -> Result<Vec<u8>, UnpackError> {
        let Some([version, stated, packed @ ..]) = file.strip_prefix(&self.tag) else {
            return Err(UnpackError::WrongKind);
        };
        if *version != self.version {
            return Err(UnpackError::Version(*version));
        }
        if *stated != variant {
            return Err(UnpackError::WrongVariant);
        }
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED_BYTES)
            .map_err(|_| UnpackError::Damaged)
    }
}

/// Why a generated file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    /// The file is something else.
    WrongKind,
    /// The file is in this other version of the format.
    Version(u8),
    /// The file was made for another variant.
    WrongVariant,
    /// The file is cut short, or fails its checksum.
    Damaged,
}

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongKind => f.write_str("it is another kind of file"),
            Self::Version(version) => write!(f, "its format, version {version}, is not the one this program reads"),
            Self::WrongVariant => f.write_str("it was made for another variant"),
            Self::Damaged => f.write_str("it is damaged or cut short"),
        }
    }
}

impl Error for UnpackError {}
