use crate::{Board, Position, Size};

/// Counts the leaves `depth` plies below `position`. A pass is a ply, and a finished game is one leaf.
///
/// ```
/// use reversi_rules::{Variant, perft};
///
/// assert_eq!(perft(Variant::Standard.start(), 3), 56);
/// ```
pub fn perft(position: Position, depth: u32) -> u64 {
    leaves(position.board(), position.size(), depth)
}

fn leaves(board: Board, size: Size, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = board.moves(size);
    if moves.is_empty() {
        return if board.passed().moves(size).is_empty() { 1 } else { leaves(board.passed(), size, depth - 1) };
    }
    if depth == 1 {
        return moves.len().into();
    }
    moves.into_iter().map(|square| leaves(board.play_unchecked(square, board.flips(square)), size, depth - 1)).sum()
}
