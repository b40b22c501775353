use reversi_rules::{Color, Goal, Position, Variant};
use serde::{Deserialize, Serialize};

/// What a record says about its game, besides the moves. Text that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or occasion.
    pub event: String,
    /// The place or server.
    pub site: String,
    /// `2024-05-18`, `2024-05` or `2024` where the record's date could be read; otherwise its own words.
    pub date: String,
    /// The result as stated, which need not match the board: see [`Record::result`](crate::Record::result).
    pub result: Option<GameResult>,
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// Who won.
    pub winner: Winner,
    /// By how many discs, where that is known.
    pub margin: Option<u8>,
    /// What ended it.
    pub ending: Ending,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    /// Black did.
    Black,
    /// White did.
    White,
    /// Neither.
    Draw,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The discs were counted, or the record does not say.
    Count,
    /// The loser resigned or left.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed on the result.
    Agreement,
}

impl From<Color> for Winner {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

impl GameResult {
    /// A game that Black won by `margin` discs, or lost if that is negative.
    pub fn by_margin(margin: i32) -> Self {
        let winner = match margin {
            1.. => Winner::Black,
            0 => Winner::Draw,
            _ => Winner::White,
        };
        Self { winner, margin: Some(margin.unsigned_abs().min(64) as u8), ending: Ending::Count }
    }

    /// The result on the board, once the game is over.
    pub fn on_board(position: Position) -> Option<Self> {
        position.is_over().then(|| Self::by_margin(position.with_turn(Color::Black).final_score()))
    }

    /// A tournament score, which shares out every square. Any other count is of a game in progress.
    pub(crate) fn by_score(black: Option<u8>, white: Option<u8>, variant: Variant) -> Option<Self> {
        let (black, white) = (u32::from(black?), u32::from(white?));
        let lead = black as i32 - white as i32;
        let margin = if variant.goal() == Goal::Most { lead } else { -lead };
        (black + white == variant.size().squares().len()).then(|| Self::by_margin(margin))
    }

    /// A margin that a record states. One that no board can hold means "unfinished": Edax writes -127.
    pub(crate) fn by_stated_margin(margin: i32) -> Option<Self> {
        (margin.abs() <= 64).then(|| Self::by_margin(margin))
    }

    pub(crate) fn without_margin(winner: Winner, ending: Ending) -> Self {
        Self { winner, margin: None, ending }
    }

    /// Black's margin, where it is known.
    pub fn black_margin(self) -> Option<i32> {
        self.margin.map(|margin| if self.winner == Winner::White { -i32::from(margin) } else { margin.into() })
    }
}

/// A name on one line, or nothing for the marks that formats use for "unknown".
pub(crate) fn tidy(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    match line.trim() {
        "?" | "-" => String::new(),
        name => name.into(),
    }
}

/// A date that starts with its year, as ISO 8601. Others could be read two ways, so they stay as written.
pub(crate) fn tidy_date(text: &str) -> String {
    let mut fields = text.trim().split(['.', '-', '/', '_', 'T', ' ']);
    let Some(year) = fields.next().filter(|year| year.len() == 4 && year.bytes().all(|byte| byte.is_ascii_digit()))
    else {
        let is_unknown = text.starts_with('?') || text.chars().all(|mark| "0.-/ ".contains(mark));
        return if is_unknown { String::new() } else { tidy(text) };
    };
    let numbers = fields.zip([12, 31]).map_while(|(field, most)| field.parse().ok().filter(|n| (1..=most).contains(n)));
    numbers.fold(year.into(), |date, number: u8| format!("{date}-{number:02}"))
}
