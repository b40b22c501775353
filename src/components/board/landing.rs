//! Shows a disc landing ahead of the position that holds it, at the cost of one square rather than the page.

use reversi_rules::Color;
use web_sys::Element;

/// An attribute that no render touches, so it can come and go behind Yew's back.
const ATTRIBUTE: &str = "data-landing";

/// Dropping it takes the disc away. If the move is drawn in the same task, the same animation simply goes on.
pub struct Landing(Element);

impl Landing {
    pub fn on(cell: &Element, color: Color) -> Option<Self> {
        let piece = cell.first_element_child()?;
        piece.set_attribute(ATTRIBUTE, &color.to_string()).ok()?;
        Some(Self(piece))
    }
}

impl Drop for Landing {
    fn drop(&mut self) {
        // Removing an attribute cannot fail.
        let _ = self.0.remove_attribute(ATTRIBUTE);
    }
}
