//! What the last claim of imported games did, with the way to undo it.

use crate::{
    observable::use_observable,
    services::use_services,
    text::{self, count, t},
};
use yew::prelude::*;

#[component]
pub fn LastClaim() -> Html {
    let services = use_services();
    let last = use_observable(&services.last_claim);
    let is_undone = use_state(|| false);
    // It is told once: on the next visit to Games, Undo would take away games that the player has come to count on.
    use_effect_with(services.clone(), |services| {
        let services = services.clone();
        move || drop(services.last_claim.edit(Option::take))
    });
    let Some(claim) = Option::clone(&last) else { return Html::default() };
    let added = claim.added.len() as u32;
    let sentences = [("claim-added", added), ("claim-known", claim.known)].into_iter().filter(|&(_, games)| games > 0);
    let words = text::sentences(sentences.map(|(key, games)| count(key, games, &[])));
    let onclick = {
        let is_undone = is_undone.setter();
        move |_| {
            services.archive.edit(|archive, _| archive.undo_claim(&claim));
            is_undone.set(true);
        }
    };
    html! {
        <section class="panel claimed-games">
            <p aria-live="polite">{if *is_undone { t("claim-undone") } else { words.into() }}</p>
            if added > 0 && !*is_undone {
                <button type="button" class="button" {onclick}>{t("games-undo")}</button>
            }
        </section>
    }
}
