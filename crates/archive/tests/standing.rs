//! The record against each level, and the level that it suggests.

mod common;

use reversi_archive::{Archive, ArchiveLine, Beaten, Change, Fortune, KeptGame, Record, Review, TAKEAWAYS};
use reversi_game::{Channel, SeatedGame};
use reversi_protocol::Level;
use reversi_rules::{Color, Ending, Game, Outcome, Variant};

/// Games as White, such as `3w` for a win at level 3. `d` is a draw, `l` a loss, `u` unfinished, `t` a win between two
/// players, and `s` a loss on the small board. Later games have lower ids.
fn played(results: &str) -> Archive {
    let mut archive = Archive::default();
    for (at, result) in (0..).zip(results.split(' ')) {
        let Record::Game(mut game) = common::game(99 - at, "f5") else { unreachable!() };
        let (level, kind) = result.split_at(result.len() - 1);
        game.opponent = level.parse().unwrap();
        game.computer = (kind != "t").then_some(Color::Black);
        game.variant = if kind == "s" { Variant::Six } else { Variant::Standard };
        game.outcome = match kind {
            "w" | "t" => Some(Outcome::Win(Color::White)),
            "l" | "s" => Some(Outcome::Win(Color::Black)),
            "d" => Some(Outcome::Draw),
            _ => None,
        };
        archive.add(&Record::Game(game).line(at));
    }
    archive
}

#[test]
fn only_finished_games_against_the_computer_count() {
    let archive = played("1w 1w 1d 1l 1u 1t 1s 10l");
    let tallies = archive.standing(Variant::Standard).tallies;
    assert_eq!([tallies[0], tallies[1], tallies[9]], [[2, 1, 1], [0, 0, 0], [0, 0, 1]]);
    assert_eq!(archive.standing(Variant::Six).tallies[0], [0, 0, 1]);
}

#[test]
fn a_run_at_one_level_suggests_the_next() {
    for (results, expected) in [
        ("3w 3w", None),
        ("3l 3w 3w 3w", Some(4)),
        ("3l 3l 3l 3l", Some(2)),
        ("3w 3u 3w 3s 3t 3w", Some(4)),
        ("3w 3w 3w 4l", None),
        ("2w 3w 3w", None),
        ("3w 3w 3d 3w", None),
        ("3d 3d 3d", None),
        ("1l 1l 1l", None),
        ("10w 10w 10w", None),
    ] {
        let suggestion = played(results).standing(Variant::Standard).suggestion;
        assert_eq!(suggestion.map(|suggestion| suggestion.level), expected.and_then(Level::new), "{results}");
    }
}

#[test]
fn accuracy_is_the_players_own_in_the_order_of_play() {
    let mut archive = played("1w 1l 1t 1w");
    for (game, white) in [(96, 90), (97, 80), (99, 70)] {
        archive.note(&Record::Review(Review { game, accuracies: [Some(5), Some(white)] }), 50);
    }
    assert_eq!(Vec::from_iter(archive.accuracies(Variant::Standard)), [(3, 90), (0, 70)]);
}

#[test]
fn a_game_against_someone_elsewhere_feeds_the_trend_but_not_the_record() {
    let moves = Game::from_transcript(Variant::Standard.start(), "f5d6").unwrap();
    let ending = Some(Ending::Resignation(Color::Black));
    let seated = SeatedGame::played_elsewhere(7, Channel::Live, &moves, Color::White, ["Ann", "Bo"], ending);
    let mut original = Archive::default();
    original.note(&Record::Game(KeptGame::new(&seated)), 1);
    original.note(&Record::Review(Review { game: 7, accuracies: [Some(60), Some(90)] }), 2);

    let mut archive = Archive::default();
    archive.merge(&original);
    let (_, game) = archive.game(7).unwrap();
    assert_eq!((game.fortune(), game.counts(), game.replay()), (Some(Fortune::Won), false, Some(seated)));
    let standing = archive.standing(Variant::Standard);
    assert_eq!((standing.tallies, archive.accuracies(Variant::Standard).collect()), ([[0; 3]; 10], vec![(1, 90)]));
}

#[test]
fn a_level_is_beaten_in_the_best_way_that_it_ever_was() {
    let mut archive = played("1w 1w 2l 3w");
    for id in [98, 96] {
        let (at, game) = archive.game(id).unwrap();
        let line = Record::Game(game.clone()).line(at).replace("}}", r#","used_hint":true}}"#);
        archive.withdraw_game(id);
        archive.add(&line);
    }
    let beaten = archive.standing(Variant::Standard).beaten;
    assert_eq!(beaten[..3], [Beaten::WithoutHelp, Beaten::Never, Beaten::WithHelp]);
    assert_eq!([99, 98, 97, 96].map(|id| archive.is_first_win(id)), [true, false, false, true]);
}

#[test]
fn the_record_follows_the_games_that_go() {
    let mut archive = played("3w 3l 3w 3w 3w 4l");
    assert_eq!(archive.standing(Variant::Standard).suggestion, None);
    for (id, remaining) in [(94, "3w 3l 3w 3w 3w"), (98, "3w 3w 3w 3w")] {
        archive.withdraw_game(id);
        assert_eq!(archive.standing(Variant::Standard), played(remaining).standing(Variant::Standard));
    }
    assert_eq!(archive.standing(Variant::Standard).suggestion.map(|suggestion| suggestion.run), Some(4));
}

#[test]
fn an_imported_game_is_unreviewed_while_it_is_here_without_takeaways() {
    let moves = Game::from_transcript(Variant::Standard.start(), "f5d6").unwrap();
    let seated = SeatedGame::played_elsewhere(7, Channel::File, &moves, Color::White, ["Ann", "Bo"], None);
    let game = ArchiveLine::new(&Record::Game(KeptGame::new(&seated)).line(1));
    let takeaways =
        ArchiveLine::new(&Record::Attachment { game: 7, kind: TAKEAWAYS.into(), stored: "{}".into() }.line(2));
    let (mut archive, change) = (played("1w"), &mut Change::default());
    for (line, comes, unreviewed) in [
        (&game, true, &[7][..]),
        (&takeaways, true, &[]),
        (&takeaways, false, &[7]),
        (&game, false, &[]),
        (&takeaways, true, &[]),
        (&game, true, &[]),
    ] {
        if comes {
            archive.take_in(line, change)
        } else {
            archive.take_out(line, change)
        }
        assert_eq!(Vec::from_iter(archive.unreviewed_imports()), unreviewed);
    }
}
