//! The rules of a match: which steps may be taken, and what a line of them comes to.

use crate::{
    round::Round,
    step::{Deed, Guest, MatchStep, Party, Terms},
};
use reversi_rules::{Color, Ending, Outcome};
use std::rc::Rc;

/// After so many steps, about thirty games, there are no more takebacks or rematches. The logs then stay in bounds.
const LONGEST_MATCH: usize = 2000;

/// What one player has asked of the other.
#[derive(Clone, Debug)]
pub enum Proposal {
    Takeback,
    /// A takeback that may not be asked for again until the next move.
    TakebackDeclined,
    Rematch(Round),
    RematchDeclined,
}

/// The games of a match, so far.
#[derive(Clone, Debug)]
pub struct Series {
    pub terms: Rc<Terms>,
    pub guest: Option<Rc<Guest>>,
    pub earlier: Vec<Round>,
    pub round: Round,
    pub proposal: Option<(Proposal, Party)>,
    /// Whether the guest and the host have left.
    has_left: [bool; 2],
    steps: usize,
    /// The number of the step with which the present turn began.
    turn_began: usize,
}

impl Series {
    /// What a line comes to, unless it is empty or has an illegal step.
    pub fn replay(line: &[MatchStep]) -> Option<Self> {
        let (MatchStep { deed: Deed::Invite(terms), by: Party::Host }, rest) = line.split_first()? else { return None };
        let host_color = if terms.is_host_black { Color::Black } else { Color::White };
        let round = Round::new(terms.variant.parse().ok()?, host_color, &terms.opening, terms.minutes)?;
        let (terms, earlier) = (terms.clone(), Vec::new());
        let mut series =
            Self { terms, guest: None, earlier, round, proposal: None, has_left: [false; 2], steps: 1, turn_began: 0 };
        rest.iter().try_for_each(|step| series.take(step))?;
        Some(series)
    }

    pub fn allows(&self, step: &MatchStep) -> bool {
        self.clone().take(step).is_some()
    }

    fn take(&mut self, MatchStep { deed, by }: &MatchStep) -> Option<()> {
        let (by, color) = (*by, self.round.color(*by));
        let (is_playing, is_seated) = (self.is_playing(), by == Party::Host || self.guest.is_some());
        let is_asked = matches!(self.proposal, Some((Proposal::Takeback, asker)) if asker != by);
        match deed {
            Deed::Join(guest) if !is_seated && !self.is_closed() => self.guest = Some(guest.clone()),
            Deed::Move(square, tenths) if is_playing && self.round.is_turn_of(by) => {
                self.charge(by, *tenths)?;
                self.round.play(*square)?;
                self.begin_turn();
            }
            Deed::AskTakeback if self.may_ask_takeback(by) => self.proposal = Some((Proposal::Takeback, by)),
            Deed::Decline if is_asked => self.proposal = Some((Proposal::TakebackDeclined, !by)),
            Deed::Decline if matches!(self.proposal, Some((Proposal::Rematch(_), asker)) if asker != by) => {
                self.proposal = Some((Proposal::RematchDeclined, !by));
            }
            Deed::Accept(tenths) if is_asked => {
                let was_own_turn = self.round.is_turn_of(by);
                self.charge(by, *tenths)?;
                self.round.take_back(!color)?;
                // An asker who was to move is so still, and their turn goes on with the time that it has taken.
                if was_own_turn { self.begin_turn() } else { self.proposal = None }
            }
            Deed::Flag | Deed::Timeout if self.is_clock_running() => {
                self.round.charge(self.round.time_left());
                self.end(Ending::Time(self.round.position.turn()));
            }
            Deed::Resign if is_playing => self.end(Ending::Resignation(color)),
            Deed::Rematch(opening) if self.may_rematch(by) && opening.is_empty() == self.terms.opening.is_empty() => {
                let next = Round::new(
                    self.round.position.variant(),
                    self.round.color(Party::Guest),
                    opening,
                    self.terms.minutes,
                )?;
                match self.proposal.take() {
                    Some((Proposal::Rematch(asked), _)) => {
                        self.earlier.push(std::mem::replace(&mut self.round, asked));
                        self.begin_turn();
                    }
                    _ => self.proposal = Some((Proposal::Rematch(next), by)),
                }
            }
            Deed::Leave if is_seated && !self.has_left(by) => {
                if is_playing {
                    self.end(Ending::Resignation(color));
                }
                (self.has_left[by as usize], self.proposal) = (true, None);
            }
            _ => return None,
        }
        self.steps += 1;
        Some(())
    }

    /// Takes a player's word for their thinking, unless that is more than they had.
    fn charge(&mut self, by: Party, tenths: u32) -> Option<()> {
        let most = if self.is_clock_running() && self.round.is_turn_of(by) { self.round.time_left() } else { 0 };
        tenths.checked_mul(100).filter(|&thought| thought <= most).map(|thought| self.round.charge(thought))
    }

    fn begin_turn(&mut self) {
        (self.turn_began, self.proposal) = (self.steps, None);
    }

    fn end(&mut self, ending: Ending) {
        (self.round.early_ending, self.proposal) = (Some(ending), None);
    }

    pub fn has_left(&self, role: Party) -> bool {
        self.has_left[role as usize]
    }

    pub fn is_closed(&self) -> bool {
        self.has_left.contains(&true)
    }

    pub fn is_playing(&self) -> bool {
        self.guest.is_some() && !self.round.is_over()
    }

    pub fn may_ask_takeback(&self, role: Party) -> bool {
        let is_free = match self.proposal {
            Some((Proposal::TakebackDeclined, asker)) => asker != role,
            Some(_) => false,
            None => true,
        };
        let has_moved = self.round.last_decision(self.round.color(role)).is_some();
        self.is_playing() && is_free && has_moved && self.steps < LONGEST_MATCH
    }

    pub fn may_rematch(&self, role: Party) -> bool {
        let has_room = match self.proposal {
            Some((Proposal::Rematch(_), asker)) => asker != role,
            _ => self.steps < LONGEST_MATCH,
        };
        self.round.is_over() && !self.is_closed() && has_room
    }

    fn is_clock_running(&self) -> bool {
        self.round.clock.is_some() && self.round.have_both_moved && self.is_playing()
    }

    /// While the clock is running, a number that tells the present turn from every other, and whose turn it is.
    pub fn timed_turn(&self) -> Option<(usize, Party)> {
        let mover = if self.round.is_turn_of(Party::Host) { Party::Host } else { Party::Guest };
        self.is_clock_running().then_some((2 * self.turn_began + mover as usize, mover))
    }

    /// How many games have ended.
    pub fn results(&self) -> usize {
        self.earlier.len() + usize::from(self.round.is_over())
    }

    /// Every game, the present one last.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    pub fn wins(&self, role: Party) -> usize {
        self.rounds().filter(|round| round.outcome() == Some(Outcome::Win(round.color(role)))).count()
    }

    pub fn name(&self, role: Party) -> &str {
        match role {
            Party::Host => &self.terms.name,
            Party::Guest => self.guest.as_ref().map_or("", |guest| &guest.name),
        }
    }
}
