//! The record against each level, a variant at a time, with the accuracy and the level to try next.

use super::{PartProps, chart};
use crate::{
    components::segmented,
    place::Place,
    session::Table,
    text::{fill, level_name, suggestion_text, t},
};
use reversi_archive::Suggestion;
use reversi_play::Action;
use reversi_protocol::Level;
use reversi_rules::Variant;
use yew::prelude::*;

const VARIANTS: [(Variant, &str); 4] = [
    (Variant::Standard, "variant.standard"),
    (Variant::Six, "variant.six"),
    (Variant::Anti, "record.anti"),
    (Variant::AntiSix, "record.anti-six"),
];

#[component]
pub fn Standings(PartProps { table, archive }: &PartProps) -> Html {
    let chosen = use_state(|| None);
    let latest =
        archive.0.games().into_iter().rfind(|(_, game)| game.fortune().is_some()).map(|(_, game)| game.variant);
    let Some(variant) = chosen.or(latest) else { return Html::default() };
    let standing = archive.0.standing(variant);
    let rows: Vec<Html> = Level::all().zip(standing.tallies).filter(|(_, tally)| *tally != [0; 3]).map(row).collect();
    let heading = |key| html! { <th scope="col">{t(key)}</th> };
    let results = if rows.is_empty() {
        html! { <p class="quiet">{t("record.none")}</p> }
    } else {
        html! {
            <>
                <table>
                    <thead><tr>{for ["level.label", "record.won", "record.drawn", "record.lost"].map(heading)}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
                {standing.suggestion.map(|suggestion| offer(table, variant, suggestion))}
                {chart::view(&standing.accuracies)}
            </>
        }
    };
    html! {
        <section class="panel record">
            <h3>{t("record.title")}</h3>
            {segmented("record.variant", &VARIANTS, variant, Callback::from(move |variant| chosen.set(Some(variant))))}
            {results}
        </section>
    }
}

fn row((level, tally): (Level, [u32; 3])) -> Html {
    let [won, drawn, lost] = tally;
    let bar = |class: &'static str, length: u32| html! { <path {class} d={format!("M0 .5h{length}")} /> };
    let total = won + drawn + lost;
    html! {
        <tr>
            <th scope="row">
                {fill("record.level", &[("number", &level), ("name", &level_name(level))])}
                <svg viewBox={format!("0 0 {total} 1")} preserveAspectRatio="none" aria-hidden="true">
                    {bar("drawn", won + drawn)}{bar("won", won)}
                </svg>
            </th>
            {for tally.map(|games| html! { <td>{games}</td> })}
        </tr>
    }
}

fn offer(table: &Table, variant: Variant, suggestion: Suggestion) -> Html {
    let setup = table.play.setup_against(variant, suggestion.level);
    html! {
        <div class="suggestion">
            <p>{suggestion_text(suggestion)}</p>
            <a class="button primary" href={Place::Play.href()} onclick={table.act.reform(move |_| Action::New(setup))}>
                {t("suggestion.accept")}
            </a>
        </div>
    }
}
