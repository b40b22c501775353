//! Weights and books as files.

use crate::{analyse, book, engine, file, model};
use reversi_engine::{Book, DISC, Model, UnpackError};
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
fn damage_is_detected() {
    let whole = file("assets/engine/six.weights");
    let read = |file: &[u8]| Model::from_bytes(Variant::Six, file).err();
    for place in (0..12).map(|step| 8 + step * (whole.len() - 9) / 11) {
        let mut flipped = whole.clone();
        flipped[place] ^= 0x10;
        assert_eq!((read(&flipped), read(&whole[..place])), (Some(UnpackError::Damaged), Some(UnpackError::Damaged)));
    }
    assert_eq!(read(b"<html>Not found"), Some(UnpackError::WrongKind));
    assert_eq!(read(&file("assets/engine/six.book")), Some(UnpackError::WrongKind));
    assert_eq!(read(&file("assets/engine/anti-six.weights")), Some(UnpackError::WrongVariant));
    assert_eq!(read(&[&whole[..4], &[9], &whole[5..]].concat()), Some(UnpackError::Version(9)));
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
