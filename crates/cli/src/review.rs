//! `reversi review`.

use crate::{assets, input};
use anyhow::{Result, bail, ensure};
use reversi_coach::{Assessment, Idea, Reason, Report, Review, ReviewedMove};
use reversi_engine::{Unattended, finish};
use reversi_protocol::Task;
use reversi_rules::{Color, Game, Variant};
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
    reason: Option<String>,
}

impl Row {
    fn new((index, reviewed, assessment): (usize, &ReviewedMove, &Assessment), catalogue: &Catalogue) -> Self {
        let (size, reason) = (reviewed.position.size(), assessment.reason.as_ref());
        Self {
            ply: index + 1,
            r#move: size.name(reviewed.square),
            score: assessment.score.discs(),
            best: size.name(assessment.best),
            loss: assessment.loss(),
            exact: assessment.is_exact(),
            verdict: assessment.verdict.name(),
            idea: reason.and_then(Reason::idea).map(Idea::name),
            reason: reason.map(|reason| reason.sentence(catalogue)),
        }
    }
}

pub fn run(variant: Variant, options: &Options) -> Result<()> {
    let report = review(&input::open(&options.file, variant)?.first()?.game)?;
    let (mut out, catalogue) = (io::stdout().lock(), Catalogue::english());
    if !options.json {
        return Ok(describe(&mut out, &report, &catalogue)?);
    }
    for assessed in report.assessed() {
        writeln!(out, "{}", serde_json::to_string(&Row::new(assessed, &catalogue))?)?;
    }
    Ok(())
}

fn review(game: &Game) -> Result<Report> {
    let mut review = Review::new(game);
    ensure!(!review.report().moves.is_empty(), "there are no moves to review: `reversi solve` values a position");
    let mut engine = assets::engine(game.start().variant());
    let progress = |text: &str| io::stderr().is_terminal().then(|| eprint!("\r{text:24}\r"));
    while let Some((ticket, task)) = review.next_task() {
        let Task::Analyse { position, also, effort, .. } = task else {
            bail!("the coach asked for more than analysis")
        };
        review.answer(ticket, &finish(engine.analyse(position, also, effort, &mut Unattended))?)?;
        let (done, total) = review.report().progress();
        progress(&format!("Reviewed {done} of {total}"));
    }
    progress("");
    Ok(review.report().clone())
}

fn describe(out: &mut impl Write, report: &Report, catalogue: &Catalogue) -> io::Result<()> {
    writeln!(out, "Scores are in discs, for the side that moves. ~ marks an estimate.\n")?;
    for assessed @ (_, reviewed, assessment) in report.assessed() {
        let Row { ply, r#move: name, score, exact, reason, .. } = Row::new(assessed, catalogue);
        let (side, score) =
            (reviewed.position.turn().to_string(), format!("{}{score:+}", if exact { "" } else { "~" }));
        let reason = reason.filter(|_| !assessment.verdict.is_good()).unwrap_or_default();
        let line = format!("{ply:2}. {side} {name} {score:>5}  {:10} {reason}", assessment.verdict.label(catalogue));
        writeln!(out, "{}", line.trim_end())?;
    }
    let accuracy = |color| Some(format!("{color} {}%", report.accuracy(color)?));
    writeln!(out, "\nAccuracy: {}", Color::ALL.into_iter().filter_map(accuracy).collect::<Vec<_>>().join(", "))?;
    let moment = |index: usize| {
        let ReviewedMove { position, square, .. } = report.moves[index];
        format!("{}. {}", index + 1, position.size().name(square))
    };
    let moments: Vec<_> = report.deciding_moments().into_iter().map(moment).collect();
    if moments.is_empty() { Ok(()) } else { writeln!(out, "Deciding moments: {}", moments.join(", ")) }
}
