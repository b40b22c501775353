//! Settings, beside a board on which to try them.

mod sample;

use crate::{
    components::{chip, segmented},
    services::{
        feedback::{self, Cue},
        preferences,
    },
    text::t,
};
use reversi_play::Preference;
use reversi_rules::Color;
use sample::Sample;
use yew::prelude::*;

type Choices = &'static [(&'static str, &'static str)];

const SCHEMES: Choices = &[("auto", "settings.auto"), ("light", "settings.light"), ("dark", "settings.dark")];
const SPEEDS: Choices = &[
    ("slow", "settings.slow"),
    ("normal", "settings.normal"),
    ("fast", "settings.fast"),
    ("instant", "settings.instant"),
];
/// Each is named in itself, so that anyone can find their own.
const LANGUAGES: [(&str, &str); 3] = [("en", "English"), ("fr", "Français"), ("ja", "日本語")];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The language in use. When it changes, this page is drawn again in place, and so keeps the focus.
    pub language: AttrValue,
}

pub struct SettingsPage;

type Choose = Callback<(Preference, &'static str)>;

impl Component for SettingsPage {
    type Message = (Preference, &'static str);
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn update(&mut self, _: &Context<Self>, (preference, value): Self::Message) -> bool {
        preferences::set(preference, value);
        if matches!(preference, Preference::SOUND | Preference::HAPTICS) && preferences::is_on(preference) {
            feedback::give(Cue::Move(2));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let choose: Choose = context.link().callback(|choice| choice);
        let row = |title, preference, choices: Choices| {
            segmented(title, choices, preferences::get(preference), choose.reform(move |value| (preference, value)))
        };
        let switch = |preference| switch(preference, &choose);
        let haptics = feedback::can_vibrate().then_some(Preference::HAPTICS);
        let senses: Html = [Preference::SOUND].into_iter().chain(haptics).map(switch).collect();
        let marks: Html =
            [Preference::DOTS, Preference::LAST_MOVE, Preference::COORDINATES].into_iter().map(switch).collect();
        html! {
            <div class="reading settings">
                <h2>{t("place.settings")}</h2>
                <section class="panel">{senses}{languages(&choose)}{row("settings.scheme", Preference::SCHEME, SCHEMES)}</section>
                <Sample language={&context.props().language} />
                <section class="panel">{themes(&choose)}{row("settings.speed", Preference::SPEED, SPEEDS)}{marks}</section>
            </div>
        }
    }
}

fn switch(preference: Preference, choose: &Choose) -> Html {
    let is_on = preferences::is_on(preference);
    let onclick = choose.reform(move |_| (preference, if is_on { "off" } else { "on" }));
    html! {
        <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} {onclick}>
            {t(&format!("settings.switch.{}", preference.name))}
        </button>
    }
}

fn languages(choose: &Choose) -> Html {
    let option =
        |value, lang, label: &str| radio(Preference::LANGUAGE, value, choose, html! { <span {lang}>{label}</span> });
    let named = LANGUAGES.into_iter().map(|(code, name)| option(code, Some(code), name));
    let options = [option("auto", None, &t("settings.auto"))].into_iter().chain(named);
    group("segmented", "settings.language", options.collect())
}

fn themes(choose: &Choose) -> Html {
    let option = |&theme: &&'static str| {
        let swatch = html! { <i class="swatch" data-swatch={theme}>{for Color::ALL.map(chip)}</i> };
        radio(Preference::THEME, theme, choose, html! { <span>{swatch}{t(&format!("settings.theme.{theme}"))}</span> })
    };
    group("segmented themes", "settings.board", Preference::THEME.values.iter().map(option).collect())
}

fn group(class: &'static str, title: &str, radios: Html) -> Html {
    html! { <fieldset {class}><legend>{t(title)}</legend><div>{radios}</div></fieldset> }
}

fn radio(preference: Preference, value: &'static str, choose: &Choose, face: Html) -> Html {
    let (checked, onchange) = (preferences::get(preference) == value, choose.reform(move |_| (preference, value)));
    html! { <label><input type="radio" name={preference.name} {checked} {onchange} />{face}</label> }
}
