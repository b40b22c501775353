//! The studies in the archive.
//!
//! Each state of a study is a line, named by its [`Edition`], so no write replaces another. A state gives way only to
//! one that includes it. Where two went different ways, the study is the two together. A deletion is a state too.

use crate::{StudiedGame, edition::Edition, unaccented};
use reversi_archive::{Archive, Change, KeptStudy, Time};
use reversi_envelope::{self as envelope, checksum::fnv64};
use reversi_rules::{NodeId, Symmetry};

/// Stands in a line's name for the checksum of its game.
const DELETED: &str = "deleted";

/// A view of the studies that an archive holds.
pub struct Library {
    /// The latest first.
    states: Vec<(Edition, KeptStudy)>,
}

/// A study as the library has it.
#[derive(Clone, Debug, PartialEq)]
pub struct LibraryEntry {
    /// Its moves, notes and name.
    pub studied: StudiedGame,
    /// When it was last changed.
    pub time: Time,
    pub(crate) edition: Edition,
}

impl Library {
    /// No study is read until it is asked for.
    pub fn of(archive: &Archive) -> Self {
        let state = |kept: KeptStudy| Some((Edition::parse(kept.name().split_once(' ')?.1)?, kept));
        Self { states: archive.studies("").into_iter().rev().filter_map(state).collect() }
    }

    /// Every study that has something in it, the latest first.
    pub fn entries(&self) -> impl Iterator<Item = LibraryEntry> {
        let is_latest = |index: usize, id| self.states[..index].iter().all(|state| state.0.id != id);
        let ids = self.states.iter().enumerate().filter(move |(index, state)| is_latest(*index, state.0.id));
        ids.filter_map(|(_, state)| self.entry(state.0.id)).filter(|entry| !entry.studied.is_blank())
    }

    /// The study with an id, unless it was deleted or cannot be read.
    pub(crate) fn entry(&self, id: u64) -> Option<LibraryEntry> {
        let read = |(edition, kept): &(Edition, KeptStudy)| {
            Some(LibraryEntry { studied: kept.read()?, time: kept.time(), edition: edition.clone() })
        };
        let mut states = self.standing(id).filter(|state| !is_deletion(&state.1)).filter_map(read);
        let mut entry = states.next()?;
        for other in states {
            entry.studied.absorb(&other.studied);
            entry.edition.join(&other.edition);
        }
        Some(entry)
    }

    /// Whether the study was deleted, with every change of this edition.
    pub(crate) fn is_deleted(&self, edition: &Edition) -> bool {
        self.has(edition) && self.standing(edition.id).all(|state| is_deletion(&state.1))
    }

    /// Whether a state has had every change of this edition.
    pub(crate) fn has(&self, edition: &Edition) -> bool {
        self.states.iter().any(|state| state.0.includes(edition))
    }

    /// The latest study of the same game, in any orientation, that has all that this one does.
    pub(crate) fn containing(&self, studied: &StudiedGame) -> Option<LibraryEntry> {
        let checksums = Symmetry::ALL.map(|turn| studied.line_checksum(studied.end, turn));
        let alike =
            self.states.iter().filter(|state| checksums.iter().any(|sum| state.1.name().contains(sum.as_str())));
        alike.filter_map(|state| self.entry(state.0.id)).find(|entry| entry.studied.contains(studied))
    }

    /// The states of a study that no other has gone on from.
    fn standing(&self, id: u64) -> impl Iterator<Item = &(Edition, KeptStudy)> {
        let is_behind =
            |ours: &Edition| self.states.iter().any(|(other, _)| other.includes(ours) && !ours.includes(other));
        self.states.iter().filter(move |state| state.0.id == id && !is_behind(&state.0))
    }
}

fn is_deletion(kept: &KeptStudy) -> bool {
    kept.name().starts_with(DELETED)
}

impl LibraryEntry {
    /// What tells it from every other study, however it changes.
    pub fn id(&self) -> u64 {
        self.edition.id
    }

    /// Whether each word typed is in its name, its players, its occasion or a note. `simplify` puts text in lower
    /// case and decomposes it: the browser lends it, since its tables are large.
    pub fn matches(&self, typed: &str, simplify: fn(&str) -> String) -> bool {
        let StudiedGame { details, annotations, .. } = &self.studied;
        let text = || {
            let notes = Vec::from_iter(annotations.notes()).join(" ");
            format!("{} {} {} {notes}", annotations.title, details.names().join(" "), details.occasion())
        };
        typed.trim().is_empty() || {
            let text = unaccented(&simplify(&text()));
            unaccented(&simplify(typed)).split_whitespace().all(|word| text.contains(word))
        }
    }

    /// Deletes it. A line remains to say so, and no copy of the study comes back unless it has been changed since.
    pub fn delete(&mut self, archive: &mut Archive, now: Time) -> Change {
        self.edition.advance(self.studied.sitting(now));
        write(archive, &format!("{DELETED} {}", self.edition), &self.edition, &StudiedGame::blank(), now)
    }

    /// Brings it back after [`Self::delete`].
    pub fn revive(&mut self, archive: &mut Archive, now: Time) -> Change {
        self.edition.advance(self.studied.sitting(now));
        file(archive, &self.edition, &self.studied, now)
    }
}

/// Keeps a state of a study, unless the archive has it or a later one.
pub(crate) fn file(archive: &mut Archive, edition: &Edition, studied: &StudiedGame, now: Time) -> Change {
    if *edition == Edition::empty(edition.id) || Library::of(archive).has(edition) {
        return Change::default();
    }
    let [game, main_line] =
        [studied.end, studied.main_line_end()].map(|end| studied.line_checksum(end, Symmetry::IDENTITY));
    write(archive, &format!("{game} {edition} {main_line}"), edition, studied, now)
}

/// Keeps a position that was being set up, unless the library has it.
pub(crate) fn file_draft(archive: &mut Archive, draft: &StudiedGame, now: Time) -> Change {
    if draft.is_blank() || Library::of(archive).containing(draft).is_some() {
        return Change::default();
    }
    file(archive, &draft.first_edition(), draft, now)
}

fn write(archive: &mut Archive, name: &str, edition: &Edition, studied: &StudiedGame, now: Time) -> Change {
    let earlier = Library::of(archive).states;
    let mut change = archive.keep_study(name, studied, now);
    for (_, kept) in earlier.iter().filter(|state| edition.includes(&state.0) && state.1.name() != name) {
        change.extend(archive.drop_study(kept));
    }
    change
}

impl StudiedGame {
    /// The edition of a study that has none. It follows from the study alone, so every tab gives it the same.
    pub(crate) fn first_edition(&self) -> Edition {
        Edition::first(fnv64(envelope::write(self).into_bytes()))
    }

    /// A number that no other tab comes to, unless it makes the same change in the same millisecond.
    pub(crate) fn sitting(&self, now: Time) -> u64 {
        fnv64(now.to_le_bytes().into_iter().chain(envelope::write(self).into_bytes()))
    }

    /// Of the start and the moves up to a node. With it a study is found by its game, without being read.
    pub(crate) fn line_checksum(&self, end: NodeId, turn: Symmetry) -> String {
        let start = self.game.start().transformed(turn);
        let squares = self.ancestry(end).filter_map(|node| self.game.ply_to(node)?.played.square());
        let mut names: Vec<_> = squares.map(|square| start.size().name(turn.square(square))).collect();
        names.reverse();
        format!("{:016x}", fnv64(format!("{} {start} {}", start.variant(), names.concat()).into_bytes()))
    }
}
