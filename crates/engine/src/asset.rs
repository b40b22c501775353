//! Weights and books as files: the header, then a zlib stream, which carries the checksum.

use reversi_protocol::{AssetError, AssetKind};
use reversi_rules::Variant;

/// No asset comes near this size, so damage cannot make one fill the memory.
const MAX_UNPACKED_BYTES: usize = 4 << 20;

pub fn pack(kind: &AssetKind, variant: Variant, contents: &[u8]) -> Vec<u8> {
    [kind.header(variant), miniz_oxide::deflate::compress_to_vec_zlib(contents, 10)].concat()
}

pub fn unpack(kind: &AssetKind, variant: Variant, file: &[u8]) -> Result<Vec<u8>, AssetError> {
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(kind.body(variant, file)?, MAX_UNPACKED_BYTES)
        .map_err(|_| AssetError::Damaged)
}
