//! The worker that runs live matches. It has the reducer of `reversi-friends`, with the cryptography and the QR codes
//! that would be too much for the page. The page keeps the sockets, the storage and the timer.

mod nostr;
mod qr;

pub use nostr::Nostr;

use reversi_friends::{Action, Effect, FriendsView, LiveMatches, Now};

/// The reducer, and what the page was last told.
pub struct FriendsWorker {
    friends: LiveMatches<Nostr>,
    /// The page's own address.
    home: String,
    view: FriendsView,
    /// The private link of the match whose QR codes the page has.
    coded: String,
}

impl Default for FriendsWorker {
    fn default() -> Self {
        Self {
            friends: LiveMatches::new(Nostr::default()),
            home: String::new(),
            view: FriendsView::default(),
            coded: String::new(),
        }
    }
}

impl FriendsWorker {
    /// All that the page is to do about an action.
    pub fn answer(&mut self, action: Action, now: Now) -> Vec<Effect> {
        if let Action::Start { home, .. } = &action {
            self.home.clone_from(home);
        }
        let mut effects = self.friends.update(action, now);
        let view = self.friends.view(now.uptime);
        if let Some(shown) = view.shown.as_ref().filter(|shown| shown.seat_address != self.coded) {
            self.coded.clone_from(&shown.seat_address);
            let drawing = |fragment| qr::drawing(&format!("{}{fragment}", self.home));
            effects.push(Effect::Codes(vec![drawing(&shown.address), drawing(&shown.seat_address)]));
        }
        if view != self.view {
            self.view = view.clone();
            effects.push(Effect::Draw(view.into(), now.uptime));
        }
        effects
            .extend(self.friends.wake_at(now.uptime).map(|time| Effect::Wake(time.saturating_sub(now.uptime) as u32)));
        effects
    }
}
