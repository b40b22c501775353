//! An outside check of the evaluation: WTHOR files give each game's perfect-play score at some number of empties.

use crate::files;
use anyhow::{Context, Result, ensure};
use reversi_engine::{DISC, Engine, Model, Reach, Unattended, finish};
use reversi_rules::{Color, Position, Size, Variant};
use std::path::PathBuf;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const THEORY_EMPTIES_AT: usize = 14;
const THEORY_AT: usize = 7;
const MOVES_AT: usize = 8;

/// Prints the error of the evaluation, and of shallow searches, in discs.
pub fn report(model: &Model, paths: &[PathBuf]) -> Result<()> {
    ensure!(model.variant == Variant::Standard, "WTHOR holds only standard games");
    let mut known = Vec::new();
    for path in paths {
        let file = files::read(path)?;
        let (header, games) =
            file.split_at_checked(HEADER_BYTES).with_context(|| format!("{} is cut short", path.display()))?;
        known.extend(
            games.as_chunks().0.iter().filter_map(|game| solved_position(game, header[THEORY_EMPTIES_AT].into())),
        );
    }
    let mut engine = Engine::new(model.weights());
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

/// The position that a game's theoretical score is for, and that score for the mover.
fn solved_position(game: &[u8; GAME_BYTES], empties: usize) -> Option<(Position, i32)> {
    let position = game[MOVES_AT..GAME_BYTES.checked_sub(empties)?].iter().try_fold(
        Variant::Standard.start(),
        |position, code| {
            let square = Size::Eight.square((code % 10).checked_sub(1)?, (code / 10).checked_sub(1)?)?;
            Some(position.play(square).ok()?.after_forced_pass())
        },
    )?;
    let for_black = 2 * i32::from(game[THEORY_AT]) - 64;
    Some((position, if position.turn() == Color::Black { for_black } else { -for_black }))
}
