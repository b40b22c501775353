//! The dialog that takes a game out: as a link, as text in any format, or as a picture.

mod picture;

use super::{Element, dialog, el, segmented};
use crate::{
    place::Place,
    services::{files::Clerk, outbox},
};
use js_sys::Array;
use reversi_notation::link::Link;
use reversi_study::{
    Subject,
    files::{FORMATS, Reply, Request},
};
use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

/// What to send.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Opens in Study.
    StudyLink,
    /// Opens in Play, for two players.
    PlayLink,
    Picture,
    /// One of [`FORMATS`], by name.
    Text(&'static str),
}

const FORMS: [(Form, &str); 8] = [
    (Form::StudyLink, "share.form.link"),
    (Form::PlayLink, "share.form.friend"),
    (Form::Picture, "share.form.picture"),
    (Form::Text("transcript"), "share.form.transcript"),
    (Form::Text("board"), "share.form.board"),
    (Form::Text("ggf"), "share.form.ggf"),
    (Form::Text("sgf"), "share.form.sgf"),
    (Form::Text("pgn"), "share.form.pgn"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    /// The form to start with.
    pub form: Form,
    pub on_close: Callback<()>,
}

pub struct Share {
    form: Form,
    clerk: Clerk,
    written: Option<Vec<Vec<String>>>,
    canvas: NodeRef,
    picture: Option<File>,
    /// The key of a word on what just happened.
    note: Option<&'static str>,
}

pub enum Message {
    Choose(Form),
    Clerk(Option<Reply>),
    Drawn(Option<File>),
    Copied(bool),
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (form, clerk) = (context.props().form, Clerk::new(context.link().callback(Message::Clerk)));
        Self { form, clerk, written: None, canvas: NodeRef::default(), picture: None, note: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Choose(form) => {
                (self.form, self.note) = (form, None);
                let subject = &context.props().subject;
                match form {
                    Form::Text(_) if self.written.is_none() => {
                        self.clerk.ask(&Request::Write(subject.clone().into()), &Array::new());
                    }
                    Form::Picture if self.picture.is_none() => {
                        picture::draw(&self.canvas, subject, context.link().callback(Message::Drawn));
                    }
                    _ => {}
                }
            }
            Message::Clerk(Some(Reply::Written(written))) => self.written = Some(written),
            Message::Clerk(_) => {
                self.clerk.reset();
                self.note = Some("share.failed");
            }
            Message::Drawn(None) => self.note = Some("share.failed"),
            Message::Drawn(picture) => self.picture = picture,
            Message::Copied(is_done) => self.note = Some(if is_done { "share.copied" } else { "share.not-copied" }),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (text, losses) = self.text(&props.subject);
        let file = match self.form {
            Form::Picture => self.picture.clone(),
            Form::Text(name) => self.written_as(name).and_then(|(extension, _)| {
                outbox::file(&text.as_str().into(), &["reversi.", extension].concat(), "application/octet-stream")
            }),
            _ => None,
        };
        let sheet = match self.form {
            Form::Picture => file.as_ref().and_then(|file| outbox::shareable("files", &Array::of1(file))),
            _ if text.is_empty() => None,
            Form::Text(_) => outbox::shareable("text", &JsValue::from(&text)),
            Form::StudyLink | Form::PlayLink => outbox::shareable("url", &JsValue::from(&text)),
        };
        let (copied, on_copied) = (text.clone(), link.callback(Message::Copied));
        let actions: [Option<(&str, Callback<MouseEvent>)>; 3] = [
            file.map(|file| ("share.save", (move |_| _ = outbox::save(&file)).into())),
            (!text.is_empty()).then(|| ("share.copy", (move |_| outbox::copy(&copied, on_copied.clone())).into())),
            sheet.map(|data| ("share.send", (move |_| outbox::share(&data)).into())),
        ];
        let is_picture = self.form == Form::Picture;
        let name = FORMS.iter().find(|entry| entry.0 == self.form).and_then(|entry| entry.1.rsplit('.').next());
        let name = name.unwrap_or_default();
        let canvas = el("canvas", "").bound_to(&self.canvas).flag("hidden", !is_picture).role("img");
        let area = el("textarea", "").flag("hidden", is_picture).flag("readonly", true).labelled("share.text");
        let note = el("p", "share-note")
            .with("aria-live", "polite")
            .says(self.note.unwrap_or(&format!("share.about.{name}")))
            .children(losses.iter().map(|key| el("strong", "").text(" ").says(key)));
        let buttons = actions.into_iter().flatten().map(|(label, onclick)| super::button(label, false, onclick));
        let contents = el("div", "share")
            .node(segmented("share.as", &FORMS, self.form, link.callback(Message::Choose)))
            .child(canvas.labelled("share.form.picture"))
            .child(area.edit(|area| area.set_value(text)))
            .child(note)
            .child(buttons.fold(el("div", "dialog-actions"), Element::node));
        dialog("share.title", props.on_close.clone(), vec![contents.into()])
    }
}

impl Share {
    /// A format's extension, and what the clerk wrote in it.
    fn written_as(&self, name: &str) -> Option<(&'static str, &[String])> {
        let (format, written) = FORMATS.iter().zip(self.written.as_ref()?).find(|(format, _)| format.0 == name)?;
        Some((format.1, written))
    }

    /// The text of the chosen form, and the keys of warnings about it.
    fn text(&self, subject: &Subject) -> (String, &[String]) {
        let mut game = subject.game.clone();
        let fragment = match self.form {
            Form::StudyLink => {
                let shown = game.transcript().len() / 2;
                game.go_to_end();
                let at = if game.cursor() == subject.game.cursor() { String::new() } else { format!("&at={shown}") };
                format!("{}?{}{at}", Place::Study.href(), Link { game, level: None })
            }
            Form::PlayLink => format!("#{}", Link { game, level: Some(0) }),
            Form::Picture => return Default::default(),
            Form::Text(name) => {
                let written = self.written_as(name).and_then(|(_, written)| written.split_first());
                return written.map(|(text, losses)| (text.clone(), losses)).unwrap_or_default();
            }
        };
        (outbox::address(&fragment), &[])
    }
}
