//! Links of games that are played by link. However many are opened, the archive has one game for each key.

use crate::Profile;
use reversi_game::{Channel, LinkRefusal, SeatedGame};
use reversi_notation::link::TurnLink;

impl Profile {
    /// The game to [resume](reversi_play::Action::Resume) for a link. If the link is refused, that is the game as it
    /// was. The archive must have loaded.
    pub fn open_turn(&self, link: &TurnLink, in_hand: &SeatedGame) -> (SeatedGame, Option<LinkRefusal>) {
        let archive = self.archive.current();
        let answers = self.copies(link.key, in_hand).into_iter().map(|seated| match seated.receive(link) {
            Ok(next) => (next, None),
            Err(refusal) => (seated, Some(refusal)),
        });
        // Two tabs, or a friend's backup, may have left more than one copy.
        answers.min_by_key(|(_, refusal)| refusal.is_some()).unwrap_or_else(|| {
            // The key is the id of the starter's copy, and a deleted copy holds on to its own.
            let is_free = |id: &u64| !archive.is_deleted(*id) && archive.game(*id).is_none();
            let id = (1..).map(|step| link.key ^ step).find(is_free).expect("an archive is finite");
            (SeatedGame::from_link(id, link), None)
        })
    }

    /// The rematch of a game by link, if either friend has begun it already.
    pub(crate) fn begun_rematch(&self, in_hand: &SeatedGame) -> Option<SeatedGame> {
        self.copies(in_hand.return_key()?, in_hand).into_iter().next()
    }

    /// The games whose links have a key: the one in hand, and then the latest first.
    fn copies(&self, key: u64, in_hand: &SeatedGame) -> Vec<SeatedGame> {
        let archive = self.archive.current();
        let is_candidate = |id, elsewhere| matches!(elsewhere, Some((_, Channel::Link))) || id == key;
        let kept = archive.games().rev().map(|(_, game)| game);
        let kept = kept.filter(|game| game.id != in_hand.id() && is_candidate(game.id, game.marks.elsewhere));
        let known = [in_hand.clone()].into_iter().chain(kept.filter_map(|game| game.replay()));
        known.filter(|seated| seated.link_key() == Some(key)).collect()
    }
}
