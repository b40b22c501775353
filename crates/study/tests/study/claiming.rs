//! Imported games that take the player's seat, and their reviews in the background.

use crate::{CARELESS, QUICK, Rig, game};
use reversi_archive::{Archive, Record, Review};
use reversi_game::SeatedGame;
use reversi_notation::GameResult;
use reversi_protocol::Request;
use reversi_rules::{Color, Ending, Outcome};
use reversi_study::{Action, Effect, Owner, ReviewQueue, StudiedGame};

const NOW: u64 = 1_700_000_000_000;
/// Black takes every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn imported(transcript: &str, white: &str) -> StudiedGame {
    let mut studied = StudiedGame::from(game(transcript));
    (studied.details.black, studied.details.white) = ("Ann".into(), white.into());
    studied
}

fn seated(transcript: &str, white: &str, own: Color) -> SeatedGame {
    imported(transcript, white).seated_as(own).unwrap()
}

fn seats(archive: &Archive) -> Vec<Option<Color>> {
    archive.games().map(|(_, kept)| kept.own_color()).collect()
}

#[test]
fn a_game_is_kept_once_in_any_orientation_and_can_change_seats_or_come_back() {
    let mut archive = Archive::default();
    archive.claim(&[seated("f5d6", "Bo", Color::Black), seated("c4e3", "Bo", Color::Black)], NOW);
    assert_eq!(seats(&archive), [Some(Color::Black)]);
    archive.claim(&[seated("f5d6", "Bo", Color::White), seated("f5d6", "Cy", Color::Black)], NOW + 9);
    assert_eq!(seats(&archive), [Some(Color::White), Some(Color::Black)]);

    let id = archive.games().next().unwrap().1.id;
    archive.discard(id, NOW + 10);
    archive.claim(&[seated("f5d6", "Bo", Color::White)], NOW + 20);
    assert_eq!(seats(&archive), [Some(Color::Black), Some(Color::White)]);
    assert_eq!(imported("", "Bo").seated_as(Color::Black), None);
}

#[test]
fn a_played_out_board_outranks_a_stated_count_but_not_a_loss_on_time() {
    let outcome = |transcript, ending: Ending| {
        let mut studied = imported(transcript, "Bo");
        studied.details.result = Some(ending.into());
        studied.seated_as(Color::Black).unwrap().outcome()
    };
    assert_eq!(outcome(WIPE_OUT, Ending::LastMove(Outcome::Win(Color::White))), Some(Outcome::Win(Color::Black)));
    assert_eq!(outcome(WIPE_OUT, Ending::Time(Color::Black)), Some(Outcome::Win(Color::White)));
    assert_eq!(outcome("f5d6", Ending::LastMove(Outcome::Win(Color::White))), Some(Outcome::Win(Color::White)));
    assert_eq!(outcome("f5d6", Ending::Agreement(Outcome::Draw)), Some(Outcome::Draw));
    assert_eq!(outcome("f5d6", Ending::LastMove(Outcome::Draw)), Some(Outcome::Draw));
}

#[test]
fn a_review_takes_a_stated_result_as_a_claim_does() {
    for (transcript, ending) in [("f5d6", Some(Ending::Resignation(Color::White))), (WIPE_OUT, None)] {
        let mut studied = imported(transcript, "Bo");
        studied.details.result = Some(GameResult::won_by(Color::Black));
        let mut rig = Rig::new(studied, 1);
        rig.act(Action::StartReview);
        assert_eq!(rig.study.review().unwrap().ending(rig.study.studied()), ending);
    }
}

#[test]
fn it_is_the_main_line_that_is_claimed_and_a_result_holds_only_for_the_moves_that_it_came_with() {
    let mut studied = imported("f5d6c3", "Bo");
    (studied.details.result, studied.details.event) = (Some(GameResult::won_by(Color::White)), "Cup".into());
    let course = |rig: &Rig| rig.study.studied().seated_as(Color::Black).unwrap().course();
    let [mut longer, mut shorter] = [(); 2].map(|()| Rig::new(studied.clone(), 1));
    assert_eq!(course(&longer), "f5d6c3Rb");
    longer.tap("d3");
    shorter.act(Action::Delete);
    assert_eq!([course(&longer), course(&shorter)], ["f5d6c3d3", "f5d6"]);
    let details = &shorter.study.studied().details;
    assert_eq!((details.result, details.event.as_str()), (None, "Cup"));

    let mut typed_in = Rig::new(game(""), 1);
    typed_in.tap("f5");
    assert_eq!(course(&typed_in), "f5");
}

