//! People's games, and the choices that they made in them.

use crate::{
    files, progress,
    wthor::{self, TournamentGame},
};
use anyhow::{Context, Result};
use reversi_engine::{
    Engine, Model, Processor, Unattended, finish,
    people::{DEPTHS, SeenMove},
};
use reversi_rules::{Position, Square};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// WTHOR does not mark programs, but their endings do. About 6% of people's games end on the score of perfect play from
/// 24 empties. A tournament or a player is left out if, in at least so many games, over so many percent do.
const PROGRAMS_TOURNAMENT: (usize, usize) = (50, 17);
const PROGRAM: (usize, usize) = (20, 25);

/// One game in this many is never trained on.
const HELD_OUT_EVERY: usize = 16;

const GAMES_PER_SHARD: usize = 1000;

/// A choice between two moves or more.
pub struct Example {
    /// Its game, among those that [`read`] gives.
    pub game: usize,
    pub player: u16,
    pub position: Position,
    pub last: Option<Square>,
    pub played: Square,
    pub seen: Vec<SeenMove>,
}

impl Example {
    /// The number of the move, from 1.
    pub fn number(&self) -> u32 {
        61 - self.position.empties().len()
    }

    /// Whether it is past the first ten moves and before the last six, which are the easiest to foresee.
    pub fn is_middle(&self) -> bool {
        (11..=54).contains(&self.number())
    }

    /// The place of the move played, among those seen.
    pub fn index(&self) -> usize {
        self.position.moves().into_iter().take_while(|&square| square != self.played).count()
    }
}

/// The games between people, the newest first.
pub fn read(paths: &[PathBuf]) -> Result<Vec<TournamentGame>> {
    let mut games = wthor::games(paths)?;
    let tournaments = too_perfect(&games, PROGRAMS_TOURNAMENT, |game| [game.entry.tournament]);
    let programs = too_perfect(&games, PROGRAM, |game| game.entry.players);
    let all = games.len();
    games.retain(|TournamentGame { entry, .. }| {
        !tournaments.contains(&entry.tournament) && entry.players.iter().all(|player| !programs.contains(player))
    });
    games.sort_by_key(|game| Reverse(game.entry.year));
    println!("{} of {all} games are between people", games.len());
    Ok(games)
}

fn too_perfect<const N: usize>(
    games: &[TournamentGame],
    (least_games, percent): (usize, usize),
    subjects: fn(&TournamentGame) -> [u16; N],
) -> HashSet<u16> {
    let mut counts = HashMap::<u16, (usize, usize)>::new();
    for (game, subject) in games.iter().flat_map(|game| subjects(game).map(|subject| (game, subject))) {
        let (all, perfect) = counts.entry(subject).or_default();
        *all += 1;
        *perfect += usize::from(game.entry.black_score == game.entry.perfect_score);
    }
    counts.retain(|_, &mut (all, perfect)| all >= least_games && 100 * perfect > percent * all);
    counts.into_keys().collect()
}

pub fn is_held_out(game: usize) -> bool {
    game.is_multiple_of(HELD_OUT_EVERY)
}

/// The choices of one game, with no moves seen yet.
pub fn choices(index: usize, game: &TournamentGame) -> impl Iterator<Item = Example> {
    let examples = game.moves().scan(None, move |last, (position, played)| {
        let player = game.entry.players[position.turn() as usize];
        Some(Example { game: index, player, position, last: last.replace(played), played, seen: Vec::new() })
    });
    examples.filter(|example| example.position.moves().len() > 1)
}

/// The choices of all the games. Searching them takes most of the time, so `folder` keeps the scores.
pub fn examples(games: &[TournamentGame], model: &Model, folder: &Path) -> Result<Vec<Example>> {
    let mut engine = Engine::configured(model.weights(), 0, Processor::fastest());
    let (mut all, bar) = (Vec::new(), progress::bar("searching", games.len()));
    for (first, shard) in (0..).step_by(GAMES_PER_SHARD).zip(games.chunks(GAMES_PER_SHARD)) {
        let mut examples: Vec<Example> = (first..).zip(shard).flat_map(|(index, game)| choices(index, game)).collect();
        // One stage at a time keeps its weights in the processor's cache, and puts repeated positions together.
        examples.sort_by_key(|example| (example.number(), example.position.board()));
        let mut name = DefaultHasher::new();
        (&model.terms, DEPTHS).hash(&mut name);
        examples.iter().for_each(|example| example.position.board().hash(&mut name));
        let path = folder.join(format!("{:016x}.scores", name.finish()));
        if !path.exists() {
            files::write(&path, &search(&mut engine, &examples)?)?;
        }
        restore(&mut examples, &files::read(&path)?).with_context(|| format!("{} is cut short", path.display()))?;
        all.append(&mut examples);
        bar.inc(shard.len() as u64);
    }
    Ok(all)
}

fn search(engine: &mut Engine, examples: &[Example]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for alike in examples.chunk_by(|one, other| one.position == other.position) {
        let seen = finish(engine.look(alike[0].position.board(), &mut Unattended))?;
        bytes.extend(alike.iter().flat_map(|_| &seen).flat_map(|seen| seen.scores).flat_map(i16::to_le_bytes));
    }
    Ok(bytes)
}

fn restore(examples: &mut [Example], bytes: &[u8]) -> Option<()> {
    let mut scores = bytes.as_chunks().0.as_chunks().0.iter().map(|scores| scores.map(i16::from_le_bytes));
    for example in examples {
        let seen = example.position.moves().into_iter().map(|square| Some(SeenMove { square, scores: scores.next()? }));
        example.seen = seen.collect::<Option<_>>()?;
    }
    Some(())
}
