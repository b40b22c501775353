//! What is written on moves, besides plain notes.

use crate::first;
use reversi_notation::{Annotation, Export, GameRecord, MarkShape, write};
use reversi_rules::Size;
use std::time::Duration;

/// What is written on the move that was read so many moves after the start.
fn on(record: &GameRecord, index: usize) -> &Annotation {
    record.annotations.at(record.game.nodes().nth(index).unwrap())
}

fn pgn(moves: &str) -> GameRecord {
    first(format!("[Event \"x\"]\n{moves}"))
}

fn marks(annotation: &Annotation, size: Size) -> String {
    annotation.marks.iter().map(|(&square, shape)| format!("{} {shape:?}. ", size.name(square))).collect()
}

#[test]
fn words_before_a_variation_stay_before_it() {
    let record = pgn("1. f5 d6 ({Sharper is} 1... f6 {at once}) 2. c3 *");
    let notes = [1, 2, 3].map(|index| (on(&record, index).lead_in.as_str(), on(&record, index).note.as_str()));
    assert_eq!(notes, [("", ""), ("", ""), ("Sharper is", "at once")]);
    let sgf = write(&record, Export::Sgf);
    assert!(sgf.ends_with("(;C[Sharper is];W[ff]C[at once]))"), "{sgf}");
    assert!(write(&first(sgf), Export::Pgn).ends_with("1. f5 d6 ({Sharper is} 1... f6 {at once}) 2. c3 *"));
}

#[test]
fn words_with_no_variation_to_open_are_kept_as_a_note() {
    assert_eq!(on(&pgn("1. f5 d6 ({or not}) 2. c3"), 2).note, "or not");
    let mut record = pgn("1. f5 d6 ({Sharper is} 1... f6 {at once})");
    record.game.go_to(record.game.nodes().last().unwrap());
    assert_eq!(on(&first(write(&record, Export::Pgn)), 2).note, "Sharper is\nat once");
}

#[test]
fn a_clock_is_kept_apart_from_the_note_and_written_back_whole() {
    let record =
        pgn("1. f5 {Two\nlines [%clk\n0:04:58] here} d6 { [%eval -2.5] [%clk 1:00:03.25] } 2. c3 {50[% sure]}");
    assert_eq!(
        (on(&record, 1).note.as_str(), on(&record, 1).clock),
        ("Two\nlines here", Some(Duration::from_secs(298)))
    );
    assert_eq!((on(&record, 2).note.as_str(), on(&record, 3).note.as_str()), ("", "50[% sure]"));
    let sgf = write(&record, Export::Sgf);
    assert!(sgf.contains("BL[298]") && sgf.contains("WL[3603.25]"), "{sgf}");
    let text = write(&first(sgf), Export::Pgn);
    assert!(
        text.contains("{[%clk 0:04:58] Two%0Alines here}") && text.contains("{[%clk 1:00:03.25] [%eval -2.5]}"),
        "{text}"
    );
}

#[test]
fn marked_squares_pass_between_sgf_and_pgn() {
    let record = first("(;GM[2]SZ[6]CR[aa:ba];B[ed]TR[ff]MA[a6]SQ[cb][zz])");
    assert_eq!(marks(on(&record, 0), Size::Six), "a1 Circle. b1 Circle. ");
    assert_eq!(marks(on(&record, 1), Size::Six), "c2 Square. a6 Cross. f6 Triangle. ");
    let text = write(&record, Export::Pgn);
    assert!(text.ends_with("{[%csl Ga1,Gb1]} 1. e4 {[%csl Bc2,Ra6,Yf6]} *"), "{text}");
    assert_eq!(first(text).annotations, record.annotations);
}

#[test]
fn marks_follow_the_moves_from_a_mirrored_start() {
    let record = pgn("{[%csl Ga1]} 1. c5");
    let h1 = Size::Eight.parse_square("h1").unwrap();
    assert_eq!((record.game.transcript().as_str(), on(&record, 0).marks[&h1]), ("f5", MarkShape::Circle));
}
