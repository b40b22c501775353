//! Games as the explorer searches them: by position and by player.

use crate::{platform::Decompose, search::fold};
use reversi_explorer::{Collection, Continuations, PlayedGame};
use reversi_rules::Color;
use reversi_study::files::{Exploration, Findings};
use std::{cmp::Reverse, collections::BTreeMap};

/// How many names are offered for the one that is being typed.
const OFFERED_NAMES: usize = 12;

/// A game to index.
pub struct Indexed {
    pub played: PlayedGame,
    pub names: [String; 2],
    /// The colour that the player had, if it is their own game.
    pub own_color: Option<Color>,
}

#[derive(Default)]
pub struct Index {
    games: Collection,
    /// By the game's number.
    seatings: Vec<Seating>,
    players: Vec<Player>,
    /// Where each name is among the players, as a search would spell it.
    spellings: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Default)]
struct Seating {
    /// Black's and White's place among the players.
    players: [usize; 2],
    own_color: Option<Color>,
}

struct Player {
    name: String,
    games: usize,
}

impl Index {
    /// Takes games with their numbers, the lowest first.
    pub fn new(games: impl Iterator<Item = (usize, Indexed)>, decompose: Decompose) -> Self {
        let mut index = Self::default();
        let seat = |(number, Indexed { played, names, own_color })| {
            let players = names.map(|name| index.count_game_of(name, decompose));
            index.seatings.resize(number, Seating::default());
            index.seatings.push(Seating { players, own_color });
            (number, played)
        };
        let games = games.map(seat).collect();
        Self { games, ..index }
    }

    /// Gives the player's place.
    fn count_game_of(&mut self, name: String, decompose: Decompose) -> usize {
        let place = *self.spellings.entry(fold(&name, decompose)).or_insert(self.players.len());
        if place == self.players.len() {
            self.players.push(Player { name, games: 0 });
        }
        self.players[place].games += 1;
        place
    }

    /// The findings, but for their list of games, and the numbers of the games to list.
    pub fn explore(&self, query: &Exploration, decompose: Decompose) -> (Findings, Vec<usize>) {
        let typed = fold(query.player.trim(), decompose);
        let is_meant = self.meant_players(&typed);
        let is_wanted = |Seating { players, own_color }: Seating| {
            let has_player = |color: Color| match typed.is_empty() {
                true => own_color != Some(!color),
                false => is_meant[players[color as usize]],
            };
            Color::ALL.into_iter().any(|color| query.colors[color as usize] && has_player(color))
        };
        let visits = self.games.visits(query.position).filter(|visit| is_wanted(self.seatings[visit.game]));
        let visits: Vec<_> = visits.collect();
        let continuations = Continuations::of_visits(query.position, &visits);

        let tallies = query.position.moves().into_iter().map(|square| continuations.of(square).into()).collect();
        let mut findings = Findings { tallies, found: visits.len(), ..Findings::default() };
        if query.limit == 0 {
            return (findings, Vec::new());
        }
        findings.players = self.commonest(&typed).map(|player| player.name.clone()).collect();
        let mut is_found = vec![false; self.seatings.len()];
        visits.iter().for_each(|visit| is_found[visit.game] = true);
        (findings, (0..is_found.len()).filter(|&game| is_found[game]).take(query.limit).collect())
    }

    /// A whole name means that player alone, so that Lee can be told from Leeson.
    fn meant_players(&self, typed: &str) -> Vec<bool> {
        let mut is_meant = vec![false; self.players.len()];
        match self.spellings.get(typed) {
            _ if typed.is_empty() => {}
            Some(&place) => is_meant[place] = true,
            None => self.fitting(typed).for_each(|place| is_meant[place] = true),
        }
        is_meant
    }

    /// The players with every typed word in their name.
    fn fitting(&self, typed: &str) -> impl Iterator<Item = usize> {
        let fits = |name: &str| !name.is_empty() && typed.split_whitespace().all(|word| name.contains(word));
        self.spellings.iter().filter(move |(name, _)| fits(name)).map(|(_, &place)| place)
    }

    fn commonest(&self, typed: &str) -> impl Iterator<Item = &Player> {
        let mut players: Vec<_> = self.fitting(typed).map(|place| &self.players[place]).collect();
        players.sort_by_key(|player| Reverse(player.games));
        players.into_iter().take(OFFERED_NAMES)
    }

    /// The commonest names with these words, each with its number of games.
    pub fn players(&self, words: &str, decompose: Decompose) -> Vec<(String, usize)> {
        self.commonest(&fold(words.trim(), decompose)).map(|player| (player.name.clone(), player.games)).collect()
    }

    /// The number of each game of the player with this name, and their colour in it.
    pub fn games_of(&self, name: &str, decompose: Decompose) -> impl Iterator<Item = (usize, Color)> {
        let place = self.spellings.get(&fold(name, decompose)).copied();
        let color = move |seating: &Seating| {
            Color::ALL.into_iter().find(|&color| Some(seating.players[color as usize]) == place)
        };
        self.seatings.iter().enumerate().filter_map(move |(game, seating)| Some((game, color(seating)?)))
    }
}
