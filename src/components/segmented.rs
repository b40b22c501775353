//! Rows of radio buttons.

use crate::text::t;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SegmentedProps<T: PartialEq + 'static> {
    /// A key in the catalogue.
    pub title: &'static str,
    /// The key of a line that explains the choices.
    #[prop_or_default]
    pub about: Option<&'static str>,
    /// Each value, with the key of its label.
    pub options: &'static [(T, &'static str)],
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A choice of one among a few values.
#[component]
pub fn Segmented<T: Copy + PartialEq + 'static>(props: &SegmentedProps<T>) -> Html {
    html! {
        <RadioGroup title={t(props.title)} about={props.about.map(t)}>
            for &(value, label) in props.options {
                <Radio
                    name={props.title}
                    is_checked={value == props.chosen}
                    on_check={props.on_choose.reform(move |()| value)}
                >
                    <span>{t(label)}</span>
                </Radio>
            }
        </RadioGroup>
    }
}

#[derive(PartialEq, Properties)]
pub struct RadioGroupProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub about: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// For [`Radio`]s with more than words on their faces.
#[component]
pub fn RadioGroup(RadioGroupProps { title, about, class, children }: &RadioGroupProps) -> Html {
    html! {
        <fieldset class={classes!("segmented", class.clone())} aria-description={about}>
            <legend>{title}</legend>
            <div>{children.clone()}</div>
            if let Some(about) = about {
                <p aria-hidden="true">{about}</p>
            }
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct RadioProps {
    /// The same for all of a group.
    pub name: &'static str,
    pub is_checked: bool,
    pub on_check: Callback<()>,
    pub children: Html,
}

/// A radio button, unseen over its children.
#[component]
pub fn Radio(RadioProps { name, is_checked, on_check, children }: &RadioProps) -> Html {
    html! {
        <label>
            <input type="radio" name={*name} checked={*is_checked} onchange={on_check.reform(drop)} />
            {children.clone()}
        </label>
    }
}
