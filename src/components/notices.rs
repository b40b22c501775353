use super::{Icon, el, push_button};
use crate::notice::Notice;
use yew::prelude::*;

/// The latest notice, floating clear of the board so that nothing moves. Closing it shows the one before.
pub fn notices(notices: &[Notice], on_accept: &Callback<Notice>, on_dismiss: &Callback<Notice>) -> Html {
    let Some(notice) = notices.last() else { return Html::default() };
    let send = |to: &Callback<Notice>| {
        let notice = notice.clone();
        to.reform(move |_: MouseEvent| notice.clone())
    };
    el("div", "notice")
        .role("alert")
        .child(el("p", "").text(&notice.text()))
        .optional(notice.offer().map(|offer| push_button("offer", send(on_accept)).text(&offer)))
        .child(push_button("", send(on_dismiss)).labelled("app.close").node(Icon::Close.view()))
        .into()
}
