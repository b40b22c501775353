//! An archive as one text file: a heading, the preferences and its lines, and their checksum.

use crate::{Archive, Change, KeptGame, Record, Time};
use reversi_play::SeatedGame;
use reversi_storage::{Preferences, checksum::fnv64};

const HEADING: &str = "Reversi backup, version ";
const VERSION: u32 = 1;
const PREFERENCES: &str = "preferences.1\t";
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

/// What a backup brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// What storage must do.
    pub change: Change,
    /// How many games were new, or further on.
    pub games: u32,
    /// The preferences that it was made with.
    pub preferences: Preferences,
}

impl Archive {
    /// Everything in it, and the player's preferences, as a file.
    pub fn backup(&self, preferences: &Preferences) -> String {
        let chosen = [PREFERENCES, &preferences.0].concat();
        let lines: Vec<&str> = [chosen.as_str()].into_iter().chain(self.lines()).collect();
        let mut file = format!("{HEADING}{VERSION}\n");
        file.extend(lines.iter().flat_map(|line| [line, "\n"]));
        file + &format!("{ENDING}{}\n", checksum(&lines))
    }

    /// Merges a backup in. A bad one changes nothing.
    pub fn restore(&mut self, file: &str) -> Result<Restored, BadBackup> {
        let mut restored = Restored::default();
        for line in read(file)? {
            if let Some(chosen) = line.strip_prefix(PREFERENCES) {
                restored.preferences = Preferences(chosen.into());
                continue;
            }
            let record = Record::parse(line);
            let branch = if let Some((at, Record::Game(game))) = &record { self.branch(*at, game, line) } else { None };
            for line in [line].into_iter().chain(branch.as_deref()) {
                let change = self.add(line);
                restored.games += u32::from(matches!(record, Some((_, Record::Game(_)))) && !change.added.is_empty());
                restored.change.extend(change);
            }
        }
        Ok(restored)
    }

    /// One game may have gone two ways on two devices. The way that must give up the id then becomes a game of its own.
    fn branch(&self, at: Time, theirs: &KeptGame, line: &str) -> Option<String> {
        let (our_time, ours) = self.game(theirs.id).filter(|(_, ours)| *ours != theirs)?;
        let mut trial = Self::default();
        trial.add(&Record::Game(ours.clone()).line(our_time));
        let theirs_wins = !trial.add(line).added.is_empty();
        let (winner, loser, time) = if theirs_wins { (theirs, ours, our_time) } else { (ours, theirs, at) };
        let seated = loser.replay()?;
        let is_earlier_state = |winner: SeatedGame| loser.outcome.is_none() && seated.leads_to(&winner);
        if winner.replay().is_some_and(is_earlier_state) {
            return None;
        }
        // The same id every time, so that restoring twice adds it once.
        let id = checksum(&[&loser.stored]) >> 11;
        Some(Record::Game(KeptGame::new(&seated.with_id(id))).line(time))
    }
}

fn read(file: &str) -> Result<Vec<&str>, BadBackup> {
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
