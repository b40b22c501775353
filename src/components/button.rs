use super::push_button;
use yew::prelude::*;

/// A plain button. `label` is a key in the catalogue.
pub fn button(label: &str, is_primary: bool, onclick: Callback<MouseEvent>) -> Html {
    let class = if is_primary { "button primary" } else { "button" };
    push_button(class, onclick).says(label).into()
}
