use crate::{geometry::is_anti, trace::Trace};
use reversi_rules::{Color, Move, Position, Size, Square};

/// Two lines from one position, played out side by side.
pub struct Contrast {
    pub start: Position,
    pub worse: Trace,
    pub better: Trace,
    pub worse_move: Square,
    pub better_move: Square,
    /// The discs between their scores.
    pub loss: u32,
}

impl Contrast {
    /// `None` unless both lines are legal and start with a disc.
    pub fn new(start: Position, worse: &[Move], better: &[Move], loss: u32) -> Option<Self> {
        let (worse_move, better_move) = (worse.first()?.square()?, better.first()?.square()?);
        let (mut worse, mut better) = (Trace::new(start, worse)?, Trace::new(start, better)?);
        // That something happens in one line says nothing if the other stops short of it.
        let unfinished = [&worse, &better].into_iter().filter(|trace| !trace.end().is_over());
        if let Some(horizon) = unfinished.map(Trace::plies).min() {
            worse.truncate(horizon);
            better.truncate(horizon);
        }
        Some(Self { start, worse, better, worse_move, better_move, loss })
    }

    pub fn mover(&self) -> Color {
        self.start.turn()
    }

    pub fn opponent(&self) -> Color {
        !self.start.turn()
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub fn is_anti(&self) -> bool {
        is_anti(self.start)
    }

    /// Whether both lines run to the end of the game.
    pub fn is_played_out(&self) -> bool {
        self.worse.end().is_over() && self.better.end().is_over()
    }

    /// A measure of the worse line and of the better one.
    pub fn both<T>(&self, measure: impl Fn(&Trace) -> T) -> [T; 2] {
        [measure(&self.worse), measure(&self.better)]
    }

    /// A measure of both lines after so many moves.
    pub fn after<T>(&self, plies: usize, measure: impl Fn(Position) -> T) -> Option<[T; 2]> {
        Some([measure(self.worse.after(plies)?), measure(self.better.after(plies)?)])
    }

    /// How much lower a measure is in the worse line, in tenths, on average over the first moves. It tells a
    /// lasting difference from one that the next move undoes.
    pub fn lasting_drop(&self, measure: impl Fn(Position) -> i32) -> i32 {
        const PLIES: usize = 8;
        let drops = (1..=PLIES).map_while(|plies| self.after(plies, &measure)).map(|[worse, better]| better - worse);
        let (sum, count) = drops.fold((0, 0), |(sum, count), drop| (sum + drop, count + 1));
        10 * sum / count.max(1)
    }
}
