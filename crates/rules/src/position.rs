use crate::{Board, Color, Goal, IllegalMove, Move, Size, Square, SquareSet, Symmetry, Variant};
use std::{cmp::Ordering, error::Error, fmt};

/// The discs, the side to move and the variant. It is always valid, though perhaps not reachable in play.
///
/// It prints as a board string: the squares row by row (`X` black, `O` white, `-` empty), then the side to move.
///
/// ```
/// use reversi_rules::{Size, Variant};
///
/// let c2 = Size::Six.parse_square("c2").unwrap();
/// let position = Variant::Six.start().play(c2)?;
/// assert_eq!(position.to_string(), "--------X-----XX----XO-------------- O");
/// # Ok::<(), reversi_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Color,
    variant: Variant,
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Outcome {
    /// This side reached the variant's goal.
    Win(Color),
    /// Both have as many discs.
    Draw,
}

impl Position {
    pub(crate) const fn start(variant: Variant) -> Self {
        let board = Board { mover: SquareSet(0x0000_0008_1000_0000), opponent: SquareSet(0x0000_0010_0800_0000) };
        Self { board, turn: Color::Black, variant }
    }

    /// A position from its discs, which must lie on the board, one to a square.
    pub fn new(variant: Variant, black: SquareSet, white: SquareSet, turn: Color) -> Result<Self, PositionError> {
        if !(black & white).is_empty() {
            return Err(PositionError::Overlap);
        }
        if !((black | white) - variant.size().squares()).is_empty() {
            return Err(PositionError::OffBoard);
        }
        Ok(Self { board: Board { mover: black, opponent: white }, turn: Color::Black, variant }.with_turn(turn))
    }

    /// Reads a board string as this type prints it. The number of squares gives the size.
    pub fn parse(text: &str, goal: Goal) -> Result<Self, PositionError> {
        let marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
        let size = match marks.len() {
            65 => Size::Eight,
            37 => Size::Six,
            length => return Err(PositionError::Length(length)),
        };
        let color = |mark| match mark {
            'X' => Ok(Color::Black),
            'O' => Ok(Color::White),
            _ => Err(PositionError::Mark(mark)),
        };
        let mut discs = [SquareSet::EMPTY; 2];
        for (square, &mark) in size.squares().into_iter().zip(&marks).filter(|&(_, &mark)| mark != '-') {
            discs[color(mark)? as usize] |= square.to_set();
        }
        Self::new(Variant::new(size, goal), discs[0], discs[1], color(marks[marks.len() - 1])?)
    }

    /// The discs, seen by the side to move.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side to move, even if it must pass.
    pub const fn turn(self) -> Color {
        self.turn
    }

    /// Its variant's name, a space and its board string, which is how it is stored.
    pub fn with_variant_name(self) -> String {
        format!("{} {self}", self.variant())
    }

    /// Reads what [`Self::with_variant_name`] writes.
    pub fn parse_with_variant_name(text: &str) -> Option<Self> {
        let (name, board) = text.split_once(' ')?;
        let variant: Variant = name.parse().ok()?;
        Self::parse(board, variant.goal()).ok().filter(|position| position.variant() == variant)
    }

    /// The game being played.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The size of the board.
    pub const fn size(self) -> Size {
        self.variant.size()
    }

    /// One side's discs.
    pub fn discs(self, color: Color) -> SquareSet {
        self.with_turn(color).board.mover
    }

    /// The disc on a square.
    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares with no disc.
    pub fn empties(self) -> SquareSet {
        self.board.empties(self.size())
    }

    /// Where the side to move may play.
    pub fn moves(self) -> SquareSet {
        self.board.moves(self.size())
    }

    /// The discs that playing `square` turns over: none if the move is illegal.
    pub fn flips(self, square: Square) -> SquareSet {
        if self.empties().contains(square) { self.board.flips(square) } else { SquareSet::EMPTY }
    }

    /// Discs of one side that can never be flipped: see [`Board::stable`].
    pub fn stable(self, color: Color) -> SquareSet {
        self.with_turn(color).board.stable(self.size())
    }

    /// Discs of one side that touch an empty square.
    pub fn frontier(self, color: Color) -> SquareSet {
        self.discs(color) & self.empties().grown()
    }

    /// Whether the side to move has no move while the other has one.
    pub fn must_pass(self) -> bool {
        self.moves().is_empty() && !self.is_over()
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        Color::ALL.into_iter().all(|color| self.with_turn(color).moves().is_empty())
    }

    /// The result, once the game is over.
    pub fn outcome(self) -> Option<Outcome> {
        self.is_over().then(|| match self.final_score().cmp(&0) {
            Ordering::Greater => Outcome::Win(self.turn),
            Ordering::Less => Outcome::Win(!self.turn),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The score of the side to move if the game ends here: see [`Board::final_score`].
    pub fn final_score(self) -> i32 {
        self.board.final_score(self.variant)
    }

    /// The position after a square or a [`Move`]. A pass that it forces is left for the caller to play.
    pub fn play(self, played: impl Into<Move>) -> Result<Self, IllegalMove> {
        let board = match played.into() {
            Move::Place(square) if !self.flips(square).is_empty() => {
                self.board.play_unchecked(square, self.flips(square))
            }
            Move::Pass if self.must_pass() => self.board.passed(),
            _ if self.is_over() => return Err(IllegalMove::GameOver),
            Move::Pass => return Err(IllegalMove::NeedlessPass),
            Move::Place(square) if self.board.occupied().contains(square) => return Err(IllegalMove::Occupied),
            Move::Place(square) if self.empties().contains(square) => return Err(IllegalMove::FlipsNothing),
            Move::Place(_) => return Err(IllegalMove::OffBoard),
        };
        Ok(Self { board, turn: !self.turn, ..self })
    }

    /// The position after the pass that is due here, if one is.
    pub fn after_forced_pass(self) -> Self {
        self.play(Move::Pass).unwrap_or(self)
    }

    /// The same discs with `turn` to move.
    pub fn with_turn(self, turn: Color) -> Self {
        Self { board: if turn == self.turn { self.board } else { self.board.passed() }, turn, ..self }
    }

    /// The position turned or mirrored.
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self { board: self.board.transformed(symmetry), ..self }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |color| if color == Color::Black { 'X' } else { 'O' };
        let squares: String =
            self.size().squares().into_iter().map(|square| self.disc_at(square).map_or('-', mark)).collect();
        write!(f, "{squares} {}", mark(self.turn))
    }
}

/// Why discs or a board string make no [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// A square holds a disc of each colour.
    Overlap,
    /// A disc lies outside the board.
    OffBoard,
    /// A board string has this many marks, which fits neither size.
    Length(usize),
    /// A board string has a mark that means nothing there.
    Mark(char),
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overlap => f.write_str("a square holds two discs"),
            Self::OffBoard => f.write_str("a disc lies outside the board"),
            Self::Length(found) => write!(f, "expected 64 or 36 squares and the side to move, found {found} marks"),
            Self::Mark(mark) => write!(f, "unexpected '{mark}': squares are X, O or -, and the side to move X or O"),
        }
    }
}

impl Error for PositionError {}
