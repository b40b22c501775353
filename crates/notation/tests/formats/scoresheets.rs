//! Grids of move numbers.

use crate::{WHOLE, WITH_PASSES, first, read, squares};
use reversi_rules::Variant;

/// The cells of each rank, with a game's numbers on its squares.
fn grid(transcript: &str, width: usize, centre: [&str; 2], empty: &str) -> Vec<Vec<String>> {
    let mut rows = vec![vec![empty.to_string(); width]; width];
    for (rank, file) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        rows[width / 2 - 1 + rank][width / 2 - 1 + file] = centre[(rank + file) % 2].into();
    }
    for (number, name) in (1..).zip(squares(transcript)) {
        rows[usize::from(name.as_bytes()[1] - b'1')][usize::from(name.as_bytes()[0] - b'a')] = format!("{number}");
    }
    rows
}

fn layouts(transcript: &str, width: usize) -> Vec<String> {
    let laid = |centre, empty, row: &dyn Fn(usize, &[String]) -> String| -> String {
        (1..).zip(grid(transcript, width, centre, empty)).map(|(rank, cells)| row(rank, &cells) + "\n").collect()
    };
    let padded = |cells: &[String], gap| Vec::from_iter(cells.iter().map(|cell| format!("{cell:>2}"))).join(gap);
    let rule = "+--".repeat(width) + "+";
    let files = Vec::from_iter(('a'..='h').take(width).map(String::from));
    let barred = |cells: &[String]| format!("| {} |", cells.join(" | "));
    let markdown_rule = |cell: &str, columns| format!("\n|{}\n", format!("{cell}|").repeat(columns));
    vec![
        laid(["()", "##"], "--", &|_, cells| padded(cells, " ")),
        laid(["○", "●"], ".", &|_, cells| cells.join(" ")),
        laid(["", ""], "..", &|_, cells| padded(cells, " ")),
        laid(["99", "1"], "00", &|_, cells| cells.join(" ")),
        laid(["W", "B"], "", &|_, cells| cells.join(",")),
        laid(["", ""], "", &|rank, cells| format!("{rank}\t{}", cells.join("\t"))),
        laid(["O", "X"], "", &|_, cells| format!("|{}|\n{rule}", padded(cells, "|"))),
        format!(
            "  a  b  c  d  e  f  g  h\n{}",
            laid(["O", "*"], "-", &|rank, cells| format!("{rank} {} {rank}", padded(cells, " ")))
        ),
        laid(["O", "X"], "", &|rank, cells| format!("{rank} |{}|", padded(cells, "|"))),
        laid(["O", "X"], "--", &|_, cells| barred(cells)),
        barred(&files) + &markdown_rule("---", width) + &laid(["()", "##"], "", &|_, cells| barred(cells)),
        "| ".repeat(width + 1) + &markdown_rule("-", width) + &laid(["", ""], "-", &|_, cells| barred(cells)),
        laid(["○", "●"], "", &|_, cells| barred(cells)).replacen('\n', &markdown_rule(" --- ", width), 1),
        format!("| {}", barred(&files))
            + &markdown_rule(":-:", width + 1)
            + &laid(["O", "X"], "", &|rank, cells| format!("| **{rank}** {}", barred(cells))),
    ]
}

#[test]
fn any_layout_gives_the_game() {
    for game in [WHOLE, WITH_PASSES, &WHOLE[..40], &WHOLE[..10]] {
        for text in layouts(game, 8) {
            assert_eq!(read(&text), [game], "{text}");
            assert_eq!(read(format!("Ann vs Bo\n{text}\nCy vs Di\n{text}")), [game; 2], "{text}");
        }
    }
    for text in layouts("c2b4d5e2e3c1b1e4d1d2", 6) {
        assert_eq!(first(&text).summary().variant, Variant::Six, "{text}");
    }
}

#[test]
fn a_caption_counts_and_a_transcript_comes_first() {
    let sheet = &layouts(WHOLE, 8)[0];
    assert_eq!(first(format!("Black: Ann\n{sheet}White: Bo")).details.names(), ["Ann", "Bo"]);
    assert_eq!(read(format!("{sheet}\n{WITH_PASSES}")), [WITH_PASSES]);
}

#[test]
fn a_slip_in_the_numbers_is_named() {
    let sheet = &layouts(WHOLE, 8)[0];
    assert_eq!(read(sheet.replace("17", "71")), ["move 17 is missing from the scoresheet"]);
    assert_eq!(read(sheet.replace("17", "16")), ["move 16 is on two squares of the scoresheet"]);
}
