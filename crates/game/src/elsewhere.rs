//! Games against someone who is not at this device.

use crate::{Channel, GameId, Opponent, Seat, SeatedGame, seated_game::EarlyEnd};
use reversi_rules::{Color, Ending, Game};

/// The most characters of a player's name that are kept.
pub const MAX_NAME: usize = 40;

impl SeatedGame {
    /// A game in which the player had `own`, with the moves up to the cursor of `game` and its [given](Game::given)
    /// opening. `names` are Black's and White's. `ending` is needed only where it came before the last move.
    ///
    /// ```
    /// use reversi_game::{Channel, SeatedGame};
    /// use reversi_rules::Ending;
    /// use reversi_rules::{Color, Game, Outcome, Variant};
    ///
    /// let game = Game::from_transcript(Variant::Standard.start(), "f5d6")?;
    /// let ending = Some(Ending::Resignation(Color::Black));
    /// let seated = SeatedGame::played_elsewhere(7, Channel::Live, &game, Color::White, ["Ann", "Bo"], ending);
    /// assert_eq!(seated.outcome(), Some(Outcome::Win(Color::White)));
    /// assert_eq!(seated.name(Color::Black), "Ann");
    /// # Ok::<(), reversi_rules::TranscriptError>(())
    /// ```
    pub fn played_elsewhere(
        id: GameId,
        channel: Channel,
        game: &Game,
        own: Color,
        names: [&str; 2],
        ending: Option<Ending>,
    ) -> Self {
        let mut seated = Self::new(id, game, None, Opponent::default());
        seated.game.pass_if_forced();
        let last_given = seated.game.placements().take(game.given()).last();
        seated.given = last_given.map_or(0, |ply| ply.node.index());
        seated.seats[!own as usize] = Seat::Elsewhere(channel);
        seated.names = names.map(tidy_name);
        let early = ending.filter(|ending| !matches!(ending, Ending::LastMove(_)));
        seated.early_end = early.map(|ending| EarlyEnd { ending, is_undone: false });
        seated
    }

    /// The colour that is played by someone elsewhere, if one is, and how their moves came here.
    pub fn elsewhere(&self) -> Option<(Color, Channel)> {
        Color::ALL.into_iter().find_map(|color| match self.seat(color) {
            Seat::Elsewhere(channel) => Some((color, channel)),
            Seat::Person | Seat::Computer(_) => None,
        })
    }

    /// Whether it came here whole, to be looked at and never played on.
    pub fn is_record(&self) -> bool {
        self.marks().is_record()
    }

    /// A player's name, which is empty unless one was given.
    pub fn name(&self, color: Color) -> &str {
        &self.names[color as usize]
    }
}

/// A name on one line, of at most [`MAX_NAME`] characters.
pub fn tidy_name(name: &str) -> String {
    name.trim().chars().take(MAX_NAME).map(|mark| if mark.is_control() { ' ' } else { mark }).collect()
}
