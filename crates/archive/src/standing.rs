//! What the games against the computer add up to.

use crate::{Archive, KeptGame, Time, entry::REVIEW};
use reversi_protocol::Level;
use reversi_rules::{Outcome, Variant};
use std::collections::HashSet;

/// So many wins or losses in a row at one level suggest another.
pub const RUN: u32 = 3;

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    /// The player won.
    Won,
    /// Nobody did.
    Drew,
    /// The opponent won.
    Lost,
}

/// The player's results in one variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// For each level from the weakest, the games won, drawn and lost.
    pub tallies: [[u32; 3]; Level::MAX.number() as usize],
    /// The player's accuracy in each reviewed game, the earliest first.
    pub accuracies: Vec<(Time, u32)>,
    /// A level that may suit better.
    pub suggestion: Option<Suggestion>,
}

/// A level to try, after a run of wins or losses at the one beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The level to try.
    pub level: Level,
    /// Whether the run was of wins.
    pub is_harder: bool,
    /// Its length, at least [`RUN`].
    pub run: u32,
}

impl KeptGame {
    /// `None` if it is unfinished, or neither colour is [the player's own](Self::own_color).
    pub fn fortune(&self) -> Option<Fortune> {
        Some(match (self.outcome?, self.own_color()?) {
            (Outcome::Draw, _) => Fortune::Drew,
            (Outcome::Win(winner), own) if winner == own => Fortune::Won,
            (Outcome::Win(_), _) => Fortune::Lost,
        })
    }

    /// Whether it has a place in the player's [`Standing`]: it was played against the computer, from start to end.
    pub fn counts(&self) -> bool {
        self.computer.is_some() && self.outcome.is_some() && !self.marks.late_start
    }
}

impl Archive {
    /// The player's accuracy in a game, once it has been reviewed.
    pub fn accuracy(&self, game: &KeptGame) -> Option<u32> {
        self.review(game.id)?.accuracies[game.own_color()? as usize]
    }

    /// Adds up the games of a variant that [count](KeptGame::counts). The accuracies are of every reviewed game,
    /// against anyone.
    pub fn standing(&self, variant: Variant) -> Standing {
        let (mut standing, mut latest, mut run) = (Standing::default(), None, 0);
        // Looking up the review of each of many thousand games would take far longer.
        let reviewed: HashSet<_> =
            self.starting_with(format!("{REVIEW}\t")).filter_map(|entry| entry.attached_to()).collect();
        for (at, game) in self.games().into_iter().filter(|(_, game)| game.variant == variant) {
            if reviewed.contains(&game.id) && !game.is_resumable() {
                standing.accuracies.extend(self.accuracy(game).map(|accuracy| (at, accuracy)));
            }
            let Some(fortune) = game.fortune().filter(|_| game.counts()) else { continue };
            let Some(level) = game.opponent.level() else { continue };
            standing.tallies[usize::from(level.number() - 1)][fortune as usize] += 1;
            run = if latest == Some((level, fortune)) { run + 1 } else { 1 };
            latest = Some((level, fortune));
        }
        standing.suggestion = latest.filter(|_| run >= RUN).and_then(|(level, fortune)| {
            let number = match fortune {
                Fortune::Won => level.number() + 1,
                Fortune::Lost => level.number() - 1,
                Fortune::Drew => return None,
            };
            Some(Suggestion { level: Level::new(number)?, is_harder: fortune == Fortune::Won, run })
        });
        standing
    }
}
