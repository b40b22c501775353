//! The way to a new match, and the list of those that the player has.

use super::{
    FriendsScreen, MatchDialog, button,
    nearby::{ByLinkPanel, TwoPlayersPanel},
    paragraph, status, terms,
};
use crate::{
    components::board::BoardView,
    place::Place,
    services::friends::{Availability, seated},
    text::{Ungrouped, date, fill, opponent_name, t},
};
use reversi_friends::{Delivery, MatchStage, MatchView};
use yew::prelude::*;

impl FriendsScreen {
    pub(super) fn home(&self) -> Html {
        let (availability, matches) = (self.state.availability, &self.state.view.matches);
        let friends = self.services.friends.clone();
        let (action, note) = match availability {
            Availability::Unknown => (None, "friends-privacy"),
            Availability::Off => (None, "friends-off"),
            Availability::Failed => {
                (Some(button("button primary", "status-retry", (move |_| friends.follow()).into())), "friends-failed")
            }
            Availability::On => {
                let invite = button("button primary", "friends-invite", self.open(MatchDialog::Invite));
                (Some(invite), if self.state.is_busy { "friends-preparing" } else { "friends-privacy" })
            }
        };
        html! {
            <div class="reading friends">
                <h2>{Place::Friends.title()}</h2>
                if availability != Availability::Unknown {
                    if !matches.is_empty() {
                        <section class="panel">
                            <h3>{t("friends-matches")}</h3>
                            <ol>{for matches.iter().map(row)}</ol>
                        </section>
                    }
                    <section class="panel">
                        <h3>{t("friends-live")}</h3>
                        if availability == Availability::On {
                            {paragraph("", t("friends-live-text"))}
                        }
                        {action.unwrap_or_default()}
                        <p class="fine" aria-live="polite">{t(note)}</p>
                    </section>
                    <ByLinkPanel />
                    <TwoPlayersPanel />
                }
            </div>
        }
    }
}

fn row(listed: &MatchView) -> Html {
    let seated = seated(&listed.game);
    let (title, state) = match listed.stage {
        MatchStage::Open => (t("friends-open-invite"), t("friends-waiting")),
        _ if listed.delivery == Delivery::Sending => {
            (opponent_name(&seated), t(if seated.is_finished() { "friends-unsent" } else { "friends-unsent-move" }))
        }
        _ => (opponent_name(&seated), status::headline(listed, &seated)),
    };
    // Friends need not give names. Both see the same number.
    let number = fill("friends-number", &[("number", &Ungrouped(1000 + (listed.id % 9000) as u32))]);
    let begun = listed.begun.map(|time| format!(" · {}", date(time)));
    html! {
        <li key={listed.id} class={classes!("kept", listed.is_waiting_for_player.then_some("calling"))}>
            <a class="resume" href={listed.address.clone()}>
                <span aria-hidden="true"><BoardView position={seated.position()} picture={t("board-label")} /></span>
                <span>
                    <strong>{title}</strong><em>{state}</em>
                    <small>{terms(listed)}</small><small>{number}{begun.unwrap_or_default()}</small>
                </span>
            </a>
        </li>
    }
}
