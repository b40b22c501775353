use reversi_rules::{Square, SquareSet};

/// A way in which one line is worse than another for the side to move, the "mover".
///
/// Each says what holds in the worse line and not in the better one, and what its [`Finding`] then carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// The mover loses every disc.
    WipeOut,
    /// The move is diagonally next to the empty corner `square`, and the opponent takes that corner.
    XSquare,
    /// The move is on an edge next to the empty corner `square`, and the opponent takes that corner.
    CSquare,
    /// The move touches the empty corner `square`, and the opponent gets the chance to take it.
    OpensCorner,
    /// The opponent takes the corner `square`.
    GivesCorner,
    /// The better move is the corner `square`, which the mover never gets.
    MissesCorner,
    /// The mover does not get the corner `square`, which the better line wins later.
    ForgoesCorner,
    /// The opponent plays `square`, between two of the mover's edge discs, and keeps it.
    Wedge,
    /// The move is on the edge `marked`, where the opponent gets `counts` discs: in the worse line, for good.
    WeakensEdge,
    /// The same, for a move that is elsewhere.
    LosesEdge,
    /// The opponent has the last move, `square`, in the region `marked`.
    Parity,
    /// The mover has to pass.
    MustPass,
    /// The opponent does not have to pass.
    MissesPass,
    /// The move flips `counts` discs, too many this early, and leaves more of the mover's on the frontier.
    Greedy,
    /// The move leaves `counts` of the mover's discs beside empty squares.
    Wall,
    /// The mover has `counts` moves at the next turn.
    FewMoves,
    /// The mover has `counts` moves at a later turn.
    RunsOutOfMoves,
    /// The opponent has `counts` replies.
    FreesOpponent,
    /// The opponent answers on `square`, the better move.
    KeySquare,
    /// In the last moves, the move flips only `counts` discs.
    TooFewFlips,
    /// In the last moves, the reply `square` flips `counts` discs.
    Sweep,
    /// Anti-Reversi: the move is a corner.
    AntiTakesCorner,
    /// Anti-Reversi: the mover comes to take the corner `square`.
    AntiGetsCorner,
    /// Anti-Reversi: the opponent escapes taking the corner `square`.
    AntiSparesCorner,
    /// Anti-Reversi: the mover gets `counts` discs on the edge `marked`: in the worse line, for good.
    AntiEdge,
    /// Anti-Reversi: the mover has the last move, `square`, in the region `marked`.
    AntiParity,
    /// Anti-Reversi: the mover does not get to pass.
    AntiMissesPass,
    /// Anti-Reversi: in the last moves, the move flips `counts` discs.
    AntiTooManyFlips,
}

impl Idea {
    /// Every idea, with its name in commands and in the catalogue.
    pub const ALL: [(Self, &str); 28] = [
        (Self::WipeOut, "wipe-out"),
        (Self::XSquare, "x-square"),
        (Self::CSquare, "c-square"),
        (Self::OpensCorner, "opens-corner"),
        (Self::GivesCorner, "gives-corner"),
        (Self::MissesCorner, "misses-corner"),
        (Self::ForgoesCorner, "forgoes-corner"),
        (Self::Wedge, "wedge"),
        (Self::WeakensEdge, "weakens-edge"),
        (Self::LosesEdge, "loses-edge"),
        (Self::Parity, "parity"),
        (Self::MustPass, "must-pass"),
        (Self::MissesPass, "misses-pass"),
        (Self::Greedy, "greedy"),
        (Self::Wall, "wall"),
        (Self::FewMoves, "few-moves"),
        (Self::RunsOutOfMoves, "runs-out-of-moves"),
        (Self::FreesOpponent, "frees-opponent"),
        (Self::KeySquare, "key-square"),
        (Self::TooFewFlips, "too-few-flips"),
        (Self::Sweep, "sweep"),
        (Self::AntiTakesCorner, "anti-takes-corner"),
        (Self::AntiGetsCorner, "anti-gets-corner"),
        (Self::AntiSparesCorner, "anti-spares-corner"),
        (Self::AntiEdge, "anti-edge"),
        (Self::AntiParity, "anti-parity"),
        (Self::AntiMissesPass, "anti-misses-pass"),
        (Self::AntiTooManyFlips, "anti-too-many-flips"),
    ];

    /// Its name in commands and in the catalogue.
    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// An [`Idea`] as it shows in two particular lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What goes wrong.
    pub idea: Idea,
    /// The square that it turns on: the worse move itself, unless the idea names another.
    pub square: Square,
    /// The squares to mark on the board, after `plies` moves of the worse line.
    pub marked: SquareSet,
    /// What the idea counts, in the worse line and in the better one.
    pub counts: [u32; 2],
    /// How many moves of the worse line and of the better one show it, passes included.
    pub plies: [usize; 2],
}
