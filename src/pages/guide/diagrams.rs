//! The guide's pictures, on the 6×6 board so that they stay clear when small. Black is to move in each.

use crate::components::board::{Mark, Shape, Tone};
use reversi_rules::{Color, Position, Size, SquareSet, Variant};

pub struct Diagram {
    /// Its topic in the catalogue.
    pub name: &'static str,
    /// `X` is black, `O` white and `-` empty. `*` is a move, shown with its flips; `.` a legal move; `S` a stable
    /// black disc; `x` and `c` are the squares of those names.
    rows: &'static str,
}

pub const RULES: [Diagram; 4] = [
    Diagram { name: "start", rows: "------ --.--- -.OX-- --XO.- ---.-- ------" },
    Diagram { name: "outflank", rows: "------ ------ *OOOX- --XO-- ------ ------" },
    Diagram { name: "flip", rows: "------ -*OOX- -OOX-- -OXO-- -X--X- ------" },
    Diagram { name: "end", rows: "OOOOOO OOXXXO OXOXXO OXXOXX OXOOOX OXXXXO" },
];

pub const IDEAS: [Diagram; 6] = [
    Diagram { name: "corners", rows: "SSS--- SSOO-- SOOXO- -OXO-- --O--- ------" },
    Diagram { name: "danger", rows: "-c--c- cx--xc --OX-- --XO-- cx--xc -c--c-" },
    Diagram { name: "few", rows: "------ --OOO- -OXXO- -OXOO- --OO-- ------" },
    Diagram { name: "edges", rows: "-XXXX- --OXO- -OOXO- --OO-- ------ ------" },
    Diagram { name: "mobility", rows: "-....- .-OO-. .OXXO. .OXXO. .-OO-. -....-" },
    Diagram { name: "endgame", rows: "*OOOOX OOXXXX OXOXOX OXXOOX OOXXOX XXXXXX" },
];

impl Diagram {
    fn squares(&self, signs: &str) -> SquareSet {
        let board = Size::Six.squares().into_iter().zip(self.rows.chars().filter(|&sign| sign != ' '));
        board.filter(|&(_, sign)| signs.contains(sign)).map(|(square, _)| square).collect()
    }

    pub fn position(&self) -> Position {
        Position::new(Variant::Six, self.squares("XS"), self.squares("O"), Color::Black).expect("a square has one sign")
    }

    pub fn targets(&self) -> SquareSet {
        self.squares(".*")
    }

    pub fn marks(&self) -> Vec<Mark> {
        let flips = self.squares("*").first().map_or(SquareSet::EMPTY, |square| self.position().flips(square));
        let layers = [
            (self.squares("*"), Shape::Ring, Tone::Accent),
            (flips, Shape::Diamond, Tone::Plain),
            (self.squares("S"), Shape::Fill, Tone::Good),
            (self.squares("x"), Shape::Label("X".into()), Tone::Bad),
            (self.squares("c"), Shape::Label("C".into()), Tone::Accent),
        ];
        let mut marks = Vec::new();
        for (squares, shape, tone) in layers {
            marks.extend(squares.into_iter().map(|square| Mark::new(square, shape.clone(), tone)));
        }
        marks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_tell_the_truth() {
        for diagram in RULES.iter().chain(&IDEAS) {
            let (name, position) = (diagram.name, diagram.position());
            assert_eq!(diagram.rows.len(), 6 * 7 - 1, "{name}");
            assert!((diagram.targets() - position.moves()).is_empty(), "{name} shows an illegal move");
            assert!(diagram.squares(".").is_empty() || diagram.targets() == position.moves(), "{name} omits a move");
            assert!((diagram.squares("S") - position.stable(Color::Black)).is_empty(), "{name}");
        }
        assert_eq!(Color::ALL.map(|color| RULES[3].position().discs(color).len()), [16, 20]);
    }
}
