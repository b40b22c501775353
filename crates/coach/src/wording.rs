//! From data to sentences. Every word comes from the catalogue, in `coach.ftl` and `causes.ftl`.

use crate::{
    Cause, Explanation, LineTally, Merit, Shortfall, Tallied, Verdict, Way,
    exposure::Exposure,
    geometry::{edges_through, flipped_lines, recoloured, safe_moves},
    names::{edge_name, safe_move_gloss, square_list, who},
    tally::MOST_MARKS,
    trace::Placing,
};
use reversi_rules::{Move, Position, SquareSet};
use reversi_text::{Catalogue, Values};

impl Verdict {
    /// Its name for the player.
    pub fn label(self, catalogue: &Catalogue) -> String {
        catalogue.text(&format!("verdict-{}", self.name()))
    }
}

impl Cause {
    /// Its name for the player, which gives no move away.
    pub fn title(self, catalogue: &Catalogue) -> String {
        catalogue.text(&format!("cause-{}-title", self.name()))
    }
}

impl Explanation {
    /// What went wrong, in a few short sentences, addressed to the side that moves in `position`, the one before the
    /// mistake.
    pub fn sentence(&self, position: Position, catalogue: &Catalogue) -> String {
        Telling { explanation: self, position, is_own: true, catalogue }.in_full()
    }

    /// The same, said of that side to somebody else.
    pub fn sentence_about(&self, position: Position, catalogue: &Catalogue) -> String {
        Telling { explanation: self, position, is_own: false, catalogue }.in_full()
    }

    /// The main point alone, addressed to the side that erred.
    pub fn main_point(&self, position: Position, catalogue: &Catalogue) -> String {
        Telling { explanation: self, position, is_own: true, catalogue }.point()
    }

    /// Whether that point can be seen on the board just after the mistake, or a move or two from it.
    pub(crate) fn is_in_sight(&self) -> bool {
        const FEW_PLIES: usize = 4;
        match self.leading_tally() {
            Some(tally) => tally.plies == 1,
            // What a move saves or prepares for later shows only then.
            None => {
                self.way != Way::Prepares
                    && self.moves.len() <= FEW_PLIES
                    && !matches!(self.cause, None | Some(Cause::Tempo))
            }
        }
    }

    /// The squares of that point alone.
    pub(crate) fn main_marks(&self, position: Position) -> SquareSet {
        match (self.leading_tally(), position.play(self.played)) {
            (Some(tally), Ok(after)) => {
                Some(tally.moves_in(after)).filter(|it| it.len() <= MOST_MARKS).unwrap_or_default()
            }
            _ if self.way.is_missed() => self.named() | self.better.to_set(),
            _ => self.named(),
        }
    }

    /// The main point alone, as advice before any move is made.
    pub fn advice(&self, position: Position, catalogue: &Catalogue) -> String {
        let (reason, names_better) = self.in_hindsight(position, catalogue);
        let play = (!names_better)
            .then(|| catalogue.fill("because-advice", &[("better", &position.size().name(self.better))]));
        catalogue.sentences(play.into_iter().chain([reason]))
    }

    /// The same once the better move has been found, and whether it is about that move and not the worse one.
    pub fn in_hindsight(&self, position: Position, catalogue: &Catalogue) -> (String, bool) {
        (self.main_point(position, catalogue), self.way.is_missed() && self.leading_tally().is_none())
    }

    /// The squares of that advice. Moves that are counted belong to a board that is not there yet.
    pub(crate) fn squares_of_advice(&self) -> SquareSet {
        if self.leading_tally().is_some() { SquareSet::EMPTY } else { self.named() }
    }

    /// The count, if it is the point and the cause only what it comes of.
    fn leading_tally(&self) -> Option<LineTally> {
        let is_flips = matches!(self.cause, Some(Cause::Wall | Cause::Greed));
        self.tally.filter(|tally| self.way == Way::Counts || is_flips && tally.shows_exposure())
    }
}

/// An explanation on its way into words.
#[derive(Clone, Copy)]
struct Telling<'a> {
    explanation: &'a Explanation,
    position: Position,
    /// Whether the side that erred is spoken to.
    is_own: bool,
    catalogue: &'a Catalogue,
}

