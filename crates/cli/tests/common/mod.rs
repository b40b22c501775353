//! Runs the command.

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../notation/tests/fixtures/records");

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs the command among the sample files.
pub fn reversi(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command.current_dir(SAMPLES).args(arguments.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), out, err }
}
