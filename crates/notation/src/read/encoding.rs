//! From bytes to text. Files do not say how they are encoded, or say it wrongly, so the bytes decide.

/// Decodes Shift-JIS, or gives `None` for bytes that are not. Its tables are large, so the caller lends them:
/// the browser has `TextDecoder`.
pub type ShiftJis = dyn Fn(&[u8]) -> Option<String>;

pub fn decode(bytes: &[u8], shift_jis: &ShiftJis) -> String {
    if let Some(unit) = utf16_order(bytes) {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        return char::decode_utf16(units).map(|mark| mark.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    }
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => looks_japanese(bytes).then(|| shift_jis(bytes)).flatten().unwrap_or_else(|| western(bytes)),
    }
}

/// Ends every line with `\n`, and undoes the invisible marks and odd spaces that editors and web pages leave.
pub fn plain_lines(text: &str) -> String {
    let plain = |mark| match mark {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => Some(' '),
        _ => Some(mark),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Without a byte order mark, UTF-16 shows in every other byte: 0 for ASCII, and 255 for its full-width forms.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let pairs: &[[u8; 2]] = bytes.as_chunks().0;
    let [first, second] = [0, 1].map(|half| pairs.iter().filter(|pair| matches!(pair[half], 0 | 0xff)).count());
    let dominates = |high: usize, low: usize| high * 4 > pairs.len() && high > low * 4;
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if dominates(second, first) => Some(u16::from_le_bytes),
        _ if dominates(first, second) => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// `José]` is valid Shift-JIS too, and would lose its bracket. But accents sit alone among ASCII letters and
/// above 0xBF, while kana and the common kanji come in runs and start below 0xA0.
fn looks_japanese(bytes: &[u8]) -> bool {
    let is_letter = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_alphabetic);
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        let (mut common, mut rare, mut half_width) = (0, 0, 0);
        loop {
            let (count, width) = match bytes.get(at) {
                Some(0x81..=0x9f) => (&mut common, 2),
                Some(0xe0..=0xfc) => (&mut rare, 2),
                Some(0xa1..=0xdf) => (&mut half_width, 1),
                _ => break,
            };
            *count += 1;
            at += width;
        }
        let stands_apart = !is_letter(start.wrapping_sub(1)) && !is_letter(at);
        // As in Žižek, where Windows has Š, Œ, Ž, š, œ and ž among the first bytes of kanji.
        let is_word = bytes[start..at.min(bytes.len())]
            .iter()
            .all(|byte| byte.is_ascii_lowercase() || b"\x8a\x8c\x8e\x9a\x9c\x9e".contains(byte));
        if common > 0 && (common + rare > 1 && !is_word || stands_apart) || half_width > 2 && stands_apart {
            return true;
        }
        at += 1;
    }
    false
}

/// UTF-8 where it is valid, and Windows' Latin-1 elsewhere: archives joined from several files mix the two.
pub fn western(bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    let latin = |&byte: &u8| FROM_0X80.chars().nth(usize::from(byte).wrapping_sub(0x80)).unwrap_or(byte.into());
    bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(latin))).collect()
}
