//! The commands that programs put among the words of a comment, such as `[%clk 0:04:58]` and `[%csl Gc4,Rb2]`.

use crate::{Annotation, MarkShape};
use reversi_rules::{Size, Square};
use std::time::Duration;

/// The initial of each shape's colour, in the order of [`MarkShape::ALL`].
const COLORS: [char; 4] = ['G', 'R', 'Y', 'B'];

/// A bracket that is not closed within so many bytes opens no command.
const LONGEST_COMMAND: usize = 400;

impl Annotation {
    /// Takes the commands out of a comment, and gives back its words.
    pub fn take_commands(&mut self, comment: &str, size: Size) -> String {
        let mut pieces = comment.split("[%");
        let mut words = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            match piece.split_once(']').filter(|(command, _)| is_command(command)) {
                Some((command, rest)) => {
                    self.take_command(&Vec::from_iter(command.split_whitespace()).join(" "), size);
                    words += if words.ends_with(char::is_whitespace) { rest.trim_start() } else { rest };
                }
                None => words.extend(["[%", piece]),
            }
        }
        words.trim().into()
    }

    fn take_command(&mut self, command: &str, size: Size) {
        match command.split_once(' ') {
            Some(("clk", time)) if let Some(left) = read_time(time) => self.clock = Some(left),
            Some(("csl", marks)) if let Some(marks) = read_marks(marks, size) => self.marks.extend(marks),
            _ => self.commands.push(command.into()),
        }
    }

    /// The commands that stand for its clock and its marks.
    #[cfg(feature = "formats")]
    pub(crate) fn own_commands(&self, size: Size) -> impl Iterator<Item = String> {
        let mark =
            |(&square, &shape): (&Square, &MarkShape)| format!("{}{}", COLORS[shape as usize], size.name(square));
        let marks = Vec::from_iter(self.marks.iter().map(mark)).join(",");
        let clock = self.clock.map(|left| {
            let (minutes, seconds) = (left.as_secs() / 60, (left.as_millis() % 60_000) as f64 / 1000.0);
            format!("clk {}:{:02}:{}{seconds}", minutes / 60, minutes % 60, if seconds < 10.0 { "0" } else { "" })
        });
        clock.into_iter().chain((!marks.is_empty()).then(|| format!("csl {marks}")))
    }
}

/// A name and its arguments, with nothing in them that a file would need to escape.
fn is_command(text: &str) -> bool {
    let is_plain = |mark: char| mark.is_ascii_whitespace() || mark.is_ascii_graphic() && !"[{}%".contains(mark);
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    text.len() <= LONGEST_COMMAND
        && text.chars().all(is_plain)
        && text.trim_end().split_once(char::is_whitespace).is_some_and(|(name, _)| is_name(name))
}

/// Seconds, which may have a fraction, after any minutes and hours: `1:04:58.5`. It is kept to the millisecond.
pub fn read_time(text: &str) -> Option<Duration> {
    let add = |sum: f64, field: &str| Some(sum * 60.0 + field.parse().ok().filter(|number: &f64| *number >= 0.0)?);
    let seconds = text.trim().splitn(3, ':').try_fold(0.0, add).filter(|&seconds| seconds < 1e9)?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

fn read_marks(list: &str, size: Size) -> Option<Vec<(Square, MarkShape)>> {
    let mark = |word: &str| {
        let (name, shape) = COLORS
            .into_iter()
            .zip(MarkShape::ALL)
            .find_map(|(color, shape)| Some((word.strip_prefix(color)?, shape)))?;
        Some((size.parse_square(name)?, shape))
    };
    list.split(',').map(str::trim).map(mark).collect()
}