#[test]
fn a_claimed_game_finds_the_study_that_was_made_of_it_before() {
    let (mut study, mut kept) = (imported("f5d6", "Bo"), imported("f5d6", "Bo"));
    study.details.event = "Cup".into();
    assert!(!study.contains(&kept));
    kept.owner = Some(Owner::of(&seated("f5d6", "Bo", Color::Black), None));
    assert!(study.contains(&kept));
    study.details.date = "05/06/1997".into();
    for (date, is_found) in [("1997", true), ("1998", false)] {
        kept.details.date = date.into();
        assert_eq!(study.contains(&kept), is_found);
    }
}

#[test]
fn a_game_that_was_already_reviewed_gives_up_its_mistakes_when_it_is_claimed() {
    let (mut rig, mut archive) = (Rig::reviewed(imported(CARELESS, "Bo")), Archive::default());
    assert!(rig.noted.is_empty() && rig.study.can_claim(&archive));
    let seated = rig.study.studied().seated_as(Color::White).unwrap();
    archive.claim(std::slice::from_ref(&seated), NOW);
    let effects = rig.study.take_seat(&seated, &archive);
    rig.carry_out(effects);
    rig.settle();

    let [Effect::Reviewed(id, _), mistakes @ ..] = &rig.noted[..] else { panic!("{:?}", rig.noted) };
    assert_eq!(*id, archive.games().next().unwrap().1.id);
    let is_whites =
        |effect: &Effect| matches!(effect, Effect::Mistake { position, .. } if position.turn() == Color::White);
    assert!(!mistakes.is_empty() && mistakes.iter().all(is_whites));
    assert!(rig.study.can_claim(&archive) && rig.study.can_claim(&Archive::default()));

    let from_play = StudiedGame { channel: None, ..rig.study.studied().clone() };
    assert!(!Rig::new(from_play, 1).study.can_claim(&Archive::default()));
}

/// Answers the queue's engine, as the page would, until `done` games have been reviewed or it has nothing to ask.
fn work(queue: &mut ReviewQueue, archive: &mut Archive, done: usize) {
    let (mut rig, mut effects) = (Rig::new(game(""), 1), queue.start(archive));
    while queue.progress().is_some_and(|progress| progress.0 < done) {
        let Some(Effect::Engine(_, Request::Start { id, task })) =
            effects.into_iter().rfind(|effect| matches!(effect, Effect::Engine(..)))
        else {
            panic!("the queue waits for nothing");
        };
        effects = queue.study().update(rig.reply((id, task), QUICK));
        queue.study().keep_review(archive, NOW);
        effects.extend(queue.advance(archive));
    }
}

#[test]
fn the_queue_takes_the_latest_first_and_after_a_stop_only_what_is_left() {
    let (mut queue, mut archive) = (ReviewQueue::default(), Archive::default());
    let games =
        [(WIPE_OUT, "Bo"), (WIPE_OUT, "Cy"), (CARELESS, "Bo")].map(|(moves, white)| seated(moves, white, Color::White));
    archive.claim(&games, NOW);

    work(&mut queue, &mut archive, 1);
    assert_eq!((queue.progress(), queue.stop()), (Some((1, 3)), vec![Effect::Close(0)]));
    assert_eq!(Vec::from_iter(archive.unreviewed_imports()), [games[0].id(), games[1].id()]);
    work(&mut queue, &mut archive, usize::MAX);
    assert_eq!((queue.progress(), Vec::from_iter(archive.unreviewed_imports())), (None, vec![]));
}

#[test]
fn the_queue_stops_when_its_engine_fails_and_can_start_again() {
    let (mut queue, mut archive) = (ReviewQueue::default(), Archive::default());
    archive.claim(&[seated(WIPE_OUT, "Bo", Color::White)], NOW);
    queue.start(&archive);
    queue.study().update(Action::EngineDown);
    assert_eq!((queue.advance(&archive), queue.progress()), (vec![Effect::Close(0)], None));
    work(&mut queue, &mut archive, usize::MAX);
    assert!(archive.unreviewed_imports().next().is_none());
}

fn dated(transcript: &str, date: &str) -> SeatedGame {
    let mut studied = imported(transcript, "Bo");
    studied.details.date = date.into();
    studied.seated_as(Color::Black).unwrap()
}

fn dates(archive: &Archive) -> Vec<String> {
    archive.games().map(|(_, game)| game.date().map(|date| date.to_string()).unwrap_or_default()).collect()
}

/// A day in 2023.
const TODAY: u64 = 1_700_000_000_000;

