//! The page: a Yew tree over the reducers of Play, Study and Learn, with thin services for what only a browser can do.
//!
//! It is a library so that the build can render [`components`] to HTML, with no browser.

#![expect(missing_docs, reason = "only this package's own programs use it")]

mod app;
pub mod components;
mod notice;
mod pages;
pub mod place;
mod services;
mod session;
pub mod text;

use services::{browser, lifecycle};

/// Draws the page into `#app`, and keeps it running.
pub fn start() {
    lifecycle::report_panics();
    let root = browser::document().get_element_by_id("app").expect("index.html has an #app");
    // Loading, opening what is stored and drawing each get a task, so that none holds a phone up for long.
    browser::after(0, Box::new(|| drop(yew::Renderer::<app::App>::with_root(root).render())));
}
