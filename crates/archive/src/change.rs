/// What storage must do to follow an archive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// Lines to store.
    pub added: Vec<String>,
    /// Lines to remove, after that.
    pub removed: Vec<String>,
}

impl Change {
    /// Follows it with a later one.
    pub fn extend(&mut self, later: Self) {
        self.added.extend(later.added);
        self.removed.extend(later.removed);
    }

    /// Whether there is nothing to do.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }
}
