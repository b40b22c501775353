//! What is written on a study: how it is stored, turned and named.

use reversi_envelope as envelope;
use reversi_notation::{Glyph, MarkShape};
use reversi_rules::{Color, Ending, Game, Size, Variant};
use reversi_study::{Action, StudiedGame, Study};
use std::time::Duration;

fn annotated() -> StudiedGame {
    envelope::read(include_str!("fixtures/annotated-v1.json")).unwrap()
}

#[test]
fn a_study_of_version_1_opens_whole() {
    let studied = annotated();
    let (details, at) = (&studied.details, |index| studied.annotations.at(studied.game.nodes().nth(index).unwrap()));
    assert_eq!((details.names(), &*details.occasion(), &*details.site), (["Ann", "Bo"], "Cup · 1997-05", "Paris"));
    assert_eq!(details.result, Some(Ending::Time(Color::Black).into()));
    assert_eq!((&*at(1).note, at(1).clock), ("A good start", Some(Duration::from_secs(298))));
    assert_eq!(
        (&*studied.annotations.title, at(4).glyph, studied.is_from_play),
        ("Traps", Some(Glyph::Mistake), false)
    );

    let own: StudiedGame = envelope::read(include_str!("fixtures/from-play-v1.json")).unwrap();
    assert_eq!((own.is_from_play, own.details.result), (true, Some(Ending::Resignation(Color::Black).into())));
    for studied in [studied, own] {
        assert_eq!(envelope::read(&envelope::write(&studied)), Some(studied));
    }
}

#[test]
fn a_mark_is_work_that_is_stored_and_turns_with_the_board() {
    let square = |name| Size::Eight.parse_square(name).unwrap();
    let plain = StudiedGame::from(Game::from_transcript(Variant::Standard.start(), "f5").unwrap());
    let mut marked = plain.clone();
    marked.annotations.edit(marked.end, |it| _ = it.marks.insert(square("a2"), MarkShape::Cross));
    assert!(marked.has_work() && marked.contains(&plain) && !plain.contains(&marked));
    assert_eq!(envelope::read(&envelope::write(&marked)).as_ref(), Some(&marked));

    let mut study = Study::new(marked.clone(), 1);
    study.update(Action::Turn);
    let turned = study.studied();
    assert_eq!(turned.annotations.at(turned.end).marks, [(square("h7"), MarkShape::Cross)].into());
    assert!(turned.contains(&marked));
}

#[test]
fn an_export_is_named_after_the_study_or_else_its_players() {
    let mut studied = annotated();
    let long = "隅".repeat(100);
    for (title, stem) in
        [("Traps", "Traps"), ("../a: b?", "a b"), ("", "Ann - Bo"), ("***", "reversi"), (&long, &long[..198])]
    {
        studied.annotations.title = title.into();
        assert_eq!(studied.file_name("sgf"), format!("{stem}.sgf"));
    }
}
