use crate::{Mode, Reviewing, StudiedGame, Study, editor::Editor};
use reversi_coach::KeptReview;
use reversi_protocol::wire;
use reversi_rules::{Game, Position};
use reversi_storage::Stored;
use serde::{Deserialize, Serialize};

/// What outlives the page. A review that has not settled is run again.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    #[serde(rename = "subject")]
    studied: StudiedGame,
    previous: Option<StudiedGame>,
    analysing: bool,
    /// The node at which the reviewed line ends.
    reviewed: Option<usize>,
    /// The latest review that settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    review: Option<KeptReview>,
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

impl Saved {
    /// The game under study.
    pub fn studied(&self) -> &StudiedGame {
        &self.studied
    }

    /// What that replaced.
    pub fn previous(&self) -> Option<&StudiedGame> {
        self.previous.as_ref()
    }

    /// All that would be lost with it: the study before, the editor's draft, and last the game under study.
    pub fn work(&self) -> Vec<StudiedGame> {
        let draft = self.draft.as_ref().map(|draft| draft.0).filter(|&draft| draft != self.studied.game.position());
        let draft = draft.map(|draft| Game::new(draft).into());
        self.previous.iter().cloned().chain(draft).chain([self.studied.clone()]).collect()
    }

    /// The same, but for the study before.
    pub fn without_previous(self) -> Self {
        Self { previous: None, ..self }
    }

    /// The same with only an outline of the game under study, which can [absorb](StudiedGame::absorb) the rest again.
    pub fn abridged(self) -> Self {
        let studied = self.studied.abridged();
        // Its nodes are numbered anew, and only the game's own end is sure to be among them.
        let reviewed = (self.reviewed == Some(self.studied.end.index())).then_some(studied.end.index());
        Self { studied, reviewed, ..self }
    }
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
            review: self.kept.clone(),
        }
    }

    /// Takes up what was stored. [`Action::Wake`](crate::Action::Wake) sets the engines going.
    pub fn restore(saved: Saved, engines: usize) -> Self {
        let mut game = saved.studied.game.clone();
        let mut study = Self::new(saved.studied, engines);
        if let Some(end) = saved.reviewed.and_then(|index| game.nodes().nth(index)) {
            game.go_to(end);
            study.review = Reviewing::new(&game, saved.review.as_ref());
        }
        study.kept = saved.review;
        study.mode = if saved.analysing { Mode::Analyse } else { Mode::Review };
        study.previous = saved.previous;
        let earlier = saved.earlier_drafts.into_iter().map(|Draft(position)| position).collect();
        study.editor = saved.draft.map(|Draft(draft)| Editor { draft, earlier });
        study
    }
}
