use crate::{
    Action, Edit, Effect, Focus, Mode, Playback, Retry, ReviewWalk, Reviewing, Stride, StudiedGame, editor::Editor,
    engine_pool::EnginePool, library::Filing, studied_game::line_end,
};
use reversi_archive::Edition;
use reversi_coach::{KeptReview, ReviewedMove};
use reversi_protocol::{Analysis, Prediction, Rating};
use reversi_rules::{Game, Move, NodeId, Position, Square, SquareSet};
use std::{collections::BTreeSet, sync::Arc};

/// The game under study, and what is known about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub(crate) studied: StudiedGame,
    pub(crate) filing: Filing,
    /// Its earlier states, the latest last. They are shared, since the page copies a study for each action.
    pub(crate) undoable: Vec<Arc<StudiedGame>>,
    /// Whether the latest change was a keystroke, which is undone together with the next.
    pub(crate) is_typing: bool,
    pub(crate) previous: Option<StudiedGame>,
    pub(crate) previous_edition: Option<Edition>,
    pub(crate) mode: Mode,
    pub(crate) editor: Option<Editor>,
    pub(crate) review: Option<Reviewing>,
    /// The latest review that settled, which is never run again for the same moves.
    pub(crate) kept: Option<KeptReview>,
    focus: Focus,
    pub(crate) playback: Option<Playback>,
    pub(crate) retry: Option<Retry>,
    /// The indexes of the reviewed moves that are [spoilt](crate::spoiling).
    pub(crate) spoilt: BTreeSet<usize>,
    pub(crate) walk: Option<ReviewWalk>,
    pub(crate) values: LiveAnalysis,
    /// Whether the live analysis is on show beside the review.
    pub(crate) is_together: bool,
    /// The strength of the people whose moves are predicted, while that is wanted.
    pub(crate) people: Option<Rating>,
    pub(crate) engines: EnginePool,
    pub(crate) is_asleep: bool,
    pub(crate) is_stalled: bool,
}

/// The live analysis. It is always of the position on the board: any change of position starts it afresh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveAnalysis {
    /// The deepest so far.
    pub analysis: Analysis,
    /// How often people play each move, if [`Action::Predict`] has asked.
    pub prediction: Option<Prediction>,
    /// Whether the engine has finished, or used up its time.
    pub is_resting: bool,
    /// Whether the player has asked for more time.
    pub(crate) is_extended: bool,
}

impl LiveAnalysis {
    /// A search that starts again works up from shallow passes, which must not replace deeper ones.
    pub(crate) fn take(&mut self, analysis: Analysis) {
        let reach = |analysis: &Analysis| (analysis.lines.first().map(|line| line.score.certainty), analysis.depth);
        if reach(&analysis) >= reach(&self.analysis) {
            self.analysis = analysis;
        }
    }
}

impl Study {
    /// Starts on a game, with this many engines at its service.
    pub fn new(mut studied: StudiedGame, engines: usize) -> Self {
        studied.game.pass_if_forced();
        Self {
            studied,
            filing: Filing::default(),
            undoable: Vec::new(),
            is_typing: false,
            previous: None,
            previous_edition: None,
            mode: Mode::Review,
            editor: None,
            review: None,
            kept: None,
            focus: Focus::Move,
            playback: None,
            retry: None,
            spoilt: BTreeSet::new(),
            walk: None,
            values: LiveAnalysis::default(),
            is_together: false,
            people: None,
            engines: EnginePool::new(engines),
            is_asleep: false,
            is_stalled: false,
        }
    }

    /// What is being studied.
    pub fn studied(&self) -> &StudiedGame {
        &self.studied
    }

