//! Values the moves of a position, with the line of best play after each.

use crate::{
    DISC, Engine, Host, Reach, ScoredMove, Selectivity, Stopped,
    score::published,
    search::{Halt, HashTable, Root, Search},
};
use reversi_protocol::{Analysis, Effort, Line};
use reversi_rules::{Board, Move, Position, SquareSet, Symmetry};

/// Shallower passes are over too soon to be worth showing.
const MIN_STREAMED_DEPTH: u32 = 4;

/// With this many empties or fewer, a search to the end is soon over.
const SOON_SOLVED_EMPTIES: u32 = 26;

/// A pass costs more than all before it, so none is started once this fraction of a budget is spent.
const LAST_START_DIVISOR: u64 = 3;

/// The least and the most memory for the hash table of a search that stands alone.
const OWN_TABLE_BYTES: (u32, u32) = (1 << 16, 1 << 22);

/// The board that is searched, and how it stands to the position that was asked about.
#[derive(Clone, Copy)]
struct SearchedBoard {
    board: Board,
    /// The moves to value on it, besides the best.
    also: SquareSet,
    /// Whether a pass comes first.
    is_passing: bool,
    /// Takes the searched board's squares back to the position's.
    back: Symmetry,
}

impl SearchedBoard {
    fn new(position: Position, also: SquareSet, there: Symmetry) -> Self {
        let (board, is_passing) = (position.after_forced_pass().board().transformed(there), position.must_pass());
        let also = if is_passing { SquareSet::EMPTY } else { there.set(also) };
        Self { board, also, is_passing, back: there.inverse() }
    }

    /// The one view that all mirror images of a question share, even on a board that is its own mirror image.
    fn canonical(position: Position, also: SquareSet) -> Self {
        let views = Symmetry::ALL.map(|there| Self::new(position, also, there));
        views.into_iter().min_by_key(|view| (view.board, view.also.0)).expect("there are eight")
    }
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
        let (passes, is_soon_solved) = self.plan(position, effort);
        // Estimates depend a little on the orientation, so all eight are searched as one. Exact scores do not, and
        // gain more from what the last position left in the hash table.
        let there =
            if is_soon_solved { Symmetry::IDENTITY } else { position.after_forced_pass().board().canonical().1 };
        let view = SearchedBoard::new(position, also, there);

        let mut search = self.begin(host);
        let mut analysis = Analysis::default();
        let Some(mut root) = search.root(view.board, 0).await? else { return Ok(analysis) };
        for (done, &reach) in (1..).zip(&passes) {
            let valued = search.pass(&mut root, view.also, reach).await?;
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

    /// The same, as far as a budget of positions allows. It has a hash table of its own, so the answer depends on nothing that
    /// the engine did before.
    pub async fn analyse_within(
        &mut self,
        position: Position,
        also: SquareSet,
        effort: Effort,
        budget: u32,
        host: &mut dyn Host,
    ) -> Result<Analysis, Stopped> {
        let (view, (passes, _)) = (SearchedBoard::canonical(position, also), self.plan(position, effort));
        let mut table = HashTable::new(budget.clamp(OWN_TABLE_BYTES.0, OWN_TABLE_BYTES.1).next_power_of_two() as usize);
        let mut search = Search { table: &mut table, ..self.begin(host) };
        search.context.forget();
        let Some(mut root) = search.root(view.board, 0).await? else { return Ok(Analysis::default()) };

        // The first pass always runs to its end, so that there is an answer.
        let (mut reach, mut valued) = (passes[0], search.pass(&mut root, view.also, passes[0]).await?);
        search.max_nodes = budget.into();
        for &deeper in &passes[1..] {
            if search.context.nodes > search.max_nodes / LAST_START_DIVISOR {
                break;
            }
            let before = root.moves.clone();
            match search.pass(&mut root, view.also, deeper).await {
                Ok(count) => (reach, valued) = (deeper, count),
                Err(Halt::OutOfNodes) => root.moves = before,
                Err(halt) => return Err(halt.into()),
            }
        }
        search.max_nodes = u64::MAX;
        Ok(search.describe(&root, valued, reach, view).await?)
    }

    /// The passes of an analysis, and whether they soon solve the position.
    fn plan(&self, position: Position, effort: Effort) -> (Vec<Reach>, bool) {
        let empties = position.empties().len();
        let mut passes = Reach::ladder(empties, effort, 2);
        let is_soon_solved = empties <= SOON_SOLVED_EMPTIES && passes.last() == Some(&Reach::exact(empties));
        // In the same time, a careful search comes nearer to the true score than a bold and deeper one, although it
        // plays no better.
        if self.has_network() && !is_soon_solved {
            passes
                .iter_mut()
                .filter(|pass| pass.depth < empties)
                .for_each(|pass| pass.selectivity = Selectivity::Careful);
        }
        (passes, is_soon_solved)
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
    /// Finds the best move, values those in `also`, and says how many moves that makes.
    async fn pass(&mut self, root: &mut Root, also: SquareSet, reach: Reach) -> Result<usize, Halt> {
        let known = self.book_estimates(root.node.board, reach);
        match known.first() {
            Some(&best) => root.put_first(best),
            None => self.deepen(root, reach).await?,
        }
        self.value_also(root, also, &known, reach).await
    }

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

    async fn describe(
        &mut self,
        root: &Root,
        valued: usize,
        reach: Reach,
        view: SearchedBoard,
    ) -> Result<Analysis, Halt> {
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
