//! Progress bars, on standard error.

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(label: &str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:>12} [{bar:40}] {pos}/{len}, {eta} left {msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    ProgressBar::new(length as u64).with_style(style).with_prefix(label.to_owned())
}

/// For work of unknown length.
pub fn counter(label: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:>12} {pos} in {elapsed}").expect("the template is valid");
    ProgressBar::no_length().with_style(style).with_prefix(label.to_owned())
}
