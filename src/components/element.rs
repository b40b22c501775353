//! Markup by function calls. `html!` builds each element in place, which costs the download several times as much.

use crate::text::t;
use std::rc::Rc;
use yew::{
    html::{onchange, onclick, oninput},
    prelude::*,
    virtual_dom::{Listener, VList, VTag},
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
#[inline(never)]
pub fn push_button(class: &'static str, on_click: Callback<MouseEvent>) -> Element {
    el("button", class).with("type", "button").on_click(on_click)
}

/// Nodes side by side, which take one place among their parent's children.
#[inline(never)]
pub fn fragment(nodes: Vec<Html>) -> Html {
    VList::with_children(nodes, None).into()
}

impl Element {
    /// Sets an attribute.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.0.add_attribute(name, value.to_owned());
        self
    }

    /// Sets an attribute, if it has a value.
    #[inline(never)]
    pub fn maybe(self, name: &'static str, value: Option<&str>) -> Self {
        if let Some(value) = value { self.with(name, value) } else { self }
    }

    /// Sets a boolean attribute.
    #[inline(never)]
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.maybe(name, is_set.then_some(name))
    }

    /// Names it for screen readers, with an entry of the catalogue.
    #[inline(never)]
    pub fn labelled(self, key: &str) -> Self {
        self.with("aria-label", &t(key))
    }

    #[inline(never)]
    pub fn role(self, role: &str) -> Self {
        self.with("role", role)
    }

    /// Says that this button opens a dialog.
    pub fn opens_dialog(self) -> Self {
        self.with("aria-haspopup", "dialog")
    }

    /// Hides it from screen readers.
    #[inline(never)]
    pub fn unspoken(self) -> Self {
        self.with("aria-hidden", "true")
    }

    /// Makes it a stop for the Tab key.
    #[inline(never)]
    pub fn focusable(self) -> Self {
        self.with("tabindex", "0")
    }

    #[inline(never)]
    pub fn bound_to(self, node: &NodeRef) -> Self {
        self.edit(|tag| tag.node_ref = node.clone())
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

    /// Adds a child or keeps its place empty, so that its siblings stay the same elements as it comes and goes.
    #[inline(never)]
    pub fn optional(self, child: Option<Self>) -> Self {
        self.node(child.map(Html::from).unwrap_or_default())
    }

    #[inline(never)]
    pub fn nodes(self, nodes: Vec<Html>) -> Self {
        nodes.into_iter().fold(self, Self::node)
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
    pub fn on(mut self, listener: Rc<dyn Listener>) -> Self {
        self.0.add_listener(listener);
        self
    }

    #[inline(never)]
    pub fn on_input(self, callback: Callback<InputEvent>) -> Self {
        self.on(Rc::new(oninput::Wrapper::new(callback)))
    }

    #[inline(never)]
    pub fn on_click(self, callback: Callback<MouseEvent>) -> Self {
        self.on(Rc::new(onclick::Wrapper::new(callback)))
    }

    #[inline(never)]
    pub fn on_change(self, callback: Callback<Event>) -> Self {
        self.on(Rc::new(onchange::Wrapper::new(callback)))
    }
}

impl From<Element> for Html {
    #[inline(never)]
    fn from(element: Element) -> Self {
        (*element.0).into()
    }
}
