//! The player's own games, for the explorer.

use crate::{
    index::{Index, Indexed},
    platform::Decompose,
};
use reversi_archive::{ArchiveLine, KeptGame, Record};
use reversi_explorer::PlayedGame;
use reversi_game::GameId;
use reversi_rules::Color;
use reversi_study::files::{Exploration, Findings};

#[derive(Default)]
pub struct OwnGames {
    /// By their numbers in the index, which run from the latest.
    ids: Vec<GameId>,
    index: Index,
}

impl OwnGames {
    /// Reads their lines of the archive. Games says which are damaged, so here they are only left out.
    pub fn read(lines: &str, decompose: Decompose) -> Self {
        let kept = |line: ArchiveLine| {
            if let Record::Game(game) = line.record()? { Some((line.time(), game.clone())) } else { None }
        };
        let mut games: Vec<_> = lines.lines().map(ArchiveLine::new).filter_map(kept).collect();
        games.sort_unstable_by_key(|(at, game)| std::cmp::Reverse((*at, game.id)));
        let indexed = games.iter().enumerate().filter_map(|(number, (_, game))| Some((number, indexed(game)?)));
        Self { index: Index::new(indexed, decompose), ids: games.iter().map(|(_, game)| game.id).collect() }
    }

    pub fn explore(&self, query: &Exploration, decompose: Decompose) -> Findings {
        let (mut findings, listed) = self.index.explore(query, decompose);
        findings.own_games = listed.into_iter().map(|number| self.ids[number]).collect();
        findings
    }
}

fn indexed(kept: &KeptGame) -> Option<Indexed> {
    let seated = kept.replay()?;
    let names = Color::ALL.map(|color| seated.name(color).into());
    Some(Indexed { played: PlayedGame::new(seated.game(), kept.outcome), names, own_color: kept.own_color() })
}
