//! What an exercise is about, and what to point at once a move is played.

use reversi_rules::{Position, Square, SquareSet};

/// The point of an exercise. [`criteria`](crate::criteria) says exactly what each one asks of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Play any legal move.
    Trap,
    /// Find a legal move with no dots to help.
    Find,
    /// Flip in the most directions.
    Lines,
    /// Leave the opponent no move.
    Pass,
    /// End the game, and win it.
    End,
    /// Take a corner before the opponent does.
    Corner,
    /// Keep off the X- and C-squares that give a corner away.
    Danger,
    /// Flip the fewest discs.
    Few,
    /// Save edge discs that are under attack.
    Edge,
    /// Play between two of the opponent's edge discs.
    Wedge,
    /// Make the most stable discs.
    Stable,
    /// Leave the opponent the fewest moves.
    Mobility,
    /// Flip no disc that touches an empty square.
    Frontier,
    /// Leave the opponent only moves that give up a corner.
    Squeeze,
    /// Play in the region with an odd number of empty squares.
    Parity,
    /// Count the last moves to the end.
    Count,
    /// In Anti-Reversi, leave a corner alone.
    Shun,
    /// In Anti-Reversi, leave the opponent nothing but a corner.
    Unload,
}

/// What a move did, as an [`Idea`] measures it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// The number to quote, such as how many replies there are.
    pub count: u32,
    /// The squares to point at.
    pub squares: SquareSet,
}

impl Idea {
    const NAMES: [(Self, &str); 18] = [
        (Self::Trap, "trap"),
        (Self::Find, "find"),
        (Self::Lines, "lines"),
        (Self::Pass, "pass"),
        (Self::End, "end"),
        (Self::Corner, "corner"),
        (Self::Danger, "danger"),
        (Self::Few, "few"),
        (Self::Edge, "edge"),
        (Self::Wedge, "wedge"),
        (Self::Stable, "stable"),
        (Self::Mobility, "mobility"),
        (Self::Frontier, "frontier"),
        (Self::Squeeze, "squeeze"),
        (Self::Parity, "parity"),
        (Self::Count, "count"),
        (Self::Shun, "shun"),
        (Self::Unload, "unload"),
    ];

    /// Its name in the lessons' file and in the catalogue.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// The idea with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    /// Whether it claims that a move is good, rather than showing a rule.
    pub fn is_strategic(self) -> bool {
        !matches!(self, Self::Trap | Self::Find | Self::Lines | Self::Pass | Self::End)
    }

    /// Whether its lines run to the end of the game.
    pub fn is_played_out(self) -> bool {
        matches!(self, Self::Parity | Self::Count)
    }

    /// The squares that the question talks about.
    pub fn focus(self, position: Position) -> SquareSet {
        let free_corners = position.size().corners() & position.empties();
        match self {
            Self::Danger => (free_corners.grown() - free_corners) & position.empties(),
            Self::Stable => position.stable(position.turn()),
            Self::Parity => position.empties(),
            _ => SquareSet::EMPTY,
        }
    }

    /// What the legal move on `square` does.
    pub fn evidence(self, position: Position, square: Square) -> Evidence {
        let (flips, after) = (position.flips(square), position.play(square).unwrap_or(position));
        let pointing_at = |squares: SquareSet| Evidence { count: squares.len(), squares };
        match self {
            Self::Lines => {
                let lines = SquareSet::rays(square).iter().filter(|&&ray| ray & flips.0 != 0);
                Evidence { count: lines.count() as u32, squares: flips }
            }
            Self::Few | Self::Mobility | Self::Squeeze | Self::Unload => pointing_at(after.moves()),
            Self::Corner | Self::Stable | Self::Shun => pointing_at(after.stable(position.turn())),
            Self::Frontier => pointing_at(flips & after.frontier(position.turn())),
            _ => Evidence { count: flips.len(), squares: SquareSet::EMPTY },
        }
    }
}
