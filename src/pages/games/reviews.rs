//! The reviews of imported games: how far they have got, or how many wait.

use crate::{
    background_reviews::{BackgroundReviews, Message},
    runner::use_provided,
    services::archive::use_archive,
    text::{count, fill, t},
};
use yew::prelude::*;

#[component]
pub fn Reviews() -> Html {
    let ((reviews, act), (archive, _)) = (use_provided::<BackgroundReviews>(), use_archive());
    let waiting = archive.unreviewed_imports().len();
    let progress = reviews.queue.progress();
    let (words, label) = match progress {
        Some((done, total)) => (fill("claim-progress", &[("number", &(done + 1)), ("total", &total)]), "claim-stop"),
        None if waiting == 0 => return Html::default(),
        None if reviews.queue.has_failed() => (t("status-stalled"), "status-retry"),
        None => (count("claim-waiting", waiting as u32, &[]), "claim-review"),
    };
    let onclick = act.reform(move |_| if progress.is_some() { Message::Stop } else { Message::Start });
    html! {
        <section class="panel reviews">
            <div>
                <p>{&words}</p>
                if let Some((done, total)) = progress {
                    <progress max={total.to_string()} value={done.to_string()} aria-label={words} />
                }
            </div>
            <button type="button" class="button" {onclick}>{t(label)}</button>
        </section>
    }
}
