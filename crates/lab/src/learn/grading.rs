//! How hard a puzzle is: the rating of a player who, by the model of people's moves, solves it half of the time.

use crate::{evaluation::Evaluation, files, progress};
use anyhow::{Context, Result};
use reversi_engine::{Engine, Unattended, finish};
use reversi_learn::{Puzzle, ThemedPuzzle};
use reversi_protocol::{Effort, Level, Rating};
use reversi_rules::{Position, Size, Square, SquareSet};
use std::path::PathBuf;

/// The levels that try each puzzle. The model knows of no stronger people.
const SOLVERS: usize = 7;

/// Each solver's chance, from level 1 up.
type Chances = [f64; SOLVERS];

/// Rate the shipped puzzles again, after the model of people has changed
#[derive(clap::Args)]
pub struct Options {
    /// The folder of their files
    #[arg(long, default_value = "assets/learn")]
    to: PathBuf,
}

pub fn run(judge: &Evaluation, options: &Options) -> Result<()> {
    let (variant, mut grader) = (judge.model.variant, Grader::new(judge));
    let path = options.to.join(format!("{variant}.puzzles"));
    let mut endgames = Puzzle::read_all(variant, &files::read(&path)?)?;
    for puzzle in progress::bar("rating", endgames.len()).wrap_iter(endgames.iter_mut()) {
        puzzle.rating = grader.grade_endgame(puzzle)?;
    }
    endgames.sort_by_key(|puzzle| puzzle.rating);
    files::write(&path, &Puzzle::write_all(variant, &endgames))?;
    let tenths = Vec::from_iter((0..=10).map(|tenth| endgames[tenth * (endgames.len() - 1) / 10].rating));
    println!("the endgames' ratings, from the easiest by tenths: {tenths:?}");

    if variant.size() == Size::Eight {
        let path = path.with_extension("midgame");
        let mut themed = ThemedPuzzle::read_all(variant, &files::read(&path)?)?;
        for puzzle in &mut themed {
            puzzle.rating = grader.grade(puzzle.position, puzzle.explanation.better.to_set())?;
        }
        files::write(&path, &ThemedPuzzle::write_all(variant, &themed))?;
    }
    Ok(())
}

pub struct Grader(Engine);

impl Grader {
    pub fn new(judge: &Evaluation) -> Self {
        Self(judge.engine(20))
    }

    /// The rating of a puzzle that one move solves.
    pub fn grade(&mut self, position: Position, answers: SquareSet) -> Result<u16> {
        Ok(rating(position, self.chances(position, None, answers)?))
    }

    /// The rating of an endgame that must be played out without losing its result, against the best defence.
    pub fn grade_endgame(&mut self, puzzle: &Puzzle) -> Result<u16> {
        let (start, answer) = (puzzle.position, puzzle.answers().first().context("a puzzle has an answer")?);
        let mut solved = self.chances(start, None, puzzle.answers())?;
        let (mut position, mut last) = (start.play(answer)?.after_forced_pass(), Some(answer));
        while !position.is_over() {
            let is_solvers = position.turn() == start.turn();
            let also = if is_solvers { position.moves() } else { SquareSet::EMPTY };
            let lines = finish(self.0.analyse(position, also, Effort::UNLIMITED, &mut Unattended))?.lines;
            if is_solvers {
                let sound = lines.iter().filter(|line| line.score.discs().signum() == lines[0].score.discs().signum());
                let chances =
                    self.chances(position, last, sound.filter_map(|line| line.moves[0].square()).collect())?;
                solved = std::array::from_fn(|solver| solved[solver] * chances[solver]);
            }
            let best = lines[0].moves[0].square().context("passes are already made")?;
            (position, last) = (position.play(best)?.after_forced_pass(), Some(best));
        }
        Ok(rating(start, solved))
    }

    fn chances(&mut self, position: Position, last: Option<Square>, answers: SquareSet) -> Result<Chances> {
        let mut chances = [0.0; SOLVERS];
        for (chance, points) in chances.iter_mut().zip(solvers(position)) {
            let prediction = finish(self.0.predict(position, last, Rating::new(points), &mut Unattended))?;
            *chance = answers.into_iter().map(|square| prediction.chance(square)).sum();
        }
        Ok(chances)
    }
}

fn solvers(position: Position) -> impl Iterator<Item = u16> {
    Level::all().take(SOLVERS).map(move |level| level.rating(position.variant()))
}

/// The rating of an opponent against whom the solvers would score as much, by Elo's formula.
fn rating(position: Position, chances: Chances) -> u16 {
    let expected = |puzzle: u16| {
        solvers(position)
            .map(|solver| 1.0 / (1.0 + 10f64.powf((f64::from(puzzle) - f64::from(solver)) / 400.0)))
            .sum::<f64>()
    };
    let scale = Rating::MIN.points()..Rating::MAX.points();
    scale.step_by(5).find(|&puzzle| expected(puzzle) <= chances.iter().sum()).unwrap_or(Rating::MAX.points())
}

#[cfg(test)]
mod tests {
    use super::*;
    use reversi_rules::Variant;

    #[test]
    fn a_puzzle_is_rated_where_its_solvers_start_to_succeed() {
        // Levels 3 and 4 are rated 940 and 1240.
        let rated = |chances| rating(Variant::Standard.start(), chances);
        assert!((1080..=1100).contains(&rated([0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0])));
        assert_eq!([rated([1.0; SOLVERS]), rated([0.0; SOLVERS])], [100, 3000]);
    }
}
