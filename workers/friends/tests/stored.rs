//! A timed match as the first release with live games stored it, in the browsers of Ann, the host, and Bo.

use reversi_friends::{Action, Effect, Intent, LiveMatches, MatchView, Now};
use reversi_friends_worker::Nostr;
use reversi_rules::{Color, Ending, Size};
use serde_json::Value;

const HOST: &str = include_str!("fixtures/host-v1.json");
const GUEST: &str = include_str!("fixtures/guest-v1.json");
const ID: u64 = 372_311_507_279;
/// Years later, so that the date can have no say.
const NOW: Now = Now { uptime: 0, wall: 1_900_000_000_000 };

fn open(stored: &str) -> LiveMatches<Nostr> {
    let address = serde_json::from_str::<Value>(stored).unwrap()["data"]["invite"].as_str().unwrap().into();
    let mut tab = LiveMatches::new(Nostr::default());
    tab.update(Action::Start { relays: "ws://127.0.0.1:1".into(), home: String::new() }, NOW);
    assert_eq!(tab.update(Action::Stored(ID, stored.into()), NOW), Vec::<Effect>::new());
    tab.update(Action::Show(address, true), NOW);
    tab
}

fn shown(tab: &LiveMatches<Nostr>) -> MatchView {
    tab.view(NOW.uptime).shown.unwrap()
}

fn play(mover: &mut LiveMatches<Nostr>, friend: &mut LiveMatches<Nostr>, square: &str) {
    mover.update(Action::Do(Intent::Play(Size::Eight.parse_square(square).unwrap())), NOW);
    friend.update(Action::Show(shown(mover).post_address, true), NOW);
}

#[test]
fn it_opens_whole_and_goes_on() {
    let (mut ann, mut bo) = (open(HOST), open(GUEST));
    for (tab, color) in [(&ann, Color::Black), (&bo, Color::White)] {
        let MatchView { game, clock, .. } = shown(tab);
        assert_eq!(
            (game.own_color, &*game.moves, game.names),
            (Some(color), "f5d6c5f4", ["Ann", "Bo"].map(String::from))
        );
        assert_eq!(Color::ALL.map(|color| clock.unwrap().left(color)), [298_700, 299_600]);
    }
    play(&mut ann, &mut bo, "e3");
    play(&mut bo, &mut ann, "f6");
    assert_eq!([&ann, &bo].map(|tab| shown(tab).game.moves), ["f5d6c5f4e3f6"; 2]);
}

/// In that release a loss on time outranked a move. Its results stand.
#[test]
fn a_game_that_was_lost_on_time_over_a_move_stays_lost() {
    let mut stored: Value = serde_json::from_str(HOST).unwrap();
    for (log, steps) in [("/data/host", " he3:10\nSTEPS gtime"), ("/data/guests/0/1", " gtime")] {
        let log = stored.pointer_mut(log).unwrap();
        let count = log.as_str().unwrap().lines().last().unwrap().split(' ').count() - 1;
        *log = (log.as_str().unwrap().to_owned() + &steps.replace("STEPS", &count.to_string())).into();
    }
    let game = shown(&open(&stored.to_string())).game;
    assert_eq!((&*game.moves, game.ending), ("f5d6c5f4", Some(Ending::Time(Color::Black))));
}
