//! The one line that the players' logs come to. It depends on what they hold, and never on the order of arrival.

use crate::{
    MatchKey,
    log::{Log, shared_length},
    step::{Party, Step, guest_of},
};

/// The match as it stands, and how many of its steps are *agreed*: held by both players' logs.
///
/// The line is the agreed steps, followed by whichever player's own further steps have precedence. So nobody can take
/// a step for the other, or replace one that the other has seen. The host's agreeing to a join is what gives the seat.
pub fn line<'a>(host: &'a Log, guests: &'a [(MatchKey, Log)]) -> (&'a [Step], usize) {
    let guest_lines = || guests.iter().flat_map(|(key, log)| log.lines().filter(|line| guest_of(line) == Some(*key)));
    let mut shared: Vec<&[Step]> =
        guest_lines().flat_map(|theirs| host.lines().map(move |line| &line[..shared_length(line, theirs)])).collect();
    shared.sort();
    let agreed = shared.into_iter().reduce(preferred).unwrap_or_default();

    let with_own_steps = |line: &'a [Step], role| {
        let further = line.strip_prefix(agreed)?.iter().take_while(|step| step.by == role).count();
        Some(&line[..agreed.len() + further])
    };
    let hosts = host.lines().filter_map(|line| with_own_steps(line, Party::Host));
    let guests = guest_lines().filter_map(|line| with_own_steps(line, Party::Guest));
    (hosts.chain(guests).max().unwrap_or_default(), agreed.len())
}

/// Two agreed lines part only if a player has two devices. Where one player took both steps, more play outweighs less.
fn preferred<'a>(lesser: &'a [Step], greater: &'a [Step]) -> &'a [Step] {
    let fork = shared_length(lesser, greater);
    let is_one_players = lesser.get(fork).zip(greater.get(fork)).is_some_and(|(one, other)| one.by == other.by);
    if is_one_players && lesser.len() > greater.len() { lesser } else { greater }
}
