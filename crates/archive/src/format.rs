//! A [`Record`] as a line: its kind and version, its subject, its time and then its details, with tabs between.

use crate::{Attempt, Edition, KeptGame, Mistake, Record, RepertoireMove, Review, StudyVersion, Time};
use arcstr::{ArcStr, Substr};
use reversi_envelope::checksum::fnv64;
use reversi_game::{Credits, Marks};
use reversi_rules::{Color, Outcome, Position, SquareSet};

const ATTEMPT: &str = "attempt.1";
pub(crate) const ATTACHMENT: &str = "note.1";
pub(crate) const BOOKMARK: &str = "bookmark.1";
pub(crate) const DELETED: &str = "deleted.1";
pub(crate) const GAME: &str = "game.1";
pub(crate) const LESSON: &str = "lesson.1";
pub(crate) const MATCH: &str = "match.1";
const MISTAKE: &str = "mistake.1";
pub(crate) const REPERTOIRE: &str = "repertoire.1";
pub(crate) const REVIEW: &str = "review.1";
const STUDY: &str = "study.1";

const NONE: &str = "-";
const OUTCOMES: [(Option<Outcome>, &str); 4] = [
    (None, NONE),
    (Some(Outcome::Win(Color::Black)), "black"),
    (Some(Outcome::Win(Color::White)), "white"),
    (Some(Outcome::Draw), "draw"),
];
const SEATS: [(Option<Color>, &str); 3] = [(None, NONE), (Some(Color::Black), "black"), (Some(Color::White), "white")];
const ANSWERS: [(bool, &str); 2] = [(false, "no"), (true, "yes")];

impl Record {
    /// The line that stores it, as made at this time.
    pub fn line(&self, at: Time) -> String {
        match self {
            Self::Game(game) => game_line(GAME, game, at),
            Self::Deleted(game) => game_line(DELETED, game, at),
            Self::Review(Review { game, accuracies }) => {
                let [black, white] = accuracies.map(|side| side.map_or(NONE.into(), |value| value.to_string()));
                format!("{REVIEW}\t{game}\t{at}\t{black}\t{white}")
            }
            Self::Mistake(Mistake { position, played, accepted }) => {
                let size = position.size();
                let accepted: String = accepted.into_iter().map(|square| size.name(square)).collect();
                format!("{}\t{at}\t{}\t{accepted}", mistake_key(*position), size.name(*played))
            }
            Self::Attachment { game, kind, stored } => format!("{ATTACHMENT}\t{game} {kind}\t{at}\t{stored}"),
            Self::Lesson(name) => format!("{LESSON}\t{}\t{at}", plain(name)),
            Self::Bookmark { lesson, answered } => format!("{BOOKMARK}\t{}\t{at}\t{answered}", plain(lesson)),
            Self::Repertoire(chosen, is_marked) => {
                format!("{REPERTOIRE}\t{}\t{at}\t{}", repertoire_subject(*chosen), word(&ANSWERS, is_marked))
            }
            Self::Study(StudyVersion { subject, stored, .. }) => format!("{STUDY}\t{subject}\t{at}\t{stored}"),
            Self::Match { id, stored } => format!("{MATCH}\t{id} {:016x}\t{at}\t{stored}", fnv64(stored.bytes())),
            Self::Attempt(Attempt { puzzle, rating, solved, helped }) => {
                let (solved, helped) = (word(&ANSWERS, solved), word(&ANSWERS, helped));
                format!("{ATTEMPT}\t{}\t{at}\t{rating}\t{solved}\t{helped}", plain(puzzle))
            }
        }
    }

