//! An ordinary file reads like a clean one.

use crate::{all_samples, first, read};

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
            format!("\n\nClub night, round 3 (board 4)\n\n{text}\n\n").into(),
            [b"Partie de Ren\xe9\n", text.as_bytes()].concat(),
            encoding_rs::SHIFT_JIS.encode(&format!("全日本選手権\n{text}")).0.into(),
        ];
        for text in [&text, &marked] {
            forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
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
    let western = western.map(|name| (name, encoding_rs::WINDOWS_1252));
    for (name, encoding) in western.into_iter().chain(japanese.map(|name| (name, encoding_rs::SHIFT_JIS))) {
        for text in [
            format!("(;GM[2]PB[{name}];B[f5])"),
            format!("[Black \"{name}\"]\n1. f5"),
            format!("(;GM[Othello]PB[{name}]B[f5];)"),
        ] {
            assert_eq!(first(encoding.encode(&text).0).details.black, name);
        }
    }
}

#[test]
fn carons_are_not_kanji() {
    assert_eq!(first(b"[Black \"\x8ei\x9eek\"]\n1. f5").details.black, "Žižek");
}
