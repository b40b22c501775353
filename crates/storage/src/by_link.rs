//! Links of games that are played by link. However many are opened, the archive has one game for each key.

use crate::Profile;
use reversi_game::{Channel, LinkRefusal, SeatedGame};
use reversi_notation::link::TurnLink;

impl Profile {
    /// The game to [resume](reversi_play::Action::Resume) for a link. If the link is refused, that is the game as it
    /// was. The archive must have loaded.
    pub fn open_turn(&self, link: &TurnLink, in_hand: &SeatedGame) -> (SeatedGame, Option<LinkRefusal>) {
        let archive = self.archive.current();
        let is_candidate = |id, elsewhere| matches!(elsewhere, Some((_, Channel::Link))) || id == link.key;
        let kept = archive.games().rev().map(|(_, game)| game);
        let kept = kept.filter(|game| game.id != in_hand.id() && is_candidate(game.id, game.marks.elsewhere));
        let known = [in_hand.clone()].into_iter().chain(kept.filter_map(|game| game.replay()));
        let answers =
            known.filter(|seated| seated.link_key() == Some(link.key)).map(|seated| match seated.receive(link) {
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
}
