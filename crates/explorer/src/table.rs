use crate::{
    Continuations, Tally,
    sought::{Orientations, Sought},
};
use reversi_rules::{Position, Square, Variant};
use std::ops::Range;

/// The counts of the moves that many standard games have in common, without the games.
///
/// It is a tree of moves in which each position has its moves in one place only, under one of the lines that reach
/// it. Opening it replays nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Each move comes just before the moves under it.
    pub(crate) nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub square: Square,
    /// Empty for a rare move, which is there only as the way to common ones.
    pub tally: Tally,
    /// The index just past the moves under it.
    pub end: usize,
}

pub(crate) const START: Position = Variant::Standard.start();

impl Table {
    /// How many moves it has counts for.
    pub fn move_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.tally.games > 0).count()
    }

    /// What was played in a position: nothing, if that is of another variant.
    pub fn at(&self, position: Position) -> Continuations {
        let (sought, mut found) = (Sought::new(position), Continuations::none(position));
        if let Some(depth) = sought.depth_from(START) {
            self.search(0..self.nodes.len(), Orientations::MAX, depth, &mut Vec::new(), &sought, &mut found);
        }
        found
    }

    /// The moves of one position, each with the range of the moves under it.
    pub(crate) fn branches(&self, range: Range<usize>) -> impl Iterator<Item = (&Node, Range<usize>)> {
        let mut index = range.start;
        std::iter::from_fn(move || {
            let node = self.nodes[..range.end].get(index)?;
            Some((node, std::mem::replace(&mut index, node.end) + 1..node.end))
        })
    }

    fn search(
        &self,
        range: Range<usize>,
        orientations: Orientations,
        depth: usize,
        line: &mut Vec<Square>,
        sought: &Sought,
        found: &mut Continuations,
    ) {
        if line.len() < depth {
            for (node, under) in self.branches(range).filter(|(_, under)| !under.is_empty()) {
                if let Some(orientations) = sought.narrow(orientations, node.square) {
                    line.push(node.square);
                    self.search(under, orientations, depth, line, sought, found);
                    line.pop();
                }
            }
        } else if let Some((_, symmetry)) = sought.reached_by(START, line) {
            self.branches(range).for_each(|(node, _)| found.add(symmetry.square(node.square), node.tally));
        }
    }
}
