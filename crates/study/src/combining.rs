//! How one study takes in the moves and notes of another, and how a study is built anew from its own.

use crate::{StudiedGame, studied_game::line_end};
use reversi_game::{Channel, tidy_name};
use reversi_notation::Annotation;
use reversi_rules::{Game, NodeId, Symmetry};

/// For each node of one study, by its index, the node of another that stands for it.
pub(crate) type Counterparts = Vec<Option<NodeId>>;

impl StudiedGame {
    /// Whether it is of the same game, and has every move, note and mark of `other`, in whichever orientation.
    pub fn contains(&self, other: &Self) -> bool {
        let (turn, counterparts) = self.align(other);
        let has = |(node, counterpart): (NodeId, Option<NodeId>)| {
            counterpart
                .is_some_and(|ours| self.annotations.at(ours).contains(&other.annotations.at(node).transformed(turn)))
        };
        self.could_be_same_game(other)
            && ["", &self.annotations.title].contains(&&*other.annotations.title)
            && other.game.nodes().zip(counterparts).all(has)
    }

    /// Whether nothing beside the moves tells the two games apart.
    fn could_be_same_game(&self, other: &Self) -> bool {
        // The names of seats depend on the language, and an ending in Play can be undone.
        let was_played_here = |studied: &Self| studied.owner.is_some() && studied.channel != Some(Channel::File);
        if was_played_here(self) && was_played_here(other) {
            return true;
        }
        let (ours, theirs) = (&self.details, &other.details);
        // Of an occasion, Games keeps at most the date.
        let is_as_kept = other.owner.is_some()
            && ["", &ours.date, ours.iso_date().unwrap_or_default()].contains(&&*theirs.occasion());
        ours.names().map(tidy_name) == theirs.names().map(tidy_name)
            && (ours.occasion() == theirs.occasion() || is_as_kept)
            && self.early_ending().zip(other.early_ending()).is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// Has a study that [contains](Self::contains) a game end as that did, and belong to the same player.
    pub(crate) fn stand_in_for(&mut self, game: &Self, counterparts: &Counterparts) {
        if game.owner.is_some() {
            (self.owner, self.channel) = (game.owner, game.channel);
        }
        // Games knows how its own ended, but a file that is silent proves nothing.
        if game.owner.is_some() || game.early_ending().is_some() {
            self.end = counterparts[game.end.index()].unwrap_or(self.end);
            if self.early_ending() != game.early_ending() {
                self.details.result = game.details.result;
            }
        }
    }

    /// Takes in the variations and notes of another state of the study. Where two notes differ, both are kept.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let (shown, (turn, counterparts)) = ([line_end(&self.game), self.game.cursor()], self.align(other));
        if counterparts[0].is_some() {
            self.graft(other, turn, &Vec::from_iter(other.game.nodes()));
            shown.into_iter().for_each(|node| self.game.go_to(node));
        }
    }

    /// The same study with only these of its nodes, turned. Of two moves at a fork, the one listed first comes first.
    pub(crate) fn rebuilt(&self, turn: Symmetry, nodes: &[NodeId]) -> Self {
        let game = Game::new(self.game.start().transformed(turn));
        let &Self { owner, is_from_play, channel, .. } = self;
        let mut rebuilt = Self { details: self.details.clone(), owner, is_from_play, channel, ..game.into() };
        let counterparts = rebuilt.graft(self, turn, nodes);
        rebuilt.end = self.nearest(self.end, &counterparts);
        rebuilt.game.go_to(rebuilt.end);
        rebuilt.game.mark_given(self.given());
        rebuilt.game.go_to(rebuilt.main_line_end());
        rebuilt.show_as(self, &counterparts);
        rebuilt
    }

    /// Only the game itself and the line on the board, with no notes.
    pub(crate) fn abridged(&self) -> Self {
        let mut nodes: Vec<_> = self.ancestry(line_end(&self.game)).chain(self.ancestry(self.end)).collect();
        nodes.reverse();
        let mut abridged = self.rebuilt(Symmetry::IDENTITY, &nodes);
        for node in abridged.game.nodes() {
            abridged.annotations.edit(node, |it| *it = Annotation { glyph: it.glyph, ..Annotation::default() });
        }
        abridged
    }

    /// Puts on the board the line and the position that `other` shows, as far as it has them.
    pub(crate) fn show_as(&mut self, other: &Self, counterparts: &Counterparts) {
        for node in [line_end(&other.game), other.game.cursor()] {
            self.game.go_to(other.nearest(node, counterparts));
        }
    }

    /// The turn that lays most of `other` on this study, and where its nodes then lie.
    pub(crate) fn align(&self, other: &Self) -> (Symmetry, Counterparts) {
        let alignments = Symmetry::ALL.into_iter().rev().map(|turn| (turn, self.counterparts(other, turn)));
        alignments.max_by_key(|(_, nodes)| nodes.iter().flatten().count()).expect("there are eight")
    }

    fn counterparts(&self, other: &Self, turn: Symmetry) -> Counterparts {
        let mut nodes = vec![(other.game.start().transformed(turn) == self.game.start()).then_some(Game::ROOT)];
        for (ply, parent) in other.game.nodes().filter_map(|node| other.game.ply_to(node).zip(other.game.parent(node)))
        {
            let children = nodes[parent.index()].map_or(&[][..], |parent| self.game.children(parent));
            let is_alike =
                |&ours: &NodeId| self.game.ply_to(ours).is_some_and(|it| it.played == turn.of_move(ply.played));
            nodes.push(children.iter().copied().find(is_alike));
        }
        nodes
    }

    /// The counterpart of a node, or else of the last one before it that has one.
    fn nearest(&self, node: NodeId, counterparts: &Counterparts) -> NodeId {
        self.ancestry(node).find_map(|node| counterparts[node.index()]).unwrap_or(Game::ROOT)
    }

    /// Adds nodes of `other`, turned, with what is written on them. One whose parent has not been added is left out.
    fn graft(&mut self, other: &Self, turn: Symmetry, nodes: &[NodeId]) -> Counterparts {
        let mut counterparts: Counterparts =
            other.game.nodes().map(|node| (node == Game::ROOT).then_some(node)).collect();
        for &node in nodes {
            let parent = other.game.parent(node).and_then(|parent| counterparts[parent.index()]);
            if let Some((ply, parent)) = other.game.ply_to(node).zip(parent) {
                self.game.go_to(parent);
                self.game.play(turn.of_move(ply.played)).expect("the two start alike");
                counterparts[node.index()] = Some(self.game.cursor());
            }
            let Some(ours) = counterparts[node.index()] else { continue };
            self.annotations.edit(ours, |annotation| annotation.absorb(other.annotations.at(node).transformed(turn)));
        }
        if self.annotations.title.is_empty() {
            self.annotations.title.clone_from(&other.annotations.title);
        }
        counterparts
    }
}
