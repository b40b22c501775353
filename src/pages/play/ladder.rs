//! The choice of opponent for a new game: the ten characters, with those that are beaten, and the others.

use super::difficulty::label;
use crate::{
    components::{Icon, Mood, Radio, opponent_face},
    services::archive::use_archive,
    text::{Ungrouped, character_about, character_name, fill, t},
};
use reversi_archive::Beaten;
use reversi_game::{Opponent, Setup, Side};
use reversi_protocol::{Level, Rating};
use reversi_rules::Color;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    pub on_change: Callback<Setup>,
}

#[component]
pub fn Ladder(props: &Props) -> Html {
    let (setup, variant, (archive, _)) = (props.setup, props.setup.variant, use_archive());
    let chosen = (setup.side != Side::Both).then_some(setup.opponent);
    let on_opponent = props.on_change.reform(move |opponent| setup.against(opponent));
    let tile = |opponent: Opponent, is_checked, words: Html| {
        let face = opponent_face(opponent, Color::White, if is_checked { Mood::Pleased } else { Mood::Calm });
        html! {
            <Radio name="opponent" {is_checked} on_check={on_opponent.reform(move |()| opponent)}>
                <span class="rung">{face}{words}</span>
            </Radio>
        }
    };
    let rung = |(level, beaten): (Level, Beaten)| {
        let opponent = Opponent::from(level);
        let words = html! {
            <>
                <b aria-hidden="true">{character_name(opponent)}</b>
                <small aria-hidden="true">{opponent.rating(variant)}</small>
                <i class="unseen">{label(opponent, variant)}</i>
                {medal(beaten)}
            </>
        };
        tile(opponent, chosen == Some(opponent), words)
    };
    let other = |opponent, is_checked, title| tile(opponent, is_checked, html! { <b>{t(title)}</b> });
    let (beaten, own) = (archive.standing(variant).beaten, archive.rating(variant).matching_opponent(variant));
    let dialled = Rating::nearest((f64::from(setup.opponent.rating(variant)) / 10.0).round() * 10.0, variant);
    let about = match chosen {
        None => html! { <p>{t("ladder-both")}</p> },
        Some(Opponent::Rated(_)) => dial(dialled, setup, on_opponent.reform(Opponent::Rated)),
        Some(Opponent::Matched(_)) => {
            html! { <p>{fill("ladder-matched-about", &[("rating", &Ungrouped(own.points().into()))])}</p> }
        }
        Some(opponent @ Opponent::Level(_)) => html! { <p>{character_about(opponent, variant)}</p> },
    };
    let footnote = match chosen.and_then(Opponent::level).map(|level| beaten[usize::from(level.number() - 1)]) {
        Some(Beaten::WithoutHelp) => "ladder-unaided-about",
        Some(Beaten::WithHelp) => "ladder-helped-about",
        Some(Beaten::Never) | None => "ladder-scale",
    };
    let on_both = props.on_change.reform(move |()| Setup { side: Side::Both, ..setup });
    html! {
        <fieldset class="ladder">
            <legend class="unseen">{t("ladder-title")}</legend>
            <div class="rungs">{for Level::all().zip(beaten).map(rung)}</div>
            <div class="rungs others">
                {other(Opponent::Matched(own), matches!(chosen, Some(Opponent::Matched(_))), "ladder-matched")}
                {other(Opponent::Rated(dialled), matches!(chosen, Some(Opponent::Rated(_))), "ladder-rated")}
                <Radio name="opponent" is_checked={chosen.is_none()} on_check={on_both}>
                    <span class="rung">{Icon::People.view()}<b>{t("setup-side-both")}</b></span>
                </Radio>
            </div>
            <div class="ladder-about" aria-live="polite">
                {about}
                if chosen.is_some() {
                    <small>{t(footnote)}</small>
                }
            </div>
        </fieldset>
    }
}

fn medal(beaten: Beaten) -> Html {
    let (class, icon, label) = match beaten {
        Beaten::Never => return Html::default(),
        Beaten::WithHelp => ("medal", Icon::Tick, "ladder-helped"),
        Beaten::WithoutHelp => ("medal unaided", Icon::Crown, "ladder-unaided"),
    };
    html! { <i {class} role="img" aria-label={t(label)}>{icon.view()}</i> }
}

fn dial(rating: Rating, setup: Setup, on_turn: Callback<Rating>) -> Html {
    let oninput = on_turn.reform(move |event: InputEvent| {
        Rating::nearest(event.target_unchecked_into::<HtmlInputElement>().value_as_number(), setup.variant)
    });
    let highest = Level::MAX_HUMANLIKE.rating(setup.variant);
    html! {
        <div class="dial">
            <input
                type="range"
                aria-label={t("ladder-rating")}
                min={Rating::MIN.to_string()}
                max={highest.to_string()}
                step="10"
                value={rating.to_string()}
                {oninput}
            />
            <b aria-hidden="true">{rating.points()}</b>
        </div>
    }
}
