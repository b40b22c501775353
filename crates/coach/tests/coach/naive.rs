//! Reversi on a plain grid, sharing no code with the rules crate, so that it can check the coach's claims.

/// A file and a rank, from 0.
pub type Cell = (i32, i32);

const DIRECTIONS: [Cell; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub fn other(side: char) -> char {
    if side == 'X' { 'O' } else { 'X' }
}

pub fn cell(name: &str) -> Cell {
    (i32::from(name.as_bytes()[0] - b'a'), i32::from(name.as_bytes()[1] - b'1'))
}

pub fn around((x, y): Cell) -> [Cell; 8] {
    DIRECTIONS.map(|(right, down)| (x + right, y + down))
}

#[derive(Clone)]
pub struct Grid {
    pub width: i32,
    pub turn: char,
    marks: Vec<char>,
}

impl Grid {
    pub fn parse(board: &str) -> Self {
        let (marks, turn) = board.split_once(' ').unwrap();
        Self { width: marks.len().isqrt() as i32, turn: turn.parse().unwrap(), marks: marks.chars().collect() }
    }

    /// `X`, `O`, `-`, or `#` off the board.
    pub fn at(&self, (x, y): Cell) -> char {
        if x.min(y) < 0 || x.max(y) >= self.width { '#' } else { self.marks[(y * self.width + x) as usize] }
    }

    pub fn cells(&self, mark: char) -> Vec<Cell> {
        (0..self.width).flat_map(|y| (0..self.width).map(move |x| (x, y))).filter(|&at| self.at(at) == mark).collect()
    }

    /// How many sides of the board a cell touches: two for a corner.
    pub fn rims(&self, (x, y): Cell) -> usize {
        [x, y].into_iter().filter(|&n| n == 0 || n == self.width - 1).count()
    }

    pub fn flips(&self, side: char, from: Cell) -> Vec<Cell> {
        let mut flips = Vec::new();
        for (right, down) in DIRECTIONS.into_iter().filter(|_| self.at(from) == '-') {
            let step = |n: i32| (from.0 + n * right, from.1 + n * down);
            let run: Vec<Cell> = (1..).map(step).take_while(|&at| self.at(at) == other(side)).collect();
            if self.at(step(run.len() as i32 + 1)) == side {
                flips.extend(run);
            }
        }
        flips
    }

    pub fn moves(&self, side: char) -> Vec<Cell> {
        self.cells('-').into_iter().filter(|&at| !self.flips(side, at).is_empty()).collect()
    }

    pub fn frontier(&self, side: char) -> Vec<Cell> {
        self.cells(side).into_iter().filter(|&at| around(at).iter().any(|&next| self.at(next) == '-')).collect()
    }

    /// Plays a cell, or passes. It panics if that is illegal.
    pub fn play(&self, played: Option<Cell>) -> Self {
        let mut next = Self { turn: other(self.turn), ..self.clone() };
        match played {
            None => assert!(self.moves(self.turn).is_empty()),
            Some(at) => {
                let flips = self.flips(self.turn, at);
                assert!(!flips.is_empty());
                flips.into_iter().chain([at]).for_each(|(x, y)| next.marks[(y * self.width + x) as usize] = self.turn);
            }
        }
        next
    }
}
