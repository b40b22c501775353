//! No file can crash the reader or exhaust it.

use crate::{all_samples, open, read};
use fastrand::Rng;
use reversi_notation::{Export, MAX_BYTES, MAX_DEPTH, ReadFault, Recipient, write, write_for};
use std::{env, panic};

const FRAGMENTS: [&str; 46] = [
    "(",
    ")",
    "(;",
    ";)",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "\\",
    "\n",
    " ",
    ";",
    ",",
    ":",
    "%",
    "#",
    "--",
    "pass",
    "P@",
    "é",
    "高",
    "Ｆ５",
    "“",
    "99999999999999999999",
    "AB[aa:hh]",
    "[FEN \"8/8\"]",
    "\"position\":{",
    "#moves=",
    "start=",
    "SZ[6]",
    "1.",
    "[%clk 1:2:3.4]",
    "[%csl Ga1,Rh8]",
    "[%",
    "CR[aa:hh]",
    "BL[1e99]",
    " vs ",
    " - ",
    " 255-255 ",
    " (B) 30:34 (W) ",
    "\nBlack: ",
    "●",
    " May 2024 ",
    "\nDate: ",
    "\t|",
];

fn mutate(bytes: &mut Vec<u8>, samples: &[(String, Vec<u8>)], rng: &mut Rng) {
    let at = rng.usize(..=bytes.len());
    let end = (at + rng.usize(..12)).min(bytes.len());
    let other = &rng.choice(samples).unwrap().1;
    let from = rng.usize(..other.len());
    let (range, new): (_, Vec<u8>) = match rng.u8(..7) {
        0 => (at..end, Vec::new()),
        1 => (at..bytes.len(), Vec::new()),
        2 => (at..end, (at..end).map(|_| rng.u8(..)).collect()),
        3 => (at..at, bytes[at..end].repeat(rng.usize(..40))),
        4 => (at..end, other[from..rng.usize(from..=other.len())].into()),
        _ => (at..at, rng.choice(FRAGMENTS).unwrap().into()),
    };
    bytes.splice(range, new);
}

/// Whatever is read must also be written, and read again as the same game.
fn exercise(bytes: &[u8]) {
    let Ok(document) = open(bytes) else { return };
    for mut record in document.games().take(4).flatten() {
        // A variation that repeats the last move can carry the line on past the cursor.
        record.game.go_to_end();
        for export in [Export::Ggf, Export::Sgf, Export::Pgn, Export::Link] {
            assert_eq!(read(write(&record, export)), [record.game.transcript()], "{export}");
        }
        assert_eq!(read(write_for(&record, Export::Pgn, Recipient::Sensei)), [record.game.transcript()]);
    }
}

/// `FUZZ_RUNS` and `FUZZ_SEED` make a longer or another run.
#[test]
fn mutated_and_arbitrary_bytes_never_panic() {
    let setting = |name, usual| env::var(name).map_or(usual, |value| value.parse().unwrap());
    let mut rng = Rng::with_seed(setting("FUZZ_SEED", 1));
    let mut samples = all_samples();
    let written = |(_, bytes): &(String, Vec<u8>)| Some(write(&open(bytes).ok()?.first().ok()?, Export::Link).into());
    samples.extend(samples.clone().iter().step_by(8).filter_map(written).map(|link| (String::new(), link)));
    for run in 0..setting("FUZZ_RUNS", 3000) {
        let mut bytes = rng.choice(&samples).unwrap().1.clone();
        if run % 20 == 0 {
            rng.fill(&mut bytes);
        }
        for _ in 0..rng.usize(1..5) {
            mutate(&mut bytes, &samples, &mut rng);
        }
        assert!(panic::catch_unwind(|| exercise(&bytes)).is_ok(), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    assert_eq!(open(vec![b' '; MAX_BYTES + 1]).unwrap_err(), ReadFault::TooLarge);
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_beyond_it() {
    let nested = |depth: usize| {
        let around = |open: &str, inside: &str, close: &str, n| open.repeat(n) + inside + &close.repeat(n);
        [
            format!("(;GM[2]{})", around("(;C[x]", ";B[f5]", ")", depth)),
            format!("[Event \"x\"]\n1. f5 {}", around("(1. d3 ", "", ")", depth)),
            format!(r#"{{"x":{},"position":{{"moves":[{{"m":"f5"}}]}}}}"#, around("[", "", "]", depth - 1)),
        ]
    };
    for (deep, too_deep) in nested(MAX_DEPTH).into_iter().zip(nested(MAX_DEPTH + 1)) {
        assert_eq!(read(deep), ["f5"]);
        assert_eq!(read(too_deep), [ReadFault::TooDeep.to_string()]);
    }
    assert_eq!(open("[".repeat(100_000)).unwrap_err(), ReadFault::TooDeep);
}

#[test]
fn a_binary_file_is_no_game_whatever_it_spells() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0 \0\0\0 \x08\x06\0\0\0szz\xf4\0\0\0\x13tEXtComment\0\nf5d6c3d3c4\n";
    assert_eq!(open(png).unwrap_err(), ReadFault::NoGame);
    let mut noise = vec![0; 4000];
    Rng::with_seed(1).fill(&mut noise);
    assert_eq!(
        open(["%PDF-1.7\n".repeat(40).as_bytes(), b"f5d6c3d3c4\n", &noise].concat()).unwrap_err(),
        ReadFault::NoGame
    );
    assert_eq!(read(b"\x01Club night\nf5d6c3\r\n\x1a\x1a\x1a\x1a\0\0"), ["f5d6c3"]);
}
