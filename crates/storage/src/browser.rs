use reversi_archive::{ArchiveLine, Change, Time};
use std::pin::Pin;

/// Work that ends in another task.
pub type Later<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// What a tab needs of the browser around it.
pub trait Browser {
    /// The text under a key of local storage.
    fn get(&self, key: &str) -> Option<String>;

    /// Puts text in local storage, and says whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;

    /// Takes a key out of local storage.
    fn remove(&self, key: &str);

    /// Every key of local storage.
    fn keys(&self) -> Vec<String>;

    /// Hands over every line in the database, in order and a few at a time, and says whether it could.
    fn read_database<'a>(&'a self, take: &'a mut dyn FnMut(Vec<ArchiveLine>)) -> Later<'a, bool>;

    /// Makes the whole of a change in the database or none of it, and says which.
    fn write_database<'a>(&'a self, change: &'a Change) -> Later<'a, bool>;

    /// A number that stays the same until the database is erased, unless it will not open.
    fn database_id(&self) -> Later<'_, Option<u64>>;

    /// Has every other tab [hear](crate::ArchiveStore::hear) of a change.
    fn tell_other_tabs(&self, change: &Change);

    /// Starts work that nobody waits for.
    fn spawn(&self, work: Later<'static, ()>);

    /// Lets the page answer the player before a long job goes on.
    fn pause(&self) -> Later<'static, ()>;

    /// The time of day, which may be wrong.
    fn now(&self) -> Time;

    /// Tells the page of something.
    fn report(&self, event: ProfileEvent);
}

/// What the page should show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileEvent {
    /// The archive or its status is not what it was.
    ArchiveChanged,
    /// Local storage is full or blocked.
    Unsaved,
    /// Both stores have refused a change to the archive, which lasts only as long as the page. It comes with each one.
    AtRisk,
    /// All that was at risk has been stored.
    Safe,
    /// A value that this tab stored has gone, so the page should [check](crate::Profile::check_storage) the rest.
    Erased,
    /// A stored value was damaged or from a newer release, and has been set aside.
    Unreadable,
}
