//! Settings, beside a board on which to try them.

mod sample;

use crate::{
    components::{Element, chip, el, push_button, radio, radio_group},
    services::{
        feedback::{self, Cue},
        preferences,
    },
};
use reversi_play::Preference;
use reversi_rules::{Color, Square};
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
const LANGUAGES: Choices = &[("en", "English"), ("fr", "Français"), ("ja", "日本語")];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The language in use. When it changes, this page is drawn again in place, and so keeps the focus.
    pub language: AttrValue,
}

pub struct SettingsPage {
    sample: Sample,
}

pub enum Message {
    Choose(Preference, &'static str),
    Tap(Square),
}

impl Component for SettingsPage {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { sample: Sample::new() }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Tap(square) => self.sample.tap(square),
            Message::Choose(preference, value) => {
                preferences::set(preference, value);
                if matches!(preference, Preference::SOUND | Preference::HAPTICS) && preferences::is_on(preference) {
                    feedback::give(Cue::Move(2));
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = &context.link().callback(|message: Message| message);
        let general = el("section", "panel")
            .child(switch(Preference::SOUND, send))
            .children(feedback::can_vibrate().then(|| switch(Preference::HAPTICS, send)))
            .child(languages(send))
            .child(row("settings.scheme", Preference::SCHEME, SCHEMES, send));
        let board = el("section", "panel")
            .child(themes(send))
            .child(row("settings.speed", Preference::SPEED, SPEEDS, send))
            .child(switch(Preference::DOTS, send))
            .child(switch(Preference::LAST_MOVE, send))
            .child(switch(Preference::COORDINATES, send));
        el("div", "reading settings")
            .child(el("h2", "").says("place.settings"))
            .child(general)
            .child(self.sample.view(send.reform(Message::Tap)))
            .child(board)
            .into()
    }
}

fn switch(preference: Preference, send: &Callback<Message>) -> Element {
    let (checked, opposite) = if preferences::is_on(preference) { ("true", "off") } else { ("false", "on") };
    push_button("switch", send.reform(move |_| Message::Choose(preference, opposite)))
        .role("switch")
        .with("aria-checked", checked)
        .says(&format!("settings.switch.{}", preference.name))
}

fn row(title: &str, preference: Preference, choices: Choices, send: &Callback<Message>) -> Element {
    let radios = choices.iter().map(|(value, label)| choice(preference, value, el("span", "").says(label), send));
    radio_group("segmented", title, el("div", "").children(radios))
}

fn languages(send: &Callback<Message>) -> Element {
    let option = |code, face| choice(Preference::LANGUAGE, code, face, send);
    let named = LANGUAGES.iter().map(|(code, name)| option(code, el("span", "").with("lang", code).text(name)));
    let radios = el("div", "").child(option("auto", el("span", "").says("settings.auto"))).children(named);
    radio_group("segmented", "settings.language", radios)
}

fn themes(send: &Callback<Message>) -> Element {
    let option = |theme: &&'static str| {
        let swatch = el("i", "swatch").with("data-swatch", theme).node(chip(Color::Black)).node(chip(Color::White));
        choice(Preference::THEME, theme, el("span", "").child(swatch).says(&format!("settings.theme.{theme}")), send)
    };
    radio_group(
        "segmented themes",
        "settings.board",
        el("div", "").children(Preference::THEME.values.iter().map(option)),
    )
}

fn choice(preference: Preference, value: &'static str, face: Element, send: &Callback<Message>) -> Element {
    let on_change = send.reform(move |_| Message::Choose(preference, value));
    radio(preference.name, face, preferences::get(preference) == value, on_change)
}
