//! The walk through the player's own game: one thing at a time, with one main button.

use super::{
    analysis::play_from,
    graph,
    judgement::{Commentary, commentary, line_buttons, place, term_link},
    key,
    reducer::OpenStudy,
    retry::response,
    review::{progress_bar, story},
    scene::{self, StudyScene},
    widgets::{Tool, button, move_number, pill, send},
};
use crate::{
    components::{
        Icon, Mood,
        board::{BoardView, Shape, Tone},
        coach_face,
    },
    game_in_hand::GameInHand,
    pages::learn::Route,
    place::Place,
    runner::{use_provided, use_provided_runner},
    services::archive::use_archive,
    text::{count, fill, sentences, t, worded},
};
use reversi_archive::Archive;
use reversi_coach::Cause;
use reversi_study::{Action, Guess, Mode, ReviewWalk, Reviewing, Stride, Study, WalkStop, habits};
use yew::prelude::*;

/// All that one stop shows.
struct StopView {
    scene: StudyScene,
    mood: Mood,
    commentary: Commentary,
    /// Under the words.
    picture: Html,
    /// The lesser buttons.
    extras: Html,
    main: Html,
}

/// What every stop is drawn from.
struct Guide<'a> {
    study: &'a Study,
    reviewing: &'a Reviewing,
    walk: &'a ReviewWalk,
    act: &'a Callback<Action>,
}

#[component]
pub fn WalkScreen() -> Html {
    let ((state, act), (archive, _)) = (use_provided::<OpenStudy>(), use_archive());
    let (runner, in_hand) = (use_provided_runner::<OpenStudy>(), use_provided_runner::<GameInHand>());
    let on_square = use_callback(act.clone(), |square, act| act.emit(Action::Tap(square)));
    let study = &state.study;
    let Some((walk, reviewing)) = study.walk().zip(study.review()) else { return Html::default() };
    let guide = Guide { study, reviewing, walk, act: &act };
    let play_on = Callback::from(move |_| play_from(&runner.state().get().study.studied().game, &in_hand));
    let StopView { scene, mood, commentary, picture, extras, main } = match walk.stop() {
        _ if study.is_stalled() => guide.stalled(),
        WalkStop::Story => guide.story(),
        WalkStop::Question(index) => guide.question(index),
        WalkStop::Answer(index) => guide.answer(index),
        WalkStop::BestMove(index) => guide.best_move(index),
        WalkStop::Habit(index, cause) => guide.habit(index, cause, &archive, play_on),
        WalkStop::End => guide.end(),
    };
    let StudyScene { position, targets, last, marks, key } = scene;
    html! {
        <div class="stage study walk">
            {guide.head()}
            <div class="stage-board"><BoardView {position} {targets} {last} {marks} {on_square} /></div>
            {key::line(&key)}
            <div class="walk-coach">
                {coach_face(mood)}
                <div class="study-words" role="status" tabindex="0" data-takes-focus="">
                    <h3>{commentary.heading}</h3>
                    <p>{commentary.text}if let Some(link) = commentary.link { {" "}{link} }</p>
                </div>
                {picture}
            </div>
            <div class="walk-buttons"><div class="study-buttons">{extras}</div><>{main}</></div>
        </div>
    }
}

