//! The player's rating, and how well "Match my level" finds a player's match.

use reversi_archive::{Archive, Fortune, PlayerRating};
use reversi_rules::Variant;

/// The shortest game, in which Black beats the level unless the computer had Black. `extra` are more of its fields.
fn game(id: u64, level: u8, is_won: bool, extra: &str) -> String {
    let (start, computer) = (Variant::Standard.start(), if is_won { "white" } else { "black" });
    let moves = r#""moves":"e6f4e3f6g5d6e7f5c5","shown":9,"resigned":null"#;
    let data =
        format!(r#""id":{id},"start":"standard {start}",{moves},"computer":"{computer}","level":{level}{extra}"#);
    format!("game.1\t{id}\t{id}\tstandard\t{computer}\t{level}\tblack\t{{\"version\":1,\"data\":{{{data}}}}}")
}

fn holding(lines: impl IntoIterator<Item = String>) -> Archive {
    let mut archive = Archive::default();
    lines.into_iter().for_each(|line| drop(archive.add(&line)));
    archive
}

#[test]
fn only_unaided_games_from_the_start_are_rated_and_each_variant_apart() {
    let unrated = [r#","used_hint":true"#, r#","used_undo":true"#, r#","brought":4"#];
    let archive = holding((1..).zip(unrated).map(|(id, extra)| game(id, 5, true, extra)).chain([game(9, 2, true, "")]));
    assert_eq!([1, 2, 3, 9].map(|id| archive.rated_game(id).is_some()), [false, false, false, true]);
    let rated = archive.rated_game(9).unwrap();
    assert_eq!((rated.before, rated.after), (PlayerRating::default(), archive.rating(Variant::Standard)));
    assert!(rated.change() > 100 && rated.after.is_provisional());
    assert_eq!(archive.rating(Variant::Six), PlayerRating::default());
}

#[test]
fn even_results_settle_at_the_opponents_rating_whichever_device_has_the_games() {
    let games = |ids: std::ops::Range<u64>| holding(ids.map(|id| game(id, 3, id % 2 == 0, "")));
    let (mut phone, whole) = (games(0..7), games(0..40));
    assert!(phone.rating(Variant::Standard).is_provisional());
    phone.merge(&games(7..40));
    let rating = phone.rating(Variant::Standard);
    assert_eq!(rating, whole.rating(Variant::Standard));
    let opponent = whole.game(0).unwrap().1.opponent_rating();
    assert!(rating.points().abs_diff(opponent) < 25 && !rating.is_provisional(), "{rating:?}");
}

#[test]
fn even_wins_alone_never_make_a_rating_sure_and_losses_stop_at_the_weakest_opponent() {
    let after = |fortune| (0..50).fold(PlayerRating::default(), |it, _| it.after(it.points(), fortune));
    assert!(after(Fortune::Won).is_provisional());
    assert_eq!(after(Fortune::Lost).matching_opponent(Variant::Six).points(), 100);
}

#[test]
fn a_first_loss_does_not_undo_a_climb_up_the_ladder() {
    let wins = [310, 310, 310, 310, 630, 630, 630, 630, 940];
    let climbed = wins.into_iter().fold(PlayerRating::default(), |it, opponent| it.after(opponent, Fortune::Won));
    let fall = climbed.points() - climbed.after(940, Fortune::Lost).points();
    assert!(climbed.points() > 940 && fall < 150, "{climbed:?} falls by {fall}");
}

/// Players of fixed strength, whose results follow Elo's curve. `--nocapture` shows the scores.
#[test]
fn a_player_of_any_strength_scores_about_half_against_their_match() {
    const PLAYERS: usize = 200;
    let mut random = fastrand::Rng::with_seed(1);
    for strength in (400..=2000).step_by(400) {
        let mut wins = [0; 40];
        for _ in 0..PLAYERS {
            let mut rating = PlayerRating::default();
            for won in &mut wins {
                let opponent = rating.matching_opponent(Variant::Standard).points();
                let is_won =
                    random.f64() < 1.0 / (1.0 + 10_f64.powf(f64::from(i32::from(opponent) - strength) / 400.0));
                *won += usize::from(is_won);
                rating = rating.after(opponent, if is_won { Fortune::Won } else { Fortune::Lost });
            }
        }
        let scores = [5, 10].map(|skipped| 100 * wins[skipped..].iter().sum::<usize>() / (PLAYERS * (40 - skipped)));
        println!("{strength}: {}% in games 6 to 40, and {}% in games 11 to 40", scores[0], scores[1]);
        assert!(scores.iter().all(|score| (40..60).contains(score)), "{strength}: {scores:?}");
    }
}
