//! What the board shows.

use crate::{
    components::board::{Mark, Shape, Tone},
    text::{color_name, fill, t},
};
use reversi_protocol::{Certainty, Score};
use reversi_rules::{Color, Position, Square, SquareSet};
use reversi_study::{Guess, Mode, Playback, Retry, Study};
use yew::AttrValue;

pub struct StudyScene {
    pub position: Position,
    pub targets: SquareSet,
    pub last: Option<Square>,
    pub marks: Vec<Mark>,
}

/// A way to see the position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Stable,
    Frontier,
    Mobility,
}

impl Overlay {
    pub const ALL: [Self; 3] = [Self::Stable, Self::Frontier, Self::Mobility];

    pub fn label(self) -> AttrValue {
        t(match self {
            Self::Stable => "overlay.stable",
            Self::Frontier => "overlay.frontier",
            Self::Mobility => "overlay.mobility",
        })
    }

    /// What it shows in a position, in a sentence.
    pub fn summary(self, position: Position) -> AttrValue {
        let key = match self {
            Self::Stable => "overlay.about.stable",
            Self::Frontier => "overlay.about.frontier",
            Self::Mobility => "overlay.about.mobility",
        };
        let [black, white] = Color::ALL.map(|color| self.squares(position, color).len());
        fill(key, &[("black", &black), ("white", &white), ("other", &color_name(!position.turn()))])
    }

    fn squares(self, position: Position, color: Color) -> SquareSet {
        match self {
            Self::Stable => position.stable(color),
            Self::Frontier => position.frontier(color),
            Self::Mobility => position.with_turn(color).moves(),
        }
    }
}

pub fn of(study: &Study, overlay: Option<Overlay>, is_numbered: bool) -> StudyScene {
    let studied = study.studied();
    let mut scene = StudyScene::still(studied.game.position());
    scene.targets = scene.position.moves();
    scene.last = studied.game.last_placement().and_then(|ply| ply.played.square());
    match (study.draft(), study.playback(), study.retry(), study.advice()) {
        (Some(draft), ..) => return StudyScene::still(draft),
        (_, Some(playback), ..) => return line(playback),
        (_, _, Some(retry), _) => return second_chance(retry),
        _ if study.mode() == Mode::Analyse => scene.add_analysis(study, overlay),
        (.., Some((better, marked))) => scene.add_advice(better, marked),
        _ => {}
    }
    for (square, number) in studied.move_numbers().filter(|_| is_numbered) {
        scene.mark(square.to_set(), Shape::Number(number), Tone::Plain, &fill("tools.number", &[("number", &number)]));
    }
    scene
}

impl StudyScene {
    fn still(position: Position) -> Self {
        Self { position, targets: SquareSet::EMPTY, last: None, marks: Vec::new() }
    }

    fn mark(&mut self, squares: SquareSet, shape: Shape, tone: Tone, description: &str) {
        let mark = |square| Mark::new(square, shape.clone(), tone).described(description.into());
        self.marks.extend(squares.into_iter().map(mark));
    }

    fn add_advice(&mut self, better: Square, marked: SquareSet) {
        self.targets = self.targets - marked - better.to_set();
        self.mark(better.to_set(), Shape::Ring, Tone::Good, &t("review.mark.better"));
        self.mark(marked, Shape::Fill, Tone::Bad, &t("review.mark.idea"));
    }

    fn add_analysis(&mut self, study: &Study, overlay: Option<Overlay>) {
        let (position, lines) = (self.position, &study.values().analysis.lines);
        for line in lines {
            let Some(square) = line.moves.first().and_then(|first| first.square()) else { continue };
            let tone = if line.score == lines[0].score { Tone::Accent } else { Tone::Plain };
            let certainty = t(certainty_keys(line.score.certainty).0);
            let spoken = fill("analysis.mark", &[("value", &signed(line.score)), ("certainty", &certainty)]);
            self.mark(square.to_set(), Shape::Label(value_text(line.score)), tone, &spoken);
            if line.score.is_exact() {
                self.marks.push(Mark::new(square, Shape::Fill, tone));
            }
        }
        let Some(overlay) = overlay else { return };
        let [own, other] = [position.turn(), !position.turn()].map(|color| overlay.squares(position, color));
        match overlay {
            Overlay::Stable => self.mark(own | other, Shape::Diamond, Tone::Accent, &overlay.label()),
            Overlay::Frontier => self.mark(own | other, Shape::Ring, Tone::Bad, &overlay.label()),
            // The mover's own moves show already.
            Overlay::Mobility => self.mark(other, Shape::Ring, Tone::Good, &t("overlay.reply")),
        }
    }
}

/// A line as far as it has been played, with its moves numbered.
fn line(playback: &Playback) -> StudyScene {
    let mut scene = StudyScene::still(playback.start);
    let (mut number, mut marked) = (0, playback.marked);
    for &played in playback.played() {
        scene.position = scene.position.play(played).unwrap_or(scene.position);
        let Some(square) = played.square() else { continue };
        number += 1;
        let spoken = fill("review.mark.step", &[("number", &number)]);
        scene.mark(square.to_set(), Shape::Label(number.to_string().into()), Tone::Plain, &spoken);
        if number == 1 && playback.is_better {
            scene.marks.push(Mark::new(square, Shape::Fill, Tone::Good));
            marked = marked - square.to_set();
        }
    }
    // In the better line the same squares are what is won, and not what goes wrong.
    let (tone, meaning) =
        if playback.is_better { (Tone::Accent, "review.mark.missed") } else { (Tone::Bad, "review.mark.idea") };
    scene.mark(marked, Shape::Fill, tone, &t(meaning));
    scene
}

fn second_chance(retry: &Retry) -> StudyScene {
    let mut scene = StudyScene::still(retry.position);
    scene.targets = retry.position.moves();
    let Some((square, guess)) = retry.guess() else { return scene };
    let (shape, tone) = match guess {
        Guess::Pending => (Shape::Ring, Tone::Plain),
        Guess::Short(_) if retry.is_improvement() => (Shape::Ring, Tone::Accent),
        Guess::Same | Guess::Short(_) => (Shape::Cross, Tone::Bad),
        Guess::Best | Guess::Good(_) => {
            scene = StudyScene::still(retry.position.play(square).unwrap_or(retry.position));
            (Shape::Ring, Tone::Good)
        }
    };
    scene.marks.push(Mark::new(square, shape, tone));
    scene
}

/// The keys of a certainty's name, and of the way that its values are written.
pub fn certainty_keys(certainty: Certainty) -> (&'static str, &'static str) {
    match certainty {
        Certainty::Estimate => ("analysis.estimate", "analysis.value.estimate"),
        Certainty::Probable => ("analysis.probable", "analysis.value.probable"),
        Certainty::Exact => ("analysis.exact", "analysis.value.exact"),
    }
}

/// A score as it is written, with the mark of its kind.
pub fn value_text(score: Score) -> AttrValue {
    fill(certainty_keys(score.certainty).1, &[("value", &signed(score))])
}

fn signed(score: Score) -> String {
    let sign = ["−", "", "+"][(score.discs().signum() + 1) as usize];
    format!("{sign}{}", score.discs().unsigned_abs())
}
