//! The page: a Yew tree over the state in `reversi-play`, with thin services for what only a browser can do.

mod app;
mod components;
mod notice;
mod pages;
mod place;
mod services;
mod session;
mod text;

use services::{browser, lifecycle};

fn main() {
    lifecycle::report_panics();
    let root = browser::document().get_element_by_id("app").expect("index.html has an #app");
    // Loading, opening what is stored and drawing each get a task, so that none holds a phone up for long.
    browser::after(0, Box::new(|| drop(yew::Renderer::<app::App>::with_root(root).render())));
}