impl Guide<'_> {
    /// The way back, how far the walk has come, and the way out. A question and its answer are one chapter.
    fn head(&self) -> Html {
        let ReviewWalk { stops, at } = self.walk;
        let chapters = |stops: &[WalkStop]| stops.iter().filter(|stop| !matches!(stop, WalkStop::Answer(_))).count();
        let (reached, total) = (chapters(&stops[..=*at]), chapters(stops));
        html! {
            <div class="walk-head">
                <Tool
                    icon={Icon::Left}
                    label={t("retry-leave")}
                    is_enabled={*at > 0}
                    onclick={send(self.act, Action::Walk(at.saturating_sub(1)))}
                />
                <h2>{t("review-title")}</h2>
                if total > 1 {
                    <span class="walk-dots" role="img" aria-label={place(reached, total)}>
                        for chapter in 0..total { <span class={(chapter < reached).then_some("reached")} /> }
                    </span>
                }
                {pill(t("walk-leave"), send(self.act, Action::SetMode(Mode::Review)))}
            </div>
        }
    }

    fn story(&self) -> StopView {
        let (reviewing, report) = (self.reviewing, self.reviewing.report());
        let Some(story) = story(self.study) else {
            let heading = t(if report.is_complete() { "review-checking" } else { "review-running" });
            return StopView {
                picture: html! { <>{progress_bar(reviewing)}{graph::picture(report)}</> },
                main: html! { <button type="button" class="button primary" aria-disabled="true">{t("walk-start")}</button> },
                ..self.plain(Mood::Thinking, heading, t("walk-waiting"))
            };
        };
        let accuracy = self.study.studied().own_color().and_then(|color| reviewing.accuracy(color));
        let accuracy =
            accuracy.map(|percent| html! { <small>{fill("walk-accuracy", &[("number", &percent)])}</small> });
        let has_moments = matches!(self.walk.stops.get(1), Some(WalkStop::Question(_)));
        StopView {
            picture: graph::picture(report),
            main: self.onward(if has_moments { "walk-start" } else { "walk-next" }),
            ..self.plain(Mood::Calm, html! { <>{t("review-done")}{accuracy}</> }, story.text.into())
        }
    }

    fn question(&self, index: usize) -> StopView {
        let Some(retry) = self.study.retry() else { return self.answer(index) };
        let (start, name) = (self.study.studied().game.start(), retry.position.size().name(retry.mistake()));
        let (heading, text) = response(retry).unwrap_or_else(|| {
            let heading = fill("walk-moment", &[("number", &move_number(start, retry.position))]);
            (heading, fill("walk-question", &[("move", &name)]))
        });
        let mood = match retry.guess().map(|(_, guess)| guess) {
            None => Mood::Calm,
            Some(Guess::Pending) => Mood::Thinking,
            Some(Guess::Best | Guess::Good(_) | Guess::Rescue(_)) => Mood::Cheering,
            Some(Guess::Same | Guess::Short(_)) => Mood::Doubtful,
        };
        let mut scene = scene::second_chance(retry);
        let before = index.checked_sub(1).map(|before| self.reviewing.report().moves[before].square);
        scene.last = before.filter(|_| !retry.is_solved());
        let label = if retry.is_solved() { fill("walk-why-not", &[("move", &name)]) } else { t("retry-answer") };
        StopView {
            scene,
            main: self.main_button(label, Action::Walk(self.walk.at + 1)),
            ..self.plain(mood, heading, text)
        }
    }

    fn answer(&self, index: usize) -> StopView {
        let playback = self.study.playback();
        let mut scene = playback.map_or_else(|| scene::judged(self.study), scene::line);
        if let Some(played) = scene.last.take() {
            scene.explain(played.to_set(), Shape::Cross, Tone::Plain, "review-mark-played");
        }
        scene.targets = Default::default();
        StopView {
            scene,
            mood: Mood::Calm,
            commentary: commentary(self.study, self.reviewing.findings(), index),
            picture: Html::default(),
            extras: line_buttons(self.study, self.act),
            main: match playback.filter(|playback| !playback.is_over()) {
                Some(_) => self.main_button(t("study-next"), Action::Stride(Stride::Next)),
                None => self.onward("walk-next"),
            },
        }
    }

    fn best_move(&self, index: usize) -> StopView {
        let (findings, start) = (self.reviewing.findings(), self.study.studied().game.start());
        let reviewed = &findings.report().moves[index];
        let heading = fill("walk-best", &[("number", &move_number(start, reviewed.position))]);
        let praise = findings.best_move(reviewed.position.turn()).map(|best| worded(|words| best.sentence(words)));
        StopView {
            scene: scene::praised(reviewed.position, reviewed.square),
            ..self.plain(Mood::Pleased, heading, praise.unwrap_or_default())
        }
    }

    /// The board is at the position before the error, which is where play would go on.
    fn habit(&self, index: usize, cause: Cause, archive: &Archive, play_on: Callback<MouseEvent>) -> StopView {
        let findings = self.reviewing.findings();
        let (position, explanation) = (findings.report().moves[index].position, findings.explanation(index));
        let point = explanation.map(|explanation| worded(|words| explanation.main_point(position, words)));
        let losses = findings.losses_from(cause, position.turn());
        let cost = count("walk-habit-cost", losses.len() as u32, &[("discs", &losses.iter().sum::<u32>())]);
        let goal = position.variant().goal();
        let recurs = habits(archive).iter().any(|habit| (habit.cause, habit.goal) == (cause, goal));
        let text = sentences(point.into_iter().chain([cost]).chain(recurs.then(|| t("walk-habit-recurs"))));
        let mut screen = self.plain(Mood::Calm, t("walk-habit"), text);
        if let Some(explanation) = explanation {
            screen.scene.explain(explanation.played.to_set(), Shape::Cross, Tone::Plain, "review-mark-played");
            screen.scene.explain(explanation.better.to_set(), Shape::Ring, Tone::Good, "review-mark-better");
        }
        screen.commentary.link = Some(term_link(cause, self.study));
        StopView {
            extras: button(t("walk-play-on"), play_on),
            main: html! { <a class="button primary" href={Route::Theme(cause, goal).href()}>{t("walk-puzzles")}</a> },
            ..screen
        }
    }

    fn end(&self) -> StopView {
        StopView {
            main: html! { <a class="button primary" href={Place::Play.href()}>{t("walk-to-play")}</a> },
            ..self.plain(Mood::Pleased, t("walk-end"), t("walk-no-habit"))
        }
    }

    fn stalled(&self) -> StopView {
        let main = self.main_button(t("status-retry"), Action::Wake);
        StopView { main, ..self.plain(Mood::Doubtful, t("status-stalled"), t("study-stalled")) }
    }

    /// Some words beside the position at the cursor, and the way on.
    fn plain(&self, mood: Mood, heading: impl Into<Html>, text: AttrValue) -> StopView {
        let game = &self.study.studied().game;
        let last = game.last_placement().and_then(|ply| ply.played.square());
        StopView {
            scene: StudyScene { last, ..StudyScene::still(game.position()) },
            mood,
            commentary: Commentary { heading: heading.into(), text, link: None },
            picture: Html::default(),
            extras: Html::default(),
            main: self.onward("walk-next"),
        }
    }

    fn onward(&self, label: &str) -> Html {
        self.main_button(t(label), Action::Walk(self.walk.at + 1))
    }

    /// It is a new button whenever it means something else, so that a double tap never skips a stop.
    fn main_button(&self, label: AttrValue, action: Action) -> Html {
        let key = format!("{} {label}", self.walk.at);
        // The keyboard stays on the way on, unless that would give a question's answer away.
        let takes_focus = self.study.retry().is_none().then_some("");
        html! {
            <button {key} type="button" class="button primary" data-takes-focus={takes_focus} onclick={send(self.act, action)}>
                {label}
            </button>
        }
    }
}
