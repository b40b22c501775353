use crate::{Mode, Reviewing, StudiedGame, Study, editor::Editor};
use reversi_protocol::wire;
use reversi_rules::Position;
use reversi_storage::Stored;
use serde::{Deserialize, Serialize};

/// What outlives the page. A review is not stored but run again, by whatever engine the page then has.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    #[serde(rename = "subject")]
    studied: StudiedGame,
    previous: Option<StudiedGame>,
    analysing: bool,
    /// The node at which the reviewed line ends.
    reviewed: Option<usize>,
    draft: Option<Draft>,
    /// What the editor can go back to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_drafts: Vec<Draft>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Draft(#[serde(with = "wire::position")] Position);

impl Stored for Saved {
    const VERSION: u32 = 1;
}

impl Study {
    /// What to store.
    pub fn saved(&self) -> Saved {
        Saved {
            studied: self.studied.clone(),
            previous: self.previous.clone(),
            analysing: self.mode == Mode::Analyse,
            reviewed: self.review.as_ref().filter(|review| !review.is_cancelled).map(|review| review.end.index()),
            draft: self.draft().map(Draft),
            earlier_drafts: self.editor.iter().flat_map(|editor| editor.earlier.iter().copied().map(Draft)).collect(),
        }
    }

    /// Takes up what was stored. [`Action::Wake`](crate::Action::Wake) sets the engines going.
    pub fn restore(saved: Saved, engines: usize) -> Self {
        let mut game = saved.studied.game.clone();
        let mut study = Self::new(saved.studied, engines);
        if let Some(end) = saved.reviewed.and_then(|index| game.nodes().nth(index)) {
            game.go_to(end);
            study.review = Reviewing::new(&game);
        }
        study.mode = if saved.analysing { Mode::Analyse } else { Mode::Review };
        study.previous = saved.previous;
        let earlier = saved.earlier_drafts.into_iter().map(|Draft(position)| position).collect();
        study.editor = saved.draft.map(|Draft(draft)| Editor { draft, earlier });
        study
    }
}
