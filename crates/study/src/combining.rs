//! Two studies of one game, such as those of two tabs, and how one takes in the other's work.

use crate::{StudiedGame, Study, studied_game::line_end};
use reversi_rules::{Game, NodeId};

impl StudiedGame {
    /// The start and the moves of the game itself, as text. Every study of that game has the same.
    pub fn main_line(&self) -> String {
        let (start, mut names) = (self.game.start(), Vec::new());
        let mut node = self.end;
        while let Some((ply, parent)) = self.game.ply_to(node).zip(self.game.parent(node)) {
            names.extend(ply.played.square().map(|square| start.size().name(square)));
            node = parent;
        }
        names.reverse();
        format!("{} {start} {}", start.variant(), names.concat())
    }

    /// Whether it is of a game, and not merely of a position.
    pub fn has_own_moves(&self) -> bool {
        self.game.ply_to(self.end).is_some_and(|ply| ply.after.empties() != self.game.start().empties())
    }

    /// Whether it is the usual start, with nothing played or written.
    pub fn is_blank(&self) -> bool {
        let start = self.game.start();
        start == start.variant().start() && self.game.children(Game::ROOT).is_empty() && self.comments.is_empty()
    }

    /// How many lines it has besides one.
    pub fn variations(&self) -> usize {
        self.game.nodes().filter(|&node| self.game.children(node).is_empty()).count() - 1
    }

    /// Whether it is a game of the player's own, with nothing added.
    pub fn is_plain_own_game(&self) -> bool {
        let end = self.game.position_at(self.end).after_forced_pass();
        let is_as_played =
            self.variations() == 0 && self.game.position_at(line_end(&self.game)).after_forced_pass() == end;
        self.owner.is_some() && is_as_played && self.comments.is_empty()
    }

    /// Whether it has every move and remark of `other`, and is a study of the same game.
    pub fn contains(&self, other: &Self) -> bool {
        let counterpart = |nodes: &[NodeId], node: NodeId| {
            let (played, parent) = (other.game.ply_to(node)?.played, nodes[other.game.parent(node)?.index()]);
            let mut children = self.game.children(parent).iter().copied();
            children.find(|&child| self.game.ply_to(child).is_some_and(|ply| ply.played == played))
        };
        let mut nodes = vec![Game::ROOT];
        self.is_same_game(other)
            && other.game.nodes().skip(1).all(|node| counterpart(&nodes, node).map(|ours| nodes.push(ours)).is_some())
            && other.remarks(&nodes).all(|(index, remark)| self.comments.get(index) == Some(remark))
    }

    /// Takes in the variations of another study of the same game, and its remarks where it has none of its own. The
    /// board stays as it is.
    pub fn absorb(&mut self, other: &Self) {
        if !self.is_same_game(other) {
            return;
        }
        let (cursor, line_end) = (self.game.cursor(), line_end(&self.game));
        let mut nodes = vec![Game::ROOT];
        for (ply, parent) in other.game.nodes().filter_map(|node| other.game.ply_to(node).zip(other.game.parent(node)))
        {
            self.game.go_to(nodes[parent.index()]);
            self.game.play(ply.played).expect("the two start alike");
            nodes.push(self.game.cursor());
        }
        self.game.go_to(line_end);
        self.game.go_to(cursor);
        for (index, remark) in other.remarks(&nodes) {
            self.comments.resize(self.comments.len().max(index + 1), String::new());
            if self.comments[index].is_empty() {
                self.comments[index].clone_from(remark);
            }
        }
    }

    /// Only the game itself and the line on the board, with no remarks. It can [absorb](Self::absorb) the rest again.
    pub(crate) fn abridged(&self) -> Self {
        let (mut whole, mut game) = (self.game.clone(), Game::new(self.game.start()));
        let [end, _, _] = [self.end, line_end(&self.game), self.game.cursor()].map(|node| {
            whole.go_to(node);
            game.go_to(Game::ROOT);
            whole.history().for_each(|ply| game.play(ply.played).expect("a game's own moves are legal"));
            game.cursor()
        });
        game.mark_given(self.game.given());
        Self { game, end, caption: self.caption.clone(), comments: Vec::new(), owner: self.owner }
    }

    /// The names of the player's own game depend on the language, so they do not tell it from another.
    fn is_same_game(&self, other: &Self) -> bool {
        let are_own = self.owner.is_some() && other.owner.is_some();
        (are_own || self.caption == other.caption) && self.main_line() == other.main_line()
    }

    /// Each remark, with the index of the one of `nodes` that stands for its node.
    fn remarks<'a>(&'a self, nodes: &'a [NodeId]) -> impl Iterator<Item = (usize, &'a String)> {
        nodes.iter().map(|node| node.index()).zip(&self.comments).filter(|(_, remark)| !remark.is_empty())
    }
}

impl Study {
    /// The editor's draft as a study of its own, if it differs from the board.
    pub fn drafted(&self) -> Option<StudiedGame> {
        self.draft().filter(|&draft| draft != self.studied.game.position()).map(|draft| Game::new(draft).into())
    }

    /// Has the game under study [absorb](StudiedGame::absorb) another study of it.
    pub fn absorb(&mut self, other: &StudiedGame) {
        self.studied.absorb(other);
    }
}
