use crate::{
    Mode, Reviewing, StudiedGame, Study,
    editor::Editor,
    library::{Filing, file, file_draft},
};
use reversi_archive::{Archive, Change, Edition, Time};
use reversi_coach::KeptReview;
use reversi_envelope::Stored;
use reversi_rules::{Game, Position};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What outlives the page. A review that has not settled is run again.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    #[serde(rename = "subject")]
    studied: StudiedGame,
    previous: Option<StudiedGame>,
    /// Of those two, or empty for one that is not in the library.
    #[serde(default)]
    editions: Option<[String; 2]>,
    analysing: bool,
    /// The node at which the reviewed line ends.
    reviewed: Option<usize>,
    /// The latest review that settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    review: Option<KeptReview>,
    /// The stop of the walk that the player is at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    walk: Option<usize>,
    /// The reviewed moves that have been tried, or their answers shown.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    spoilt: BTreeSet<usize>,
    draft: Option<Position>,
    /// What the editor can go back to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_drafts: Vec<Position>,
}

impl Stored for Saved {
    const VERSION: u32 = 2;
}

impl Saved {
    /// What was on the board.
    pub fn studied(&self) -> &StudiedGame {
        &self.studied
    }

    /// Whether it was stored before there was a library.
    pub fn predates_library(&self) -> bool {
        self.editions.is_none()
    }

    /// Keeps in the library all the work that it holds: the editor's draft, the study before, and last the study itself.
    pub fn file(&self, archive: &mut Archive, now: Time) -> Change {
        let draft = self.draft.filter(|&draft| draft != self.studied.game.position());
        let mut change = draft.map(|draft| file_draft(archive, &Game::new(draft).into(), now)).unwrap_or_default();
        let [edition, previous_edition] = self.editions();
        let studies = [previous_edition.zip(self.previous.as_ref()), edition.zip(Some(&self.studied))];
        for ((edition, studied), at) in studies.into_iter().flatten().zip(now + 1..) {
            change.extend(file(archive, &edition, studied, at));
        }
        change
    }

    /// Whatever was stored before there was a library belongs in it.
    fn editions(&self) -> [Option<Edition>; 2] {
        let first = |studied: &StudiedGame| (!studied.is_blank()).then(|| studied.first_edition());
        match &self.editions {
            Some(editions) => editions.each_ref().map(|edition| Edition::parse(edition)),
            None => [first(&self.studied), self.previous.as_ref().and_then(first)],
        }
    }

    /// The same, but for the study before.
    pub fn without_previous(self) -> Self {
        Self { previous: None, ..self }
    }

    /// The same with only an outline of the game under study, for which the library has the rest.
    pub fn abridged(self) -> Self {
        let studied = self.studied.abridged();
        // Its nodes are numbered anew, and only the game's own end is sure to be among them.
        let reviewed = (self.reviewed == Some(self.studied.end.index())).then_some(studied.end.index());
        // An outline must never pass for the whole.
        let [edition, previous_edition] = self.editions();
        let editions = written([&edition.map(|edition| Edition::empty(edition.id)), &previous_edition]);
        Self { studied, reviewed, editions, ..self }
    }
}

fn written(editions: [&Option<Edition>; 2]) -> Option<[String; 2]> {
    Some(editions.map(|edition| edition.as_ref().map(Edition::to_string).unwrap_or_default()))
}

impl Study {
    /// What to store.
    pub fn saved(&self) -> Saved {
        Saved {
            studied: self.studied.clone(),
            previous: self.previous.clone(),
            editions: written([&self.filing.edition, &self.previous_edition]),
            analysing: self.mode == Mode::Analyse,
            reviewed: self.review.as_ref().filter(|review| !review.is_cancelled).map(|review| review.end.index()),
            walk: self.walk.as_ref().map(|walk| walk.at),
            spoilt: self.spoilt.clone(),
            draft: self.draft(),
            earlier_drafts: self.editor.iter().flat_map(|editor| editor.earlier.iter().copied()).collect(),
            review: self.kept.clone(),
        }
    }

    /// Takes up what was stored. [`Action::Wake`](crate::Action::Wake) sets the engines going.
    pub fn restore(saved: Saved, engines: usize) -> Self {
        let [edition, previous_edition] = saved.editions();
        let mut study = Self::new(saved.studied, engines);
        if let Some(end) = saved.reviewed.and_then(|index| study.studied.game.nodes().nth(index)) {
            study.review = Reviewing::new(&study.studied.line_to(end), saved.review.as_ref());
        }
        (study.kept, study.spoilt) = (saved.review, saved.spoilt);
        study.mode = if saved.analysing { Mode::Analyse } else { Mode::Review };
        study.filing = Filing::of(edition);
        study.previous_edition = previous_edition.filter(|_| saved.previous.is_some());
        study.previous = saved.previous;
        study.editor = saved.draft.map(|draft| Editor { draft, earlier: saved.earlier_drafts });
        saved.walk.into_iter().for_each(|at| study.walk_to(at));
        study
    }
}
