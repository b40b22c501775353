//! What the player has chosen to see in the explorer. It is kept here so that it is the same when they return to Study.

use reversi_rules::Color;

#[derive(Clone, Default)]
pub struct ExplorerChoices {
    /// Whether it stands in the place of the analysis board's panel.
    pub is_open: bool,
    pub source: Source,
    /// One for each source.
    pub filters: [Filter; 3],
}

/// The games to count.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    #[default]
    Tournaments,
    Own,
    Imported,
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub player: String,
    pub color: Option<Color>,
}

impl ExplorerChoices {
    pub fn filter(&self) -> &Filter {
        &self.filters[self.source as usize]
    }

    /// A name that was chosen for one file means nothing in the next.
    pub fn forget_imported_player(&mut self) {
        self.filters[Source::Imported as usize] = Filter::default();
    }

    pub fn filter_mut(&mut self) -> &mut Filter {
        &mut self.filters[self.source as usize]
    }
}
