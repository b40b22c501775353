//! Dates, numbers and lists, as the browser writes them in the page's language and the player's region.

use js_sys::{Array, Date, Intl, Number, Object, Reflect};
use reversi_text::Conventions;
use wasm_bindgen::prelude::*;

/// What the catalogue does with its variables. Asking the browser is slow, and three figures have nothing to group.
pub const CONVENTIONS: Conventions =
    Conventions { number: |value| (value.abs() >= 1000.0).then(|| number(value)), list };

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Intl, js_name = getCanonicalLocales)]
    fn canonical_locales(tag: &str) -> Result<JsValue, JsValue>;
}

/// The browser's languages, the dearest first.
pub fn wishes() -> Vec<String> {
    web_sys::window()
        .iter()
        .flat_map(|window| window.navigator().languages())
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// The code of the page's language.
pub fn language() -> String {
    web_sys::window()
        .and_then(|window| window.document()?.document_element()?.get_attribute("lang"))
        .unwrap_or_default()
}

/// The browser's own tag for the page's language, such as `fr-CA`, or else the page's.
fn tag() -> String {
    let language = language();
    let is_spoken = |wish: &String| wish.split('-').next() == language.split('-').next();
    // A browser may report a tag that it cannot use, such as `en-US@posix`.
    wishes().into_iter().filter(is_spoken).find(|wish| canonical_locales(wish).is_ok()).unwrap_or(language)
}

pub fn number(value: f64) -> String {
    Number::from(value).to_locale_string(&tag()).into()
}

/// A time in milliseconds, by options of `Intl.DateTimeFormat`.
pub fn date(time: f64, choices: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(name, value) in choices {
        // Setting a field of a fresh object cannot fail.
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    Date::new(&time.into()).to_locale_date_string(&tag(), &options).into()
}

fn list(items: &[String]) -> String {
    let format = Intl::ListFormat::new(&Array::of1(&tag().into()), &Object::new());
    format.format(&Array::from_iter(items.iter().map(JsValue::from))).into()
}