    /// Whether there is something to [`Action::Reopen`].
    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// Whether the editor has a change that [`Stride::Back`] would undo.
    pub fn can_undo_edit(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| !editor.earlier.is_empty())
    }

    /// How it is being looked at.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The position in the editor, while that is open.
    pub fn draft(&self) -> Option<Position> {
        self.editor.as_ref().map(|editor| editor.draft)
    }

    /// The review, once one has been started.
    pub fn review(&self) -> Option<&Reviewing> {
        self.review.as_ref()
    }

    /// What the review is showing.
    pub fn focus(&self) -> Focus {
        self.focus
    }

    /// The move just played and its index, if the review covers it.
    pub fn reviewed_move(&self) -> Option<(usize, &ReviewedMove)> {
        let reviewing = self.review.as_ref()?;
        let index = reviewing.index_of(self.studied.game.last_placement()?.node)?;
        Some((index, &reviewing.report().moves[index]))
    }

    /// What the board marks about that move: the better move, and the squares that the reason is about. A tap on
    /// one of them shows a line, and never plays there for the side that is now to move.
    pub fn advice(&self) -> Option<(Square, SquareSet)> {
        let (index, reviewed) = self
            .reviewed_move()
            .filter(|_| (self.mode, self.focus) == (Mode::Review, Focus::Move) && self.retry.is_none())?;
        let better = reviewed.assessment.as_ref()?.shortfall.as_ref()?.better_move()?;
        let explanation = self.review.as_ref()?.review.explanation(index);
        Some((better, explanation.map_or(SquareSet::EMPTY, |explanation| explanation.marked - better.to_set())))
    }

    /// The second chance at that move, while it is being taken.
    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// The live analysis.
    pub fn values(&self) -> &LiveAnalysis {
        &self.values
    }

    /// Whether an engine has failed. [`Action::Wake`] tries again.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// Applies an action.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        match action {
            Action::Engine(reply) => self.hear(reply, &mut effects),
            Action::EngineDown => self.is_stalled = true,
            Action::Waited(id) => {
                self.time_is_up(id);
                self.play_on(id);
            }
            Action::ShowTogether(is_together) => self.is_together = is_together,
            Action::Predict(people) if people == self.people => {}
            Action::Predict(people) => (self.people, self.values.prediction) = (people, None),
            Action::EndTyping => self.is_typing = false,
            Action::Sleep => self.is_asleep = true,
            Action::Wake => (self.is_asleep, self.is_stalled) = (false, false),
            Action::Deepen => (self.values.is_resting, self.values.is_extended) = (false, true),
            Action::Show(Focus::Better) if let Some(retry) = &mut self.retry => {
                retry.is_given_up = true;
                self.playback = self.line_of(Focus::Better);
            }
            Action::Show(focus) => self.show(focus),
            Action::Stride(step)
                if let Some(playback) = &mut self.playback
                    && playback.can_step(step) =>
            {
                playback.step(step)
            }
            Action::Tap(square) if let Some(retry) = &mut self.retry => retry.tap(square),
            Action::Note(_)
            | Action::Rename(_)
            | Action::Mark(..)
            | Action::ClearMarks
            | Action::Promote
            | Action::MakeMain
            | Action::Delete
            | Action::Turn
            | Action::Mirror
            | Action::Normalise
            | Action::Undo => self.revise(action, &mut effects),
            action => {
                let position = self.studied.game.position();
                self.is_typing = false;
                self.change(action);
                if position != self.studied.game.position() {
                    self.values = LiveAnalysis::default();
                }
                effects.push(Effect::Save);
            }
        }
        self.follow_up(effects)
    }

    /// Adds to the effects of a change whatever the new state calls for.
    pub(crate) fn follow_up(&mut self, mut effects: Vec<Effect>) -> Vec<Effect> {
        if self.review.as_mut().is_some_and(|reviewing| reviewing.mark(&mut self.studied.annotations)) {
            self.mark_changed();
            effects.push(Effect::Save);
        }
        self.conclude(&mut effects);
        self.extend_walk();
        effects.extend(self.retry.as_mut().and_then(Retry::take_success).map(Effect::PutRight));
        effects.extend(self.note_spoilt().then_some(Effect::Save));
        self.dispatch(&mut effects);
        self.pace(&mut effects);
        effects
    }

    /// Notes a review of the player's own game that is ready. Until then, a reload takes it up again.
    fn conclude(&mut self, effects: &mut Vec<Effect>) {
        let notes = self.review.as_mut().map(|reviewing| reviewing.conclude(&self.studied)).unwrap_or_default();
        if let Some(owner) = self.studied.owner.as_mut().filter(|_| !notes.is_empty()) {
            owner.unnoted_game = None;
            effects.extend(notes.into_iter().chain([Effect::Save]));
        }
    }

    /// The actions that change what is stored.
    fn change(&mut self, action: Action) {
        self.walk.take_if(|_| !matches!(action, Action::Tap(_)));
        match action {
            Action::Open(studied) => self.open(*studied),
            Action::Reopen if let Some(studied) = self.previous.take() => {
                let edition = self.previous_edition.take();
                self.open(studied);
                self.filing = Filing::of(edition);
            }
            Action::Edit(edit) => self.edit(edit),
            Action::Stride(Stride::Back) if let Some(editor) = &mut self.editor => editor.undo(),
            _ if self.editor.is_some() => {}
            Action::Tap(square) => self.tap(square),
            Action::Follow(moves) => self.follow(&moves),
            Action::Stride(step) => self.step(step),
            Action::Visit(moves) => self.visit(moves),
            Action::Walk(at) => self.walk_to(at),
            Action::TryAgain(index) if self.review.is_some() => {
                self.mode = Mode::Review;
                self.visit(index + 1);
                self.retry = self.second_chance(index);
            }
            Action::SetMode(Mode::Review) if self.needs_main_review() => self.start_review(self.studied.review_end()),
            Action::SetMode(mode) => {
                let is_again = std::mem::replace(&mut self.mode, mode) == mode;
                self.show(if is_again && mode == Mode::Review { Focus::Game } else { Focus::Move });
            }
            Action::StartReview => self.start_review(line_end(&self.studied.game)),
            Action::CancelReview if let Some(reviewing) = &mut self.review => {
                reviewing.is_cancelled = !reviewing.is_ready();
            }
            _ => {}
        }
    }

    /// Goes to the position after this many moves of the reviewed line.
    pub(crate) fn visit(&mut self, moves: usize) {
        if let Some(reviewing) = &self.review {
            self.studied.game.go_to(reviewing.end);
            self.step(Stride::To(reviewing.node_after(moves)));
        }
    }

    pub(crate) fn show(&mut self, focus: Focus) {
        (self.focus, self.retry, self.playback) = (focus, None, self.line_of(focus));
    }

    fn open(&mut self, mut studied: StudiedGame) {
        studied.game.pass_if_forced();
        self.mode = if studied.game.last_placement().is_none() && line_end(&studied.game) == studied.game.cursor() {
            Mode::Analyse
        } else {
            Mode::Review
        };
        let old = std::mem::replace(&mut self.studied, studied);
        let last_board = |studied: &StudiedGame| studied.game.position_at(studied.review_end()).board().canonical().0;
        if last_board(&old) != last_board(&self.studied) {
            self.spoilt.clear();
        }
        let old_edition = std::mem::take(&mut self.filing).edition;
        if !old.is_blank() {
            (self.previous, self.previous_edition) = (Some(old), old_edition);
        }
        self.undoable.clear();
        (self.editor, self.review) = (None, None);
        self.engines.abandon();
        self.show(Focus::Move);
    }

    fn edit(&mut self, edit: Edit) {
        let position = self.studied.game.position();
        self.show(Focus::Move);
        match (edit, self.editor.take()) {
            (Edit::Begin, editor) => self.editor = editor.or(Some(Editor::new(position))),
            (Edit::Done, Some(Editor { draft, .. })) if draft != position => {
                self.open(Game::new(draft).into());
                self.filing.is_changed = !self.studied.is_blank();
            }
            (Edit::Done | Edit::Cancel, _) => {}
            (_, editor) => self.editor = editor.map(|editor| editor.after(edit)),
        }
    }

    fn tap(&mut self, square: Square) {
        // While a line is drawn, the board is not showing the position at the cursor.
        if matches!(self.focus, Focus::Worse | Focus::Better) {
            self.show(Focus::Move);
        } else if self.advice().is_some_and(|(better, _)| better == square) {
            self.show(Focus::Better);
        } else if self.advice().is_some_and(|(_, marked)| marked.contains(square)) {
            self.show(Focus::Worse);
        } else if self.walk.is_none() && self.studied.game.position().moves().contains(square) {
            self.follow(&[square.into()]);
            if self.reviewed_move().is_none() {
                self.mode = Mode::Analyse;
            }
        }
    }

    fn follow(&mut self, moves: &[Move]) {
        let before = self.studied.clone();
        let _ = moves.iter().try_for_each(|&played| self.studied.game.play(played));
        if self.studied.game.nodes().count() > before.game.nodes().count() {
            self.remember(before);
        }
        self.step(Stride::To(self.studied.game.cursor()));
    }

    fn step(&mut self, step: Stride) {
        self.studied.step(step);
        self.show(Focus::Move);
    }

    /// A review of a variation gives way once the board has left it.
    fn needs_main_review(&self) -> bool {
        let is_of_variation = |reviewing: &Reviewing| !self.studied.is_on_main_line(reviewing.end);
        self.review.as_ref().is_none_or(|reviewing| is_of_variation(reviewing) && self.studied.depth() == 0)
    }

    pub(crate) fn start_review(&mut self, end: NodeId) {
        match &mut self.review {
            Some(reviewing) if reviewing.end == end => reviewing.is_cancelled = false,
            _ => {
                self.review = Reviewing::new(&self.studied.line_to(end), self.kept.as_ref());
                self.engines.abandon();
            }
        }
        self.mode = Mode::Review;
        self.show(Focus::Game);
    }
}
