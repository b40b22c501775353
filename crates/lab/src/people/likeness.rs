//! `lab likeness`: compares the levels that play by the model's chances alone with the people whom it has not seen.

use super::games::{self, Example, is_held_out};
use crate::{evaluation::Evaluation, progress};
use anyhow::{Context, Result, ensure};
use reversi_engine::{Engine, Unattended, finish};
use reversi_protocol::{Effort, Level, Rating};
use reversi_rules::{SquareSet, Variant};
use std::{ops::RangeInclusive, path::PathBuf};

const PHASES: [RangeInclusive<u32>; 5] = [5..=16, 17..=30, 31..=44, 45..=50, 51..=60];
const LEVELS: [u8; 3] = [3, 4, 5];
const JUDGE: Effort = Effort { depth: 10, exact_empties: 16 };

/// Compare levels 3 to 5 with the games that `people` holds out: how often they agree, and what each loses
#[derive(clap::Args)]
pub struct Options {
    /// The WTHOR game files that the model was trained with
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many of the newest games held out
    #[arg(long, default_value_t = 200)]
    games: usize,
}

/// Totals over many choices.
#[derive(Clone, Copy, Default)]
struct Likeness {
    choices: f64,
    agreement: f64,
    loss: f64,
}

pub fn run(judge: &Evaluation, options: &Options) -> Result<()> {
    ensure!(judge.model.variant == Variant::Standard, "WTHOR holds only standard games");
    let (games, mut engine) = (games::read(&options.files)?, judge.engine(22));
    let held_out = games.iter().enumerate().filter(|&(index, _)| is_held_out(index)).take(options.games);
    let examples: Vec<Example> = held_out.flat_map(|(index, game)| games::choices(index, game)).collect();
    // For people and then for each level: each phase, and last moves 11 to 54.
    let mut totals = [[Likeness::default(); PHASES.len() + 1]; LEVELS.len() + 1];
    for example in progress::bar("judging", examples.len()).wrap_iter(examples.iter()) {
        let Some(phase) = PHASES.iter().position(|phase| phase.contains(&example.number())) else { continue };
        for (totals, (agreement, loss)) in totals.iter_mut().zip(compare(&mut engine, example)?) {
            for column in [Some(phase), example.is_middle().then_some(PHASES.len())].into_iter().flatten() {
                let total = &mut totals[column];
                *total = Likeness {
                    choices: total.choices + 1.0,
                    agreement: total.agreement + agreement,
                    loss: total.loss + loss,
                };
            }
        }
    }
    let names = ["people".into()].into_iter().chain(LEVELS.map(|level| format!("level {level}")));
    for (name, [phases @ .., middle]) in names.zip(totals) {
        let by_phase = phases.map(|phase| format!("{:.2}", phase.loss / phase.choices)).join(", ");
        let (percent, loss) = (100.0 * middle.agreement / middle.choices, middle.loss / middle.choices);
        println!("{name}: agrees in {percent:.1}% of {}, loses {loss:.2}; by phase {by_phase}", middle.choices);
    }
    Ok(())
}

/// For the person and each level, the chance of playing the person's move and the loss to be expected.
fn compare(engine: &mut Engine, &Example { position, last, played, .. }: &Example) -> Result<Vec<(f64, f64)>> {
    let lines = finish(engine.analyse(position, !SquareSet::EMPTY, JUDGE, &mut Unattended))?;
    let best = lines.lines.iter().map(|line| line.score.centidiscs).max().context("a choice has moves")?;
    let loss = |square: reversi_rules::Square| {
        lines.line_after(square.into()).map_or(0.0, |line| f64::from(best - line.score.centidiscs) / 100.0)
    };
    let mut rows = vec![(1.0, loss(played))];
    for level in LEVELS.into_iter().filter_map(Level::new) {
        let rating = Rating::new(level.rating(Variant::Standard));
        let prediction = finish(engine.predict(position, last, rating, &mut Unattended))?;
        let expected = prediction.chances.iter().map(|chance| chance.share() * loss(chance.square)).sum();
        rows.push((prediction.chance(played), expected));
    }
    Ok(rows)
}
