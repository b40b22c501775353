//! What a review leaves with one of the player's games in the archive.

use crate::{Effect, MistakeNote, Reviewing, Study};
use reversi_archive::{Archive, Attachment, Change, TAKEAWAYS, Time};
use reversi_coach::{Cause, GameReview, Habit, KeptReview};
use reversi_envelope::Stored;
use reversi_game::{GameId, SeatedGame};
use reversi_rules::{Position, Symmetry};
use serde::{Deserialize, Serialize};

/// The whole review, so that the game opens with the same verdicts again.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Verdicts(KeptReview);

impl Stored for Verdicts {
    const VERSION: u32 = 2;
}

impl Attachment for Verdicts {
    const KIND: &'static str = "verdicts";
}

/// What Learn needs of a review. It reads this of every game, so it is kept apart, and small.
#[derive(Serialize, Deserialize)]
struct Takeaways {
    /// The names of the causes of the player's errors. With two people at the board they are no one player's.
    causes: Option<Vec<String>>,
    mistakes: Vec<MistakeNote>,
}

impl Stored for Takeaways {
    const VERSION: u32 = 1;
}

impl Attachment for Takeaways {
    const KIND: &'static str = TAKEAWAYS;
}

impl MistakeNote {
    /// The note on the mistake that the player made in a position.
    pub fn find(archive: &Archive, position: Position) -> Option<Self> {
        let discs = position.to_string();
        let notes = archive
            .attachments_with::<Takeaways>(&discs)
            .flat_map(|(at, it)| it.mistakes.into_iter().map(move |note| (at, note)));
        notes.filter(|(_, note)| note.position == position).max_by_key(|&(at, _)| at).map(|(_, note)| note)
    }
}

/// Whether a game's review has ended, and its mistakes have been collected.
pub(crate) fn is_reviewed(archive: &Archive, id: GameId) -> bool {
    archive.attached::<Takeaways>(id).is_some()
}

/// The review that is kept with a game.
pub fn kept_review(archive: &Archive, seated: &SeatedGame) -> Option<GameReview> {
    let Verdicts(kept) = archive.attached(seated.id())?;
    let mut game = seated.game().clone();
    game.mark_given(seated.given_discs());
    GameReview::recall(&game, &kept)
}

/// The causes that recur in the player's latest reviewed games.
pub fn habits(archive: &Archive) -> Vec<Habit> {
    let causes = |id| {
        let names = archive.attached::<Takeaways>(id)?.causes?;
        Some(Vec::from_iter(names.iter().filter_map(|name| Cause::named(name))))
    };
    let latest_first = archive.games().rev().filter_map(|(_, game)| Some((game.variant.goal(), causes(game.id)?)));
    let mut games: Vec<_> = latest_first.take(Habit::GAMES).collect();
    games.reverse();
    Habit::find(&games)
}

impl Study {
    /// Looks in the archive for a review of the game under study, to use in place of a new one or of one that is
    /// still running. Such a game has been noted already.
    pub fn recall_review(&mut self, archive: &Archive) -> Vec<Effect> {
        let Some(owner) = &mut self.studied.owner else { return Vec::new() };
        let Some(id) = owner.unnoted_game.filter(|&id| is_reviewed(archive, id)) else { return Vec::new() };
        let Some(Verdicts(kept)) = archive.attached(id) else { return Vec::new() };
        (owner.unnoted_game, self.kept) = (None, Some(kept));
        if self.review.as_ref().is_some_and(|reviewing| reviewing.end == self.studied.end && !reviewing.is_ready()) {
            self.review = Reviewing::new(&self.studied.line_to(self.studied.end), self.kept.as_ref());
            self.engines.abandon();
        }
        self.follow_up(vec![Effect::Save])
    }

    /// If the game under study has been deleted, or its claim undone, its review leaves nothing in the archive from now on.
    pub fn disown_if_gone(&mut self, archive: &Archive, has_loaded: bool) {
        // A game against someone elsewhere is kept before it can be studied, but one from Play need not be.
        let must_be_kept = has_loaded && self.studied.channel.is_some();
        let is_gone = |id: &mut GameId| archive.is_deleted(*id) || must_be_kept && archive.game(*id).is_none();
        if self.studied.owner.as_mut().and_then(|owner| owner.unnoted_game.take_if(is_gone)).is_some() {
            self.review.iter_mut().for_each(Reviewing::stop_collecting);
        }
    }

    /// Keeps the review with the player's game, once it has been noted.
    pub fn keep_review(&self, archive: &mut Archive, now: Time) -> Change {
        let Some((id, verdicts, takeaways)) = self.notes(self.turn_back(archive)) else { return Change::default() };
        let mut change = archive.attach(id, &verdicts, now);
        change.extend(archive.attach(id, &takeaways, now));
        change
    }

    /// Puts the mistakes among these effects as they were in the kept game, however the board has been turned.
    pub fn turn_mistakes_back(&self, effects: &mut [Effect], archive: &Archive) {
        let turn = self.turn_back(archive);
        for effect in effects {
            if let Effect::Mistake { position, played, accepted } = effect {
                (*position, *played, *accepted) =
                    (position.transformed(turn), turn.square(*played), turn.set(*accepted));
            }
        }
    }

    /// The turn from the reviewed moves to those of the kept game.
    fn turn_back(&self, archive: &Archive) -> Symmetry {
        let found = self.review.as_ref().and_then(|reviewing| {
            let (kept, first) = (archive.game(reviewing.noted_game?)?.1.replay()?, reviewing.report().moves.first()?);
            let played = kept.game().placements().next()?;
            let fits = |&turn: &Symmetry| {
                (first.position.transformed(turn), turn.square(first.square).into()) == (played.before, played.played)
            };
            Symmetry::ALL.into_iter().find(fits)
        });
        found.unwrap_or(Symmetry::IDENTITY)
    }

    fn notes(&self, turn: Symmetry) -> Option<(GameId, Verdicts, Takeaways)> {
        let reviewing = self.review.as_ref()?;
        let names = |color| reviewing.review.causes(color).into_iter().map(|cause| cause.name().into()).collect();
        let turned = |note: &MistakeNote| MistakeNote {
            position: note.position.transformed(turn),
            explanation: note.explanation.as_ref().map(|explanation| explanation.transformed(turn)),
            improvements: turn.set(note.improvements),
        };
        let mistakes = reviewing.collected.iter().map(turned).collect();
        let takeaways = Takeaways { causes: self.studied.own_color().map(names), mistakes };
        Some((reviewing.noted_game?, Verdicts(reviewing.review.kept()?.transformed(turn)), takeaways))
    }
}
