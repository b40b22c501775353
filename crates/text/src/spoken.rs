//! The language that the page speaks. Nearly every function that draws needs words, so they are global, where other
//! services arrive by context.

use crate::{Catalogue, Plurals};
use std::cell::RefCell;

thread_local! {
    static CATALOGUE: RefCell<Catalogue<'static>> = RefCell::new(Catalogue::english());
}

/// Switches to the language with this code, whose entries are in `source`.
pub fn speak(code: &str, source: String) {
    // The catalogue borrows its text for good. That costs a few kilobytes, each time a player changes language.
    CATALOGUE.set(Catalogue::translated(source.leak(), Plurals::of(code)));
}

/// Makes something with the words of the language that is spoken.
pub fn with_catalogue<T>(make: impl FnOnce(&Catalogue<'static>) -> T) -> T {
    CATALOGUE.with_borrow(make)
}
