//! From bytes to text. Files do not say how they are encoded, or say it wrongly, so the bytes decide.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much the detector sees, from the first byte that is not ASCII. It would take seconds over a large file.
const SAMPLE_BYTES: usize = 64 << 10;

/// The text, and the name of its encoding unless that is Unicode.
///
/// A byte order mark outranks the guess. A name or two is little to go on, so a Japanese `locale` is passed as a hint.
pub fn decode(bytes: &[u8], locale: &str) -> (String, Option<&'static str>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    detector.feed(sample, sample.len() == bytes.len());
    let guess = detector.guess(locale.starts_with("ja").then_some(b"jp"), Utf8Detection::Allow);
    let (text, encoding, _) = guess.decode(bytes);
    let is_unicode = encoding == UTF_8 || Encoding::for_bom(bytes).is_some();
    (text.into_owned(), (!is_unicode).then(|| encoding.name()))
}

/// Ends every line with `\n`, and undoes the invisible marks and odd spaces that editors, web pages and terminals
/// leave.
pub fn plain_lines(text: &str) -> String {
    let plain = |mark| match mark {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => Some(' '),
        _ => Some(mark),
    };
    let text = text.replace("\r\n", "\n");
    let mut pieces = text.split("\u{1b}[");
    let uncoloured = pieces.next().into_iter().chain(pieces.map(after_colour_code));
    uncoloured.flat_map(str::chars).filter_map(plain).collect()
}

/// A terminal's colour code ends with numbers and an `m`.
fn after_colour_code(text: &str) -> &str {
    text.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == ';').strip_prefix('m').unwrap_or(text)
}
