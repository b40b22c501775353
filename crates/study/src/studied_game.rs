use reversi_game::{Channel, GameId, Seat, SeatedGame};
use reversi_notation::{Annotations, Details, MarkShape};
use reversi_rules::{Color, Game, NodeId, Square, Variant};

/// File systems allow 255, and a browser may add a number.
const LONGEST_FILE_STEM_BYTES: usize = 200;
use std::{collections::BTreeMap, time::Duration};

/// What is being studied: a game, with the variations tried on it.
#[derive(Clone, Debug, PartialEq)]
pub struct StudiedGame {
    /// The moves. The cursor is the position on the board.
    pub game: Game,
    /// Where the game itself ends, as against its variations.
    pub end: NodeId,
    /// Who played it and where, and any result that the board does not show.
    pub details: Details,
    /// Its name, notes and marks.
    pub annotations: Annotations,
    /// Set for a game of the player's own.
    pub owner: Option<Owner>,
    /// Whether it was played at this device, so that its names stand for seats, in the language of the time.
    pub is_from_play: bool,
    /// How the opponent's moves came here, in the player's own game against someone elsewhere.
    pub channel: Option<Channel>,
}

/// What makes a game the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    /// The kept game, until its review has been noted.
    pub unnoted_game: Option<GameId>,
    /// Whether the player had Black, and whether White.
    pub sides: [bool; 2],
}

impl Owner {
    /// The people at this device own the sides that they had.
    pub fn of(seated: &SeatedGame, unnoted_game: Option<GameId>) -> Self {
        Self { unnoted_game, sides: Color::ALL.map(|color| seated.seat(color) == Seat::Person) }
    }
}

impl From<Game> for StudiedGame {
    /// The line through the cursor becomes the game itself.
    fn from(game: Game) -> Self {
        let (details, annotations) = Default::default();
        Self { end: line_end(&game), game, details, annotations, owner: None, is_from_play: false, channel: None }
    }
}

impl StudiedGame {
    /// The standard start, with nothing played or written.
    pub(crate) fn blank() -> Self {
        Game::new(Variant::Standard.start()).into()
    }

    /// The remark on the last disc placed, or at the start on the whole game.
    pub fn comment(&self) -> Option<&str> {
        self.note_on(self.noted_node())
    }

    /// The remark on the move that leads to a node.
    pub fn note_on(&self, node: NodeId) -> Option<&str> {
        Some(self.annotations.at(node).note.as_str()).filter(|text| !text.is_empty())
    }

    /// Whether it is of a game, and not merely of a position.
    pub(crate) fn has_own_moves(&self) -> bool {
        self.game.position_at(self.end).empties() != self.game.start().empties()
    }

    /// Whether it starts as its variant does.
    pub fn has_usual_start(&self) -> bool {
        self.game.start() == self.game.start().variant().start()
    }

    /// Whether it is the usual start, with nothing played or written.
    pub fn is_blank(&self) -> bool {
        self.has_usual_start() && !self.has_own_moves() && !self.has_work()
    }

    /// Whether it has a name, a note, a mark, or a move besides those of the game itself.
    pub fn has_work(&self) -> bool {
        let empties = |node| self.game.position_at(node).empties();
        let goes_on = empties(self.main_line_end()) != empties(self.end);
        goes_on || self.variations() > 0 || self.annotations.has_remarks() || !self.annotations.title.is_empty()
    }

    /// The name of a file that holds it: its own, or else its players'. Any system can save a file of that name.
    pub fn file_name(&self, extension: &str) -> String {
        let players = self.details.names();
        let name = match self.annotations.title.as_str() {
            "" if !self.is_from_play && !players.contains(&"") => players.join(" - "),
            title => title.into(),
        };
        let words = name.split(|mark: char| mark.is_whitespace() || mark.is_control() || r#"/\:*?"<>|"#.contains(mark));
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        match name[..name.floor_char_boundary(LONGEST_FILE_STEM_BYTES)].trim_matches(['.', ' ']) {
            "" => format!("reversi.{extension}"),
            stem => format!("{stem}.{extension}"),
        }
    }

    /// The number of the move that placed each disc, up to the position on the board.
    pub fn move_numbers(&self) -> impl Iterator<Item = (Square, usize)> {
        self.game.history().filter_map(|ply| ply.played.square()).zip(1..)
    }

    /// The words that a file put before the move that leads to a node, such as "Better is".
    pub fn lead_in(&self, node: NodeId) -> Option<&str> {
        Some(self.annotations.at(node).lead_in.as_str()).filter(|text| !text.is_empty())
    }

    /// The time that a side had left after its last move on the way to the board, if the file says.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let placements = self.game.history().filter(|ply| ply.played.square().is_some());
        self.annotations.at(placements.filter(|ply| ply.before.turn() == color).last()?.node).clock
    }

    /// The shapes that have been drawn on the position on the board.
    pub fn marks(&self) -> &BTreeMap<Square, MarkShape> {
        &self.annotations.at(self.noted_node()).marks
    }

    /// How the game went on from the position on the board, if that is one of its own. Where it came with no moves, its
    /// main line stands for it.
    pub fn next_move(&self) -> Option<Square> {
        let end = if self.has_own_moves() { self.end } else { self.main_line_end() };
        let next = self.ancestry(end).find(|&node| self.game.parent(node) == Some(self.game.cursor()))?;
        self.game.ply_to(next)?.played.square()
    }

    /// The side that had to pass after the last disc was placed.
    pub fn passer(&self) -> Option<Color> {
        self.game.ply_to(self.game.cursor()).filter(|ply| ply.played.square().is_none()).map(|ply| ply.before.turn())
    }

    /// Whether the player had this side. In someone else's game both sides count.
    pub fn is_players(&self, color: Color) -> bool {
        self.owner.is_none_or(|owner| owner.sides[color as usize])
    }

    /// Whether the board has left the main line, or gone on from the end of the player's own game.
    pub fn is_in_variation(&self) -> bool {
        self.fork() != self.game.cursor()
    }

    /// The node of the last disc placed, or else the start.
    pub(crate) fn noted_node(&self) -> NodeId {
        self.game.last_placement().map_or(Game::ROOT, |ply| ply.node)
    }

    /// How many discs of the game itself were dealt out.
    pub(crate) fn given(&self) -> usize {
        let mut itself = self.game.clone();
        itself.go_to(self.end);
        itself.given()
    }

    /// The game, with its line running to a node and no further.
    pub(crate) fn line_to(&self, end: NodeId) -> Game {
        let mut game = self.game.clone();
        game.end_line_at(end);
        game
    }

    /// The last position on the way to the cursor that is not in a variation.
    pub(crate) fn fork(&self) -> NodeId {
        let (mut ours, mut theirs) = (self.game.cursor(), self.review_end());
        while ours != theirs {
            // A node comes after its parent, so the later of two is no ancestor of the other.
            let later = if ours > theirs { &mut ours } else { &mut theirs };
            *later = self.game.parent(*later).unwrap_or(Game::ROOT);
        }
        ours
    }
}

/// The last node of the line through the cursor.
pub(crate) fn line_end(game: &Game) -> NodeId {
    game.line().last().map_or(Game::ROOT, |ply| ply.node)
}
