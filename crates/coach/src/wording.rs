//! From data to sentences. Every word comes from the catalogue, in `coach.txt` and `causes.txt`.

use crate::{Cause, Explanation, Hint, Point, Reason, Verdict, Way, geometry::edges_through};
use reversi_rules::{Move, Position, Size, SquareSet};
use reversi_text::{Catalogue, Values};

impl Verdict {
    /// Its name for the player.
    pub fn label(self, catalogue: &Catalogue) -> String {
        catalogue.text(&format!("verdict.{}", self.name()))
    }
}

impl Cause {
    /// Its name for the player, which gives no move away.
    pub fn title(self, catalogue: &Catalogue) -> String {
        catalogue.text(&format!("cause.{}.title", self.name()))
    }
}

impl Explanation {
    /// What went wrong, addressed to the side that moves in `position`, the one before the mistake.
    pub fn sentence(&self, position: Position, catalogue: &Catalogue) -> String {
        self.say(&format!("because.{}", self.frame()), position, catalogue)
    }

    /// The same, said of that side to somebody else.
    pub fn sentence_about(&self, position: Position, catalogue: &Catalogue) -> String {
        self.say(&format!("told.{}", self.frame()), position, catalogue)
    }

    /// The same point as advice, before any move is made.
    pub fn advice(&self, position: Position, catalogue: &Catalogue) -> String {
        self.say(&format!("advice.{}", self.frame()), position, catalogue)
    }

    /// Whether the subject of its clause, beside another, is the better move.
    fn is_praise(&self) -> bool {
        self.way.is_missed() || self.cause == Some(Cause::KeySquare)
    }

    fn frame(&self) -> &'static str {
        match (self.way, self.also.as_ref().map(|also| also.is_praise())) {
            _ if self.cause.is_none() => "unknown",
            (_, Some(true)) if self.is_praise() => "points",
            (_, Some(false)) if !self.is_praise() => "faults",
            (_, Some(_)) => "contrast",
            (Way::Ignores, _) if self.key == self.better => "race",
            (Way::Ignores, _) => "threat",
            (way, _) if way.is_missed() => "missed",
            _ => "played",
        }
    }

    fn say(&self, frame: &str, position: Position, catalogue: &Catalogue) -> String {
        let point = |it: &Self, brevity| it.point(brevity, position, catalogue).unwrap_or_default();
        let [first, second] = match self.also.as_deref() {
            None => [point(self, 0), String::new()],
            Some(also) => {
                // A square is named once, if possible. A key square is the better move, which the frame names.
                let is_twice = self.key == also.key;
                let first = point(self, 1 + usize::from(is_twice && also.is_praise()));
                let second = point(also, 1 + usize::from(is_twice));
                // Whichever matters more, a fault comes before the squeeze that follows, and both before any praise.
                let place = |it: &Self| (it.is_praise(), (it.cause, it.way) == (Some(Cause::Mobility), Way::Allows));
                if place(also) < place(self) { [second, first] } else { [first, second] }
            }
        };
        self.fill(frame, &[("point", &first), ("second", &second)], position, catalogue)
    }

    /// Its clause, shortened by up to two steps if the catalogue has such a form.
    fn point(&self, brevity: usize, position: Position, catalogue: &Catalogue) -> Option<String> {
        let (cause, way) = (self.cause?.name(), self.way.name());
        let forms = [format!("cause.{cause}.{way}"), format!("brief.{cause}.{way}"), format!("terse.{cause}.{way}")];
        let form = forms[..=brevity].iter().rfind(|form| catalogue.get(form).is_some());
        Some(self.fill(form.unwrap_or(&forms[0]), &[], position, catalogue))
    }

    /// An entry, with every placeholder that an explanation offers.
    fn fill(&self, entry: &str, points: Values, position: Position, catalogue: &Catalogue) -> String {
        let size = position.size();
        let [played, better, key, target] = [self.played, self.better, self.key, self.target].map(|at| size.name(at));
        let [more, fewer] =
            [self.played, self.better].map(|at| position.play(at).map_or(0, |after| after.moves().len()));
        let [mover, opponent] =
            [position.turn(), !position.turn()].map(|color| catalogue.text(&format!("color.{color}")));
        let edge = edges_through(size, self.target)
            .max_by_key(|&edge| (edge & self.marked & position.board().occupied()).len());
        let edge = catalogue.text(edge_key(edge.unwrap_or_default(), size));
        let values: Values = &[
            ("played", &played),
            ("better", &better),
            ("key", &key),
            ("target", &target),
            ("more", &more),
            ("fewer", &fewer),
            ("mover", &mover),
            ("opponent", &opponent),
            ("edge", &edge),
            ("count", &self.marked.len()),
        ];
        catalogue.fill(entry, &[values, points].concat())
    }
}

impl Reason {
    /// How much the better move gains, and how play goes on after it.
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        const PLIES: usize = 5;
        let (size, certainty, moves) = (self.position.size(), self.certainty(), &self.better.moves);
        let [better, line] = [1, PLIES].map(|plies| names(catalogue, &moves[..plies.min(moves.len())], size));
        match moves.len() {
            1 => catalogue.count(&format!("reason.better.{certainty}"), self.loss(), &[("better", &better)]),
            _ => catalogue.count(
                &format!("reason.better-line.{certainty}"),
                self.loss(),
                &[("better", &better), ("line", &line)],
            ),
        }
    }

    /// Only what the worse move costs, which does not give the better one away.
    pub fn cost(&self, catalogue: &Catalogue) -> String {
        let worse = names(catalogue, &self.worse.moves[..1], self.position.size());
        catalogue.count(&format!("reason.cost.{}", self.certainty()), self.loss(), &[("worse", &worse)])
    }

    fn certainty(&self) -> &'static str {
        if self.worse.score.is_exact() && self.better.score.is_exact() { "exact" } else { "estimate" }
    }
}

impl Hint {
    /// What is good about the move, addressed to the player.
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        let key = match &self.point {
            Point::OnlyMove => "hint.only-move",
            Point::Wins => "hint.wins",
            Point::TakesCorner => "hint.takes-corner",
            Point::ForcesPass => "hint.forces-pass",
            Point::Strongest => "hint.strongest",
        };
        let opponent = catalogue.text(&format!("color.{}", !self.position.turn()));
        catalogue.fill(key, &[("better", &self.position.size().name(self.square)), ("opponent", &opponent)])
    }
}

fn names(catalogue: &Catalogue, moves: &[Move], size: Size) -> String {
    let name =
        |played: &Move| played.square().map_or_else(|| catalogue.text("reason.pass"), |square| size.name(square));
    moves.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// Names the edge that `squares` fill.
fn edge_key(squares: SquareSet, size: Size) -> &'static str {
    match squares.into_iter().nth(1).map(|second| size.coordinates(second)) {
        Some((_, 0)) => "reason.edge.top",
        Some((0, _)) => "reason.edge.left",
        Some((_, 1)) => "reason.edge.right",
        _ => "reason.edge.bottom",
    }
}
