//! What to work on: the causes that recur in the player's reviewed games.

use super::{Route, lesson_link};
use crate::text::{count, t, variant_name, worded};
use reversi_coach::{Habit, Trend};
use reversi_rules::{Goal, Variant};
use yew::prelude::*;

/// A bar is full at this many errors in one game.
const TALLEST: u32 = 3;

/// Nothing, until some cause has come up in two games.
pub fn view(habits: &[Habit]) -> Html {
    let Some(games) = habits.first().map(|habit| habit.recent_games as u32) else { return Html::default() };
    html! {
        <section>
            <div><h3>{t("habit-title")}</h3><p>{count("habit-about", games, &[])}</p></div>
            <ul class="habits">{for habits.iter().map(card)}</ul>
        </section>
    }
}

fn card(habit: &Habit) -> Html {
    let trend = habit.trend().map(|trend| match trend {
        Trend::Falling => ("falling", "habit-falling"),
        Trend::Rising => ("rising", "habit-rising"),
        _ => ("steady", "habit-steady"),
    });
    html! {
        <li data-trend={trend.map(|(name, _)| name)}>
            <strong>{worded(|words| habit.cause.title(words))}</strong>
            <p>
                if habit.goal == Goal::Fewest {
                    {variant_name(Variant::Anti)}{" · "}
                }
                {count("habit-times", habit.total(), &[])}
                if let Some((_, key)) = trend {
                    {" · "}<b>{t(key)}</b>
                }
            </p>
            <span class="bars" aria-hidden="true">
                for &errors in &habit.counts {
                    <span data-height={errors.min(TALLEST).to_string()} />
                }
            </span>
            <div>
                {lesson_link(habit.cause.lesson_for(habit.goal))}
                <a class="to-lesson" href={Route::Theme(habit.cause, habit.goal).href()}>{t("puzzle-title")}</a>
            </div>
        </li>
    }
}
