//! Why a good move is good.

use crate::{
    geometry::{captured, hole, is_anti, open_corners, out_of_turn, safe_moves, wedged_between},
    names::safe_move_gloss,
    trace::Placing,
};
use reversi_rules::{Position, Square, SquareSet};
use reversi_text::{Catalogue, Values};

/// With no more empty squares than this, it is discs that count, and no longer moves.
const LAST_MOVES: u32 = 8;
/// With more empty squares than this, no hole has a last move to fight for.
const ENDGAME: u32 = 22;

/// What a move achieves on the board, and most of the other moves do not. It needs no search, so it says nothing of
/// whether the move is good: ask for it once the engine has found that it is.
///
/// ```
/// use reversi_coach::Merit;
/// use reversi_rules::{Game, Size, Variant};
/// use reversi_text::Catalogue;
///
/// let position = Game::from_transcript(Variant::Standard.start(), "d3c3b3b2f5a3")?.position();
/// let merit = Merit::of(position, Size::Eight.parse_square("a1").unwrap()).unwrap();
/// assert_eq!(merit.sentence(&Catalogue::english()), "a1 takes a corner, where a disc can never be flipped.");
/// # Ok::<(), reversi_rules::TranscriptError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    /// Where the move is played.
    pub position: Position,
    /// The move.
    pub square: Square,
    /// What it achieves.
    pub feat: Feat,
    /// The squares that show it, once the move is on the board.
    pub marked: SquareSet,
}

/// What a move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// There is no other.
    OnlyMove,
    /// It ends the game in a win.
    Wins,
    /// It takes a corner.
    TakesCorner,
    /// The opponent has to pass.
    ForcesPass,
    /// The marked corner can be taken next, whatever the reply.
    WinsCorner,
    /// The opponent could have taken the marked corner, and no longer can.
    SavesCorner,
    /// It flips the marked discs along an edge, and no reply flips them back.
    CapturesEdge,
    /// It slips between the two marked discs on an edge.
    Wedges,
    /// The marked discs can no longer be flipped.
    SecuresDiscs,
    /// It fills the last square of a hole, which the opponent could have had.
    FillsHole,
    /// It starts the marked hole, which has an odd number of squares.
    StartsOddHole,
    /// It opens no corner, as most other moves do.
    KeepsCornersShut,
    /// It leaves the opponent the marked moves, and this other move leaves clearly more.
    LimitsReplies(Square),
    /// The same, counting only the moves that risk no corner or, in Anti-Reversi, flip nothing on an edge.
    LimitsSafeReplies(Square),
    /// Every reply was there before.
    OpensNothing,
    /// The marked discs are all that it flips, and none touches an empty square.
    StaysInside,
    /// Whatever the reply, it keeps clearly more moves than this other move can count on.
    KeepsChoices(Square),
    /// The marked discs are those of its flips that touch an empty square, and this other move has more.
    ExposesLittle(Square),
    /// In the last moves, it flips the marked discs: more than this other move or, in Anti-Reversi, fewer.
    CountsDiscs(Square),
    /// Anti-Reversi: every reply is a corner.
    ForcesCorner,
    /// Anti-Reversi: it flips nothing on an edge, as most other moves do.
    SparesEdges,
    /// Nothing on the board sets it apart yet.
    Unseen,
}

impl Feat {
    /// Whether it is reason enough, so that no comparison with another move would add to it.
    pub fn speaks_for_itself(self) -> bool {
        matches!(self, Self::OnlyMove | Self::Wins | Self::TakesCorner | Self::ForcesPass | Self::ForcesCorner)
    }

    /// Whether it shows a gain on the board by itself, with no third move to compare it with.
    pub(crate) fn needs_no_rival(self) -> bool {
        use Feat::*;
        matches!(
            self,
            TakesCorner
                | ForcesPass
                | WinsCorner
                | CapturesEdge
                | Wedges
                | SecuresDiscs
                | OpensNothing
                | StaysInside
                | ForcesCorner
        )
    }
}

/// Beyond this many replies, one fewer is nothing to boast of.
const FEW_REPLIES: u32 = 7;

/// A move among the others of its position.
struct Contender {
    played: Placing,
    others: Vec<Placing>,
    /// Those that it may be compared with, the likeliest first, if it is known what a person would play.
    rivals: Option<Vec<Placing>>,
}

type Grounds = Option<(Feat, SquareSet)>;

impl Contender {
    /// The squares that show a feat, if there are any and at most half of the other moves have some too.
    fn alone(&self, feat: Feat, find: impl Fn(Placing) -> SquareSet) -> Grounds {
        let alike = || self.others.iter().filter(|&&other| !find(other).is_empty()).count();
        let marked = find(self.played);
        (!marked.is_empty() && 2 * alike() <= self.others.len()).then_some((feat, marked))
    }

    /// The same, for a feat that shows on the move's own square.
    fn alone_in(&self, feat: Feat, holds: impl Fn(Placing) -> bool) -> Grounds {
        self.alone(feat, |it| if holds(it) { it.square.to_set() } else { SquareSet::EMPTY })
    }

