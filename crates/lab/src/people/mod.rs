//! `lab people`: trains the model of people's moves.

mod background;
mod fit;
mod games;
pub mod likeness;

use crate::{files, progress};
use anyhow::{Result, ensure};
use background::OpeningCounts;
use fastrand::Rng;
use fit::PeopleTrainer;
use games::{Example, is_held_out};
use reversi_engine::{
    PeopleModel,
    people::{Decision, Knowledge, chances},
};
use reversi_rules::{Size, Variant};
use std::path::{Path, PathBuf};

const CHOICES_PER_STEP: usize = 256;
const GREATEST_RATE: f32 = 0.003;
const WARM_UP_STEPS: f32 = 300.0;

/// The shares of choices that are learnt without the board, the player's skill and the last move, so that the model
/// can do without each.
const WITHOUT_BOARD: f32 = 0.06;
const WITHOUT_SKILL: f32 = 0.4;
const WITHOUT_LAST: f32 = 0.05;

/// Train the shipped model of people's moves, and measure it on games that it has not seen
#[derive(clap::Args)]
pub struct Options {
    /// A folder outside the repository, which keeps the searches between runs
    data: PathBuf,
    /// WTHOR game files
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many of the newest games to learn moves from. Openings are counted in all
    #[arg(long, default_value_t = 21_000, value_parser = clap::value_parser!(u32).range(100..))]
    games: u32,
    /// How many times to go through them
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    epochs: u8,
}

/// A choice, with what the other games say about it.
struct Briefed<'a> {
    example: &'a Example,
    skill: Option<f32>,
    popularity: Vec<u8>,
}

impl Briefed<'_> {
    fn decision(&self, with_board: bool, with_skill: bool, with_last: bool) -> Decision<'_> {
        Decision {
            board: self.example.position.board(),
            size: Size::Eight,
            last: self.example.last.filter(|_| with_last),
            skill: self.skill.filter(|_| with_skill),
            seen: &self.example.seen,
            knowledge: if with_board { Knowledge::Standard(&self.popularity) } else { Knowledge::ScoresAlone(1.0) },
        }
    }
}

pub fn run(variant: Variant, assets: &Path, seed: u64, options: &Options) -> Result<()> {
    ensure!(variant == Variant::Standard, "the standard game's model serves every variant");
    let games = games::read(&options.files)?;
    ensure!(games.len() >= 100, "there are too few games to learn from");
    let (newest, openings) = (&games[..games.len().min(options.games as usize)], OpeningCounts::new(&games));
    let patterns = files::read_model(variant, &files::weights_in(assets, variant))?;
    let examples = games::examples(newest, &patterns, &options.data.join("people"))?;
    let briefed = (examples.iter().zip(background::skills(&examples))).map(|(example, skill)| Briefed {
        example,
        skill,
        popularity: openings.of(example),
    });
    let (mut held_out, mut training): (Vec<_>, Vec<_>) = briefed.partition(|choice| is_held_out(choice.example.game));
    println!("learning from {} choices since {}", training.len(), newest[newest.len() - 1].entry.year);

    let layers = train(&mut training, options.epochs.into(), &mut Rng::with_seed(seed)).layers();
    let file = PeopleModel { layers, popularity: openings.popularity() }.to_bytes();
    files::write(&files::people_in(assets), &file)?;

    let model = PeopleModel::from_bytes(&file)?;
    held_out.retain(|choice| choice.example.is_middle());
    println!("the model takes {} bytes. In moves 11 to 54 of the games held out:", file.len());
    report("not knowing the player", &model, held_out.iter(), true, false);
    report("knowing their skill", &model, held_out.iter(), true, true);
    report("without the board", &model, held_out.iter(), false, false);
    let is_recent = |choice: &&Briefed| games[choice.example.game].entry.year + 1 >= games[0].entry.year;
    report("the last two years alone", &model, held_out.iter().filter(is_recent), true, false);
    Ok(())
}

fn train(choices: &mut [Briefed], epochs: usize, rng: &mut Rng) -> PeopleTrainer {
    let mut trainer = PeopleTrainer::new(rng);
    let steps = epochs * choices.len().div_ceil(CHOICES_PER_STEP);
    let bar = progress::bar("fitting", steps);
    for epoch in 1..=epochs {
        rng.shuffle(choices);
        let mut loss = 0.0;
        for batch in choices.chunks(CHOICES_PER_STEP) {
            for choice in batch {
                let [board, skill, last] = [WITHOUT_BOARD, WITHOUT_SKILL, WITHOUT_LAST].map(|share| rng.f32() >= share);
                loss += f64::from(trainer.learn(&choice.decision(board, skill, last), choice.example.index()));
            }
            bar.inc(1);
            let done = bar.position() as f32;
            trainer.step(GREATEST_RATE * (done / WARM_UP_STEPS).min(1.0 - done / steps as f32));
        }
        bar.suspend(|| println!("epoch {epoch}: log loss {:.3}", loss / choices.len() as f64));
    }
    trainer
}

fn report<'a>(
    label: &str,
    model: &PeopleModel,
    choices: impl Iterator<Item = &'a Briefed<'a>>,
    with_board: bool,
    with_skill: bool,
) {
    let (mut count, mut foreseen, mut loss) = (0.0, 0.0, 0.0);
    for choice in choices {
        let chances = chances(&model.appeals(&choice.decision(with_board, with_skill, true)));
        let played = chances[choice.example.index()];
        count += 1.0;
        foreseen += f64::from(u8::from(chances.iter().filter(|&&chance| chance >= played).count() == 1));
        loss -= f64::from(played).ln();
    }
    let (percent, loss) = (100.0 * foreseen / count, loss / count);
    println!("{label:>26}: the likeliest move is played in {percent:.1}% of {count}, log loss {loss:.3}");
}
