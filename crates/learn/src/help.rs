use reversi_archive::Attempt;

/// How much a player has been told about a puzzle, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// Nothing.
    Unaided,
    /// One hint or more.
    Hint,
    /// The whole solution.
    Solution,
}

impl Help {
    /// What to store as soon as this help is given, so that leaving the puzzle does not undo it.
    ///
    /// It is an unrated attempt under a name of its own. Backups therefore carry it, and it is no try at the puzzle.
    pub fn record(self, puzzle: &str) -> Option<Attempt> {
        Some(Attempt { puzzle: self.record_name(puzzle)?, rating: 0, solved: false, helped: true })
    }

    pub(crate) fn record_name(self, puzzle: &str) -> Option<String> {
        match self {
            Self::Unaided => None,
            Self::Hint => Some(format!("hint/{puzzle}")),
            Self::Solution => Some(format!("solution/{puzzle}")),
        }
    }
}
