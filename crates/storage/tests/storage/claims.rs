//! Imported games, as records of different fullness give them, on one device and on two.

use crate::{device::Device, game, tab::Tab};
use reversi_archive::{Archive, KeptGame, MergedCounts, Record, Review};
use reversi_game::SeatedGame;
use reversi_notation::GameResult;
use reversi_rules::Color;
use reversi_study::StudiedGame;

const NOW: u64 = 1_700_000_000_000;

fn record(moves: &str, date: &str) -> StudiedGame {
    let mut studied = StudiedGame::from(game(moves));
    (studied.details.black, studied.details.date) = ("Ann".into(), date.into());
    studied
}

fn dated(date: &str) -> SeatedGame {
    record("f5d6", date).seated_as(Color::Black).unwrap()
}

fn claiming(games: &[SeatedGame]) -> Archive {
    let mut archive = Archive::default();
    games.chunks(1).for_each(|game| drop(archive.claim(game, NOW)));
    archive
}

fn dates(archive: &Archive) -> Vec<String> {
    let date = |(_, game): (_, &KeptGame)| game.credits.as_ref().unwrap().date_text().unwrap_or_default();
    let mut dates = Vec::from_iter(archive.games().map(date));
    dates.sort();
    dates
}

/// It must come to the same either way round, and to no more when it is done again.
fn merged(ours: &Archive, theirs: &Archive) -> Archive {
    let (mut here, mut there) = (ours.clone(), theirs.clone());
    here.merge(theirs);
    there.merge(ours);
    assert_eq!(here, there);
    for old in [ours, theirs] {
        assert_eq!(here.merge(old).1.games.added, 0);
        assert_eq!(here, there);
    }
    here
}

fn reviewed(mut archive: Archive) -> Archive {
    let game = archive.games().next().unwrap().1.id;
    archive.note(&Record::Review(Review { game, accuracies: [Some(80), None] }), NOW);
    archive
}

fn accuracies(archive: &Archive) -> Vec<Option<u32>> {
    archive.games().map(|(_, game)| archive.accuracy(game)).collect()
}

#[test]
fn dates_that_agree_are_one_game_with_the_fuller_and_its_review() {
    for (vague, full) in [
        ("", "1997"),
        ("1997", "1997-05-12"),
        ("1997-05", "1997-05-12"),
        ("1997", "05/06/1997"),
        ("1997", "12 May 1997"),
        ("05/06/1997", "1997-06-05"),
        ("1997.05.12", "1997-05-12"),
        ("1997-05-12", "1997-05-12 10:30"),
    ] {
        for [first, second] in [[vague, full], [full, vague]] {
            let ours = reviewed(claiming(&[dated(first)]));
            let mut claimed = ours.clone();
            let (claim, _) = claimed.claim(&[dated(second)], NOW);
            assert_eq!((claim.added.len(), claim.known), (0, 1));
            assert_eq!((dates(&claimed), accuracies(&claimed)), (vec![full.into()], vec![Some(80)]));

            let theirs = claiming(&[dated(second)]);
            assert_eq!(merged(&ours, &theirs), claimed);
            let updated = u32::from(second == full);
            assert_eq!(ours.clone().merge(&theirs).1.games, MergedCounts { updated, ..Default::default() });
        }
    }
}

#[test]
fn a_game_is_kept_as_its_record_has_it() {
    let mut studied = record("f5d6c3", "05/06/1997");
    studied.game.mark_given(2);
    studied.details.result = Some(GameResult::by_margin(4));
    let seated = studied.seated_as(Color::White).unwrap();
    assert_eq!(seated.given_discs(), 2);
    assert_eq!(claiming(std::slice::from_ref(&seated)).game(seated.id()).unwrap().1, &KeptGame::new(&seated));
}

#[test]
fn dates_that_differ_are_two_games_even_if_both_were_first_claimed_by_their_year() {
    for days in [
        ["1997", "1998"],
        ["1997-05", "1997-06-05"],
        ["1997-05-12", "1997-05-13"],
        ["05/06/1997", "06/05/1997"],
        ["05/06/1997", "1997-05-12"],
        ["1997-12-05", "1997.05.12"],
        ["1997-05-12 10:30", "1997-05-12 14:00"],
    ] {
        assert_eq!(dates(&claiming(&days.map(dated))), days);
        let [ours, theirs] = days.map(|day| claiming(&["", "1997", day].map(dated)));
        assert_eq!(dates(&merged(&ours, &theirs)), days);
    }
}