    /// The likeliest of the rivals that costs at least `gap` more. With none given, the middling move if that does.
    fn rival(&self, gap: i32, cost: impl Fn(Placing) -> i32) -> Option<Square> {
        if let Some(rivals) = &self.rivals {
            return rivals.iter().find(|&&rival| cost(rival) >= cost(self.played) + gap).map(|rival| rival.square);
        }
        let mut others = self.others.clone();
        others.sort_by_key(|&other| cost(other));
        let middling = *others.get(others.len() / 2)?;
        (cost(middling) >= cost(self.played) + gap).then_some(middling.square)
    }

    /// A feat that lies in having at least `gap` fewer of some squares than the middling move.
    fn fewer(&self, gap: i32, feat: fn(Square) -> Feat, find: fn(Placing) -> SquareSet) -> Grounds {
        Some((feat(self.rival(gap, |it| find(it).len() as i32)?), find(self.played)))
    }

    fn keeps_choices(&self) -> Grounds {
        Some((Feat::KeepsChoices(self.rival(2, |it| -(sure_choices(it) as i32))?), SquareSet::EMPTY))
    }

    fn counts_discs(&self, sign: i32) -> Grounds {
        let rival = self.rival(2, |it| -sign * it.flips().len() as i32)?;
        (self.played.before.empties().len() <= LAST_MOVES).then_some((Feat::CountsDiscs(rival), self.played.flips()))
    }

    /// What counts when discs are wanted, the highest stakes first.
    fn for_most(&self) -> Grounds {
        let Placing { before, square, after, .. } = self.played;
        let (threats, empties) = (open_corners(out_of_turn(before)), before.empties().len());
        let early = |grounds: Grounds| grounds.filter(|_| empties > LAST_MOVES);
        let late = |grounds: Grounds| grounds.filter(|_| empties <= ENDGAME);
        let odd_hole = |it: Placing| Some(hole(before, it.square)).filter(|hole| matches!(hole.len(), 3 | 5));
        let is_contested = |it: Placing| out_of_turn(before).moves().contains(it.square);
        (before.size().corners().contains(square).then_some((Feat::TakesCorner, square.to_set())))
            .or_else(|| after.must_pass().then_some((Feat::ForcesPass, SquareSet::EMPTY)))
            .or_else(|| self.alone(Feat::WinsCorner, |it| sure(it, open_corners) - open_corners(before)))
            .or_else(|| self.alone(Feat::SavesCorner, |it| (threats & it.after.empties()) - it.after.moves()))
            .or_else(|| self.alone(Feat::CapturesEdge, |it| kept(it, captured(before, it.square))))
            .or_else(|| early(self.alone(Feat::Wedges, |it| wedged_between(before, it.square).unwrap_or_default())))
            .or_else(|| self.alone(Feat::SecuresDiscs, secured))
            .or_else(|| {
                late(self.alone_in(Feat::FillsHole, |it| hole(before, it.square).len() == 1 && is_contested(it)))
            })
            .or_else(|| self.counts_discs(1))
            .or_else(|| early(self.fewer(2, Feat::LimitsReplies, |it| it.after.moves())))
            .or_else(|| self.alone_in(Feat::KeepsCornersShut, |it| open_corners(it.after).is_empty()))
            .or_else(|| early(self.alone(Feat::StaysInside, inner_flips)))
            .or_else(|| early(self.alone_in(Feat::OpensNothing, |it| it.opened().is_empty())))
            .or_else(|| early(self.fewer(2, Feat::LimitsSafeReplies, |it| safe_moves(it.after))))
            .or_else(|| late(self.alone(Feat::StartsOddHole, |it| odd_hole(it).unwrap_or_default())))
            .or_else(|| early(self.keeps_choices()))
            .or_else(|| early(self.fewer(1, Feat::ExposesLittle, Placing::exposed)).filter(|it| !it.1.is_empty()))
            .or_else(|| {
                early(self.fewer(1, Feat::LimitsReplies, |it| it.after.moves())).filter(|it| it.1.len() <= FEW_REPLIES)
            })
    }

    /// What counts in Anti-Reversi.
    fn for_fewest(&self) -> Grounds {
        let Placing { before, after, .. } = self.played;
        let is_cornered = !after.moves().is_empty() && open_corners(after) == after.moves();
        (is_cornered.then_some((Feat::ForcesCorner, after.moves())))
            .or_else(|| self.counts_discs(-1))
            .or_else(|| self.fewer(2, Feat::LimitsSafeReplies, |it| safe_moves(it.after)))
            .or_else(|| self.alone_in(Feat::SparesEdges, |it| safe_moves(before).contains(it.square)))
            .or_else(|| self.keeps_choices())
            .or_else(|| self.fewer(1, Feat::LimitsSafeReplies, |it| safe_moves(it.after)))
    }
}

/// The position after each reply, or after the pass.
fn replies(Placing { after, .. }: Placing) -> impl Iterator<Item = Position> {
    let placed = after.moves().into_iter().filter_map(move |reply| after.play(reply).ok());
    placed.chain(after.moves().is_empty().then(|| out_of_turn(after)))
}

