use crate::{
    Assessment, Explanation, Inquiry, Report, ReviewedMove, UnusableAnswer, Verdict, assessment::good_moves, ease,
    tasks,
};
use reversi_protocol::{Analysis, Answer, Prediction, Task};
use reversi_rules::{Game, Ply, Square, SquareSet};

/// Pairs an answer with its question: the index of a move in the [`Report`].
pub type Ticket = usize;

/// The whole review of a game: a quick look at every move, then a deeper search that settles each verdict, and the
/// experiments that find the cause of each error. Last, it asks how easy the moves that matter were to find.
///
/// It asks and is answered. Every [`Task`] stands alone, so the review comes out the same however many engines
/// serve it, and in whatever order they answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameReview {
    pub(crate) report: Report,
    /// How many moves at the start were dealt out, and not chosen.
    pub(crate) given: usize,
    /// One for each move of the report.
    pub(crate) work: Vec<Work>,
}

/// How far the review of one move has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Work {
    pub stage: Stage,
    /// What a move picked at random would have lost on average, in hundredths of a disc.
    pub risk: u32,
    /// The moves that lose nothing, from the first look until their ease is known or not wanted.
    pub good: Option<SquareSet>,
    /// The percentage of players of this strength who would find a good move, for the moves where that is asked.
    pub ease: Option<u8>,
    /// Whether an engine has its question.
    pub is_asked: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Unseen,
    Provisional,
    Inquiring(Box<Inquiry>),
    Settled(Option<Explanation>),
}

impl GameReview {
    /// Starts on the whole line through the game's cursor. Moves that were [dealt out](Game::given) are valued for
    /// the graph, but count as forced.
    pub fn new(game: &Game) -> Self {
        let reviewed =
            |ply: Ply| Some(ReviewedMove { position: ply.before, square: ply.played.square()?, assessment: None });
        let report = Report { moves: game.line().filter_map(reviewed).collect() };
        Self { work: vec![Work::default(); report.moves.len()], given: game.given(), report }
    }

    /// The next question for an idle engine, if one is open. Every move gets its first look before any gets a second,
    /// and each round works from the end of the game backwards.
    pub fn next_task(&mut self) -> Option<(Ticket, Task)> {
        let is_judged = self.is_judged();
        let is_open = |index, work: &Work| if is_judged { work.good.is_some() } else { !self.has_settled(index) };
        let open = self.work.iter().enumerate().filter(|&(index, work)| !work.is_asked && is_open(index, work));
        let (ticket, work) = open.max_by_key(|(index, work)| (work.stage == Stage::Unseen, *index))?;
        let reviewed = &self.report.moves[ticket];
        let question = match &work.stage {
            Stage::Unseen => tasks::first_look(reviewed.position),
            Stage::Provisional => tasks::verdict(reviewed.position, reviewed.square),
            Stage::Inquiring(inquiry) => tasks::experiment(inquiry.task()?),
            Stage::Settled(_) => self.prediction_task(ticket),
        };
        self.work[ticket].is_asked = true;
        Some((ticket, question))
    }

    /// Takes an engine's answer to a question that is out. One that is refused changes nothing.
    pub fn answer(&mut self, ticket: Ticket, answer: &Answer) -> Result<(), UnusableAnswer> {
        self.work.get(ticket).filter(|work| work.is_asked).ok_or(UnusableAnswer)?;
        match (answer, self.has_settled(ticket)) {
            (Answer::Analysis(analysis), false) => self.take_analysis(ticket, analysis)?,
            (Answer::Prediction(prediction), true) => self.take_prediction(ticket, prediction)?,
            _ => return Err(UnusableAnswer),
        }
        self.work[ticket].is_asked = false;
        Ok(())
    }

    fn take_prediction(&mut self, ticket: Ticket, prediction: &Prediction) -> Result<(), UnusableAnswer> {
        let predicted = SquareSet::from_iter(prediction.chances.iter().map(|chance| chance.square));
        if predicted != self.report.moves[ticket].position.moves() {
            return Err(UnusableAnswer);
        }
        let work = &mut self.work[ticket];
        work.ease = work.good.take().map(|good| ease::ease(prediction, good));
        Ok(())
    }

    fn take_analysis(&mut self, ticket: Ticket, analysis: &Analysis) -> Result<(), UnusableAnswer> {
        let (work, reviewed) = (&mut self.work[ticket], &mut self.report.moves[ticket]);
        if let Stage::Inquiring(inquiry) = &mut work.stage {
            inquiry.answer(analysis)?;
        } else {
            let assessment = Assessment::new(reviewed.position, reviewed.square, analysis).ok_or(UnusableAnswer)?;
            let (is_first_look, is_given) = (work.stage == Stage::Unseen, ticket < self.given);
            if is_first_look {
                (work.risk, work.good) = (mean_loss(analysis), Some(good_moves(analysis)));
            }
            work.good = work.good.map(|good| ease::amended(good, reviewed.square, &assessment));
            work.stage = if is_first_look && !assessment.is_exact() && !is_given {
                Stage::Provisional
            } else if is_given || assessment.verdict.is_good() {
                Stage::Settled(None)
            } else {
                let inquiry = Inquiry::new(reviewed.position, reviewed.square, analysis);
                inquiry.map_or(Stage::Settled(None), |inquiry| Stage::Inquiring(inquiry.into()))
            };
            reviewed.assessment = Some(if is_given { unchosen(reviewed.square, &assessment) } else { assessment });
        }
        if let Stage::Inquiring(inquiry) = &work.stage
            && let Some(explanation) = inquiry.explanation()
        {
            work.stage = Stage::Settled(Some(explanation));
        }
        if self.is_judged() {
            self.choose_predictions();
        }
        Ok(())
    }

    /// Takes back a question whose engine was stopped or failed.
    pub fn ask_again(&mut self, ticket: Ticket) {
        if let Some(work) = self.work.get_mut(ticket) {
            work.is_asked = false;
        }
    }

    /// The verdicts so far. The report is complete after the first look, and provisional until [`Self::is_settled`].
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether the move at an index has its last verdict, and its explanation if it needs one.
    pub fn has_settled(&self, index: usize) -> bool {
        self.work.get(index).is_some_and(|work| matches!(work.stage, Stage::Settled(_)))
    }

    /// How many moves have settled.
    pub fn settled_count(&self) -> usize {
        (0..self.work.len()).filter(|&index| self.has_settled(index)).count()
    }

    /// Whether nothing will change any more.
    pub fn is_settled(&self) -> bool {
        self.is_judged() && self.work.iter().all(|work| work.good.is_none())
    }

    fn is_judged(&self) -> bool {
        self.settled_count() == self.work.len()
    }

    /// Whether the move at an index was dealt out.
    pub fn is_given(&self, index: usize) -> bool {
        index < self.given
    }

    /// Why the move at an index was an error, if it was one and has settled.
    pub fn explanation(&self, index: usize) -> Option<&Explanation> {
        if let Stage::Settled(explanation) = &self.work.get(index)?.stage { explanation.as_ref() } else { None }
    }
}

/// The assessment of a move that nobody chose.
pub(crate) fn unchosen(square: Square, &Assessment { score, .. }: &Assessment) -> Assessment {
    Assessment { score, best: square, best_score: score, verdict: Verdict::Forced, shortfall: None }
}

fn mean_loss(Analysis { lines, .. }: &Analysis) -> u32 {
    let losses = lines.iter().map(|line| lines[0].score.centidiscs.abs_diff(line.score.centidiscs));
    losses.sum::<u32>() / lines.len().max(1) as u32
}
