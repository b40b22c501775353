//! What the kept games add up to: the player's accuracy, record and rating.

use crate::{Archive, Beaten, Fortune, KeptGame, PlayerRating, RUN, RatedGame, Standing, Suggestion, Time};
use reversi_game::GameId;
use reversi_protocol::Level;
use reversi_rules::Variant;
use std::{cell::OnceCell, rc::Rc};

/// Only so many of the latest games are rated. Those before would change the rating by far less than a point.
const RATED_GAMES: usize = 1000;
const LEVELS: usize = Level::MAX.number() as usize;

/// What one variant's games add up to. It follows each game that comes or goes, so that reading it need not visit them all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    /// As in a [`Standing`].
    tallies: [[u32; 3]; LEVELS],
    off_the_ladder: [u32; 3],
    /// For each level, the wins that had no help.
    unaided_wins: [u32; LEVELS],
    /// Worked out when they are first wanted.
    rated: OnceCell<Rc<[RatedGame]>>,
}

impl Results {
    /// Counts a game in with a `step` of 1, or out with -1.
    pub fn count(&mut self, game: &KeptGame, step: i32) {
        let Some(fortune) = game.fortune().filter(|_| game.counts()) else { return };
        let add = |count: &mut u32| *count = count.wrapping_add_signed(step);
        self.rated.take();
        let Some(level) = game.opponent.level() else { return add(&mut self.off_the_ladder[fortune as usize]) };
        let index = usize::from(level.number() - 1);
        add(&mut self.tallies[index][fortune as usize]);
        if fortune == Fortune::Won && !game.had_help() {
            add(&mut self.unaided_wins[index]);
        }
    }
}

impl Archive {
    /// The player's accuracy in a game, once it has been reviewed.
    pub fn accuracy(&self, game: &KeptGame) -> Option<u32> {
        self.review(game.id)?.accuracies[game.own_color()? as usize]
    }

    /// The player's accuracy in each reviewed game of a variant, against anyone, the latest first.
    pub fn accuracies(&self, variant: Variant) -> impl Iterator<Item = (Time, u32)> {
        let games = self.games().rev().filter(move |(_, game)| game.variant == variant && !game.is_resumable());
        games.filter_map(|(at, game)| Some((at, self.accuracy(game)?)))
    }

    /// Whether this game is the first that [counts](KeptGame::counts) as a win over its level.
    pub fn is_first_win(&self, id: GameId) -> bool {
        self.game(id).filter(|(_, game)| game.opponent.level().is_some()).is_some_and(|(_, game)| {
            let mut wins = self.counted_games(game.variant).filter(|&(_, fortune)| fortune == Fortune::Won);
            wins.find(|(win, _)| win.opponent == game.opponent).is_some_and(|(first, _)| first.id == id)
        })
    }

    /// Adds up the games of a variant that [count](KeptGame::counts).
    pub fn standing(&self, variant: Variant) -> Standing {
        let Results { tallies, off_the_ladder, unaided_wins, .. } = self.results[variant as usize];
        let beaten = std::array::from_fn(|index| match (tallies[index][Fortune::Won as usize], unaided_wins[index]) {
            (0, _) => Beaten::Never,
            (_, 0) => Beaten::WithHelp,
            _ => Beaten::WithoutHelp,
        });
        let on_the_ladder = tallies.as_flattened().iter().sum::<u32>() as usize;
        let results =
            self.counted_games(variant).rev().filter_map(|(game, fortune)| Some((game.opponent.level()?, fortune)));
        Standing { tallies, off_the_ladder, beaten, suggestion: suggestion(results.take(on_the_ladder)) }
    }

    /// The games of a variant that count, the earliest first.
    fn counted_games(&self, variant: Variant) -> impl DoubleEndedIterator<Item = (&KeptGame, Fortune)> {
        let games = self.games().filter(move |(_, game)| game.variant == variant && game.counts());
        games.filter_map(|(_, game)| Some((game, game.fortune()?)))
    }

    /// The player's rating in a variant, which is a newcomer's until a game has been rated.
    pub fn rating(&self, variant: Variant) -> PlayerRating {
        self.rated_games(variant).last().map(|game| game.after).unwrap_or_default()
    }

    /// What one game did to the rating, if it was rated.
    pub fn rated_game(&self, id: GameId) -> Option<RatedGame> {
        self.rated_games(self.game(id)?.1.variant).iter().rfind(|game| game.id == id).copied()
    }

    /// The latest rated games of a variant, the earliest first.
    pub fn rated_games(&self, variant: Variant) -> &[RatedGame] {
        self.results[variant as usize].rated.get_or_init(|| self.rate_games(variant))
    }

    fn rate_games(&self, variant: Variant) -> Rc<[RatedGame]> {
        let rated = self.games().rev().filter(|(_, game)| game.variant == variant && game.is_rated());
        let mut rating = PlayerRating::default();
        let rate = |(at, game): (Time, &KeptGame)| {
            let before = rating;
            rating = before.after(game.opponent_rating(), game.fortune()?);
            Some(RatedGame { id: game.id, at, before, after: rating })
        };
        Vec::from_iter(rated.take(RATED_GAMES)).into_iter().rev().filter_map(rate).collect()
    }
}

/// The level that the latest run of results suggests. They come the latest first.
fn suggestion(mut results: impl Iterator<Item = (Level, Fortune)>) -> Option<Suggestion> {
    let (level, fortune) = results.next()?;
    let number = match fortune {
        Fortune::Won => level.number() + 1,
        Fortune::Lost => level.number() - 1,
        Fortune::Drew => return None,
    };
    let next = Level::new(number)?;
    let run = 1 + results.take_while(|&result| result == (level, fortune)).count() as u32;
    (run >= RUN).then_some(Suggestion { level: next, is_harder: fortune == Fortune::Won, run })
}
