//! The rest of what a player makes: answers, lessons, the repertoire, reviews and seats.

use crate::tab::Tab;
use fastrand::Rng;
use reversi_archive::{Archive, Attempt, Record, RepertoireMove, Review};
use reversi_rules::Game;
use std::collections::BTreeSet;

const MATCHES: u64 = 2;

/// Each is unlike any other, and is never taken back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collected {
    Attempt(String),
    Lesson(String),
    Bookmark(String),
    /// The last move of this line.
    Repertoire(String),
    /// Of a finished game, by its steps. It goes with the game.
    Review(String),
    /// A step in the match with this id.
    Step(u64, String),
}

/// Has the tab make something. A match is a set of steps here, and two copies merge as their union.
pub fn collect(tab: &Tab, game: Game, random: &mut Rng) -> Option<Collected> {
    let (name, archive) = (random.u64(..).to_string(), &tab.profile.archive);
    Some(match random.u32(..8) {
        0 => {
            archive.note(&Record::Attempt(Attempt { puzzle: name.clone(), rating: 0, solved: true, helped: false }));
            Collected::Attempt(name)
        }
        1 => {
            archive.note(&Record::Lesson(name.clone()));
            Collected::Lesson(name)
        }
        2 => {
            archive.note(&Record::Bookmark { lesson: name.clone(), answered: 2 });
            Collected::Bookmark(name)
        }
        3 => {
            archive.edit(|archive, now| archive.set_marked(last_move(&game), true, now));
            Collected::Repertoire(game.transcript())
        }
        4 | 5 => {
            let game = random.choice(tab.games()).filter(|game| game.outcome.is_some())?;
            archive.note(&Record::Review(Review { game: game.id, accuracies: [Some(50); 2] }));
            Collected::Review(game.replay()?.course())
        }
        _ => {
            let (id, matches) = (random.u64(..MATCHES), &tab.profile.matches);
            matches.start_over();
            let copies = Vec::from_iter(matches.fresh().into_iter().filter(|copy| copy.0 == id));
            let steps = BTreeSet::from_iter(copies.iter().flat_map(|copy| copy.1.split(' ')).chain([&*name]));
            matches.save(id, &Vec::from_iter(steps).join(" "));
            Collected::Step(id, name)
        }
    })
}

impl Collected {
    /// Whether the archive has it. A review is not looked for once its game's result has `lapsed` on any device.
    pub fn is_in(&self, archive: &Archive, lapsed: &BTreeSet<String>) -> bool {
        match self {
            Self::Attempt(name) => archive.attempts().any(|(_, attempt)| attempt.puzzle == *name),
            Self::Lesson(name) => archive.has_done(name),
            Self::Bookmark(name) => archive.bookmark(name) == 2,
            Self::Repertoire(line) => {
                let game = Game::from_transcript(reversi_rules::Variant::Six.start(), line).unwrap();
                archive.repertoire().any(|marked| marked == last_move(&game))
            }
            Self::Review(course) => {
                let mut reviewed = archive.games().filter(|(_, game)| archive.review(game.id).is_some());
                lapsed.contains(course) || reviewed.any(|(_, game)| game.replay().unwrap().course() == *course)
            }
            Self::Step(id, step) => archive.matches().any(|(other, text)| other == *id && text.contains(step)),
        }
    }
}

fn last_move(game: &Game) -> RepertoireMove {
    let ply = game.last_placement().unwrap();
    RepertoireMove::new(ply.before, ply.played.square().unwrap()).unwrap()
}
