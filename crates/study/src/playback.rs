//! Plays the few moves that show why a move was an error, one at a time.

use crate::{Effect, Focus, Study};
use reversi_protocol::RequestId;
use reversi_rules::{Move, Position, SquareSet};

/// How long each move stays on the board before the next.
const MOVE_SECONDS: u32 = 1;
/// How many discs of a line are played, where no explanation says.
const LINE_DISCS: usize = 4;

/// A line that is being played out on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// The position before the reviewed move.
    pub start: Position,
    /// The squares that the reason is about, if this line shows it.
    pub marked: SquareSet,
    /// Whether the line starts with the better move, and not with the move played.
    pub is_better: bool,
    moves: Vec<Move>,
    shown: usize,
    wait: Option<RequestId>,
}

impl Playback {
    /// The moves that are on the board by now.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.shown]
    }

    /// Plays the next disc, and any pass before it.
    fn advance(&mut self) {
        let next = self.moves[self.shown..].iter().position(|&played| played != Move::Pass);
        self.shown = next.map_or(self.moves.len(), |passes| self.shown + passes + 1);
    }
}

impl Study {
    /// The line on the board, while the review is showing one.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// The line that a focus stands for, with its first move played.
    pub(crate) fn line_of(&self, focus: Focus) -> Option<Playback> {
        let (index, reviewed) = self.reviewed_move()?;
        let reason = reviewed.assessment.as_ref()?.reason.as_ref()?;
        let explanation = self.review.as_ref()?.review.explanation(index);
        let (moves, marked) = match (focus, explanation) {
            (Focus::Game | Focus::Move, _) => return None,
            (_, Some(why)) if focus == Focus::Worse || why.shows_better() => (why.moves.clone(), why.marked),
            (Focus::Worse, _) => (opening_of(&reason.worse.moves), SquareSet::EMPTY),
            (Focus::Better, _) => (opening_of(&reason.better.moves), SquareSet::EMPTY),
        };
        let is_better = *moves.first()? != Move::Place(reviewed.square);
        Some(Playback { start: reviewed.position, marked, is_better, moves, shown: 1, wait: None })
    }

    /// Plays the next move, if this was the wait for it.
    pub(crate) fn play_on(&mut self, id: RequestId) {
        if let Some(playback) = &mut self.playback
            && playback.wait.take_if(|wait| *wait == id).is_some()
        {
            playback.advance();
        }
    }

    /// Starts the wait for the next move. Nothing plays while nobody is looking.
    pub(crate) fn pace(&mut self, effects: &mut Vec<Effect>) {
        let Some(playback) = self.playback.as_mut().filter(|it| it.shown < it.moves.len()) else { return };
        if self.is_asleep {
            playback.wait = None;
        } else if playback.wait.is_none() {
            effects.push(Effect::Wait(*playback.wait.insert(self.engines.new_id()), MOVE_SECONDS));
        }
    }
}

fn opening_of(line: &[Move]) -> Vec<Move> {
    let mut discs = line.iter().enumerate().filter(|(_, played)| **played != Move::Pass);
    line[..discs.nth(LINE_DISCS - 1).map_or(line.len(), |(index, _)| index + 1)].to_vec()
}
