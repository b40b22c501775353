//! The envelope around everything stored: `{"version":1,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Data that outlives the page.
pub trait Stored: Serialize + DeserializeOwned {
    /// Raised only for a change that older releases would misread. Later ones must still read every earlier form.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// The text to store.
pub fn write<T: Stored>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("stored types hold only plain data")
}

/// Reads stored text, unless it is damaged or from a newer release. The caller must then set it aside.
pub fn read<T: Stored>(text: &str) -> Option<T> {
    read_part::<T, T>(text)
}

/// Reads only those fields of a stored `T` that `Part` has.
pub fn read_part<T: Stored, Part: DeserializeOwned>(text: &str) -> Option<Part> {
    let envelope: Envelope<Part> = serde_json::from_str(text).ok()?;
    (envelope.version <= T::VERSION).then_some(envelope.data)
}
