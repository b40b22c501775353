//! What the coach says in Play. The status shows it in a slot of fixed size, so that nothing else moves.

use crate::{components::Mood, game_in_hand::GameInHand, pages::learn, text::t, text::worded};
use reversi_rules::Goal;
use yew::prelude::*;

pub struct Remark {
    pub mood: Mood,
    /// One sentence, of up to three lines on a small phone: about 120 characters.
    pub words: AttrValue,
    /// Up to two, of the class `button`, each with a key.
    pub buttons: Vec<Html>,
}

impl Remark {
    /// What there is to say now, if anything.
    pub fn about(game: &GameInHand, is_newcomer: bool) -> Option<Self> {
        Self::hint(game).or_else(|| Self::rule(game).filter(|_| is_newcomer))
    }

    /// Why the hinted move is good, in the review's own terms.
    fn hint(game: &GameInHand) -> Option<Self> {
        let advice = game.play.advice().filter(|advice| advice.task().is_none())?;
        Some(Self { mood: Mood::Calm, words: worded(|words| advice.sentence(words)), buttons: Vec::new() })
    }

    /// The whole game in a sentence, before the first move.
    fn rule(game: &GameInHand) -> Option<Self> {
        let seated = game.play.seated();
        let is_fresh = !seated.can_undo() && seated.game().history().count() < 2 && !game.play.targets().is_empty();
        (is_fresh && game.play.hint().is_none() && seated.clock().is_none() && seated.computer().is_some()).then(|| {
            let href = learn::Route::first_lesson().href();
            Self {
                mood: Mood::Calm,
                words: t(if seated.position().variant().goal() == Goal::Most { "rule.most" } else { "rule.fewest" }),
                buttons: vec![html! { <a key="lesson" class="button" {href}>{t("learn.offer")}</a> }],
            }
        })
    }
}
