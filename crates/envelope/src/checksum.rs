//! FNV-1a, which tells a damaged file from a whole one. Files that players hold depend on these exact sums.

/// The 32-bit sum, which ends a file of puzzles.
pub fn fnv32(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The 64-bit sum, which ends a backup.
pub fn fnv64(bytes: impl IntoIterator<Item = u8>) -> u64 {
    fnv64_after(0xcbf2_9ce4_8422_2325, bytes)
}

/// The 64-bit sum of some bytes that have this `sum`, and then these.
pub fn fnv64_after(sum: u64, bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(sum, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sums_are_the_standard_ones() {
        assert_eq!(fnv32("foobar".bytes()), 0xbf9c_f968);
        assert_eq!(fnv64("foobar".bytes()), 0x8594_4171_f739_67e8);
    }
}
