//! Text as a search compares it.

/// Letters that Unicode does not take apart, as a plain keyboard spells them.
const SPELLINGS: [(char, &str); 8] =
    [('æ', "ae"), ('œ', "oe"), ('ß', "ss"), ('ø', "o"), ('đ', "d"), ('ł', "l"), ('ı', "i"), ('’', "'")];

/// Drops the accents from text that is in lower case and decomposed, as by Unicode's NFKD.
pub fn unaccented(decomposed: &str) -> String {
    let bare = decomposed.replace(|mark| matches!(mark, '\u{300}'..='\u{36f}'), "");
    SPELLINGS.iter().fold(bare, |text, &(letter, spelling)| text.replace(letter, spelling))
}
