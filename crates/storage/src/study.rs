//! Studies. Local storage holds what is on the board, and the archive holds the library.

use crate::{Profile, Status, profile::STUDY, values::LARGEST_TEXT};
use reversi_archive::{Mistake, Record};
use reversi_envelope as envelope;
use reversi_rules::Color;
use reversi_study::{Action, Edit, Effect, Library, LibraryEntry, ReviewQueue, Saved, StudiedGame, Study};

impl Profile {
    /// Takes up the stored study, if there is one.
    pub fn open_study(&self, engines: usize) -> Option<Study> {
        let saved: Saved = self.values.read(STUDY)?;
        if saved.predates_library() {
            self.archive.edit(|archive, now| saved.file(archive, now));
        }
        Some(Study::restore(saved, engines))
    }

    /// What was last on Study's board, for another place to start from.
    pub fn studied_game(&self) -> Option<StudiedGame> {
        self.values.peek::<Saved>(STUDY).map(|saved| saved.studied().clone())
    }

    /// Applies an action. A study that it replaces is kept, and a game that it opens gets its notes and variations back.
    pub fn act_on_study(&self, study: &mut Study, action: Action) -> Vec<Effect> {
        study.disown_if_gone(&self.archive.current(), self.archive.status() != Status::Loading);
        let replaces = matches!(action, Action::Open(_) | Action::Reopen | Action::Edit(Edit::Done));
        if replaces {
            self.put_away(study, action != Action::Edit(Edit::Done));
        }
        let mut effects = study.update(action);
        if replaces {
            effects.extend(self.complete_study(study));
        }
        self.conclude(study, effects)
    }

    /// Keeps the game on the board as one in which the player had `own`, and reviews it.
    pub fn claim_study(&self, study: &mut Study, own: Color) -> Vec<Effect> {
        let Some(seated) = study.studied().seated_as(own) else { return Vec::new() };
        self.claim(std::slice::from_ref(&seated));
        let effects = study.take_seat(&seated, &self.archive.current());
        self.conclude(study, effects)
    }

    /// Gives the engine's news to the reviews of imported games, and keeps one that it brings to an end.
    pub fn act_on_queue(&self, queue: &mut ReviewQueue, action: Action) -> Vec<Effect> {
        let mut effects = self.act_on_study(queue.study(), action);
        effects.extend(queue.advance(&self.archive.current()));
        effects
    }

    /// Puts a study of the library on the board.
    pub fn open_from_library(&self, study: &mut Study, entry: LibraryEntry) -> Vec<Effect> {
        self.put_away(study, true);
        study.open_entry(entry)
    }

    /// Brings the study into step with the library. The page calls it whenever the archive has changed.
    pub fn complete_study(&self, study: &mut Study) -> Vec<Effect> {
        if self.archive.status() == Status::Loading {
            return Vec::new();
        }
        self.put_away(study, false);
        let mut effects = study.catch_up(&Library::of(&self.archive.current()));
        let was_in_library = study.is_in_library();
        study.count_change(|| self.browser.now());
        effects.extend((study.is_in_library() && !was_in_library).then_some(Effect::Save));
        self.conclude(study, effects)
    }

    /// Stores the study. One that is too large for local storage leaves only its outline there.
    pub fn save_study(&self, study: &Study) {
        if let Some(other) = self.values.written_elsewhere::<Saved>(STUDY) {
            self.archive.edit(|archive, now| other.file(archive, now));
        }
        self.put_away(study, false);
        let mut saved = study.saved();
        let mut text = envelope::write(&saved);
        for shorten in [Saved::without_previous, Saved::abridged] {
            if text.len() > LARGEST_TEXT {
                saved = shorten(saved);
                text = envelope::write(&saved);
            }
        }
        if text.len() <= LARGEST_TEXT {
            self.values.write_text::<Saved>(STUDY, text);
        }
    }

    fn put_away(&self, study: &Study, closes_editor: bool) {
        self.archive.edit(|archive, now| study.file(archive, now));
        if closes_editor {
            self.archive.edit(|archive, now| study.file_draft(archive, now));
        }
    }

    /// Counts the change that made these effects, and keeps a review that they bring to an end.
    fn conclude(&self, study: &mut Study, mut effects: Vec<Effect>) -> Vec<Effect> {
        study.count_change(|| self.browser.now());
        if effects.iter().any(|effect| matches!(effect, Effect::Reviewed(..) | Effect::Mistake { .. })) {
            study.turn_mistakes_back(&mut effects, &self.archive.current());
            for effect in &effects {
                if let &Effect::Mistake { position, played, accepted } = effect {
                    let mistake = Record::Mistake(Mistake { position, played, accepted });
                    self.archive.edit(|archive, now| archive.add(&mistake.line(now)));
                }
            }
            for effect in &effects {
                if let &Effect::Reviewed(game, _) = effect {
                    self.archive.edit(|archive, now| archive.renew_mistakes(game, now));
                }
            }
            self.archive.edit(|archive, now| study.keep_review(archive, now));
        }
        effects
    }
}
