//! The addresses within Learn.

use reversi_coach::Cause;
use reversi_learn::ThemedPuzzle;
use reversi_rules::{Color, Variant};

#[derive(Clone, PartialEq, Eq)]
pub enum Route {
    Home,
    Lesson(String),
    Puzzles(Variant),
    /// Those on one cause, or all of them.
    Midgame(Option<Cause>),
    Daily,
    Mistakes,
    Counting(Variant),
    Repertoire,
    /// The lines of one colour, or whatever is due.
    Drill(Option<(Variant, Color)>),
}

impl Route {
    /// The lesson that teaches the game.
    pub fn first_lesson() -> Self {
        Self::Lesson("first".into())
    }

    /// The puzzles that come nearest to a cause.
    pub fn practice(cause: Cause) -> Self {
        match ThemedPuzzle::THEMES.contains(&cause) {
            true => Self::Midgame(Some(cause)),
            false if cause.lesson() == "anti" => Self::Puzzles(Variant::Anti),
            false => Self::Puzzles(Variant::Standard),
        }
    }

    pub fn at(fragment: &str) -> Self {
        let mut parts = fragment.split(['/', '?']).skip(2);
        let variant = |name: Option<&str>| name.and_then(|name| name.parse().ok());
        match (parts.next(), parts.next()) {
            (Some("lesson"), Some(name)) => Self::Lesson(name.into()),
            (Some("puzzles"), name) => Self::Puzzles(variant(name).unwrap_or_default()),
            (Some("midgame"), name) => name.and_then(Cause::named).map_or(Self::Midgame(None), Self::practice),
            (Some("daily"), _) => Self::Daily,
            (Some("mistakes"), _) => Self::Mistakes,
            (Some("counting"), name) => Self::Counting(variant(name).unwrap_or_default()),
            (Some("repertoire"), _) => Self::Repertoire,
            (Some("drill"), name) => {
                let color =
                    parts.next().and_then(|name| Color::ALL.into_iter().find(|color| color.to_string() == name));
                Self::Drill(variant(name).zip(color))
            }
            _ => Self::Home,
        }
    }

    pub fn href(&self) -> String {
        let (kind, name) = match self {
            Self::Home => ("", ""),
            Self::Lesson(name) => ("/lesson/", name.as_str()),
            Self::Puzzles(variant) => ("/puzzles/", variant.name()),
            Self::Midgame(None) => ("/midgame", ""),
            Self::Midgame(Some(cause)) => ("/midgame/", cause.name()),
            Self::Daily => ("/daily", ""),
            Self::Mistakes => ("/mistakes", ""),
            Self::Counting(variant) => ("/counting/", variant.name()),
            Self::Repertoire => ("/repertoire", ""),
            Self::Drill(None) => ("/drill", ""),
            Self::Drill(Some((variant, color))) => return format!("#/learn/drill/{variant}/{color}"),
        };
        format!("#/learn{kind}{name}")
    }

    /// The file in `assets/learn/` that it needs.
    pub fn file(&self) -> Option<String> {
        match self {
            Self::Home | Self::Lesson(_) => Some("lessons.txt".into()),
            Self::Puzzles(_) | Self::Daily | Self::Counting(_) => Some(format!("{}.puzzles", self.variant())),
            Self::Midgame(_) => Some("standard.midgame".into()),
            Self::Mistakes | Self::Repertoire | Self::Drill(_) => None,
        }
    }

    /// The game of its puzzles.
    pub fn variant(&self) -> Variant {
        if let Self::Puzzles(variant) | Self::Counting(variant) = self { *variant } else { Variant::Standard }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found_at_its_own_address() {
        let routes = [Route::Home, Route::first_lesson(), Route::Daily, Route::Mistakes, Route::Midgame(None)];
        let drills = [Route::Repertoire, Route::Drill(None), Route::Drill(Some((Variant::Six, Color::White)))];
        let routes = routes.into_iter().chain(drills).chain(Variant::ALL.map(Route::Counting));
        for route in routes.chain(Variant::ALL.map(Route::Puzzles)).chain(Cause::all().map(Route::practice)) {
            assert!(Route::at(&route.href()) == route, "{}", route.href());
        }
        assert!(Route::at("#/learn/puzzles") == Route::Puzzles(Variant::Standard));
        assert!(Route::at("#/learn/nowhere") == Route::Home);
    }
}