#[test]
fn a_result_or_a_review_that_only_the_vaguer_copy_has_is_kept() {
    let mut resigned = record("f5d6", "1997");
    resigned.details.result = Some(GameResult::won_by(Color::White));
    let [resigned, turned] = [resigned, record("c4e3", "1997")].map(|it| it.seated_as(Color::Black).unwrap());
    let full = claiming(&[dated("1997-05-12")]);
    for both in [merged(&claiming(std::slice::from_ref(&resigned)), &full), claiming(&[dated("1997-05-12"), resigned])]
    {
        assert_eq!(dates(&both), ["1997-05-12"]);
        assert!(both.games().all(|(_, game)| game.outcome.is_some()));
    }
    let both = merged(&reviewed(claiming(&[turned])), &full);
    assert_eq!((dates(&both), accuracies(&both)), (vec!["1997-05-12".into()], vec![Some(80)]));
}

#[test]
fn a_deleted_game_does_not_come_back_from_a_vaguer_copy_unless_it_is_claimed_again() {
    let (vague, mut full) = (claiming(&[dated("1997")]), claiming(&[dated("1997-05-12")]));
    full.discard(dated("1997-05-12").id(), NOW);
    assert_eq!(merged(&vague, &full), full);
    assert_eq!(full.clone().merge(&vague).1.games, MergedCounts { left_out: 1, ..Default::default() });
    assert_eq!(vague.clone().merge(&full).1.games, MergedCounts { deleted: 1, ..Default::default() });

    let mut again = full.clone();
    again.claim(&[dated("1997")], NOW);
    assert_eq!(dates(&merged(&merged(&again, &full), &vague)), ["1997"]);
}

#[test]
fn a_game_that_is_revived_and_claimed_again_is_listed_once() {
    let games = [dated("05/06/1997")];
    let old = claiming(&games);
    let mut revived = old.clone();
    let (discarded, _) = revived.discard(games[0].id(), NOW).unwrap();
    let mut reclaimed = revived.clone();
    revived.revive(&discarded);
    reclaimed.claim(&games, NOW);
    assert_eq!(dates(&merged(&revived, &reclaimed)), ["05/06/1997"]);
    assert_eq!(reclaimed.merge(&old).1.games, MergedCounts::default());
    assert_eq!(revived.claim(&[dated("1997"), games[0].clone()], NOW).0.known, 2);

    let (id, _) = reclaimed.revive(&discarded);
    assert!(reclaimed.games().map(|(_, game)| game.id).eq([id]));
}

#[test]
fn undoing_a_claim_takes_its_games_away_under_whichever_ids_they_have_taken() {
    let mut archive = Archive::default();
    let other = record("f5f6", "").seated_as(Color::Black).unwrap();
    let (claim, _) = archive.claim(&[other, dated("1997"), dated("1997-05-12")], NOW);
    assert_eq!((claim.added.len(), claim.known), (2, 1));
    (0..2).fold(claim.added[0], |id, _| {
        let (discarded, _) = archive.discard(id, NOW).unwrap();
        archive.revive(&discarded).0
    });
    archive.undo_claim(&claim);
    assert!(archive.is_empty());
}

#[test]
fn a_restore_finds_a_game_that_has_yet_to_load() {
    let (device, other) = (Device::new(), Tab::open(&Device::new()));
    let mut tab = Tab::open(&device);
    tab.profile.claim(&[dated("1997")]);
    other.profile.claim(&[dated("1997-05-12")]);
    tab.settle();
    drop(tab);
    let mut tab = Tab::start(&device, 1);
    tab.restore_while(other.backup(), |tab| _ = tab.work()).unwrap();
    tab.settle();
    assert_eq!(dates(&tab.profile.archive.current()), ["1997-05-12"]);
}

#[test]
fn a_tab_does_not_write_late_a_claim_that_another_has_undone() {
    let device = Device::new();
    let mut first = Tab::open(&device);
    device.is_database_full.set(true);
    let claim = first.profile.claim(&[dated("1997")]);
    let mut second = Tab::open(&device);
    device.is_database_full.set(false);
    first.profile.archive.edit(|archive, _| archive.undo_claim(&claim));
    first.settle();
    second.settle();
    second.profile.archive.note(&Record::Lesson("corners".into()));
    second.settle();
    assert_eq!(Tab::open(&device).games(), []);
}