impl Telling<'_> {
    /// The point, and one thing more.
    fn in_full(self) -> String {
        let also = self.explanation.also.as_deref().map(|explanation| Telling { explanation, ..self });
        let gloss = || safe_move_gloss(self.position, self.catalogue);
        let second = self
            .explanation
            .speaks_of_safe_moves()
            .then(gloss)
            .or_else(|| also.filter(|also| !also.explanation.speaks_of_safe_moves()).map(Telling::second_point))
            .or_else(|| self.support())
            .or_else(|| Some(self.merit_of_reply()?.sentence(self.catalogue)));
        self.catalogue.sentences([self.point()].into_iter().chain(second))
    }

    /// The first sentence.
    fn point(self) -> String {
        use {Cause::*, Way::*};
        let &Explanation { cause, way, key, target, played, better, .. } = self.explanation;
        if let Some(tally) = self.explanation.leading_tally() {
            return self.count(tally);
        }
        let [count, other] = self.counts();
        let is_stopped = self.position.play(better).is_ok_and(|after| !after.moves().contains(key));
        let (cause, way) = match (cause, way) {
            (None, _) => return self.fill("because-unknown", &[]),
            (Some(Wedge), Allows) if key != target => return self.fill("because-wedge-later", &[]),
            (Some(Access), Allows | Ignores) if is_stopped => return self.fill("because-reply-stopped", &[]),
            (Some(PoisonedMove), Allows) if let Some(sentence) = self.altered_reply() => return sentence,
            (Some(PoisonedMove), Allows) => (Access, Allows),
            // A hole of one square is no area.
            (Some(Parity), Misses) if key == better => (KeySquare, Leaves),
            (Some(Wall), Does) if self.replies().counts.is_sorted() => {
                return self.fill("because-wall-later", &[("count", &count), ("other", &other)]);
            }
            // A gap of one disc is not worth counting, so the discs are named.
            (Some(Wall), Does) if count == other + 1 => {
                let discs = Placing::new(self.position, played).map_or(SquareSet::EMPTY, Placing::exposed);
                let discs = discs - self.position.flips(better);
                let list = square_list(discs, self.position.size(), self.catalogue);
                return self.fill("because-outer-discs", &[("discs", &list), ("count", &discs.len())]);
            }
            (Some(cause @ (Access | Tempo | QuietMove)), Ignores) => (cause, Allows),
            // Stored explanations have these kinds, which are now told as a count or as one of their neighbours.
            (Some(Mobility), Misses) | (Some(QuietMove), Denies) => return self.count(self.replies()),
            (Some(QuietMove), Misses) if count <= other => return self.fill("because-unknown", &[]),
            (Some(QuietMove), Misses) if self.replies().counts.is_sorted() => {
                return self.fill("because-tucked-in", &[("count", &count), ("other", &other)]);
            }
            (Some(Mobility | AntiMobility), Denies) => (Mobility, Prepares),
            (Some(AntiMobility), Allows) => (Mobility, Allows),
            (Some(cause @ (Wall | Greed)), Allows) => (cause, Does),
            (Some(cause), way) => (cause, way),
        };
        self.fill(&format!("cause-{}-{}", cause.name(), way.name()), &[("count", &count), ("other", &other)])
    }

    /// The same beside another point, where a reply is only named.
    fn second_point(self) -> String {
        match (self.explanation.cause, self.explanation.way) {
            (Some(Cause::Access | Cause::QuietMove), Way::Allows | Way::Ignores) => self.fill("because-reply", &[]),
            _ => self.point(),
        }
    }

    /// What a count comes of, or else the count that a cause leads to.
    fn support(self) -> Option<String> {
        let &Explanation { cause, played, better, marked, tally, .. } = self.explanation;
        let Some(tally) = self.explanation.leading_tally() else {
            return Some(self.count(tally.filter(|it| it.counted != Tallied::SafeMoves)?));
        };
        let exposure = Exposure::of(self.position, [played, better], cause).filter(|_| tally.shows_exposure());
        if let Some(exposure) = exposure.filter(|_| !tally.follows_loss_of(better)) {
            return Some(self.fill(&format!("because-{}", exposure.name()), &[("count", &exposure.discs().len())]));
        }
        let replies = tally.moves_in(self.position.play(played).ok()?);
        let is_part = tally.plies == 1 && !marked.is_empty() && !(replies - marked).is_empty();
        (tally.counts_moves() && is_part).then(|| self.fill("because-extra", &[]))
    }

    /// A count. One that takes some moves to show names them, if they are at hand.
    fn count(self, tally: LineTally) -> String {
        let Explanation { played, better, moves, .. } = self.explanation;
        let (size, side) = (self.position.size(), tally.side(self.position));
        let line = Vec::from_iter(moves.iter().map_while(|played| played.square()));
        let is_shown =
            line.len() == usize::from(tally.plies) && self.explanation.shows_better() == (side != self.position.turn());
        let roomy = if side == self.position.turn() { *better } else { *played };
        // One square must not stand for two moves.
        if !(tally.counts_moves() && tally.plies > 2 && is_shown) || line.contains(&roomy) {
            return tally.sentence(self.position, [*played, *better], self.is_own, self.catalogue);
        }
        let id = if tally.counted == Tallied::Moves { "because-short-moves" } else { "because-short-safe" };
        let (line, who) = (square_list(line, size, self.catalogue), who(self.is_own && side == self.position.turn()));
        let (count, more, roomy) = (tally.fewer(), tally.more(), size.name(roomy));
        self.fill(
            id,
            &[("line", &line), ("side", &side), ("who", &who), ("count", &count), ("more", &more), ("roomy", &roomy)],
        )
    }

    /// The opponent's moves after each of the two.
    fn replies(self) -> LineTally {
        let counts = self.both(|it| it.after.moves().len()).map(|count| count as u8);
        LineTally { counted: Tallied::Moves, plies: 1, counts, square: self.explanation.played }
    }

    /// How the discs that the move flips beside the target change what the reply flips.
    fn altered_reply(self) -> Option<String> {
        let &Explanation { played, better, key, target, .. } = self.explanation;
        let line = flipped_lines(self.position, played).find(|line| line.contains(target))?;
        let reply = self.reply()?;
        let otherwise = recoloured(reply.before, line - self.position.flips(better))?.flips(key);
        let nearest = |discs: SquareSet| discs.into_iter().min_by_key(|&disc| (disc == target, disc.distance(key)));
        let spared = nearest(otherwise - reply.flips()).map(|disc| ("because-reply-spares", disc));
        let (id, disc) = spared.or(nearest(reply.flips() - otherwise).map(|disc| ("because-reply-gains", disc)))?;
        Some(self.fill(id, &[("disc", &self.position.size().name(disc))]))
    }

    /// What makes the reply strong, where all that is said is that it is.
    fn merit_of_reply(self) -> Option<Merit> {
        let &Explanation { cause, played, key, tally, .. } = self.explanation;
        let is_bare = self.explanation.rests_on_reply()
            && tally.is_none()
            && !matches!(cause, Some(Cause::QuietMove | Cause::Tempo | Cause::KeySquare));
        let merit = Merit::of(self.position.play(played).ok().filter(|_| is_bare)?, key)?;
        merit.feat.needs_no_rival().then_some(merit)
    }

    fn reply(self) -> Option<Placing> {
        Placing::new(self.position.play(self.explanation.played).ok()?, self.explanation.key)
    }

    /// The moves that the sentence lists, after the move played and the reply.
    fn choices(self) -> SquareSet {
        let is_all = self.explanation.cause == Some(Cause::AntiCorner);
        self.reply()
            .map_or(SquareSet::EMPTY, |reply| if is_all { reply.after.moves() } else { safe_moves(reply.after) })
    }

    /// A measure of the move played, and of the better one.
    fn both(self, measure: impl Fn(Placing) -> u32) -> [u32; 2] {
        [self.explanation.played, self.explanation.better].map(|at| Placing::new(self.position, at).map_or(0, &measure))
    }

    /// What the cause's sentence counts of the move played, and of the better one.
    fn counts(self) -> [u32; 2] {
        let Explanation { cause, way, marked, also, .. } = self.explanation;
        self.both(|it| match (cause, way) {
            (Some(Cause::Wall), Way::Spoils) => it.opened().len(),
            (Some(Cause::Wall), _) => it.exposed().len(),
            (Some(Cause::Greed), _) => it.flips().len(),
            (Some(Cause::QuietMove), Way::Misses) => it.touched().len(),
            (Some(Cause::QuietMove), _) => self.reply().map_or(0, |reply| reply.opened().len()),
            (Some(Cause::Mobility | Cause::AntiMobility | Cause::AntiCorner), _) => self.choices().len(),
            _ => (*marked - also.as_ref().map_or(SquareSet::EMPTY, |also| also.named())).len().max(2),
        })
    }

    /// An entry, with the variables that every reason has, and some more.
    fn fill(self, id: &str, more: Values) -> String {
        let (&Explanation { played, better, key, target, marked, .. }, position) = (self.explanation, self.position);
        let size = position.size();
        let edge = edges_through(size, target).max_by_key(|&edge| (edge & marked & position.board().occupied()).len());
        let common: Values = &[
            ("played", &size.name(played)),
            ("better", &size.name(better)),
            ("key", &size.name(key)),
            ("target", &size.name(target)),
            ("mover", &position.turn()),
            ("opponent", &!position.turn()),
            ("who", &who(self.is_own)),
            ("edge", &edge_name(edge.unwrap_or_default(), size)),
            ("choices", &square_list(self.choices(), size, self.catalogue)),
        ];
        self.catalogue.fill(id, &[common, more].concat())
    }
}

