//! Shrinks the names by which the page's WebAssembly calls its JavaScript.
//!
//! wasm-bindgen ends each with sixteen random digits, which both files hold and which no compression can shorten.

use crate::files;
use anyhow::Result;
use std::{collections::BTreeSet, fs, path::Path};

const PREFIX: &str = "__wbg_";
const DIGITS: usize = 16;

/// Renames the imports of `NAME_bg.wasm` and `NAME.js` in `folder`.
pub fn simplify(folder: &Path, name: &str) -> Result<()> {
    let paths = [format!("{name}.js"), format!("{name}_bg.wasm")].map(|file| folder.join(file));
    let script = files::read(&paths[0])?;
    let names = renamings(&script);
    for path in paths {
        let mut bytes = fs::read(&path)?;
        rename(&mut bytes, &names);
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Each name, and one of the same length whose digits only count the names that share its stem.
fn renamings(script: &str) -> Vec<(&str, String)> {
    let words = script.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut stems = Vec::new();
    let renaming = |name| {
        let (stem, digits) = str::rsplit_once(name, '_')?;
        let earlier = stems.iter().filter(|&&other| other == stem).count();
        stems.push(stem);
        let is_hash = digits.len() == DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_hash.then(|| (name, format!("{stem}_{earlier:0DIGITS$}")))
    };
    words.filter(|word| word.starts_with(PREFIX)).collect::<BTreeSet<_>>().into_iter().filter_map(renaming).collect()
}

/// No length changes, so the module's sections stay valid.
fn rename(bytes: &mut [u8], names: &[(&str, String)]) {
    for start in 0..bytes.len() {
        let rest = &mut bytes[start..];
        if rest.starts_with(PREFIX.as_bytes())
            && let Some((_, new)) = names.iter().find(|(old, _)| rest.starts_with(old.as_bytes()))
        {
            rest[..new.len()].copy_from_slice(new.as_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_distinct_and_others_are_left_alone() {
        let script = "__wbg_get_9f3c1a7be2d04c55: __wbg_init(__wbg_get_1b2c3d4e5f607182, __wbg_get_9f3c1a7be2d04c55)";
        let plain = "__wbg_get_0000000000000001: __wbg_init(__wbg_get_0000000000000000, __wbg_get_0000000000000001)";
        let mut bytes = script.as_bytes().to_vec();
        rename(&mut bytes, &renamings(script));
        assert_eq!(bytes, plain.as_bytes());
    }
}
