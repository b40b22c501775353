//! Finished and set-aside games. Each has a key of its own, so that two tabs never overwrite each other's.

use super::{browser, storage::Storage};
use reversi_play::{Contest, stored::Stored};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc};

const PREFIX: &str = "reversi.games.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Kept {
    /// Milliseconds since 1970.
    at: u64,
    game: Contest,
}

impl Stored for Kept {
    const VERSION: u32 = 1;
}

#[derive(Clone, PartialEq)]
pub struct Shelf {
    storage: Storage,
    /// Games that storage would not take, which last as long as the page.
    unsaved: Rc<RefCell<Vec<Kept>>>,
}

impl Shelf {
    pub fn new(storage: Storage) -> Self {
        Self { storage, unsaved: Rc::default() }
    }

    /// Keeps a game, in place of any with its id.
    pub fn keep(&self, game: Contest) {
        let kept = Kept { at: browser::now(), game };
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|other| other.game.id() != kept.game.id());
        if !self.storage.write(&format!("{PREFIX}{}", kept.game.id()), &kept) {
            unsaved.push(kept);
        }
    }

    /// The games that can be resumed, the latest first.
    pub fn unfinished(&self) -> Vec<Contest> {
        let unsaved = self.unsaved.borrow();
        let stored = self.storage.keys(PREFIX).into_iter().filter_map(|key| self.storage.read::<Kept>(&key));
        let current = stored.filter(|kept| unsaved.iter().all(|newer| newer.game.id() != kept.game.id()));
        let mut games: Vec<Kept> = Vec::new();
        for kept in current.chain(unsaved.iter().cloned()).filter(|kept| !kept.game.is_finished()) {
            games.insert(games.partition_point(|other| other.at > kept.at), kept);
        }
        games.into_iter().map(|kept| kept.game).collect()
    }
}
