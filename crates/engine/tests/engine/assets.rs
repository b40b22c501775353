//! Weights and books as files.

use crate::{analyse, book, engine, file, model};
use reversi_engine::{AssetError, Book, DISC, Model};
use reversi_protocol::Effort;
use reversi_rules::{Move, Variant};

#[test]
fn files_round_trip() {
    for variant in [Variant::Six, Variant::Anti] {
        assert!(Model::from_bytes(variant, &model(variant).to_bytes()) == Ok(model(variant)));
        assert!(Book::from_bytes(variant, &book(variant).to_bytes()) == Ok(book(variant)));
    }
}

#[test]
fn files_of_version_1_still_open() {
    let old = Book::from_bytes(Variant::Anti, &file("crates/engine/tests/fixtures/anti-v1.book")).unwrap();
    assert_eq!((old.move_count(), old.moves(Variant::Anti.start().board()).len()), (369, 4));

    let model = model(Variant::Six);
    let stored = model.to_bytes();
    let mut contents = miniz_oxide::inflate::decompress_to_vec_zlib(&stored[6..]).unwrap();
    contents.truncate(contents.len() - model.terms.as_flattened().len());
    contents.extend((0..8).flat_map(|term| model.terms.iter().map(move |terms| terms[term] as u8)));
    let old = [&stored[..4], &[1, stored[5]], &miniz_oxide::deflate::compress_to_vec_zlib(&contents, 1)].concat();
    assert!(Model::from_bytes(Variant::Six, &old) == Ok(model));
}

#[test]
fn damage_is_detected() {
    let whole = file("assets/engine/six.weights");
    let read = |file: &[u8]| Model::from_bytes(Variant::Six, file).err();
    for place in (0..12).map(|step| 8 + step * (whole.len() - 9) / 11) {
        let mut flipped = whole.clone();
        flipped[place] ^= 0x10;
        assert_eq!((read(&flipped), read(&whole[..place])), (Some(AssetError::Damaged), Some(AssetError::Damaged)));
    }
    assert_eq!(read(b"<html>Not found"), Some(AssetError::WrongKind));
    assert_eq!(read(&file("assets/engine/six.book")), Some(AssetError::WrongKind));
    assert_eq!(read(&file("assets/engine/anti-six.weights")), Some(AssetError::WrongVariant));
    assert_eq!(read(&[&whole[..4], &[9], &whole[5..]].concat()), Some(AssetError::Version(9)));
}

#[test]
fn books_have_variety_and_share_the_scale_of_the_search() {
    for variant in [Variant::Standard, Variant::Anti] {
        let (book, mut engine, mut position) = (book(variant), engine(variant), variant.start());
        assert_eq!(book.moves(position.board()).len(), 4);
        while let Some(known) = book.moves(position.board()).pop() {
            let analysis = analyse(&mut engine, position, known.square.to_set(), Effort::HINT);
            let searched = analysis.line_after(Move::Place(known.square)).unwrap().score.centidiscs;
            assert!((searched - known.score * 100 / DISC).abs() <= 300, "{variant} {position}");
            position = position.play(known.square).unwrap();
        }
        assert!(position.empties().len() <= 56, "the {variant} book ends at {position}");
    }
}
