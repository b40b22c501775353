//! The last step of a review of the player's own game: finding the good moves that each mistake missed, so that it can
//! come back as a puzzle.

use reversi_protocol::Analysis;

/// The mistakes of one game, each by the index of its move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MistakeSearch {
    mistakes: Vec<(usize, Valuation)>,
}

/// How far the search for the value of every move has come.
#[derive(Clone, Debug, PartialEq)]
enum Valuation {
    Open,
    Asked,
    Found(Analysis),
}

impl MistakeSearch {
    pub fn new(mistakes: Vec<usize>) -> Self {
        Self { mistakes: mistakes.into_iter().map(|index| (index, Valuation::Open)).collect() }
    }

    /// A mistake that no engine has yet.
    pub fn next_open(&mut self) -> Option<usize> {
        let (index, valuation) = self.mistakes.iter_mut().find(|mistake| mistake.1 == Valuation::Open)?;
        *valuation = Valuation::Asked;
        Some(*index)
    }

    /// Takes an engine's answer, or with `None` takes the question back.
    pub fn answer(&mut self, index: usize, values: Option<Analysis>) {
        if let Some((_, valuation)) = self.mistakes.iter_mut().find(|mistake| mistake.0 == index) {
            *valuation = values.map_or(Valuation::Open, Valuation::Found);
        }
    }

    /// Each mistake that has been answered, with the value of every move there.
    pub fn found(&self) -> impl Iterator<Item = (usize, &Analysis)> {
        self.mistakes.iter().filter_map(|(index, valuation)| match valuation {
            Valuation::Found(values) => Some((*index, values)),
            Valuation::Open | Valuation::Asked => None,
        })
    }

    pub fn is_complete(&self) -> bool {
        self.found().count() == self.mistakes.len()
    }
}
