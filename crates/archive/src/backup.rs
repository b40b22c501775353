//! An archive as one text file: a heading, the player's choices and the archive's lines, and their checksum.

use crate::{Archive, Restored, Restoring};
use reversi_envelope::{self as envelope, Preferences, checksum::fnv64};
use reversi_game::Settings;

const HEADING: &str = "Reversi backup, version ";
const VERSION: u32 = 1;
pub(crate) const PREFERENCES: &str = "preferences.1\t";
pub(crate) const SETTINGS: &str = "settings.1\t";
const ENDING: &str = "End of backup, checksum ";

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    /// It is some other kind of file.
    Foreign,
    /// A later release wrote it.
    Newer,
    /// It was cut short or changed.
    Damaged,
}

impl Archive {
    /// Everything in it, and the player's preferences, as a file.
    pub fn backup(&self, preferences: &Preferences) -> String {
        self.backup_with(preferences, &Settings::default())
    }

    /// A [backup](Self::backup) that has the choices for a new game too.
    pub fn backup_with(&self, preferences: &Preferences, settings: &Settings) -> String {
        let preferences = [PREFERENCES, &preferences.0].concat();
        let settings = (*settings != Settings::default()).then(|| [SETTINGS, &envelope::write(settings)].concat());
        let lines: Vec<&str> =
            [preferences.as_str()].into_iter().chain(settings.as_deref()).chain(self.lines()).collect();
        format!("{HEADING}{VERSION}\n{}\n{ENDING}{}\n", lines.join("\n"), checksum(&lines))
    }

    /// Merges a backup in. A bad one changes nothing. [`Restoring`] does the same a step at a time.
    pub fn restore(&mut self, file: &str) -> Result<Restored, BadBackup> {
        let mut restoring = Restoring::new(self.clone(), file)?;
        restoring.advance(usize::MAX);
        let restored;
        (*self, restored) = restoring.finish();
        Ok(restored)
    }
}

/// The lines between the heading and the checksum.
pub(crate) fn read(file: &str) -> Result<Vec<&str>, BadBackup> {
    // Mail and editors may add a byte order mark and blank lines, and change the line ends.
    let mut lines = file.trim_start_matches('\u{feff}').trim_ascii().lines();
    let version = lines.next().and_then(|heading| heading.strip_prefix(HEADING)).ok_or(BadBackup::Foreign)?;
    if version.parse::<u32>().map_err(|_| BadBackup::Damaged)? > VERSION {
        return Err(BadBackup::Newer);
    }
    let mut lines: Vec<&str> = lines.collect();
    let stated = lines.pop().and_then(|ending| ending.strip_prefix(ENDING)?.parse().ok());
    if stated == Some(checksum(&lines)) { Ok(lines) } else { Err(BadBackup::Damaged) }
}

/// The sum of the lines, each with its line feed.
fn checksum(lines: &[&str]) -> u64 {
    fnv64(lines.iter().flat_map(|line| line.bytes().chain([b'\n'])))
}
