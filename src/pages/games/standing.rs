//! The rating and the record against each level, a variant at a time, with the accuracy and the level to try next.

use super::chart::{accuracy_chart, rating_chart};
use crate::{
    components::Segmented,
    game_in_hand::GameInHand,
    place::Place,
    runner::use_provided,
    services::archive::use_archive,
    text::{character, fill, suggestion_text, t},
};
use reversi_archive::Suggestion;
use reversi_game::Setup;
use reversi_play::Action;
use reversi_protocol::Level;
use reversi_rules::Variant;
use yew::prelude::*;

const HEADINGS: [&str; 4] = ["level-label", "record-won", "record-drawn", "record-lost"];
const VARIANTS: &[(Variant, &str)] = &[
    (Variant::Standard, "variant-standard"),
    (Variant::Six, "variant-six"),
    (Variant::Anti, "record-anti"),
    (Variant::AntiSix, "record-anti-six"),
];

/// It starts on the variant last played. There is none until a game has a result.
#[component]
pub fn StandingPanel() -> Html {
    let (archive, _) = use_archive();
    let (game, act) = use_provided::<GameInHand>();
    let chosen = use_state(|| None);
    let latest = archive.games().rfind(|(_, game)| game.fortune().is_some()).map(|(_, game)| game.variant);
    let Some(variant) = chosen.or(latest) else { return Html::default() };
    let standing = archive.standing(variant);
    let name = |level: Level| fill("record-level", &[("number", &level.number()), ("name", &character(level.into()))]);
    let tallies = Level::all().map(name).zip(standing.tallies).chain([(t("record-others"), standing.off_the_ladder)]);
    let rows = Vec::from_iter(tallies.filter(|(_, tally)| *tally != [0; 3]).map(row));
    let on_choose = move |variant| chosen.set(Some(variant));
    html! {
        <section class="panel record">
            <h3>{t("record-title")}</h3>
            <Segmented<Variant> title="record-variant" options={VARIANTS} chosen={variant} {on_choose} />
            if rows.is_empty() {
                <p class="quiet">{t("record-none")}</p>
            } else {
                {rating_chart(archive.rated_games(variant))}
                <table>
                    <thead><tr>for heading in HEADINGS { <th scope="col">{t(heading)}</th> }</tr></thead>
                    <tbody>{for rows}</tbody>
                </table>
                if let Some(suggestion) = standing.suggestion {
                    {offer(suggestion, game.play.setup_against(variant, suggestion.level.into()), &act)}
                }
            }
            <p class="quiet">{t("record-rule")}</p>
            {accuracy_chart(archive.accuracies(variant))}
        </section>
    }
}

fn row((name, [won, drawn, lost]): (AttrValue, [u32; 3])) -> Html {
    html! {
        <tr>
            <th scope="row">
                {name}
                <svg viewBox={format!("0 0 {} 1", won + drawn + lost)} preserveAspectRatio="none" aria-hidden="true">
                    <path class="drawn" d={format!("M0 .5h{}", won + drawn)} />
                    <path class="won" d={format!("M0 .5h{won}")} />
                </svg>
            </th>
            <td>{won}</td>
            <td>{drawn}</td>
            <td>{lost}</td>
        </tr>
    }
}

fn offer(suggestion: Suggestion, setup: Setup, act: &Callback<Action>) -> Html {
    html! {
        <div class="suggestion">
            <p>{suggestion_text(suggestion)}</p>
            <a class="button primary" href={Place::Play.href()} onclick={act.reform(move |_| Action::New(setup))}>
                {t("suggestion-accept")}
            </a>
        </div>
    }
}
