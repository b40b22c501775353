//! Values the moves of a position, with the line of best play after each.

use crate::{
    DISC, Engine, Host, Reach, ScoredMove, Selectivity, Stopped,
    score::published,
    search::{Halt, Root, Search},
};
use reversi_protocol::{Analysis, Effort, Line};
use reversi_rules::{Board, Move, Position, SquareSet, Symmetry};

/// Shallower passes are over too soon to be worth showing.
const MIN_STREAMED_DEPTH: u32 = 4;

/// With this many empties or fewer, a search to the end is soon over.
const SOON_SOLVED_EMPTIES: u32 = 26;

/// How the board that is searched stands to the position that was asked about.
#[derive(Clone, Copy)]
struct View {
    /// Whether a pass comes first.
    is_passing: bool,
    /// Takes the searched board's squares back to the position's.
    back: Symmetry,
}

impl Engine {
    /// Values the best move and those in `also`. Where a pass is due, the one line starts with it. The book's scores
    /// stand in for estimates where it has them.
    pub async fn analyse(
        &mut self,
        position: Position,
        also: SquareSet,
        effort: Effort,
        host: &mut dyn Host,
    ) -> Result<Analysis, Stopped> {
        let (asked, empties) = (position.after_forced_pass().board(), position.empties().len());
        let mut passes = Reach::ladder(empties, effort, 2);
        // Estimates depend a little on the orientation, so all eight are searched as one. Exact scores do not, and
        // gain more from what the last position left in the hash table.
        let is_soon_solved = empties <= SOON_SOLVED_EMPTIES && passes.last() == Some(&Reach::exact(empties));
        let (board, there) = if is_soon_solved { (asked, Symmetry::IDENTITY) } else { asked.canonical() };
        let view = View { is_passing: position.must_pass(), back: there.inverse() };
        let also = if view.is_passing { SquareSet::EMPTY } else { there.set(also) };

        // In the same time, a careful search comes nearer to the true score than a bold and deeper one, although it
        // plays no better.
        if self.has_network() && !is_soon_solved {
            passes
                .iter_mut()
                .filter(|pass| pass.depth < empties)
                .for_each(|pass| pass.selectivity = Selectivity::Careful);
        }

        let mut search = self.begin(host);
        let mut analysis = Analysis::default();
        let Some(mut root) = search.root(board, 0).await? else { return Ok(analysis) };
        for (done, &reach) in (1..).zip(&passes) {
            let known = search.book_estimates(board, reach);
            match known.first() {
                Some(&best) => root.put_first(best),
                None => search.deepen(&mut root, reach).await?,
            }
            let valued = search.value_also(&mut root, also, &known, reach).await?;
            let last = done == passes.len();
            if last || search.host.wants_progress() && reach.depth >= MIN_STREAMED_DEPTH {
                analysis = search.describe(&root, valued, reach, view).await?;
                if !last {
                    search.host.progress(analysis.clone());
                }
            }
        }
        Ok(analysis)
    }
}

impl Root {
    fn put_first(&mut self, ScoredMove { square, score }: ScoredMove) {
        let index = self.moves.iter().position(|other| other.candidate.square == square).expect("book moves are legal");
        self.moves[..=index].rotate_right(1);
        self.moves[0].score = score;
    }

    fn board_after(&self, index: usize) -> Board {
        let candidate = &self.moves[index].candidate;
        self.node.board.play_unchecked(candidate.square, candidate.flips)
    }
}

impl Search<'_> {
    /// Values the moves in `also`, puts them in order with the best move, and says how many that makes.
    async fn value_also(
        &mut self,
        root: &mut Root,
        also: SquareSet,
        known: &[ScoredMove],
        reach: Reach,
    ) -> Result<usize, Halt> {
        let mut valued = 1;
        for index in 1..root.moves.len() {
            let square = root.moves[index].candidate.square;
            if !also.contains(square) {
                continue;
            }
            let outcome = |index| root.board_after(index).canonical().0;
            let mirror_image = (0..valued).find(|&other| outcome(other) == outcome(index));
            root.moves[index].score = match (known.iter().find(|known| known.square == square), mirror_image) {
                (Some(known), _) => known.score,
                (None, Some(other)) => root.moves[other].score,
                // A deeper search has already found that the book's best move beats this one.
                (None, None) => {
                    self.value_of(root, index, reach).await?.min(known.first().map_or(i32::MAX, |best| best.score))
                }
            };
            let place = root.moves[..valued].partition_point(|other| other.score >= root.moves[index].score);
            root.moves[place..=index].rotate_right(1);
            valued += 1;
        }
        Ok(valued)
    }

    async fn describe(&mut self, root: &Root, valued: usize, reach: Reach, view: View) -> Result<Analysis, Halt> {
        let limit = self.context.square_count * DISC;
        let mut lines = Vec::new();
        for (index, valued) in root.moves[..valued].iter().enumerate() {
            let first = view.is_passing.then_some(Move::Pass).into_iter().chain([valued.candidate.square.into()]);
            let rest = self.line(root.board_after(index), -valued.score, reach.next()).await?;
            let moves = first.chain(rest).map(|played| view.back.of_move(played)).collect();
            let score = published(valued.score.clamp(-limit, limit), reach.certainty(root.node.empties));
            lines.push(Line { moves, score: if view.is_passing { -score } else { score } });
        }
        Ok(Analysis { lines, depth: reach.depth as u8, nodes: self.context.nodes })
    }
}
