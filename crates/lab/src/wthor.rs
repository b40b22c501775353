//! Tournament games from WTHOR files, and an outside check of the evaluation by their perfect-play scores.

use crate::{evaluation::Evaluation, files};
use anyhow::{Context, Result, ensure};
use reversi_engine::{DISC, Reach, Unattended, finish};
use reversi_rules::{Color, Outcome, Position, Size, Square, Variant};
use std::{cmp::Ordering, path::PathBuf};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const THEORY_EMPTIES_AT: usize = 14;
const SCORE_AT: usize = 6;
const THEORY_AT: usize = 7;
const MOVES_AT: usize = 8;

pub struct Game {
    record: [u8; GAME_BYTES],
    /// The empties at which the record gives the score of perfect play.
    theory_empties: u32,
}

pub fn games(paths: &[PathBuf]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for path in paths {
        let file = files::read(path)?;
        let (header, records) = (file.split_at_checked(HEADER_BYTES))
            .filter(|(_, records)| records.len() % GAME_BYTES == 0)
            .with_context(|| format!("{} is cut short, or is no WTHOR file of 8×8 games", path.display()))?;
        let theory_empties = header[THEORY_EMPTIES_AT].into();
        games.extend(records.as_chunks().0.iter().map(|&record| Game { record, theory_empties }));
    }
    Ok(games)
}

impl Game {
    /// Each move, with the position that it was made in, for as long as they are legal.
    pub fn moves(&self) -> impl Iterator<Item = (Position, Square)> {
        self.record[MOVES_AT..].iter().scan(Variant::Standard.start(), |position, code| {
            let square = Size::Eight.square((code % 10).checked_sub(1)?, (code / 10).checked_sub(1)?)?;
            let after = position.play(square).ok()?.after_forced_pass();
            Some((std::mem::replace(position, after), square))
        })
    }

    /// The same moves, with their passes.
    pub fn replay(&self) -> reversi_rules::Game {
        let mut game = reversi_rules::Game::new(Variant::Standard.start());
        for (_, square) in self.moves() {
            game.pass_if_forced();
            game.play(square).expect("the moves are legal");
        }
        game
    }

    /// The result that the record states, which a game that stops early has too. Its score is Black's share of 64.
    pub fn outcome(&self) -> Outcome {
        match self.record[SCORE_AT].cmp(&32) {
            Ordering::Greater => Outcome::Win(Color::Black),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(Color::White),
        }
    }

    /// The position that its score of perfect play is for, and that score for the mover.
    fn solved_position(&self) -> Option<(Position, i32)> {
        let (position, _) = self.moves().find(|(position, _)| position.empties().len() == self.theory_empties)?;
        let for_black = 2 * i32::from(self.record[THEORY_AT]) - 64;
        Some((position, if position.turn() == Color::Black { for_black } else { -for_black }))
    }
}

/// Prints the error of the evaluation, and of shallow searches, in discs.
pub fn report(judge: &Evaluation, paths: &[PathBuf]) -> Result<()> {
    ensure!(judge.model.variant == Variant::Standard, "WTHOR holds only standard games");
    let known: Vec<_> = games(paths)?.iter().filter_map(Game::solved_position).collect();
    let mut engine = judge.engine(25);
    for depth in [0, 4, 8] {
        let (mut absolute, mut squared) = (0.0, 0.0);
        for (position, discs) in &known {
            let score = finish(engine.value(position.board(), Reach::bold(depth), &mut Unattended))?;
            let error = f64::from(score - discs * DISC) / f64::from(DISC);
            (absolute, squared) = (absolute + error.abs(), squared + error * error);
        }
        let count = known.len() as f64;
        println!(
            "depth {depth}: mean error {:.2}, root mean square {:.2}, {count} positions",
            absolute / count,
            (squared / count).sqrt()
        );
    }
    Ok(())
}
