//! The rest of what a player makes: answers, lessons, the repertoire, reviews, mistakes and seats.

use crate::tab::Tab;
use fastrand::Rng;
use reversi_archive::{Archive, Attachment, Attempt, Mistake, Record, RepertoireMove, Review};
use reversi_envelope::Stored;
use reversi_game::GameId;
use reversi_rules::{Game, Variant};
use serde::{Deserialize, Serialize};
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
    /// The same, for what a review attaches to the game.
    Attachment(String),
    /// The last move of this line.
    Mistake(String),
    /// A step in the match with this id.
    Step(u64, String),
}

#[derive(Serialize, Deserialize)]
struct Findings(String);

impl Stored for Findings {
    const VERSION: u32 = 1;
}

impl Attachment for Findings {
    const KIND: &'static str = "findings";
}

/// Has the tab make something. A match is a set of steps here, and two copies merge as their union.
pub fn collect(tab: &Tab, game: Game, random: &mut Rng) -> Option<Collected> {
    let (name, archive) = (random.u64(..).to_string(), &tab.profile.archive);
    Some(match random.u32(..11) {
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
        6 | 7 => {
            let game = random.choice(tab.games()).filter(|game| game.outcome.is_some())?;
            archive.edit(|archive, now| archive.attach(game.id, &Findings(name), now));
            Collected::Attachment(game.replay()?.course())
        }
        8 => {
            archive.note(&Record::Mistake(last_mistake(&game)));
            Collected::Mistake(game.transcript())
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
    /// Whether the archive has it. A review or an attachment is not looked for once its game's result has `lapsed` on any device.
    pub fn is_in(&self, archive: &Archive, lapsed: &BTreeSet<String>) -> bool {
        let game = |line: &str| Game::from_transcript(Variant::Six.start(), line).unwrap();
        let has = |course: &String, is_with: &dyn Fn(GameId) -> bool| {
            let mut games = archive.games().filter(|(_, game)| is_with(game.id));
            lapsed.contains(course) || games.any(|(_, game)| game.replay().unwrap().course() == *course)
        };
        match self {
            Self::Attempt(name) => archive.attempts().any(|(_, attempt)| attempt.puzzle == *name),
            Self::Lesson(name) => archive.has_done(name),
            Self::Bookmark(name) => archive.bookmark(name) == 2,
            Self::Repertoire(line) => archive.repertoire().any(|marked| marked == last_move(&game(line))),
            Self::Mistake(line) => archive.mistakes().any(|(_, mistake)| *mistake == last_mistake(&game(line))),
            Self::Review(course) => has(course, &|id| archive.review(id).is_some()),
            Self::Attachment(course) => has(course, &|id| archive.attached::<Findings>(id).is_some()),
            Self::Step(id, step) => archive.matches().any(|(other, text)| other == *id && text.contains(step)),
        }
    }
}

fn last_move(game: &Game) -> RepertoireMove {
    let ply = game.last_placement().unwrap();
    RepertoireMove::new(ply.before, ply.played.square().unwrap()).unwrap()
}

fn last_mistake(game: &Game) -> Mistake {
    let ply = game.last_placement().unwrap();
    Mistake { position: ply.before, played: ply.played.square().unwrap(), accepted: ply.before.moves() }
}
