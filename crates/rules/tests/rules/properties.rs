//! Seeded random positions, both played and scattered, in every variant.

use crate::naive::Grid;
use fastrand::Rng;
use reversi_rules::{Color, Position, SquareSet, Symmetry, Variant};

fn play_out(mut position: Position, rng: &mut Rng) -> Vec<Position> {
    let mut positions = vec![position];
    while let Some(square) = rng.choice(Vec::from_iter(position.after_forced_pass().moves())) {
        position = position.after_forced_pass().play(square).unwrap();
        positions.push(position);
    }
    positions
}

fn scattered(variant: Variant, rng: &mut Rng) -> Position {
    let filled = SquareSet((0..rng.u32(1..5)).fold(0, |bits, _| bits | rng.u64(..))) & variant.size().squares();
    let black = filled & SquareSet((0..rng.u32(1..4)).fold(0, |bits, _| bits | rng.u64(..)));
    Position::new(variant, black, filled - black, rng.choice(Color::ALL).unwrap()).unwrap()
}

fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut positions = Vec::new();
    for variant in Variant::ALL {
        (0..8).for_each(|_| positions.extend(play_out(variant.start(), &mut rng)));
        positions.extend((0..400).map(|_| scattered(variant, &mut rng)));
    }
    positions
}

#[test]
fn bitboards_agree_with_a_naive_board() {
    for position in positions() {
        let (grid, squares) = (Grid::of(position), Vec::from_iter(position.size().squares()));
        for (cell, &square) in squares.iter().enumerate() {
            let flips: SquareSet = grid.flips(cell).into_iter().map(|flipped| squares[flipped]).collect();
            assert_eq!(position.flips(square), flips, "{position}, cell {cell}");
            assert_eq!(position.moves().contains(square), !flips.is_empty(), "{position}, cell {cell}");
            let played = position.play(square).ok().map(|after| after.to_string());
            assert_eq!(played, (!flips.is_empty()).then(|| grid.play(cell)));
        }
        assert!((position.moves() - position.size().squares()).is_empty());
        assert_eq!(position.final_score(), grid.final_score(position.variant().goal()), "{position}");
    }
}

#[test]
fn stable_discs_never_flip() {
    let mut rng = Rng::with_seed(2);
    let mut found = 0;
    for position in positions() {
        let stable = Color::ALL.map(|color| position.stable(color));
        found += stable[0].len() + stable[1].len();
        for later in (0..3).flat_map(|_| play_out(position, &mut rng)) {
            assert_eq!(Color::ALL.map(|color| stable[color as usize] & later.discs(color)), stable, "{position}");
        }
        assert_eq!(position.size().corners() & (stable[0] | stable[1]), position.size().corners() - position.empties());
    }
    assert!(found > 10_000, "only {found} stable discs were checked");
}

#[test]
fn symmetries_keep_the_game_the_same() {
    for position in positions().into_iter().step_by(7) {
        for symmetry in Symmetry::ALL {
            let turned = position.transformed(symmetry);
            assert_eq!(turned.moves(), symmetry.set(position.moves()));
            assert_eq!(turned.board().canonical().0, position.board().canonical().0);
        }
    }
}

#[test]
fn board_strings_round_trip() {
    for position in positions() {
        assert_eq!(Position::parse(&position.to_string(), position.variant().goal()), Ok(position));
    }
}
