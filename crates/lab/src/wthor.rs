//! Tournament games from WTHOR files, and an outside check of the evaluation by their perfect-play scores.

use crate::{evaluation::Evaluation, files};
use anyhow::{Context, Result, ensure};
use reversi_engine::{DISC, Reach, Unattended, finish};
use reversi_notation::{Document, WthorEntry};
use reversi_rules::{Color, Game, Outcome, Position, Square, Variant};
use std::{cmp::Ordering, path::PathBuf};

pub struct TournamentGame {
    pub entry: WthorEntry,
    squares: Vec<Square>,
}

/// The games of some files. Any with an illegal move is reported and left out.
pub fn games(paths: &[PathBuf]) -> Result<Vec<TournamentGame>> {
    let mut games = Vec::new();
    for path in paths {
        let refusal = || format!("{} is no WTHOR file of 8×8 games, or is cut short", path.display());
        let document = Document::from_bytes(&files::read(path)?, Variant::Standard, "").with_context(refusal)?;
        for (index, record) in document.games().enumerate() {
            let entry = document.wthor_entry(index).with_context(refusal)?;
            match record {
                Ok(record) => {
                    let squares = record.game.line().filter_map(|ply| ply.played.square()).collect();
                    games.push(TournamentGame { entry, squares });
                }
                Err(error) => eprintln!("{}: {error}", path.display()),
            }
        }
    }
    Ok(games)
}

impl TournamentGame {
    /// Each move, with the position that it was made in.
    pub fn moves(&self) -> impl Iterator<Item = (Position, Square)> {
        self.squares.iter().scan(Variant::Standard.start(), |position, &square| {
            let after = position.play(square).expect("the moves are legal").after_forced_pass();
            Some((std::mem::replace(position, after), square))
        })
    }

    /// The same moves, with their passes.
    pub fn replay(&self) -> Game {
        let mut game = Game::new(Variant::Standard.start());
        for &square in &self.squares {
            game.pass_if_forced();
            game.play(square).expect("the moves are legal");
        }
        game
    }

    /// The result that the record states, which a game that stops early has too.
    pub fn outcome(&self) -> Outcome {
        match self.entry.black_score.cmp(&32) {
            Ordering::Greater => Outcome::Win(Color::Black),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(Color::White),
        }
    }

    /// The position that its score of perfect play is for, and that score for the mover.
    fn solved_position(&self) -> Option<(Position, i32)> {
        let empties = u32::from(self.entry.perfect_empties);
        let (position, _) = self.moves().find(|(position, _)| position.empties().len() == empties)?;
        let for_black = 2 * i32::from(self.entry.perfect_score) - 64;
        Some((position, if position.turn() == Color::Black { for_black } else { -for_black }))
    }
}

/// Prints the error of the evaluation, and of shallow searches, in discs.
pub fn report(judge: &Evaluation, paths: &[PathBuf]) -> Result<()> {
    ensure!(judge.model.variant == Variant::Standard, "WTHOR holds only standard games");
    let known: Vec<_> = games(paths)?.iter().filter_map(TournamentGame::solved_position).collect();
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
