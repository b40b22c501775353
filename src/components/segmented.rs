use super::{Element, el};
use yew::prelude::*;

/// A row of radio buttons. `title` and each option's label are keys in the catalogue.
pub fn segmented<T: Copy + PartialEq + 'static>(
    title: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let option = |&(value, label): &(T, &str)| {
        radio(title, el("span", "").says(label), value == chosen, on_choose.reform(move |_| value))
    };
    radio_group("segmented", title, el("div", "").children(options.iter().map(option))).into()
}

/// Radio buttons under a title from the catalogue.
pub fn radio_group(class: &'static str, title: &str, radios: Element) -> Element {
    el("fieldset", class).child(el("legend", "").says(title)).child(radios)
}

/// A radio button, unseen over its `face`.
pub fn radio(name: &str, face: Element, is_checked: bool, on_change: Callback<Event>) -> Element {
    let input = el("input", "").with("type", "radio").with("name", name).edit(|input| input.set_checked(is_checked));
    el("label", "").child(input.on_change(on_change)).child(face)
}
