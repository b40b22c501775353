//! Values the moves of a position, with the line of best play after each.

use crate::{
    DISC, Engine, Host, Reach, Stopped,
    score::published,
    search::{Halt, Root, Search},
};
use reversi_protocol::{Analysis, Effort, Line};
use reversi_rules::{Move, Position, SquareSet};

/// Shallower passes are over too soon to be worth showing.
const MIN_STREAMED_DEPTH: u32 = 4;

impl Engine {
    /// Values the best move and those in `also`. Where a pass is due, the one line starts with it.
    pub async fn analyse(
        &mut self,
        position: Position,
        also: SquareSet,
        effort: Effort,
        host: &mut dyn Host,
    ) -> Result<Analysis, Stopped> {
        let passing = position.must_pass();
        let also = if passing { SquareSet::EMPTY } else { also };
        let mut search = self.begin(host);
        let mut analysis = Analysis::default();
        let Some(mut root) = search.root(position.after_forced_pass().board(), 0).await? else { return Ok(analysis) };
        let passes = Reach::ladder(root.node.empties, effort, 2);
        for (done, &reach) in (1..).zip(&passes) {
            search.deepen(&mut root, reach).await?;
            let valued = search.value_also(&mut root, also, reach).await?;
            let last = done == passes.len();
            if last || search.host.wants_progress() && reach.depth >= MIN_STREAMED_DEPTH {
                analysis = search.describe(&root, valued, reach, passing).await?;
                if !last {
                    search.host.progress(analysis.clone());
                }
            }
        }
        Ok(analysis)
    }
}

impl Search<'_> {
    /// Values the moves in `also`, puts them in order with the best move, and says how many that makes.
    async fn value_also(&mut self, root: &mut Root, also: SquareSet, reach: Reach) -> Result<usize, Halt> {
        let mut valued = 1;
        for index in 1..root.moves.len() {
            if also.contains(root.moves[index].candidate.square) {
                root.moves[index].score = self.value_of(root, index, reach).await?;
                let place = root.moves[..valued].partition_point(|other| other.score >= root.moves[index].score);
                root.moves[place..=index].rotate_right(1);
                valued += 1;
            }
        }
        Ok(valued)
    }

    async fn describe(&mut self, root: &Root, valued: usize, reach: Reach, passing: bool) -> Result<Analysis, Halt> {
        let limit = self.context.weights.variant().size().squares().len() as i32 * DISC;
        let mut lines = Vec::new();
        for valued in &root.moves[..valued] {
            let square = valued.candidate.square;
            let after = root.node.board.play_unchecked(square, valued.candidate.flips);
            let mut moves: Vec<Move> = passing.then_some(Move::Pass).into_iter().chain([square.into()]).collect();
            moves.extend(self.line(after, -valued.score, reach.next()).await?);
            let score = published(valued.score.clamp(-limit, limit), reach.certainty(root.node.empties));
            lines.push(Line { moves, score: if passing { -score } else { score } });
        }
        Ok(Analysis { lines, depth: reach.depth as u8, nodes: self.context.nodes })
    }
}
