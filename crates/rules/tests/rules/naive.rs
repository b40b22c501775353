//! Reversi on a plain grid: slow, obvious, and free of bit tricks.

use reversi_rules::{Goal, Position};

#[derive(Clone)]
pub struct Grid {
    width: i32,
    cells: Vec<char>,
    pub side: char,
}

fn other(side: char) -> char {
    if side == 'X' { 'O' } else { 'X' }
}

impl Grid {
    pub fn of(position: Position) -> Self {
        let mut cells: Vec<char> = position.to_string().replace(' ', "").chars().collect();
        let side = cells.pop().unwrap();
        Self { width: position.size().width().into(), cells, side }
    }

    fn at(&self, file: i32, rank: i32) -> Option<char> {
        let inside = (0..self.width).contains(&file) && (0..self.width).contains(&rank);
        inside.then(|| self.cells[(rank * self.width + file) as usize])
    }

    /// The cells that a move turns over, in order. Cells count row by row from a1.
    pub fn flips(&self, cell: usize) -> Vec<usize> {
        let mut flips = Vec::new();
        for (right, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let (mut file, mut rank) = (cell as i32 % self.width + right, cell as i32 / self.width + down);
            let mut run = Vec::new();
            while self.at(file, rank) == Some(other(self.side)) {
                run.push((rank * self.width + file) as usize);
                (file, rank) = (file + right, rank + down);
            }
            if self.cells[cell] == '-' && self.at(file, rank) == Some(self.side) {
                flips.extend(run);
            }
        }
        flips.sort_unstable();
        flips
    }

    pub fn play(&self, cell: usize) -> String {
        let mut cells = self.cells.clone();
        self.flips(cell).into_iter().chain([cell]).for_each(|changed| cells[changed] = self.side);
        format!("{} {}", String::from_iter(cells), other(self.side))
    }

    pub fn final_score(&self, goal: Goal) -> i32 {
        let count = |mark| self.cells.iter().filter(|&&cell| cell == mark).count() as i32;
        let (own, theirs, empty) = (count(self.side), count(other(self.side)), count('-'));
        let margin = match own.cmp(&theirs) {
            std::cmp::Ordering::Greater => own + empty - theirs,
            std::cmp::Ordering::Less => own - theirs - empty,
            std::cmp::Ordering::Equal => 0,
        };
        if goal == Goal::Most { margin } else { -margin }
    }
}