impl Shortfall {
    /// How much the better move gains, and how play goes on after it.
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        const PLIES: usize = 5;
        let moves = &self.better.moves;
        let [better, line] = [1, PLIES].map(|plies| self.names(&moves[..plies.min(moves.len())], catalogue));
        let gain = catalogue.count(&format!("reason-better-{}", self.certainty()), self.loss(), &[("better", &better)]);
        let line = (moves.len() > 1).then(|| catalogue.fill("reason-line", &[("line", &line)]));
        catalogue.sentences([gain].into_iter().chain(line))
    }

    /// Only what the worse move costs, which does not give the better one away.
    pub fn cost(&self, catalogue: &Catalogue) -> String {
        let worse = self.names(&self.worse.moves[..1], catalogue);
        catalogue.count(&format!("reason-cost-{}", self.certainty()), self.loss(), &[("worse", &worse)])
    }

    fn certainty(&self) -> &'static str {
        if self.worse.score.is_exact() && self.better.score.is_exact() { "exact" } else { "estimate" }
    }

    /// Some moves, in the notation of a line.
    fn names(&self, moves: &[Move], catalogue: &Catalogue) -> String {
        let size = self.position.size();
        let name = |it: &Move| it.square().map_or_else(|| catalogue.text("reason-pass"), |square| size.name(square));
        moves.iter().map(name).collect::<Vec<_>>().join(" ")
    }
}
