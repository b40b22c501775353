//! The story of a game: how it went, the moment that decided it, and the lesson to take from it.

use crate::{Assessment, GameReview};
use reversi_rules::{Color, Ending, Outcome, Position};
use reversi_text::Catalogue;

/// A side that can expect to win by this many discs is ahead.
const AHEAD: i32 = 2;
/// A side that could expect to win by this many, and lost, let the game slip.
const WELL_AHEAD: i32 = 6;

/// What a review opens with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// Two sentences: how the game went, and the moment that mattered.
    pub text: String,
    /// The second of them.
    pub turning_point: String,
    /// The index of the error to look at first. It is the listener's own, if they made one.
    pub moment: Option<usize>,
    /// The name of the lesson for that error, if its cause is known.
    pub lesson: Option<&'static str>,
}

impl Story {
    /// The text, and a sentence that names the lesson, for where there can be no link.
    pub fn with_lesson(&self, catalogue: &Catalogue) -> String {
        let Some(name) = self.lesson else { return self.text.clone() };
        let title = catalogue.text(&format!("lesson-{name}-title"));
        catalogue.sentences([&self.text, &catalogue.fill("story-lesson", &[("lesson", &title)])])
    }
}

impl GameReview {
    /// The story as it is told to the player of one side, or with `None` to an onlooker. There is none until every
    /// move has a verdict. `ending` is how the reviewed line ended, which the moves alone do not always show.
    pub fn story(&self, listener: Option<Color>, ending: Option<Ending>, catalogue: &Catalogue) -> Option<Story> {
        let cut_short = ending.and_then(|ending| self.cut_short(ending, listener, catalogue));
        // No move decides a game that is won on the board and lost off it.
        let deciding = self.deciding_error().filter(|&index| {
            ending.is_none_or(|ending| ending.outcome() == Outcome::Win(!self.report.moves[index].position.turn()))
        });
        let course = cut_short.or_else(|| self.course(listener, catalogue)).filter(|_| self.report.is_complete())?;
        let (moment, turn) = self.turning_point(listener, deciding, catalogue);
        let text = catalogue.sentences([&course, &turn]);
        let goal = self.end()?.variant().goal();
        let lesson = moment.and_then(|index| Some(self.explanation(index)?.cause?.lesson_for(goal)));
        Some(Story { text, turning_point: turn, moment, lesson })
    }

    /// Who won, if the game was played to its end.
    pub(crate) fn winner(&self) -> Option<Color> {
        if let Outcome::Win(winner) = self.end()?.outcome()? { Some(winner) } else { None }
    }

    /// The index of the move after which a side was always ahead.
    pub(crate) fn lead_taken(&self, color: Color) -> usize {
        self.leads(color).filter(|&(_, lead)| lead < AHEAD).last().map_or(0, |(index, _)| index).max(self.given)
    }

    fn end(&self) -> Option<Position> {
        let last = self.report.moves.last()?;
        last.position.play(last.square).ok()
    }

    /// The margin that a side could expect before each move, and after the last, by the number of moves played.
    fn leads(&self, color: Color) -> impl Iterator<Item = (usize, i32)> {
        let sign = if color == Color::Black { 1 } else { -1 };
        self.report.graph().into_iter().enumerate().filter_map(move |(index, it)| Some((index, sign * it?.discs())))
    }

    /// How a game ended that the discs did not decide, and how it stood.
    fn cut_short(&self, ending: Ending, listener: Option<Color>, catalogue: &Catalogue) -> Option<String> {
        let number = self.report.moves.len();
        let (how, subject) = match ending {
            Ending::Agreement(Outcome::Draw) => {
                return Some(catalogue.fill("story-agreed-draw", &[("number", &number)]));
            }
            Ending::Agreement(Outcome::Win(winner)) => {
                return Some(catalogue.fill("story-agreed-win", &[("number", &number), ("color", &winner)]));
            }
            Ending::LastMove(_) => return None,
            Ending::Resignation(loser) => ("resigned", loser),
            Ending::Time(loser) => ("time", loser),
        };
        let (_, lead) = self.leads(subject).last()?;
        let standing = match lead {
            AHEAD.. => "ahead",
            _ if lead <= -AHEAD => "behind",
            _ => "even",
        };
        let voice = if listener == Some(subject) { "you" } else { "side" };
        Some(catalogue.fill(
            &format!("story-{voice}-{how}-{standing}"),
            &[("number", &number), ("margin", &lead.abs()), ("color", &subject)],
        ))
    }

