//! The parts of the board that players talk about.

use reversi_rules::{Color, Goal, Position, Size, Square, SquareSet};

fn line(size: Size, square: impl Fn(u8) -> (u8, u8)) -> SquareSet {
    (0..size.width()).map(square).filter_map(|(file, rank)| size.square(file, rank)).collect()
}

/// The top, left, right and bottom edges, with their corners.
pub fn edges(size: Size) -> [SquareSet; 4] {
    let last = size.width() - 1;
    [line(size, |n| (n, 0)), line(size, |n| (0, n)), line(size, |n| (last, n)), line(size, |n| (n, last))]
}

/// The edges that a square is on: two for a corner.
pub fn edges_through(size: Size, square: Square) -> impl Iterator<Item = SquareSet> {
    edges(size).into_iter().filter(move |edge| edge.contains(square))
}

/// The two long diagonals.
pub fn diagonals(size: Size) -> [SquareSet; 2] {
    [line(size, |n| (n, n)), line(size, |n| (n, size.width() - 1 - n))]
}

/// The squares that touch one.
pub fn around(square: Square) -> SquareSet {
    square.to_set().grown() - square.to_set()
}

/// The groups of touching squares.
pub fn regions(mut squares: SquareSet) -> impl Iterator<Item = SquareSet> {
    std::iter::from_fn(move || {
        let mut region = squares.first()?.to_set();
        while region != region.grown() & squares {
            region = region.grown() & squares;
        }
        squares ^= region;
        Some(region)
    })
}

/// The group of empty squares that holds one.
pub fn hole(position: Position, square: Square) -> SquareSet {
    regions(position.empties()).find(|region| region.contains(square)).unwrap_or_default()
}

pub fn empty_corners(position: Position) -> SquareSet {
    position.size().corners() & position.empties()
}

/// The empty corner of which a square is the X-square or a C-square.
pub fn corner_beside(position: Position, square: Square) -> Option<Square> {
    (around(square) & empty_corners(position)).first()
}

/// The empty corner of which a square is the X-square.
pub fn corner_behind(position: Position, square: Square) -> Option<Square> {
    corner_beside(position, square).filter(|_| !position.size().edges().contains(square))
}

/// The discs that a move flips, a set for each direction in which it flips any.
pub fn flipped_lines(position: Position, square: Square) -> impl Iterator<Item = SquareSet> {
    let flips = position.flips(square);
    SquareSet::rays(square).iter().map(move |&ray| SquareSet(ray) & flips).filter(|line| !line.is_empty())
}

/// The moves that are no X-square, and open no corner to the other side. In Anti-Reversi, those that take no corner
/// and flip nothing on an edge.
pub fn safe_moves(position: Position) -> SquareSet {
    let size = position.size();
    if is_anti(position) {
        let is_harmless = |&square: &Square| (position.flips(square) & size.edges()).is_empty();
        return (position.moves() - size.corners()).into_iter().filter(is_harmless).collect();
    }
    let open = out_of_turn(position).moves();
    let opens_corner = |after: Position| !((after.moves() - open) & size.corners()).is_empty();
    let is_safe =
        |&square: &Square| corner_behind(position, square).is_none() && !position.play(square).is_ok_and(opens_corner);
    position.moves().into_iter().filter(is_safe).collect()
}

/// The discs that a move flips along an edge. A corner is a prize in itself, and captures only if it flips several.
pub fn captured(position: Position, square: Square) -> SquareSet {
    let discs = position.flips(square) & position.size().edges();
    if position.size().corners().contains(square) && discs.len() < 3 { SquareSet::EMPTY } else { discs }
}

/// The two discs of the other side that a move slips between, on an edge with a corner still to be won.
pub fn wedged_between(position: Position, square: Square) -> Option<SquareSet> {
    let edge = edges_through(position.size(), square).next()?;
    let neighbours = edge & around(square) & position.discs(!position.turn());
    let is_open = !(edge & empty_corners(position)).is_empty();
    (neighbours.len() == 2 && is_open && captured(position, square).is_empty()).then_some(neighbours)
}

/// The corners that the side to move can take.
pub fn open_corners(position: Position) -> SquareSet {
    position.moves() & position.size().corners()
}

/// The position as it would be if the other side were to move.
pub fn out_of_turn(position: Position) -> Position {
    position.with_turn(!position.turn())
}

/// The position with some discs turned over.
pub fn recoloured(position: Position, discs: SquareSet) -> Option<Position> {
    let [black, white] = Color::ALL.map(|color| position.discs(color) ^ discs);
    Position::new(position.variant(), black, white, position.turn()).ok()
}

pub fn is_anti(position: Position) -> bool {
    position.variant().goal() == Goal::Fewest
}
