//! `reversi review`.

use crate::{assets, input};
use anyhow::{Context, Result, ensure};
use reversi_coach::{Assessment, Cause, GameReview, Merit, ReviewedMove, Verdict};
use reversi_engine::{Unattended, finish};
use reversi_rules::{Color, Ending, Game, Variant};
use reversi_text::Catalogue;
use serde::Serialize;
use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

/// Judge every move of a file's first game, and say in words where it was lost
#[derive(clap::Args)]
pub struct Options {
    /// The file, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
    /// Print one line of JSON, with each side's accuracy, key moments and story
    #[arg(long, conflicts_with = "json")]
    summary: bool,
}

/// Scores are in discs, for the side that moves.
#[derive(Serialize)]
struct Row {
    ply: usize,
    r#move: String,
    score: i32,
    best: String,
    loss: u32,
    exact: bool,
    verdict: &'static str,
    idea: Option<&'static str>,
    cause: Option<&'static str>,
    reason: Option<String>,
    merit: Option<String>,
}

impl Row {
    fn new(review: &GameReview, assessed: (usize, &ReviewedMove, &Assessment), catalogue: &Catalogue) -> Self {
        let (index, &ReviewedMove { position, square, .. }, assessment) = assessed;
        let explanation = review.explanation(index);
        let cause = explanation.and_then(|explanation| explanation.cause);
        let reason = explanation.map(|explanation| explanation.sentence(position, catalogue));
        let merit = Merit::of(position, square).filter(|_| matches!(assessment.verdict, Verdict::Best | Verdict::Good));
        Self {
            ply: index + 1,
            r#move: position.size().name(square),
            score: assessment.score.discs(),
            best: position.size().name(assessment.best),
            loss: assessment.loss(),
            exact: assessment.is_exact(),
            verdict: if review.is_given(index) { "given" } else { assessment.verdict.name() },
            idea: cause.map(Cause::idea),
            cause: cause.map(Cause::name),
            reason: reason.or_else(|| Some(assessment.shortfall.as_ref()?.sentence(catalogue))),
            merit: merit.map(|merit| merit.sentence(catalogue)),
        }
    }
}

#[derive(Serialize)]
struct Summary {
    black: Side,
    white: Side,
}

#[derive(Serialize)]
struct Side {
    accuracy: u32,
    moments: Vec<usize>,
    story: String,
}

impl Side {
    fn new(review: &GameReview, color: Color, ending: Option<Ending>, catalogue: &Catalogue) -> Self {
        Self {
            accuracy: review.accuracy(color).unwrap_or_default(),
            moments: review.moments(&[color]).into_iter().map(|index| index + 1).collect(),
            story: story(review, Some(color), ending, catalogue),
        }
    }
}

pub fn run(variant: Variant, options: &Options) -> Result<()> {
    let record = input::open(&options.file, variant)?.first()?;
    let review = review(&record.game)?;
    let ending = record.result().and_then(|result| result.early_ending(record.game.position()));
    let (mut out, catalogue) = (io::stdout().lock(), Catalogue::english());
    if options.summary {
        let [black, white] = Color::ALL.map(|color| Side::new(&review, color, ending, &catalogue));
        writeln!(out, "{}", serde_json::to_string(&Summary { black, white })?)?;
    } else if options.json {
        for assessed in review.report().assessed() {
            writeln!(out, "{}", serde_json::to_string(&Row::new(&review, assessed, &catalogue))?)?;
        }
    } else {
        describe(&mut out, &review, ending, &catalogue)?;
    }
    Ok(())
}

fn review(game: &Game) -> Result<GameReview> {
    let mut review = GameReview::new(game);
    let total = review.report().moves.len();
    ensure!(total > 0, "there are no moves to review: `reversi solve` values a position");
    let mut engine = assets::engine(game.start().variant());
    let progress = |text: &str| io::stderr().is_terminal().then(|| eprint!("\r{text:24}\r"));
    while let Some((ticket, task)) = review.next_task() {
        let answer = finish(engine.answer(task, &mut Unattended))?;
        review.answer(ticket, &answer.context("the engine has no answer for the coach")?)?;
        progress(&format!("Reviewed {} of {total}", review.settled_count()));
    }
    progress("");
    Ok(review)
}

fn story(review: &GameReview, listener: Option<Color>, ending: Option<Ending>, catalogue: &Catalogue) -> String {
    review.story(listener, ending, catalogue).map(|story| story.with_lesson(catalogue)).unwrap_or_default()
}

fn describe(
    out: &mut impl Write,
    review: &GameReview,
    ending: Option<Ending>,
    catalogue: &Catalogue,
) -> io::Result<()> {
    writeln!(out, "{}\n", story(review, None, ending, catalogue))?;
    writeln!(out, "Scores are in discs, for the side that moves. ~ marks an estimate.\n")?;
    for assessed @ (index, reviewed, assessment) in review.report().assessed() {
        let Row { ply, r#move: name, score, exact, reason, .. } = Row::new(review, assessed, catalogue);
        let (side, score) =
            (reviewed.position.turn().to_string(), format!("{}{score:+}", if exact { "" } else { "~" }));
        let verdict =
            if review.is_given(index) { catalogue.text("review-given") } else { assessment.verdict.label(catalogue) };
        let error = reason.zip(assessment.shortfall.as_ref()).filter(|_| !assessment.verdict.is_good());
        let why = error.map(|(why, shortfall)| format!("{why} {}", shortfall.cost(catalogue))).unwrap_or_default();
        let theme = review.explanation(index).and_then(|explanation| explanation.cause);
        let why = theme.map_or(why.clone(), |cause| format!("{why} ({})", cause.title(catalogue)));
        writeln!(out, "{}", format!("{ply:2}. {side} {name} {score:>5}  {verdict:10} {why}").trim_end())?;
    }
    let accuracy = |color| Some(format!("{color} {}%", review.accuracy(color)?));
    writeln!(out, "\nAccuracy: {}", Color::ALL.into_iter().filter_map(accuracy).collect::<Vec<_>>().join(", "))?;
    for color in Color::ALL {
        if let Some(best) = review.best_move(color) {
            writeln!(out, "Best move for {color}: {}. {}", best.index + 1, best.sentence(catalogue))?;
        }
    }
    let moment = |index: usize| {
        let ReviewedMove { position, square, .. } = review.report().moves[index];
        format!("{}. {}", index + 1, position.size().name(square))
    };
    let moments: Vec<_> = review.moments(&Color::ALL).into_iter().map(moment).collect();
    if moments.is_empty() { Ok(()) } else { writeln!(out, "Deciding moments: {}", moments.join(", ")) }
}
