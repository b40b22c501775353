//! A stand-in for the page: it calls the profile as the page does, and saves only some time after it is asked to.

use crate::{
    device::{Device, Window, next_task},
    game,
};
use reversi_archive::KeptGame;
use reversi_game::SeatedGame;
use reversi_play::{Action, Effect, Phase, Play};
use reversi_protocol::{Answer, Choice, Reply, RequestId};
use reversi_rules::Square;
use reversi_storage::{Browser, Profile, RestoreFailure, RestoreReport};
use reversi_study::{self as study, Library, LibraryEntry, Study};
use std::{
    ops::Range,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

pub struct Tab {
    pub window: Rc<Window>,
    pub profile: Rc<Profile>,
    pub play: Play,
    pub study: Study,
    /// The number of the pause that the game is waiting out, which is that of its search too.
    ticket: RequestId,
    is_game_unsaved: bool,
    is_study_unsaved: bool,
}

/// Brings work to its end, and calls `meanwhile` whenever it waits.
pub fn run<T>(work: impl Future<Output = T>, mut meanwhile: impl FnMut()) -> T {
    let mut work = pin!(work);
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return result,
            Poll::Pending => meanwhile(),
        }
    }
}

impl Tab {
    /// A tab whose archive has yet to load.
    pub fn start(device: &Rc<Device>, seed: u64) -> Self {
        let window = device.open_window();
        let profile = Rc::new(Profile::open(window.clone()));
        let (play, effects) = profile.open_play(seed);
        let study = profile.open_study(1).unwrap_or_else(|| Study::new(game("").into(), 1));
        let mut tab = Self { window, profile, play, study, ticket: 0, is_game_unsaved: false, is_study_unsaved: false };
        tab.carry_out(&effects);
        tab
    }

    /// A tab that has loaded.
    pub fn open(device: &Rc<Device>) -> Self {
        let window = device.open_window();
        let mut tab = Self::start(device, window.now() ^ device.database.borrow().len() as u64);
        tab.settle();
        tab
    }

    pub fn reload(self) -> Self {
        let device = self.window.device.clone();
        drop(self);
        Self::open(&device)
    }

    pub fn act(&mut self, action: Action) {
        let effects = self.profile.act(&mut self.play, action);
        self.carry_out(&effects);
    }

    pub fn act_on_study(&mut self, action: study::Action) {
        self.change_study(|profile, study| profile.act_on_study(study, action));
    }

    pub fn change_study(&mut self, change: impl FnOnce(&Profile, &mut Study) -> Vec<study::Effect>) {
        self.is_study_unsaved |= change(&self.profile, &mut self.study).contains(&study::Effect::Save);
    }

    /// What the library lists, the latest first.
    pub fn library(&self) -> Vec<LibraryEntry> {
        Library::of(&self.profile.archive.current()).entries().collect()
    }

    fn carry_out(&mut self, effects: &[Effect]) {
        for effect in effects {
            match effect {
                Effect::Save => self.is_game_unsaved = true,
                Effect::Wait(ticket, _) => self.ticket = *ticket,
                _ => {}
            }
        }
    }

    /// Has whoever is to move play a square, or pass if they must.
    pub fn advance(&mut self, square: Square) {
        match self.play.phase() {
            Phase::Deciding => return self.act(Action::Tap(square)),
            Phase::Thinking => {
                self.act(Action::Engine(Reply::Done(self.ticket, Answer::Choice(Choice { square, perfect: false }))));
            }
            _ => {}
        }
        self.act(Action::Waited(self.ticket));
    }

    /// Plays moves, and lets everything come to rest.
    pub fn play(&mut self, transcript: &str) {
        for name in transcript.as_bytes().chunks(2) {
            self.advance(self.seated().position().size().parse_square(str::from_utf8(name).unwrap()).unwrap());
        }
        self.settle();
    }

    /// Opens a link for two players.
    pub fn follow_link(&mut self, transcript: &str) {
        self.act(Action::Open { game: game(transcript), opponent: None, minutes: 0 });
        self.settle();
    }

    pub fn save(&mut self) {
        if std::mem::take(&mut self.is_game_unsaved) {
            self.profile.save_play(&self.play);
        }
        if std::mem::take(&mut self.is_study_unsaved) {
            self.profile.save_study(&self.study);
        }
    }

    /// As the page does when the player comes back to it.
    pub fn check_storage(&self) {
        let profile = self.profile.clone();
        self.window.spawn(Box::pin(async move { profile.check_storage().await }));
    }

    /// Does one piece of background work, and says whether there was any.
    pub fn work(&mut self) -> bool {
        let task = self.window.tasks.borrow_mut().pop_front();
        let message = self.window.inbox.borrow_mut().pop_front();
        let is_busy = task.is_some() || message.is_some() || self.window.has_archive_changed.get();
        if self.window.has_archive_changed.take() {
            self.check_storage();
            self.act(Action::CatchUp);
            self.change_study(Profile::complete_study);
        }
        if let Some(mut task) = task
            && task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
        {
            self.window.tasks.borrow_mut().push_back(task);
        }
        message.iter().for_each(|change| self.profile.archive.hear(change));
        is_busy
    }

    /// Saves, and works until there is nothing to do. It says whether there was anything.
    pub fn settle(&mut self) -> bool {
        self.save();
        let mut steps = 0;
        while self.work() {
            self.save();
            steps += 1;
            assert!(steps < 10_000, "the tab never comes to rest");
        }
        steps > 0
    }

    pub fn backup(&self) -> String {
        let mut file = String::new();
        let preferences = self.profile.preferences().unwrap_or_default();
        let written = run(self.profile.back_up(&self.play, &preferences, |part| file += &part), || ());
        self.profile.note_backup(written.unwrap());
        file
    }

    /// Restores a backup, and calls `meanwhile` whenever that waits.
    pub fn restore_while(
        &mut self,
        file: impl AsRef<[u8]>,
        mut meanwhile: impl FnMut(&mut Self),
    ) -> Result<RestoreReport, RestoreFailure> {
        let profile = self.profile.clone();
        let file = file.as_ref();
        let read = async |range: Range<u64>| {
            next_task().await;
            Some(file[range.start as usize..range.end as usize].to_vec())
        };
        run(profile.restore(file.len() as u64, read), || meanwhile(self))
    }

    pub fn restore(&mut self, file: &str) -> RestoreReport {
        let report = self.restore_while(file, |_| ()).unwrap();
        self.settle();
        report
    }

    pub fn seated(&self) -> &SeatedGame {
        self.play.seated()
    }

    /// What Games lists, the earliest first.
    pub fn games(&self) -> Vec<KeptGame> {
        self.profile.archive.current().games().map(|(_, game)| game.clone()).collect()
    }

    /// The steps of those games, sorted.
    pub fn courses(&self) -> Vec<String> {
        let mut courses: Vec<_> = self.games().iter().map(|game| game.replay().unwrap().course()).collect();
        courses.sort();
        courses
    }
}

/// A closing page saves, but its background work never ends.
impl Drop for Tab {
    fn drop(&mut self) {
        self.save();
        self.window.tasks.take();
    }
}
