use crate::{IllegalMove, Move, Position};

/// A start position, a tree of moves with explicit passes, and a cursor.
///
/// Each node remembers the branch last taken from it, so stepping back and forward retraces the same line.
///
/// ```
/// use reversi_rules::{Game, Size, Variant};
///
/// let mut game = Game::from_transcript(Variant::Standard.start(), "f5d6")?;
/// game.back();
/// game.play(Size::Eight.parse_square("f6").unwrap()).unwrap();
/// assert_eq!(game.transcript(), "f5f6");
/// game.back();
/// assert_eq!(game.children(game.cursor()).len(), 2);
/// # Ok::<(), reversi_rules::TranscriptError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    nodes: Vec<Node>,
    cursor: NodeId,
}

/// A place in one [`Game`]'s tree. It stays valid as that game grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// Its place among [`Game::nodes`].
    pub const fn index(self) -> usize {
        self.0
    }
}

/// A move, with the positions on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The position it was played in.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// The position it led to.
    pub after: Position,
    /// The node that holds `after`.
    pub node: NodeId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node {
    position: Position,
    origin: Option<(NodeId, Move)>,
    children: Vec<NodeId>,
    followed: Option<NodeId>,
    /// Whether the move that leads here was dealt out.
    is_given: bool,
}

impl Node {
    fn new(position: Position, origin: Option<(NodeId, Move)>) -> Self {
        Self { position, origin, children: Vec::new(), followed: None, is_given: false }
    }
}

impl Game {
    /// The node of the start position.
    pub const ROOT: NodeId = NodeId(0);

    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { nodes: vec![Node::new(start, None)], cursor: Self::ROOT }
    }

    /// The position before any move.
    pub fn start(&self) -> Position {
        self.position_at(Self::ROOT)
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.position_at(self.cursor)
    }

    /// The position at a node.
    pub fn position_at(&self, node: NodeId) -> Position {
        self.nodes[node.0].position
    }

    /// The node at the cursor.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Every node, in the order they were added: a parent comes before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// The nodes one move on from `node`, in the order they were added: the first is the main line.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The node one move before `node`.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].origin.map(|(parent, _)| parent)
    }

    /// The move that led to `node`.
    pub fn ply_to(&self, node: NodeId) -> Option<Ply> {
        let (parent, played) = self.nodes[node.0].origin?;
        Some(Ply { before: self.position_at(parent), played, after: self.position_at(node), node })
    }

    /// Plays a move at the cursor and advances to it, as a new branch unless the tree has it already.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<(), IllegalMove> {
        let played = played.into();
        let position = self.position().play(played)?;
        let origin = Some((self.cursor, played));
        let known = self.children(self.cursor).iter().copied().find(|child| self.nodes[child.0].origin == origin);
        let child = known.unwrap_or_else(|| {
            let child = NodeId(self.nodes.len());
            self.nodes.push(Node::new(position, origin));
            self.nodes[self.cursor.0].children.push(child);
            child
        });
        self.nodes[self.cursor.0].followed = Some(child);
        self.cursor = child;
        Ok(())
    }

    /// Plays the pass that is due at the cursor, and says whether one was.
    pub fn pass_if_forced(&mut self) -> bool {
        self.play(Move::Pass).is_ok()
    }

    /// Steps back one move, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.parent(self.cursor).map(|parent| self.cursor = parent).is_some()
    }

    /// Steps forward along the [line](Self::line), and says whether it went on.
    pub fn forward(&mut self) -> bool {
        self.nodes[self.cursor.0].followed.map(|child| self.cursor = child).is_some()
    }

    /// Moves the cursor to the end of the [line](Self::line).
    pub fn go_to_end(&mut self) {
        while self.forward() {}
    }

    /// The latest move up to the cursor that placed a disc.
    pub fn last_placement(&self) -> Option<Ply> {
        self.history().filter(|ply| ply.played != Move::Pass).last()
    }

    /// Moves the cursor to `node`, and makes the [line](Self::line) run through it.
    pub fn go_to(&mut self, node: NodeId) {
        self.cursor = node;
        let mut child = node;
        while let Some(parent) = self.parent(child) {
            self.nodes[parent.0].followed = Some(child);
            child = parent;
        }
    }

    /// Moves the cursor to `node`, and makes the [line](Self::line) stop there.
    pub fn end_line_at(&mut self, node: NodeId) {
        self.go_to(node);
        self.nodes[node.0].followed = None;
    }

    /// The line through the cursor, from the start to its end.
    pub fn line(&self) -> impl Iterator<Item = Ply> + '_ {
        let next = |node: &NodeId| self.nodes[node.0].followed;
        std::iter::successors(next(&Self::ROOT), next).filter_map(|node| self.ply_to(node))
    }

    /// The moves of the [line](Self::line) that place a disc.
    pub fn placements(&self) -> impl Iterator<Item = Ply> + '_ {
        self.line().filter(|ply| ply.played != Move::Pass)
    }

    /// Marks the first discs of the [line](Self::line) as *given*: dealt out, as in XOT, and so nobody's decisions.
    pub fn mark_given(&mut self, discs: usize) {
        for ply in self.placements().take(discs).collect::<Vec<_>>() {
            self.nodes[ply.node.0].is_given = true;
        }
    }

    /// How many discs at the start of the [line](Self::line) were [given](Self::mark_given).
    ///
    /// ```
    /// use reversi_rules::{Game, Size, Variant};
    ///
    /// let mut game = Game::from_transcript(Variant::Standard.start(), "f5d6")?;
    /// game.mark_given(2);
    /// assert_eq!(game.given(), 2);
    /// game.back();
    /// game.play(Size::Eight.parse_square("f6").unwrap()).unwrap();
    /// assert_eq!(game.given(), 1);
    /// # Ok::<(), reversi_rules::TranscriptError>(())
    /// ```
    pub fn given(&self) -> usize {
        self.placements().take_while(|ply| self.nodes[ply.node.0].is_given).count()
    }

    /// The moves from the start to the cursor.
    pub fn history(&self) -> impl Iterator<Item = Ply> + '_ {
        // A node is always added after its parent, so ids rise along any line.
        self.line().take_while(|ply| ply.node.0 <= self.cursor.0)
    }
}
