//! What goes into the reducer, and what comes out.

use crate::{FriendsView, GameView, Uptime};
use reversi_rules::{Square, Variant};
use serde::{Deserialize, Serialize};

/// Tells matches apart. It is the same on every device.
pub type MatchId = u64;
/// Names one connection. No later one has the same.
pub type SocketId = u32;

/// Something that happened. Any action is safe at any moment: one that makes no sense then does nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Action {
    /// The page has read `relays.txt`. It comes before any other action.
    Start {
        /// The text of that file.
        relays: String,
        /// The page's own address, without a fragment.
        home: String,
    },
    /// A match was found in storage, where an earlier visit or another tab [saved](Effect::Save) it.
    Stored(MatchId, String),
    /// The page is at this fragment, and is in view or not. Relays that were given up on are tried again.
    Show(String, bool),
    /// Make a match.
    Invite(HostChoices),
    /// Do something in the match that is shown.
    Do(Intent),
    /// A socket has opened.
    Opened(SocketId),
    /// A socket brought a frame.
    Frame(SocketId, String),
    /// A socket has closed, or could not open.
    Closed(SocketId),
    /// The time that [`LiveMatches::wake_at`](crate::LiveMatches::wake_at) gave has come.
    Tick,
}

/// What the host chooses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HostChoices {
    /// The game.
    pub variant: Variant,
    /// Whether the host has Black in the first game.
    pub is_black: bool,
    /// For each player and game, or 0 for no clock.
    pub minutes: u8,
    /// A balanced opening as a transcript, or nothing.
    pub opening: String,
    /// It may be empty.
    pub name: String,
}

/// What a player asks for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Intent {
    /// Take the free seat, under this name.
    Join(String),
    /// Place a disc.
    Play(Square),
    /// Ask to have one's last move back.
    AskTakeback,
    /// Grant the friend's takeback or not, or decline their rematch.
    Answer(bool),
    /// Win on time against a friend who has gone.
    Claim,
    /// Give up this game.
    Resign,
    /// Ask for another game, or agree to one. It brings an opening if the match has them.
    Rematch(String),
    /// Send the greeting with this number.
    Greet(u8),
    /// End the match.
    Leave,
    /// Own the [forgotten steps](crate::MatchView::has_forgotten_steps).
    Recall,
    /// Use this relay, which the link names and the site does not.
    AllowRelay(String),
}

/// Work for the page, to be done in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Open a socket to this address.
    Connect(SocketId, String),
    /// Send a frame.
    Send(SocketId, String),
    /// Close a socket, and tell no more of it.
    Close(SocketId),
    /// Store a match.
    Save(MatchId, String),
    /// Take a match that ended long ago out of storage.
    Forget(MatchId),
    /// Set a stored match aside, since it is damaged or from a newer release.
    Unreadable(MatchId),
    /// Keep a finished game.
    File(GameView),
    /// Drop the kept game with this id, since its ending gave way to a step that crossed it.
    Unfile(u64),
    /// Put this fragment in the place of the present one.
    Redirect(String),
    /// Draw this, which was so at this time. The worker adds this effect and those below, from what the reducer shows.
    Draw(Box<FriendsView>, Uptime),
    /// The QR codes of the shown match's invite and seat, each as its width and an SVG path.
    Codes(Vec<(u32, String)>),
    /// Send [`Action::Tick`] after so many milliseconds, in place of any that is waiting.
    Wake(u32),
}
