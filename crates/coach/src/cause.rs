use reversi_rules::Goal;
use serde::{Deserialize, Serialize};

/// The theme of a mistake, as a player would name it. An [`Explanation`](crate::Explanation) says who profits by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Every disc is lost.
    WipeOut,
    /// A move diagonally next to an empty corner gives it away.
    XSquare,
    /// A move on the edge next to an empty corner gives it away.
    CSquare,
    /// The opponent gets a corner.
    GivesCorner,
    /// A corner is there to be taken.
    MissesCorner,
    /// A corner can be won by force.
    WinsCorner,
    /// Discs are flipped along an edge, and stay flipped.
    EdgeCapture,
    /// A disc slips between two of the other side's on an edge.
    Wedge,
    /// An edge with a gap beside its corner is attacked by offering that corner.
    UnbalancedEdge,
    /// An edge is attacked, and cannot be defended without flipping an X-square.
    StonerTrap,
    /// Discs are made safe for good.
    StableDiscs,
    /// One side holds a whole long diagonal, which makes its X-squares safe.
    Diagonal,
    /// A good square is opened to a side, or shut to it.
    Access,
    /// Both sides want the same square.
    KeySquare,
    /// A move is spoilt by what it flips in a second direction.
    PoisonedMove,
    /// A spare move makes the other side use up one of its own.
    Tempo,
    /// A move inside the group opens nothing.
    QuietMove,
    /// Flipping frontier discs gives the opponent moves, and leaves the player fewer.
    Wall,
    /// The move flips too many discs, too early.
    Greed,
    /// One side is left short of safe moves.
    Mobility,
    /// The last move in a hole changes hands.
    Parity,
    /// Only one side can play in a hole.
    ClosedRegion,
    /// One side gets both moves of a pair.
    Swindle,
    /// One side has to pass.
    Pass,
    /// In the last moves, one move keeps more discs than another.
    Counting,
    /// Anti-Reversi: a side is stuck with a corner.
    AntiCorner,
    /// Anti-Reversi: a side is stuck with discs on an edge.
    AntiEdge,
    /// Anti-Reversi: one side is left short of harmless moves.
    AntiMobility,
    /// Anti-Reversi: a side is stuck with the last move in a hole.
    AntiParity,
    /// Anti-Reversi: a side flips discs that it cannot give back.
    AntiFlips,
}

/// Each cause with its name, its idea and its lesson, in the order of the enum.
const TABLE: [(Cause, &str, &str, &str); 30] = [
    (Cause::WipeOut, "wipe-out", "wipe-out", "passing"),
    (Cause::XSquare, "x-square", "x-square", "danger"),
    (Cause::CSquare, "c-square", "c-square", "danger"),
    (Cause::GivesCorner, "gives-corner", "gives-corner", "corners"),
    (Cause::MissesCorner, "misses-corner", "misses-corner", "corners"),
    (Cause::WinsCorner, "wins-corner", "forgoes-corner", "corners"),
    (Cause::EdgeCapture, "edge-capture", "loses-edge", "captures"),
    (Cause::Wedge, "wedge", "wedge", "edges"),
    (Cause::UnbalancedEdge, "unbalanced-edge", "weakens-edge", "unbalanced"),
    (Cause::StonerTrap, "stoner-trap", "weakens-edge", "stoner"),
    (Cause::StableDiscs, "stable-discs", "loses-edge", "edges"),
    (Cause::Diagonal, "diagonal", "opens-corner", "diagonals"),
    (Cause::Access, "access", "key-square", "access"),
    (Cause::KeySquare, "key-square", "key-square", "access"),
    (Cause::PoisonedMove, "poisoned-move", "wall", "poison"),
    (Cause::Tempo, "tempo", "runs-out-of-moves", "tempo"),
    (Cause::QuietMove, "quiet-move", "wall", "mobility"),
    (Cause::Wall, "wall", "wall", "mobility"),
    (Cause::Greed, "greed", "greedy", "few"),
    (Cause::Mobility, "mobility", "few-moves", "mobility"),
    (Cause::Parity, "parity", "parity", "parity"),
    (Cause::ClosedRegion, "closed-region", "parity", "regions"),
    (Cause::Swindle, "swindle", "parity", "swindles"),
    (Cause::Pass, "pass", "must-pass", "passing"),
    (Cause::Counting, "counting", "sweep", "counting"),
    (Cause::AntiCorner, "anti-corner", "anti-gets-corner", "anti"),
    (Cause::AntiEdge, "anti-edge", "anti-edge", "anti"),
    (Cause::AntiMobility, "anti-mobility", "few-moves", "anti"),
    (Cause::AntiParity, "anti-parity", "anti-parity", "anti"),
    (Cause::AntiFlips, "anti-flips", "anti-too-many-flips", "anti"),
];

impl Cause {
    /// Every cause.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|row| row.0)
    }

    /// Its name in commands, links, files and the catalogue.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The cause with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|cause| cause.name() == name)
    }

    /// The name of the broader idea that it belongs to, which `reversi review` prints.
    pub const fn idea(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// The name of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        TABLE[self as usize].3
    }

    /// The lesson for one who errs by it in a game with this goal. Anti-Reversi shares some causes with the standard
    /// game, whose lessons would teach the opposite of what wins.
    pub const fn lesson_for(self, goal: Goal) -> &'static str {
        match goal {
            Goal::Most => self.lesson(),
            Goal::Fewest => "anti",
        }
    }
}
