//! `puzzles`, as a user runs it.

mod common;

use common::reversi;

#[test]
fn puzzles_are_obf_that_solve_agrees_with() {
    for (variant, least) in [("standard", 1000), ("six", 200), ("anti", 200), ("anti-six", 200)] {
        let run = reversi(&format!("puzzles --variant {variant}"), "");
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        assert!(run.out.lines().count() >= least);

        let easiest: Vec<_> = run.out.lines().take(40).collect();
        let solved = reversi(&format!("solve - --variant {variant}"), easiest.join("\n")).out;
        assert_eq!(solved.lines().count(), easiest.len());
        for (puzzle, solution) in easiest.iter().zip(solved.lines()) {
            let fields: Vec<_> = solution.split(' ').collect();
            let best = format!(" X; {}:{:+};", fields[1].to_uppercase(), fields[2].parse::<i32>().unwrap());
            assert!(puzzle.contains(&best), "{puzzle} does not start with{best}");
        }
    }
}