    fn course(&self, listener: Option<Color>, catalogue: &Catalogue) -> Option<String> {
        let (end, (length, black_lead)) = (self.end()?, self.leads(Color::Black).last()?);
        let leader = self.winner().unwrap_or(if black_lead < 0 { Color::White } else { Color::Black });
        let voice = |for_leader, for_other, for_onlooker| match listener {
            Some(color) if color == leader => for_leader,
            Some(_) => for_other,
            None => for_onlooker,
        };
        let well_ahead = self.leads(!leader).filter(|&(index, lead)| index > self.given && lead >= WELL_AHEAD);
        // A late lead says more about a game than an early one.
        let peak = well_ahead.max_by_key(|&(index, lead)| lead + index as i32 / 2);
        let (key, number, margin) = match (end.outcome(), peak) {
            (Some(Outcome::Draw), _) => ("story-drawn", length, 0),
            (None, _) if black_lead.abs() < AHEAD => ("story-even", length, 0),
            (None, _) => (voice("story-you-ahead", "story-you-behind", "story-side-ahead"), length, black_lead.abs()),
            (_, Some((number, lead))) => {
                (voice("story-you-came-back", "story-you-let-slip", "story-side-came-back"), number, lead)
            }
            (_, None) => {
                (voice("story-you-won", "story-you-lost", "story-side-won"), length.min(self.lead_taken(leader) + 1), 0)
            }
        };
        let first = listener.unwrap_or(leader);
        let [ours, theirs] = [first, !first].map(|color| end.discs(color).len());
        Some(catalogue.fill(
            key,
            &[
                ("number", &number),
                ("margin", &margin),
                ("ours", &ours),
                ("theirs", &theirs),
                ("color", &leader),
                ("other", &!leader),
            ],
        ))
    }

    /// The error to look at first, and the sentence about it. That never names the better move, which is left to find.
    fn turning_point(
        &self,
        listener: Option<Color>,
        deciding: Option<usize>,
        catalogue: &Catalogue,
    ) -> (Option<usize>, String) {
        let sides = listener.as_ref().map_or(&Color::ALL[..], std::slice::from_ref);
        let mover = |index: usize| self.report.moves[index].position.turn();
        let voice = |for_player, for_onlooker| if listener.is_some() { for_player } else { for_onlooker };
        let (key, told, own) = match (deciding, self.gravest_error(sides)) {
            (Some(index), _) if Some(mover(index)) == listener => ("story-you-decided", index, index),
            (Some(index), Some(own)) if listener.is_some() => ("story-you-slipped-too", index, own),
            (Some(index), _) => ("story-side-decided", index, index),
            (None, Some(index)) => (voice("story-you-slipped", "story-side-slipped"), index, index),
            (None, None) => return (None, catalogue.text(voice("story-you-clean", "story-side-clean"))),
        };
        let name = |index: usize| {
            let reviewed = &self.report.moves[index];
            reviewed.position.size().name(reviewed.square)
        };
        let error = self.report.moves[told].assessment.as_ref();
        let certainty = if error.is_some_and(Assessment::is_exact) { "exact" } else { "estimate" };
        let sentence = catalogue.fill(
            key,
            &[
                ("move", &name(told)),
                ("number", &(told + 1)),
                ("color", &mover(told)),
                ("count", &error.map_or(0, Assessment::loss)),
                ("certainty", &certainty),
                ("own-move", &name(own)),
                ("own-number", &(own + 1)),
            ],
        );
        (Some(own), sentence)
    }
}