    /// Reads a line, unless it is damaged or from a newer release.
    pub(crate) fn parse(line: &ArcStr) -> Option<(Time, Self)> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [kind, subject, at, details @ ..] = &fields[..] else { return None };
        let part = |text: &str| line.substr_from(text);
        let record = match (*kind, details) {
            (GAME, [summary @ .., stored]) => Self::Game(game(subject, summary, part(stored))?),
            (DELETED, [summary @ .., stored]) => Self::Deleted(game(subject, summary, part(stored))?),
            (REVIEW, [black, white]) => {
                Self::Review(Review { game: subject.parse().ok()?, accuracies: [accuracy(black)?, accuracy(white)?] })
            }
            (MISTAKE, [played, accepted]) => Self::Mistake(mistake(subject, played, accepted)?),
            (ATTACHMENT, [stored]) => {
                let (game, kind) = subject.split_once(' ')?;
                Self::Attachment { game: game.parse().ok()?, kind: part(kind), stored: part(stored) }
            }
            (LESSON, []) => Self::Lesson((*subject).into()),
            (BOOKMARK, [answered]) => Self::Bookmark { lesson: (*subject).into(), answered: answered.parse().ok()? },
            (REPERTOIRE, [is_marked]) => Self::Repertoire(repertoire_move(subject)?, meaning(&ANSWERS, is_marked)?),
            (STUDY, [stored]) => {
                let edition = Edition::parse(subject.split_once(' ')?.1)?;
                Self::Study(StudyVersion { subject: part(subject), edition, stored: part(stored) })
            }
            (MATCH, [stored]) => Self::Match { id: subject.split_once(' ')?.0.parse().ok()?, stored: part(stored) },
            (ATTEMPT, [rating, solved, helped]) => Self::Attempt(Attempt {
                puzzle: (*subject).into(),
                rating: rating.parse().ok()?,
                solved: meaning(&ANSWERS, solved)?,
                helped: meaning(&ANSWERS, helped)?,
            }),
            _ => return None,
        };
        Some((at.parse().ok()?, record))
    }
}

/// A line's kind and subject.
pub(crate) fn key_of(line: &str) -> &str {
    line.match_indices('\t').nth(1).map_or(line, |(end, _)| &line[..end])
}

fn game_line(kind: &str, game: &KeptGame, at: Time) -> String {
    let KeptGame { id, variant, opponent, stored, .. } = game;
    let (computer, outcome) = (word(&SEATS, &game.computer), word(&OUTCOMES, &game.outcome));
    format!("{kind}\t{id}\t{at}\t{variant}\t{computer}\t{opponent}\t{outcome}\t{stored}")
}

fn game(subject: &str, summary: &[&str], stored: Substr) -> Option<KeptGame> {
    let [variant, computer, opponent, outcome] = summary else { return None };
    let marks = Marks::of_stored(&stored).unwrap_or_default();
    Some(KeptGame {
        id: subject.parse().ok()?,
        variant: variant.parse().ok()?,
        computer: meaning(&SEATS, computer)?,
        opponent: opponent.parse().ok()?,
        outcome: meaning(&OUTCOMES, outcome)?,
        marks,
        credits: marks.elsewhere.and_then(|_| Credits::of_stored(&stored)).map(Into::into),
        stored,
    })
}

pub(crate) fn mistake_key(position: Position) -> String {
    format!("{MISTAKE}\t{}", position.with_variant_name())
}

fn plain(name: &str) -> String {
    name.replace(['\t', '\n', '\r'], " ")
}

fn word<T: PartialEq>(words: &[(T, &'static str)], value: &T) -> &'static str {
    words.iter().find(|entry| entry.0 == *value).map_or(NONE, |entry| entry.1)
}

fn meaning<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
}

fn accuracy(text: &str) -> Option<Option<u32>> {
    if text == NONE { Some(None) } else { text.parse().ok().filter(|&value| value <= 100).map(Some) }
}

fn mistake(subject: &str, played: &str, accepted: &str) -> Option<Mistake> {
    let position = Position::parse_with_variant_name(subject)?;
    let legal = |name: &str| position.size().parse_square(name).filter(|&square| position.moves().contains(square));
    let names = (0..accepted.len()).step_by(2).map(|start| legal(accepted.get(start..start + 2)?));
    let accepted = names.collect::<Option<SquareSet>>().filter(|squares| !squares.is_empty())?;
    Some(Mistake { position, played: legal(played)?, accepted })
}

fn repertoire_subject(chosen: RepertoireMove) -> String {
    let position = chosen.position();
    format!("{} {}", position.with_variant_name(), position.size().name(chosen.square()))
}

/// A move in any other orientation than its own is not read, since nothing could unmark it.
fn repertoire_move(subject: &str) -> Option<RepertoireMove> {
    let (position, square) = subject.rsplit_once(' ')?;
    let position = Position::parse_with_variant_name(position)?;
    RepertoireMove::new(position, position.size().parse_square(square)?).filter(|&it| repertoire_subject(it) == subject)
}
