//! Lessons and their file.
//!
//! `[name]` starts a lesson, and `#` a comment. Every other line is an exercise:
//!
//! ```text
//! idea | variant | board string | right lines | wrong lines
//! ```
//!
//! A line is a transcript: a move that the player may choose, then what is shown after it. Every legal move
//! starts exactly one line. In a lesson on one of the coach's causes, the cause's name stands in place of the idea.

use crate::Idea;
use reversi_coach::Cause;
use reversi_rules::{Position, Square, SquareSet, Variant};
use std::{error::Error, fmt};

/// The causes with a lesson of their own. The rules alone cannot define them, so the coach vouches for their exercises.
const TACTICS: [Cause; 9] = [
    Cause::EdgeCapture,
    Cause::Access,
    Cause::PoisonedMove,
    Cause::Tempo,
    Cause::Diagonal,
    Cause::UnbalancedEdge,
    Cause::StonerTrap,
    Cause::ClosedRegion,
    Cause::Swindle,
];

/// A few exercises on one topic. Their words are in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in links, stored progress and the catalogue.
    pub name: String,
    /// At least one.
    pub exercises: Vec<Exercise>,
}

/// A position and a move to find. It prints as its line in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What it is about.
    pub idea: Idea,
    /// Where it starts.
    pub position: Position,
    /// The right moves.
    pub answers: SquareSet,
    /// Each legal move and what follows it, with passes left out.
    pub lines: Vec<Vec<Square>>,
}

impl Lesson {
    /// The cause that it is about, if it is about one and not about [`Idea`]s. Its exercises then have the idea that
    /// asks and marks nothing, [`Idea::Trap`].
    pub fn cause(&self) -> Option<Cause> {
        TACTICS.into_iter().find(|cause| cause.lesson() == self.name)
    }

    /// The lessons in a file, in the order of the course. There is at least one.
    pub fn read_all(text: &str) -> Result<Vec<Self>, LessonError> {
        let mut lessons: Vec<Self> = Vec::new();
        let mut error = LessonError { line: 0 };
        for line in text.lines() {
            error.line += 1;
            if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                lessons.push(Self { name: name.into(), exercises: Vec::new() });
            } else if !line.is_empty() && !line.starts_with('#') {
                lessons.last_mut().ok_or(error)?.exercises.push(Exercise::read(line).ok_or(error)?);
            }
        }
        let is_whole = !lessons.is_empty() && lessons.iter().all(|lesson| !lesson.exercises.is_empty());
        if is_whole { Ok(lessons) } else { Err(error) }
    }
}

impl Exercise {
    /// The line that starts on `square`, if a move there is legal.
    pub fn line(&self, square: Square) -> Option<&[Square]> {
        self.lines.iter().find(|line| line.first() == Some(&square)).map(Vec::as_slice)
    }

    /// The position once that line has been shown.
    pub fn end_of(&self, square: Square) -> Position {
        let play = |position: Position, &square| position.play(square).unwrap_or(position).after_forced_pass();
        self.line(square).unwrap_or_default().iter().fold(self.position, play)
    }

    fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('|').map(str::trim_ascii);
        let (topic, variant) = (fields.next()?, fields.next()?.parse::<Variant>().ok()?);
        let idea = Idea::named(topic).or(TACTICS.iter().any(|cause| cause.name() == topic).then_some(Idea::Trap))?;
        let position = Position::parse(fields.next()?, variant.goal()).ok()?;
        let mut exercise = Self { idea, position, answers: SquareSet::EMPTY, lines: Vec::new() };
        let mut unanswered = position.moves();
        for is_right in [true, false] {
            for transcript in fields.next()?.split_ascii_whitespace() {
                let line = read_line(position, transcript)?;
                let first = line.first().filter(|&&first| unanswered.contains(first))?.to_set();
                unanswered ^= first;
                if is_right {
                    exercise.answers |= first;
                }
                exercise.lines.push(line);
            }
        }
        (position.variant() == variant && unanswered.is_empty() && !exercise.answers.is_empty()).then_some(exercise)
    }
}

fn read_line(mut position: Position, transcript: &str) -> Option<Vec<Square>> {
    let mut line = Vec::new();
    for start in (0..transcript.len()).step_by(2) {
        let square = position.size().parse_square(transcript.get(start..start + 2)?)?;
        position = position.play(square).ok()?.after_forced_pass();
        line.push(square);
    }
    Some(line)
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.position.size();
        let board = self.position.to_string();
        let rows: Vec<_> = board.as_bytes().chunks(size.width().into()).map(String::from_utf8_lossy).collect();
        write!(f, "{} | {} | {}", self.idea.name(), self.position.variant(), rows.join(" ").replace("  ", " "))?;
        for is_right in [true, false] {
            f.write_str(" |")?;
            for line in self.lines.iter().filter(|line| self.answers.contains(line[0]) == is_right) {
                write!(f, " {}", line.iter().map(|&square| size.name(square)).collect::<String>())?;
            }
        }
        Ok(())
    }
}

/// Where the lessons' file stops making sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonError {
    /// Counted from 1.
    pub line: usize,
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the lessons are damaged or incomplete at line {}", self.line)
    }
}

impl Error for LessonError {}