#[test]
fn games_keep_their_own_dates_and_the_same_moves_on_another_day_are_another_game() {
    let mut archive = Archive::default();
    let games = [dated("d3", "last May"), dated("f5d6", "2001-02-03"), dated("c4e3", "1997"), dated("f5f4", "1952-06")];
    archive.claim(&games, TODAY);
    assert_eq!(dates(&archive), ["1952-06", "1997", "2001-02-03", ""]);
    let (again, change) = archive.claim(&[&games[..], &[dated("f5d6", "")]].concat(), TODAY + 9);
    assert_eq!((again.added, again.known, change.is_empty()), (vec![], 5, true));
}

#[test]
fn two_days_that_could_be_either_way_round_are_two_games_of_that_year() {
    let mut archive = Archive::default();
    let games = ["05/06/1997", "07/06/1997", "05/06/1997"].map(|date| dated("f5d6", date));
    archive.claim(&games, TODAY);
    archive.claim(&games, TODAY + 9);
    assert_eq!(dates(&archive), ["1997", "1997"]);

    let mut archive = Archive::default();
    let mut claim = |date| archive.claim(&[dated("f5d6", date)], TODAY).0.added.len();
    assert_eq!(["05/06/1997", "07/06/1997", "5.6.1997", "07/06/1997", ""].map(&mut claim), [1, 1, 0, 0, 0]);
    let (discarded, _) = archive.discard(games[1].id(), TODAY + 1).unwrap();
    let (revived, _) = archive.revive(&discarded);
    assert_eq!([0, 1].map(|index| archive.claimed(&games[index])), [Some(games[0].id()), Some(revived)]);
}

#[test]
fn a_game_that_was_kept_with_only_its_year_is_found_by_its_id() {
    let (mut archive, whole) = (Archive::default(), dated("f5d6", "05/06/1997"));
    archive.claim(&[dated("f5d6", "1997").with_id(whole.id())], TODAY);
    let (claim, _) = archive.claim(&[dated("f5d6", "07/06/1997"), whole], TODAY + 9);
    assert_eq!((claim.added.len(), claim.known), (1, 1));
}

#[test]
fn a_game_that_was_claimed_with_no_date_takes_one_and_keeps_its_review() {
    let mut archive = Archive::default();
    let id = archive.claim(&[dated("f5d6", "")], TODAY).0.added[0];
    archive.note(&Record::Review(Review { game: id, accuracies: [Some(80), None] }), TODAY);
    let old = archive.clone();
    archive.claim(&[dated("c4e3", "1997"), dated("f5d6", "1998")], TODAY + 9);
    archive.merge(&old);
    assert_eq!(dates(&archive), ["1997", "1998"]);
    assert_eq!(archive.accuracy(archive.games().next().unwrap().1), Some(80));
}

#[test]
fn a_game_that_was_deleted_and_revived_is_not_claimed_twice() {
    let (mut archive, games) = (Archive::default(), [dated("f5d6", "1997")]);
    let id = archive.claim(&games, TODAY).0.added[0];
    let (discarded, _) = archive.discard(id, TODAY + 1).unwrap();
    let (revived, _) = archive.revive(&discarded);
    assert_eq!(archive.claim(&games, TODAY + 3).0.known, 1);
    assert_eq!((archive.games().len(), archive.claimed(&games[0])), (1, Some(revived)));
}

#[test]
fn undoing_a_claim_leaves_the_games_of_before_in_their_seats() {
    let mut archive = Archive::default();
    archive.claim(&[seated("f5d6", "Bo", Color::White), seated("f5f6", "Bo", Color::Black)], TODAY);
    let games = ["f5d6", "f5f6", "f5f4"].map(|moves| seated(moves, "Bo", Color::Black));
    let (claim, _) = archive.claim(&games, TODAY + 9);
    assert_eq!((claim.added.len(), claim.known, seats(&archive)), (2, 1, vec![Some(Color::Black); 3]));
    archive.undo_claim(&claim);
    assert_eq!(seats(&archive), [Some(Color::White), Some(Color::Black)]);
    assert_eq!(archive.claim(&games, TODAY + 20).0.added.len(), 2);
}

#[test]
fn an_undone_claim_leaves_no_trace_that_could_delete_its_games_elsewhere() {
    let games = [("f5d6", Color::White), ("f5f6", Color::Black), ("f5f6", Color::White)];
    let games = games.map(|(moves, own)| seated(moves, "Bo", own));
    let (mut old_device, mut archive) = (Archive::default(), Archive::default());
    old_device.claim(&games, TODAY);
    let (claim, _) = archive.claim(&games, TODAY + 9);
    archive.undo_claim(&claim);
    assert!(archive.is_empty());
    archive.merge(&old_device);
    old_device.merge(&archive);
    assert_eq!([seats(&archive), seats(&old_device)], [[Some(Color::White); 2]; 2]);
}
