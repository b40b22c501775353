use super::el;
use yew::prelude::*;

/// A row of radio buttons. `title` and each option's label are keys in the catalogue.
pub fn segmented<T: Copy + PartialEq + 'static>(
    title: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let option = |&(value, label): &(T, &str)| radio(title, label, value == chosen, on_choose.reform(move |_| value));
    group(title, options.iter().map(option).collect())
}

// The markup stays out of the generic function, so that the page holds it only once.

fn group(title: &str, radios: Html) -> Html {
    el("fieldset", "segmented").child(el("legend", "").says(title)).child(el("div", "").node(radios)).into()
}

fn radio(name: &'static str, label: &str, checked: bool, onchange: Callback<Event>) -> Html {
    let input = el("input", "").with("type", "radio").with("name", name).edit(|input| input.set_checked(checked));
    el("label", "").child(input.on_change(onchange)).child(el("span", "").says(label)).into()
}
