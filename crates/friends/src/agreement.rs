//! The one line that the players' logs come to. It depends on what they hold, and never on the order of arrival.

use crate::{
    MatchKey,
    log::{Log, shared_length},
    step::{Deed, MatchStep, Party, guest_of},
};

/// The match as it stands, and how many of its steps are *agreed*: held by both players' logs.
///
/// The line is the agreed steps, followed by whichever player's own further steps have precedence. So nobody can take
/// a step for the other, or replace one that the other has seen. The host's agreeing to a join is what gives the seat.
/// The one exception is that a move [overrules](is_overruled) a takeback or a loss on time, however late it comes.
pub fn line<'a>(host: &'a Log, guests: &'a [(MatchKey, Log)]) -> (&'a [MatchStep], usize) {
    let guest_lines = guests.iter().flat_map(|(key, log)| log.lines().filter(|line| guest_of(line) == Some(*key)));
    let hosts = host.lines().map(|line| (Party::Host, line));
    let held: Vec<_> = hosts.chain(guest_lines.map(|line| (Party::Guest, line))).collect();
    let standing: Vec<_> = held.iter().map(|&(party, line)| (party, standing(line, &held))).collect();
    let lines_of = |owner| standing.iter().filter(move |(party, _)| *party == owner).map(|&(_, line)| line);

    let mut shared: Vec<&[MatchStep]> = lines_of(Party::Guest)
        .flat_map(|theirs| lines_of(Party::Host).map(move |line| &line[..shared_length(line, theirs)]))
        .collect();
    shared.sort();
    let agreed = shared.into_iter().reduce(preferred).unwrap_or_default();

    let with_own_steps = |&(party, line): &(Party, &'a [MatchStep])| {
        Some(&line[..agreed.len() + own_steps(line.strip_prefix(agreed)?, party).count()])
    };
    (standing.iter().filter_map(with_own_steps).max().unwrap_or_default(), agreed.len())
}

/// The steps that one player takes before the other takes any.
fn own_steps(steps: &[MatchStep], party: Party) -> impl Iterator<Item = &MatchStep> {
    steps.iter().take_while(move |step| step.by == party)
}

/// A line without the end that a move in another line overrules.
fn standing<'a>(line: &'a [MatchStep], held: &[(Party, &[MatchStep])]) -> &'a [MatchStep] {
    if !line.last().is_some_and(is_talk) && !line.iter().any(|step| step.deed == Deed::Flag) {
        return line;
    }
    let forks = held.iter().filter_map(|&(mover, other)| {
        let fork = shared_length(line, other);
        let asks =
            other[fork..].iter().take_while(|step| matches!(step.deed, Deed::AskTakeback | Deed::Decline)).count();
        let has_moved = own_steps(&other[fork + asks..], mover).any(|step| matches!(step.deed, Deed::Move(..)));
        // Granting a takeback on one's own turn stops one's clock as a move does, so it too answers a claim.
        let has_granted = matches!(other.get(fork), Some(&MatchStep { deed: Deed::Accept(1..), by }) if by == mover)
            && line.get(fork) == Some(&MatchStep { deed: Deed::Flag, by: !mover });
        ((has_moved || has_granted) && is_overruled(&line[fork..], mover)).then_some(fork)
    });
    &line[..forks.min().unwrap_or(line.len())]
}

/// Whether these steps give way to a move that crossed them, even if another device of the mover's has agreed to them.
/// Talk of takebacks does, but for one that the mover granted. So does a loss on time, until the mover accepts it
/// by taking a step of their own.
fn is_overruled(steps: &[MatchStep], mover: Party) -> bool {
    let mut rest =
        steps.iter().skip_while(|step| is_talk(step) && !(step.by == mover && matches!(step.deed, Deed::Accept(_))));
    rest.next().is_none_or(|step| step.deed == Deed::Flag) && rest.all(|step| step.by != mover)
}

fn is_talk(step: &MatchStep) -> bool {
    matches!(step.deed, Deed::AskTakeback | Deed::Decline | Deed::Accept(_))
}

/// Two agreed lines part only if a player has two devices. Where one player took both steps, more play outweighs less.
fn preferred<'a>(lesser: &'a [MatchStep], greater: &'a [MatchStep]) -> &'a [MatchStep] {
    let fork = shared_length(lesser, greater);
    let is_one_players = lesser.get(fork).zip(greater.get(fork)).is_some_and(|(one, other)| one.by == other.by);
    if is_one_players && lesser.len() > greater.len() { lesser } else { greater }
}
