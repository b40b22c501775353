//! Posts that a dishonest friend or a stranger could make. None may change the match.

use crate::{
    wire::{post_frame, read_post},
    world::{World, facts},
};
use reversi_friends::{HostChoices, Intent, MatchKey, Post};

pub const KINDS: usize = 7;

/// Gives a device a hostile post, made from the log that it last sent, and says whether that could be done.
///
/// The victim must be their seat's only device, so that each of the friend's steps in that log is an agreed one.
pub fn attack(world: &mut World, victim: usize, friend: usize, kind: usize) -> bool {
    let posts = [victim, friend].map(|index| Some(read_post(world.devices[index].last_post.as_deref()?)?.1));
    let [Some(own), Some(friends)] = posts else { return false };
    let mut words: Vec<String> = own.text.lines().nth(2).unwrap().split(' ').map(String::from).collect();
    let is_guests = words.get(2).is_some_and(|join| join.contains(&friends.author.to_string()));
    let (theirs, victims) = if is_guests { ('g', 'h') } else { ('h', 'g') };
    let their_steps: Vec<_> = (3..words.len()).filter(|&index| words[index].starts_with(theirs)).collect();
    let Some(index) = world.random.choice(their_steps) else { return false };
    let mut author = friends.author;
    match kind {
        // A stranger resigns for them.
        0 => {
            author = MatchKey([7; 32]);
            words.push(format!("{theirs}resign"));
        }
        // They leave in the victim's name.
        1 if !own.text.contains("leave") => drop(words.splice(index + 1.., [format!("{victims}leave")])),
        // They play on a taken square.
        2 => words.push(format!("{theirs}d4")),
        // They replace a step that the victim has seen.
        3 => drop(words.splice(index.., [format!("{theirs}leave")])),
        // They send an old log as new.
        4 => words.truncate(index),
        // They leave, in a log that is too large.
        5 => words.push(format!("{theirs}leave{}", "\n0 hinvite:standard:true:0::".repeat(2000))),
        _ => words.push("h\u{0}é:".into()),
    }
    let before = facts(&world.view(victim));
    let text = format!("unsure\n0 0\n{}", words.join(" "));
    let is_delivered = world.inject(victim, post_frame("hostile", &Post { author, text: text.clone(), ..friends }));
    assert_eq!(facts(&world.view(victim)), before, "attack {kind}: {text:.400}");
    is_delivered
}

fn after_some_moves() -> World {
    let mut world = World::with_match(HostChoices { is_black: true, ..HostChoices::default() });
    for turn in 0..7 {
        world.ask(turn % 2, Intent::Play(world.position(0).moves().first().unwrap()));
        world.wait(2000);
    }
    world
}

#[test]
fn forged_illegal_oversized_and_rewritten_logs_change_nothing() {
    let mut world = after_some_moves();
    for kind in (0..KINDS).cycle().take(10 * KINDS) {
        assert!(attack(&mut world, 0, 1, kind) && attack(&mut world, 1, 0, kind));
    }
    world.ask(1, Intent::Play(world.position(0).moves().first().unwrap()));
    world.wait(2000);
    assert_eq!([0, 1].map(|index| world.view(index).game.moves.len()), [16; 2]);
}

/// Whether the host's match changes when the guest adds these steps to their log.
fn is_changed_by(steps: &str) -> bool {
    let mut world = after_some_moves();
    let (post, before) = (read_post(world.devices[1].last_post.as_ref().unwrap()).unwrap().1, facts(&world.view(0)));
    assert!(world.inject(0, post_frame("id", &Post { text: format!("{} {steps}", post.text), ..post })));
    facts(&world.view(0)) != before
}

#[test]
fn a_friends_own_legal_step_counts_and_no_other() {
    assert!(is_changed_by("gresign"));
    for steps in ["hresign", "gtime", "gflag", "gyes", "grematch:", "gresign gresign", "gresign:1", "hask gyes"] {
        assert!(!is_changed_by(steps), "{steps}");
    }
}