/// The squares that are found after every reply.
fn sure(placing: Placing, find: impl Fn(Position) -> SquareSet) -> SquareSet {
    replies(placing).map(find).reduce(|all, these| all & these).unwrap_or_default()
}

fn kept(placing: Placing, discs: SquareSet) -> SquareSet {
    sure(placing, |position| position.discs(placing.before.turn()) & discs)
}

/// The fewest moves that any reply leaves.
fn sure_choices(placing: Placing) -> u32 {
    replies(placing).map(|position| position.moves().len()).min().unwrap_or(0)
}

/// The discs that a move makes stable, if there are several.
fn secured(Placing { before, after, .. }: Placing) -> SquareSet {
    Some(after.stable(before.turn()) - before.stable(before.turn()))
        .filter(|discs| discs.len() >= 3)
        .unwrap_or_default()
}

fn inner_flips(placing: Placing) -> SquareSet {
    if placing.exposed().is_empty() { placing.flips() } else { SquareSet::EMPTY }
}

impl Merit {
    /// The merit of a move, if it is legal.
    pub fn of(position: Position, square: Square) -> Option<Self> {
        Self::among(position, square, None)
    }

    /// The same, in which only one of the `likely` moves is ever named beside it.
    pub fn beside(position: Position, square: Square, likely: &[Square]) -> Option<Self> {
        Self::among(position, square, Some(likely.iter().filter_map(|&it| Placing::new(position, it)).collect()))
    }

    fn among(position: Position, square: Square, rivals: Option<Vec<Placing>>) -> Option<Self> {
        let others = (position.moves() - square.to_set()).into_iter().filter_map(|other| Placing::new(position, other));
        let contender = Contender { played: Placing::new(position, square)?, others: others.collect(), rivals };
        let after = contender.played.after;
        let grounds = match () {
            () if contender.others.is_empty() => Some((Feat::OnlyMove, SquareSet::EMPTY)),
            () if after.is_over() && after.final_score() < 0 => Some((Feat::Wins, SquareSet::EMPTY)),
            () if is_anti(position) => contender.for_fewest(),
            () => contender.for_most(),
        };
        let (feat, marked) = grounds.unwrap_or((Feat::Unseen, SquareSet::EMPTY));
        Some(Self { position, square, feat, marked })
    }

    /// What the move achieves. It suits the player and an onlooker alike, before the move or after it.
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        let (position, size) = (self.position, self.position.size());
        let target = self.marked.into_iter().min_by_key(|square| square.distance(self.square)).unwrap_or(self.square);
        let (name, target, opponent) = (size.name(self.square), size.name(target), !position.turn());
        let values: Values = &[("move", &name), ("target", &target), ("opponent", &opponent)];
        let plain = |key| catalogue.fill(key, values);
        let beside = |key, rival: Square, measure: fn(Placing) -> u32| {
            let [own, other] = [self.square, rival].map(|square| Placing::new(position, square).map_or(0, measure));
            catalogue.count(key, own, &[values, &[("rival", &size.name(rival)), ("other", &other)]].concat())
        };
        match self.feat {
            Feat::OnlyMove => plain("merit-only-move"),
            Feat::Wins => plain("merit-wins"),
            Feat::TakesCorner => plain("merit-takes-corner"),
            Feat::ForcesPass => plain("merit-forces-pass"),
            Feat::WinsCorner => plain("merit-wins-corner"),
            Feat::SavesCorner => plain("merit-saves-corner"),
            Feat::CapturesEdge => plain("merit-captures-edge"),
            Feat::Wedges => plain("merit-wedges"),
            Feat::SecuresDiscs => catalogue.count("merit-secures-discs", self.marked.len(), values),
            Feat::FillsHole => plain("merit-fills-hole"),
            Feat::StartsOddHole => plain("merit-starts-odd-hole"),
            Feat::KeepsCornersShut => plain("merit-keeps-corners-shut"),
            Feat::LimitsReplies(rival) => beside("merit-limits-replies", rival, |it| it.after.moves().len()),
            Feat::LimitsSafeReplies(rival) => {
                let count = beside("merit-limits-safe", rival, |it| safe_moves(it.after).len());
                catalogue.sentences([count, safe_move_gloss(position, catalogue)])
            }
            Feat::OpensNothing => plain("merit-opens-nothing"),
            Feat::StaysInside => plain("merit-stays-inside"),
            Feat::KeepsChoices(rival) => beside("merit-keeps-choices", rival, sure_choices),
            Feat::ExposesLittle(rival) => beside("merit-exposes-little", rival, |it| it.exposed().len()),
            Feat::CountsDiscs(rival) => beside("merit-counts-discs", rival, |it| it.flips().len()),
            Feat::ForcesCorner => plain("merit-forces-corner"),
            Feat::SparesEdges => plain("merit-spares-edges"),
            Feat::Unseen => plain("merit-unseen"),
        }
    }
}
