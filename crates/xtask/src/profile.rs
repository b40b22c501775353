//! The two kinds of build.

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuildKind {
    /// Quick to build.
    Dev,
    /// Small and quick to run.
    Release,
}
