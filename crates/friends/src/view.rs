//! What the page draws. Each pair is Black's and White's.

use crate::{MatchId, Uptime, WallTime};
use reversi_game::Clock;
use reversi_rules::{Color, Ending, Variant};
use serde::{Deserialize, Serialize};

/// Every match that the player has or is looking at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FriendsView {
    /// The fragment that this answers.
    pub address: String,
    /// The match at that fragment, unless it names none.
    pub shown: Option<MatchView>,
    /// The player's matches: first those that wait for them, and the latest first.
    pub matches: Vec<MatchView>,
}

/// One match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchView {
    /// Which match.
    pub id: MatchId,
    /// Its fragment, which is also the invite.
    pub address: String,
    /// The fragment that takes the player's seat to another device. Only the shown match has one.
    pub seat_address: String,
    /// The fragment that carries the player's log by hand, while the friend lacks a step of the shown match.
    pub post_address: String,
    /// How far it has come.
    pub stage: MatchStage,
    /// The present game.
    pub game: GameView,
    /// Which game of the match that is, from 1.
    pub number: usize,
    /// The games that each has won.
    pub wins: [usize; 2],
    /// Whether the host has Black.
    pub is_host_black: bool,
    /// The players' time as the turn began, if the match has a clock.
    pub clock: Option<Clock>,
    /// The time that the turn has taken, while the clock is running.
    pub running: Option<RunningClock>,
    /// What follows from the friend's clock having reached zero on this screen.
    pub overtime: Option<Overtime>,
    /// When this device first met the match, if that is known.
    pub begun: Option<WallTime>,
    /// What has been asked.
    pub offer: Offer,
    /// Whether the player may ask for a takeback.
    pub may_take_back: bool,
    /// Whether the player may ask for a rematch, or agree to one.
    pub may_rematch: bool,
    /// Whether the next thing to do is the player's, if only to see a result.
    pub is_waiting_for_player: bool,
    /// Whether the friend has this match on their screen.
    pub is_friend_here: bool,
    /// Whether the friend has an earlier release open, which cannot follow this match.
    pub must_friend_reload: bool,
    /// Whether the friend's log has steps of the player's that neither this device nor any relay knows of. That happens
    /// to a seat from an old backup. The friend could have made them up, so they count only on the player's word.
    pub has_forgotten_steps: bool,
    /// Why nothing is getting through, if that has lasted.
    pub trouble: Option<Trouble>,
    /// The relays that the link names, that the site does not list, and that the player has yet to agree to.
    pub unasked_relays: Vec<String>,
    /// Whether it seems that the friend can be reached only through one of those.
    pub needs_relay: bool,
    /// How far the player's last step has got.
    pub delivery: Delivery,
    /// The number of a greeting just sent, and whether it is the player's own.
    pub greeting: Option<(u8, bool)>,
}

impl MatchView {
    /// The times to show at a moment, which is no earlier than this view.
    pub fn clock_at(&self, now: Uptime) -> Option<Clock> {
        let Some(RunningClock { color, used, since }) = self.running else { return self.clock };
        let further = since.map_or(0, |since| now.saturating_sub(since)).try_into().unwrap_or(u32::MAX);
        Some(self.clock?.charged(color, used.saturating_add(further)))
    }
}

/// The turn that is being timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningClock {
    /// Whose it is.
    pub color: Color,
    /// The milliseconds that it had taken at `since`.
    pub used: u32,
    /// `None` until its player can have seen the position.
    pub since: Option<Uptime>,
}

/// What becomes of a friend whose time seems to be up. Only their own device knows whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Overtime {
    /// Their word, or their move, may be on its way.
    Awaited,
    /// They seem to have gone, and the player may claim the win.
    Claimable,
    /// The player has claimed it, and the friend has yet to hear.
    Claimed,
    /// The friend had moved in time, so the game goes on.
    Overruled,
}

/// Why nothing is getting through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    /// No relay answers.
    Silence,
    /// Those that answer refuse us.
    Refused,
    /// They refuse the date on this device.
    WrongDate,
}

/// One game of a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    /// Its id in the player's archive. It is the same on each of their devices.
    pub id: u64,
    /// The size and the goal.
    pub variant: Variant,
    /// A transcript.
    pub moves: String,
    /// How many of the discs were dealt out as the opening.
    pub given: usize,
    /// The player's colour, if they have a seat.
    pub own_color: Option<Color>,
    /// They may be empty.
    pub names: [String; 2],
    /// How it ended, if it is over.
    pub ending: Option<Ending>,
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchStage {
    /// No relay has answered yet.
    #[default]
    Looking,
    /// The relays that answer do not have it.
    Missing,
    /// The second seat is free.
    Open,
    /// The host left before anyone joined.
    Withdrawn,
    /// Both seats are taken.
    Playing,
    /// A player has left.
    Closed,
}

/// What one player has asked of the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    /// Nothing.
    #[default]
    None,
    /// The player has asked for a takeback.
    OwnTakeback,
    /// The friend has.
    FriendsTakeback,
    /// The friend has said no to the player's.
    TakebackDeclined,
    /// The player has asked for a rematch.
    OwnRematch,
    /// The friend has.
    FriendsRematch,
    /// The friend has said no to the player's.
    RematchDeclined,
}

/// How far the player's last step has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// The last step is not theirs.
    #[default]
    None,
    /// It is only on this device.
    Sending,
    /// A relay has it.
    Sent,
    /// The friend's device has it.
    Delivered,
}
