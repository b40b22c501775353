use crate::Glyph;
use reversi_rules::{NodeId, Square, Symmetry};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};

/// All that is written on a game's tree.
///
/// ```
/// use reversi_notation::Annotations;
/// use reversi_rules::Game;
///
/// let mut annotations = Annotations::default();
/// annotations.edit(Game::ROOT, |annotation| annotation.note = "A quiet game".into());
/// assert_eq!(annotations.at(Game::ROOT).note, "A quiet game");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// What the game is called. It is empty unless someone has named it.
    pub title: String,
    /// None of them is blank.
    nodes: BTreeMap<NodeId, Annotation>,
}

/// What is written on a move and the position that it leads to, or at the root on the whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotation {
    /// The words before the first move of a variation, such as "Better is".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lead_in: String,
    /// The words after the move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The sign on the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glyph: Option<Glyph>,
    /// The time that the mover had left after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Duration>,
    /// The marked squares.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<Square, MarkShape>,
    /// What other programs left in a comment for themselves, such as `eval +4`. It is only written back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<String>,
}

/// What is drawn on a marked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkShape {
    /// ○, which PGN has as green.
    Circle,
    /// ×, which PGN has as red.
    Cross,
    /// △, which PGN has as yellow.
    Triangle,
    /// □, which PGN has as blue.
    Square,
}

impl MarkShape {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Circle, Self::Cross, Self::Triangle, Self::Square];
}

static BLANK: Annotation = Annotation {
    lead_in: String::new(),
    note: String::new(),
    glyph: None,
    clock: None,
    marks: BTreeMap::new(),
    commands: Vec::new(),
};

impl Annotations {
    /// What is written on a node, which may be nothing.
    pub fn at(&self, node: NodeId) -> &Annotation {
        self.nodes.get(&node).unwrap_or(&BLANK)
    }

    /// Changes what is written on a node.
    pub fn edit(&mut self, node: NodeId, change: impl FnOnce(&mut Annotation)) {
        let mut annotation = self.nodes.remove(&node).unwrap_or_default();
        change(&mut annotation);
        if annotation != BLANK {
            self.nodes.insert(node, annotation);
        }
    }

    /// Each node that has something written on it.
    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Annotation)> {
        self.nodes.iter().map(|(&node, annotation)| (node, annotation))
    }

    /// Every note and lead-in.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.nodes.values().flat_map(|it| [it.lead_in.as_str(), &it.note]).filter(|text| !text.is_empty())
    }

    /// Whether there are words or marks, as against what a review or a site's clock leaves.
    pub fn has_remarks(&self) -> bool {
        self.notes().next().is_some() || self.nodes.values().any(|annotation| !annotation.marks.is_empty())
    }
}

impl Annotation {
    /// The same on a turned board. Another program's arrows would point astray there, and are dropped.
    pub fn transformed(&self, turn: Symmetry) -> Self {
        let mut turned = self.clone();
        if turn != Symmetry::IDENTITY {
            turned.marks = self.marks.iter().map(|(&square, &shape)| (turn.square(square), shape)).collect();
            turned.commands.retain(|command| !command.starts_with("cal "));
        }
        turned
    }

    /// Whether it has all that `other` has. Two reviews may differ, so one glyph stands for any other.
    pub fn contains(&self, other: &Self) -> bool {
        ["", &self.lead_in].contains(&&*other.lead_in)
            && ["", &self.note].contains(&&*other.note)
            && (other.glyph.is_none() || self.glyph.is_some())
            && [None, self.clock].contains(&other.clock)
            && other.marks.iter().all(|(square, shape)| self.marks.get(square) == Some(shape))
            && other.commands.iter().all(|command| self.commands.contains(command))
    }

    /// Takes in what `other` has. Where two notes differ, both are kept.
    pub fn absorb(&mut self, other: Self) {
        keep_both(&mut self.lead_in, other.lead_in);
        keep_both(&mut self.note, other.note);
        self.glyph = self.glyph.or(other.glyph);
        self.clock = self.clock.or(other.clock);
        self.marks = other.marks.into_iter().chain(std::mem::take(&mut self.marks)).collect();
        if self.commands.is_empty() {
            self.commands = other.commands;
        }
    }
}

fn keep_both(ours: &mut String, theirs: String) {
    if theirs.contains(&*ours) {
        *ours = theirs;
    } else if !ours.contains(&theirs) {
        *ours = format!("{ours}\n{theirs}");
    }
}
