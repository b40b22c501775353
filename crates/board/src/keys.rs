//! The keys of an ARIA grid.

use reversi_rules::{Size, Square};
use yew::KeyboardEvent;

const KEYS: [&str; 10] =
    ["Enter", " ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"];

/// Whether the board handles this key. With Alt or Command, arrows are the browser's.
pub fn is_for_board(event: &KeyboardEvent) -> bool {
    KEYS.contains(&event.key().as_str()) && !event.alt_key() && !event.meta_key()
}

/// Where a key takes the focus, if it is one that moves it. The edges stop it.
pub fn destination(key: &str, with_control: bool, from: Square, size: Size) -> Option<Square> {
    let ((file, rank), last) = (size.coordinates(from), size.width() - 1);
    let (file, rank) = match key {
        "ArrowLeft" => (file.saturating_sub(1), rank),
        "ArrowRight" => (file + 1, rank),
        "ArrowUp" => (file, rank.saturating_sub(1)),
        "ArrowDown" => (file, rank + 1),
        "Home" => (0, if with_control { 0 } else { rank }),
        "End" => (last, if with_control { last } else { rank }),
        "PageUp" => (file, 0),
        "PageDown" => (file, last),
        _ => return None,
    };
    size.square(file.min(last), rank.min(last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_stays_on_the_small_board() {
        let size = Size::Six;
        let go = |key, control, from| destination(key, control, size.parse_square(from)?, size).map(|to| size.name(to));
        assert_eq!(go("ArrowLeft", false, "a1").unwrap(), "a1");
        assert_eq!(go("ArrowDown", false, "c6").unwrap(), "c6");
        assert_eq!(go("End", false, "b2").unwrap(), "f2");
        assert_eq!(go("End", true, "b2").unwrap(), "f6");
        assert_eq!(go("Enter", false, "b2"), None);
    }
}
