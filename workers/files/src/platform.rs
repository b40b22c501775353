/// Unicode's compatibility decomposition, NFKD.
pub type Decompose = fn(&str) -> String;

/// What the worker takes from the browser.
pub struct Platform {
    /// The player's language, such as `ja-JP`, which helps to guess a file's encoding.
    pub locale: String,
    /// Lent by the browser, since its tables are large.
    pub decompose: Decompose,
}
