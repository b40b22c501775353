//! Markup by function calls. `html!` builds each element in place, which costs the download several times as much.

use crate::text::t;
use std::rc::Rc;
use yew::{
    html::{onchange, onclick},
    prelude::*,
    virtual_dom::VTag,
};

/// An element under construction, boxed so that each step passes only a pointer.
pub struct Element(Box<VTag>);

/// An element with these classes, if any.
#[inline(never)]
pub fn el(tag: &'static str, class: &'static str) -> Element {
    let element = Element(Box::new(VTag::new(tag)));
    if class.is_empty() { element } else { element.with("class", class) }
}

/// A button that submits nothing.
pub fn push_button(class: &'static str, on_click: Callback<MouseEvent>) -> Element {
    el("button", class).with("type", "button").on_click(on_click)
}

impl Element {
    /// Sets an attribute.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.0.add_attribute(name, value.to_owned());
        self
    }

    /// Sets what is no attribute, such as an input's value.
    pub fn edit(mut self, change: impl FnOnce(&mut VTag)) -> Self {
        change(&mut self.0);
        self
    }

    #[inline(never)]
    pub fn node(mut self, node: Html) -> Self {
        self.0.add_child(node);
        self
    }

    #[inline(never)]
    pub fn child(self, child: Self) -> Self {
        self.node(child.into())
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        self.node(text.into())
    }

    /// Adds an entry of the catalogue.
    #[inline(never)]
    pub fn says(self, key: &str) -> Self {
        self.text(&t(key))
    }

    #[inline(never)]
    pub fn on_click(mut self, callback: Callback<MouseEvent>) -> Self {
        self.0.set_listeners(Box::new([Some(Rc::new(onclick::Wrapper::new(callback)))]));
        self
    }

    #[inline(never)]
    pub fn on_change(mut self, callback: Callback<Event>) -> Self {
        self.0.set_listeners(Box::new([Some(Rc::new(onchange::Wrapper::new(callback)))]));
        self
    }
}

impl From<Element> for Html {
    #[inline(never)]
    fn from(element: Element) -> Self {
        (*element.0).into()
    }
}
