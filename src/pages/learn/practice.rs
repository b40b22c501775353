//! Practice off the path. The variants fold behind one control, and the themes behind another.

use super::{Route, themed, widgets::card};
use crate::{
    components::Icon,
    text::{Ungrouped, fill, t, variant_name},
};
use reversi_coach::Cause;
use reversi_learn::{PuzzleRating, ThemedPuzzle};
use reversi_rules::Variant;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ratings: [PuzzleRating; Variant::ALL.len()],
}

#[component]
pub fn FreePractice(Props { ratings }: &Props) -> Html {
    let chosen = use_state(Variant::default);
    let (variant, choose) = (*chosen, chosen.setter());
    let onchange = move |event: Event| {
        choose.set(event.target_unchecked_into::<HtmlSelectElement>().value().parse().unwrap_or_default());
    };
    let PuzzleRating { points, solved, .. } = ratings[variant as usize];
    let record = fill("puzzle-record", &[("rating", &Ungrouped(points)), ("solved", &solved)]);
    let themes = Vec::from_iter(Cause::all().filter(|&cause| ThemedPuzzle::variant_of(cause) == variant));
    html! {
        <section class="learn-practice">
            <div>
                <h3>{t("practice-title")}</h3>
                <select class="menu" aria-label={t("practice-variant")} {onchange}>
                    for option in Variant::ALL {
                        <option value={option.name()} selected={option == variant}>{variant_name(option)}</option>
                    }
                </select>
            </div>
            <div class="cards">
                {card(&Route::Puzzles(variant), Icon::Puzzle.view(), t("practice-endgames"), record)}
                if !themes.is_empty() {
                    {card(&Route::Midgame(variant), Icon::Bulb.view(), t("midgame-title"), t("midgame-about"))}
                }
                {card(&Route::Counting(variant), Icon::Plus.view(), t("counting-title"), t("counting-about"))}
                {card(&Route::Repertoire, Icon::Star.view(), t("repertoire-title"), t("repertoire-about"))}
            </div>
            if !themes.is_empty() {
                <div class="folds">
                    <details class="fold">
                        <summary><strong>{t("practice-themes")}</strong>{Icon::Down.view()}</summary>
                        <div class="themes">
                            for cause in themes {
                                <a href={Route::Theme(cause, variant.goal()).href()}>{themed::title(cause)}</a>
                            }
                        </div>
                    </details>
                </div>
            }
        </section>
    }
}
