use crate::Idea;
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

/// Each cause with its name, its family and its lesson, in the order of the enum.
const TABLE: [(Cause, &str, Idea, &str); 30] = [
    (Cause::WipeOut, "wipe-out", Idea::WipeOut, "passing"),
    (Cause::XSquare, "x-square", Idea::XSquare, "danger"),
    (Cause::CSquare, "c-square", Idea::CSquare, "danger"),
    (Cause::GivesCorner, "gives-corner", Idea::GivesCorner, "corners"),
    (Cause::MissesCorner, "misses-corner", Idea::MissesCorner, "corners"),
    (Cause::WinsCorner, "wins-corner", Idea::ForgoesCorner, "corners"),
    (Cause::EdgeCapture, "edge-capture", Idea::LosesEdge, "captures"),
    (Cause::Wedge, "wedge", Idea::Wedge, "edges"),
    (Cause::UnbalancedEdge, "unbalanced-edge", Idea::WeakensEdge, "unbalanced"),
    (Cause::StonerTrap, "stoner-trap", Idea::WeakensEdge, "stoner"),
    (Cause::StableDiscs, "stable-discs", Idea::LosesEdge, "edges"),
    (Cause::Diagonal, "diagonal", Idea::OpensCorner, "diagonals"),
    (Cause::Access, "access", Idea::KeySquare, "access"),
    (Cause::KeySquare, "key-square", Idea::KeySquare, "access"),
    (Cause::PoisonedMove, "poisoned-move", Idea::Wall, "poison"),
    (Cause::Tempo, "tempo", Idea::RunsOutOfMoves, "tempo"),
    (Cause::QuietMove, "quiet-move", Idea::Wall, "mobility"),
    (Cause::Wall, "wall", Idea::Wall, "mobility"),
    (Cause::Greed, "greed", Idea::Greedy, "few"),
    (Cause::Mobility, "mobility", Idea::FewMoves, "mobility"),
    (Cause::Parity, "parity", Idea::Parity, "parity"),
    (Cause::ClosedRegion, "closed-region", Idea::Parity, "regions"),
    (Cause::Swindle, "swindle", Idea::Parity, "swindles"),
    (Cause::Pass, "pass", Idea::MustPass, "passing"),
    (Cause::Counting, "counting", Idea::Sweep, "counting"),
    (Cause::AntiCorner, "anti-corner", Idea::AntiGetsCorner, "anti"),
    (Cause::AntiEdge, "anti-edge", Idea::AntiEdge, "anti"),
    (Cause::AntiMobility, "anti-mobility", Idea::FewMoves, "anti"),
    (Cause::AntiParity, "anti-parity", Idea::AntiParity, "anti"),
    (Cause::AntiFlips, "anti-flips", Idea::AntiTooManyFlips, "anti"),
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

    /// The broader idea that it belongs to.
    pub const fn family(self) -> Idea {
        TABLE[self as usize].2
    }

    /// The name of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        TABLE[self as usize].3
    }
}
