//! A [`Record`] as a line: its kind and version, its subject, its time and then its details, with tabs between.

use crate::{Attempt, KeptGame, Lesson, Mistake, Record, Review, Time, entry::GAME};
use reversi_game::Marks;
use reversi_rules::{Color, Outcome, Position, SquareSet};

const NONE: &str = "-";
const OUTCOMES: [(Option<Outcome>, &str); 4] = [
    (None, NONE),
    (Some(Outcome::Win(Color::Black)), "black"),
    (Some(Outcome::Win(Color::White)), "white"),
    (Some(Outcome::Draw), "draw"),
];
const SEATS: [(Option<Color>, &str); 3] = [(None, NONE), (Some(Color::Black), "black"), (Some(Color::White), "white")];
pub(crate) const ANSWERS: [(bool, &str); 2] = [(false, "no"), (true, "yes")];

impl Record {
    /// The line that stores it, as made at this time.
    pub fn line(&self, at: Time) -> String {
        match self {
            Self::Game(game) => game_line(GAME, game, at),
            Self::Review(Review { game, accuracies }) => {
                let [black, white] = accuracies.map(|side| side.map_or(NONE.into(), |value| value.to_string()));
                format!("review.1\t{game}\t{at}\t{black}\t{white}")
            }
            Self::Mistake(Mistake { position, played, accepted }) => {
                let size = position.size();
                let accepted: String = accepted.into_iter().map(|square| size.name(square)).collect();
                format!("{}\t{at}\t{}\t{accepted}", mistake_key(*position), size.name(*played))
            }
            Self::Lesson(Lesson { name }) => format!("lesson.1\t{}\t{at}", plain(name)),
            Self::Attempt(Attempt { puzzle, rating, solved, helped }) => {
                let (solved, helped) = (word(&ANSWERS, solved), word(&ANSWERS, helped));
                format!("attempt.1\t{}\t{at}\t{rating}\t{solved}\t{helped}", plain(puzzle))
            }
        }
    }

    /// Reads a line, unless it is damaged or from a newer release.
    pub fn parse(line: &str) -> Option<(Time, Self)> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [kind, subject, at, details @ ..] = &fields[..] else { return None };
        let record = match (*kind, details) {
            (GAME, _) => Self::Game(read_game(subject, details)?),
            ("review.1", [black, white]) => {
                Self::Review(Review { game: subject.parse().ok()?, accuracies: [accuracy(black)?, accuracy(white)?] })
            }
            ("mistake.1", [played, accepted]) => Self::Mistake(mistake(subject, played, accepted)?),
            ("lesson.1", []) => Self::Lesson(Lesson { name: (*subject).into() }),
            ("attempt.1", [rating, solved, helped]) => Self::Attempt(Attempt {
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

pub(crate) fn game_line(kind: &str, game: &KeptGame, at: Time) -> String {
    let KeptGame { id, variant, opponent, stored, .. } = game;
    let (computer, outcome) = (word(&SEATS, &game.computer), word(&OUTCOMES, &game.outcome));
    format!("{kind}\t{id}\t{at}\t{variant}\t{computer}\t{opponent}\t{outcome}\t{stored}")
}

pub(crate) fn read_game(subject: &str, details: &[&str]) -> Option<KeptGame> {
    let [variant, computer, opponent, outcome, stored] = details else { return None };
    Some(KeptGame {
        id: subject.parse().ok()?,
        variant: variant.parse().ok()?,
        computer: meaning(&SEATS, computer)?,
        opponent: opponent.parse().ok()?,
        outcome: meaning(&OUTCOMES, outcome)?,
        marks: Marks::of_stored(stored).unwrap_or_default(),
        stored: (*stored).into(),
    })
}

pub(crate) fn mistake_key(position: Position) -> String {
    format!("mistake.1\t{}", position.with_variant_name())
}

fn plain(name: &str) -> String {
    name.replace(['\t', '\n', '\r'], " ")
}

pub(crate) fn word<T: PartialEq>(words: &[(T, &'static str)], value: &T) -> &'static str {
    words.iter().find(|entry| entry.0 == *value).map_or(NONE, |entry| entry.1)
}

pub(crate) fn meaning<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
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
