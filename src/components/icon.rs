//! Line icons on a 24-unit grid. They decorate: the words beside them carry the meaning.

use reversi_rules::Color;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Board,
    People,
    Speech,
    Help,
    More,
    Lens,
    Folder,
    Book,
    Share,
    First,
    Left,
    Right,
    Last,
    Cap,
    Puzzle,
    Sun,
    Tick,
    Shelf,
    Sliders,
    Bin,
    Trend,
    Undo,
    Redo,
    Bulb,
    Flag,
    Plus,
    Again,
    Close,
    Down,
    Crown,
    Star,
    Silence,
}

impl Icon {
    const fn path(self) -> &'static str {
        match self {
            Self::Board => {
                "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM12 4v16M4 12h16M8 8h.01M16 16h.01"
            }
            Self::People => {
                "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19.5c.4-3.2 2.8-5 6-5s5.6 1.8 6 5M15.5 5.3a3.2 3.2 0 0 1 0 5.8M17.5 14.9c2 .7 3.2 2.3 3.5 4.6"
            }
            Self::Speech => "M7 5h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3h-5l-4.5 4v-4H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z",
            Self::Help => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.6v.01"
            }
            Self::More => {
                "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z"
            }
            Self::Lens => "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3 20 20",
            Self::Folder => "M3.5 7a2 2 0 0 1 2-2h4l2 2.5h7a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z",
            Self::Book => "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
            Self::Share => "M12 14.5V4M8 7.5 12 3.5l4 4M7.5 11H5.5v9h13v-9h-2",
            Self::First => "M17 6l-6 6 6 6M7 6v12",
            Self::Left => "M14.5 6l-6 6 6 6",
            Self::Right => "M9.5 6l6 6-6 6",
            Self::Last => "M7 6l6 6-6 6M17 6v12",
            Self::Cap => "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.8V16c3 2.7 8 2.7 11 0v-4.2M21.5 9.5V15",
            Self::Puzzle => "M5 8h4a2.6 2.6 0 1 1 3.5 0h4v4a2.6 2.6 0 1 1 0 3.5v4H5v-4A2.4 2.4 0 1 0 5 12z",
            Self::Sun => {
                "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4"
            }
            Self::Tick => "M5.5 12.5l4.5 4.5 8.5-9.5",
            Self::Shelf => {
                "M4.5 10a2 2 0 0 1 2-2h11a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2zM7.5 4.5h9M9.5 12.5h5"
            }
            Self::Sliders => {
                "M4 8h8.5M17.5 8H20M15 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM4 16h2.5M11.5 16H20M9 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"
            }
            Self::Bin => "M5 7h14M9.5 7V4.5h5V7M6.8 7l.9 12.5h8.6l.9-12.5M10.5 11v5M13.5 11v5",
            Self::Trend => "M4 17l5-5.5 4 3.5 7-8M15.5 7H20v4.5",
            Self::Undo => "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
            Self::Redo => "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
            Self::Bulb => "M9.2 17c0-2.8-3.2-3.8-3.2-8a6 6 0 0 1 12 0c0 4.2-3.2 5.2-3.2 8zM10 20.5h4",
            Self::Flag => "M6 21V4M6 5h12.5l-3 4.25 3 4.25H6",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Again => "M19.5 13.5A7.7 7.7 0 1 1 18 7.2l1.5 1.6M20 4v5h-5",
            Self::Close => "M6.5 6.5l11 11M17.5 6.5l-11 11",
            Self::Down => "M7 10l5 5 5-5",
            Self::Silence => "M4 9.5h3.5l4.5-4v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
            Self::Star => "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
            Self::Crown => "M5.5 18 4 8l4.8 3.5L12 5.5l3.2 6L20 8l-1.5 10z",
        }
    }

    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }
}

/// A small disc, to stand beside a side's name.
pub fn chip(color: Color) -> Html {
    html! { <span class={if color == Color::Black { "chip black" } else { "chip white" }} aria-hidden="true" /> }
}
