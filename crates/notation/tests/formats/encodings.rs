//! An ordinary file reads like a clean one.

use crate::{all_samples, first, open, read};
use reversi_notation::{Document, ReadFault};
use reversi_rules::Variant;

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn every_text_sample_reads_the_same_however_it_is_saved() {
    for (name, bytes) in all_samples().into_iter().filter(|(name, _)| !name.ends_with(".wtb")) {
        let text = str::from_utf8(&bytes).unwrap().trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let marked = format!("\u{feff}{text}");
        let mut forms: Vec<Vec<u8>> = vec![
            marked.clone().into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \n\n").into(),
            text.replace('\n', "\x1b[0m\n\x1b[1;32m").into(),
            format!("\n\nClub night, round 3 (board 4)\n\n{text}\n\n").into(),
            encoding_rs::SHIFT_JIS.encode(&format!("全日本選手権\n{text}")).0.into(),
        ];
        forms.extend(utf16(&marked));
        if text.is_ascii() {
            forms.extend(utf16(&text));
            forms.push([b"Partie de Ren\xe9\n", text.as_bytes()].concat());
        }
        // Letter case has a meaning in a FEN and in JSON's keys.
        if !name.ends_with(".json") && !name.contains("fen") {
            forms.extend([text.to_uppercase().into(), text.to_lowercase().into()]);
        }
        let expected = read(&bytes);
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(
                read(form).join("\n").to_lowercase(),
                expected.join("\n").to_lowercase(),
                "{name}, form {index}"
            );
        }
    }
}

#[test]
fn names_keep_their_letters() {
    let western = ["José", "Müller", "Frédéric", "Éric", "O’Brien", "Søren Åberg", "à", "Niño “Kid”"];
    // The second byte of ソ and 能 is a backslash, and that of ゾ a bracket.
    let japanese = ["高梨悠介", "林", "森", "ソ", "ゾ", "能", "たなか", "ﾀﾅｶ", "Mr村上"];
    let western = western.map(|name| (name, encoding_rs::WINDOWS_1252, "fr-FR"));
    let full_names = ["高梨悠介", "山田太郎"].map(|name| (name, encoding_rs::SHIFT_JIS, "en-GB"));
    let japanese = japanese.map(|name| (name, encoding_rs::SHIFT_JIS, "ja-JP"));
    let unicode = ["José", "林"].map(|name| (name, encoding_rs::UTF_8, "ja-JP"));
    for (name, encoding, locale) in [&western[..], &full_names, &japanese, &unicode].concat() {
        for text in [
            format!("(;GM[2]PB[{name}];B[f5])"),
            format!("[Black \"{name}\"]\n1. f5"),
            format!("(;GM[Othello]PB[{name}]B[f5];)"),
        ] {
            let document = Document::from_bytes(&encoding.encode(&text).0, Variant::Standard, locale).unwrap();
            assert_eq!(document.first().unwrap().details.black, name);
        }
    }
}

#[test]
fn utf16_with_no_mark_is_read_rightly_or_refused() {
    for bytes in utf16("(;GM[2]PB[José];B[f5])") {
        assert_eq!(first(bytes).details.black, "José");
    }
    for bytes in utf16("(;GM[2]PB[山田];B[f5])") {
        assert_eq!(open(bytes).unwrap_err(), ReadFault::NoGame);
    }
}

#[test]
fn carons_are_not_kanji() {
    assert_eq!(first(b"[Black \"\x8ei\x9eek\"]\n1. f5").details.black, "Žižek");
}

#[test]
fn a_long_file_is_judged_by_its_first_letters_beyond_ascii() {
    // One of the three lengths ends the sample within a character.
    for padding in ["", " ", "  "] {
        let text = format!("(;GM[2]GC[{}]PB[高梨{padding}];B[f5]C[{}])", "x".repeat(70_000), "手".repeat(25_000));
        assert_eq!(first(text).details.black, "高梨");
    }
}

#[test]
fn a_guessed_encoding_is_named() {
    let guess = |bytes: &[u8]| open(bytes).unwrap().guessed_encoding();
    assert_eq!(guess(b"S\xf8ren \xc5berg vs Bo\nf5"), Some("windows-1252"));
    assert_eq!(guess(&encoding_rs::SHIFT_JIS.encode("全日本選手権\nf5").0), Some("Shift_JIS"));
    assert_eq!([guess(b"f5"), guess("René vs Bo\nf5".as_bytes()), guess(&utf16("\u{feff}é\nf5")[0])], [None; 3]);
}
