//! Files of games and positions, in any format.

use anyhow::{Context, Result, anyhow, bail};
use reversi_notation::{Document, Format, GameRecord, MAX_BYTES};
use reversi_rules::Variant;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Opens a file, or standard input for `-`. A WTHOR file takes its names from the lists beside it.
pub fn open(path: &Path, assumed: Variant) -> Result<Document> {
    let name = || if is_stdin(path) { "standard input".into() } else { path.display().to_string() };
    let bytes = read(path).with_context(|| format!("cannot read {}", name()))?;
    let locale = sys_locale::get_locale().unwrap_or_default();
    let mut document = Document::from_bytes(&bytes, assumed, &locale).with_context(name)?;
    if let Some(encoding) = document.guessed_encoding() {
        eprintln!("note: {} was read as {encoding}; if its names look wrong, save it as UTF-8", name());
    }
    if document.format() == Format::Wthor && !is_stdin(path) {
        for list in ["WTHOR.JOU", "WTHOR.TRN", "wthor.jou", "wthor.trn"] {
            document.add_names(&read(&path.with_file_name(list)).unwrap_or_default());
        }
    }
    Ok(document)
}

/// Visits each readable game with its number, from 1. The others are reported, and make the command fail at the end.
pub fn for_each_game(document: &Document, mut visit: impl FnMut(usize, GameRecord) -> Result<()>) -> Result<()> {
    let mut unreadable = 0;
    for (number, game) in (1..).zip(document.games()) {
        match game {
            Ok(record) => visit(number, record)?,
            Err(error) if document.count() == 1 => return Err(anyhow!(error)),
            Err(error) => {
                eprintln!("error: {error}");
                unreadable += 1;
            }
        }
    }
    if unreadable > 0 {
        bail!("{unreadable} of {} games could not be read", document.count());
    }
    Ok(())
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// One byte past the limit is enough to refuse a file of any size.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
