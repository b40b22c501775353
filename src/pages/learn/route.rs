//! The addresses within Learn.

use super::material::Need;
use reversi_archive::Attempt;
use reversi_coach::Cause;
use reversi_learn::{ThemedPuzzle, Unit, UnitStep};
use reversi_rules::{Color, Goal, Size, Variant};

#[derive(Clone, PartialEq, Eq)]
pub enum Route {
    Home,
    Lesson(String),
    UnitPuzzles(Unit),
    UnitWin(Unit),
    /// The test by which to skip ahead.
    Test,
    Puzzles(Variant),
    Midgame(Variant),
    /// The puzzles on a cause, in the game with this goal.
    Theme(Cause, Goal),
    Daily,
    Mistakes,
    Counting(Variant),
    Repertoire,
    /// The repertoire of one colour, with these moves on its board.
    RepertoireAt(Variant, Color, String),
    /// The lines of one colour, or whatever is due.
    Drill(Option<(Variant, Color)>),
}

impl From<UnitStep> for Route {
    fn from(step: UnitStep) -> Self {
        match step {
            UnitStep::Lesson(name) => Self::Lesson(name.into()),
            UnitStep::Puzzles(unit) => Self::UnitPuzzles(unit),
            UnitStep::Win(unit) => Self::UnitWin(unit),
        }
    }
}

impl Route {
    /// The lesson that teaches the game.
    pub fn first_lesson() -> Self {
        Self::Lesson("first".into())
    }

    /// The puzzles on a cause, in the game that it belongs to.
    fn theme(cause: Cause) -> Self {
        Self::Theme(cause, ThemedPuzzle::variant_of(cause).goal())
    }

    pub fn at(fragment: &str) -> Self {
        let path = fragment.split('?').next().unwrap_or_default();
        let mut parts = path.split('/').skip(2);
        let [kind, name, detail, moves] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        let variant = name.parse::<Variant>().ok();
        let side = variant.zip(Color::ALL.into_iter().find(|color| color.to_string() == detail));
        match (kind, detail) {
            ("lesson", _) if !name.is_empty() => Self::Lesson(name.into()),
            ("unit", "puzzles") => Unit::named(name).map_or(Self::Home, Self::UnitPuzzles),
            ("unit", "win") => Unit::named(name).map_or(Self::Home, Self::UnitWin),
            ("test", _) => Self::Test,
            ("puzzles", _) => Self::Puzzles(variant.unwrap_or_default()),
            ("midgame", _) if variant == Some(Variant::Anti) => {
                Cause::named(detail).map_or(Self::Midgame(Variant::Anti), |cause| Self::Theme(cause, Goal::Fewest))
            }
            ("midgame", _) => Cause::named(name).map_or(Self::Midgame(Variant::Standard), Self::theme),
            ("daily", _) => Self::Daily,
            ("mistakes", _) => Self::Mistakes,
            ("counting", _) => Self::Counting(variant.unwrap_or_default()),
            ("repertoire", _) => {
                side.map_or(Self::Repertoire, |(variant, color)| Self::RepertoireAt(variant, color, moves.into()))
            }
            ("drill", _) => Self::Drill(side),
            _ => Self::Home,
        }
    }

    pub fn href(&self) -> String {
        let path = match self {
            Self::Home => String::new(),
            Self::Lesson(name) => format!("/lesson/{name}"),
            Self::UnitPuzzles(unit) => format!("/unit/{}/puzzles", unit.name()),
            Self::UnitWin(unit) => format!("/unit/{}/win", unit.name()),
            Self::Test => "/test".into(),
            Self::Puzzles(variant) => format!("/puzzles/{variant}"),
            Self::Midgame(Variant::Standard) => "/midgame".into(),
            Self::Midgame(variant) => format!("/midgame/{variant}"),
            Self::Theme(cause, _) if *self == Self::theme(*cause) => format!("/midgame/{}", cause.name()),
            Self::Theme(cause, _) => format!("/midgame/anti/{}", cause.name()),
            Self::Daily => "/daily".into(),
            Self::Mistakes => "/mistakes".into(),
            Self::Counting(variant) => format!("/counting/{variant}"),
            Self::Repertoire => "/repertoire".into(),
            Self::RepertoireAt(variant, color, moves) => format!("/repertoire/{variant}/{color}/{moves}"),
            Self::Drill(None) => "/drill".into(),
            Self::Drill(Some((variant, color))) => format!("/drill/{variant}/{color}"),
        };
        format!("#/learn{path}")
    }

    /// The file that it needs.
    pub(super) fn need(&self) -> Option<Need> {
        Some(match *self {
            Self::Home | Self::Lesson(_) => Need::Lessons,
            Self::UnitPuzzles(unit) | Self::UnitWin(unit) => match unit.variant() {
                Variant::Six => Need::Proven(Variant::Six),
                variant => Need::Themed(variant),
            },
            Self::Puzzles(variant) | Self::Counting(variant) => Need::Proven(variant),
            Self::Daily => Need::Proven(Variant::Standard),
            Self::Test => Need::Themed(Variant::Standard),
            Self::Midgame(variant) => Need::Themed(variant),
            Self::Theme(_, goal) => Need::Themed(Variant::new(Size::Eight, goal)),
            Self::Mistakes | Self::Repertoire | Self::RepertoireAt(..) | Self::Drill(_) => return None,
        })
    }

    /// What a puzzle that is solved here earns on the path.
    pub(super) fn credit(&self) -> Option<Attempt> {
        match *self {
            Self::UnitPuzzles(unit) => Some(UnitStep::Puzzles(unit).record()),
            Self::Theme(cause, goal) => Unit::of_lesson(cause.lesson_for(goal)).map(Unit::theme_record),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found_at_its_own_address() {
        let mut routes = vec![Route::Home, Route::Daily, Route::Mistakes, Route::Test, Route::Repertoire];
        routes.extend([Route::Drill(None), Route::Drill(Some((Variant::Six, Color::White)))]);
        routes.extend(["", "f5d6"].map(|moves| Route::RepertoireAt(Variant::Anti, Color::White, moves.into())));
        routes.extend([Variant::Standard, Variant::Anti].map(Route::Midgame));
        routes.extend(Variant::ALL.into_iter().flat_map(|variant| [Route::Counting(variant), Route::Puzzles(variant)]));
        routes.extend(Cause::all().flat_map(|cause| [Route::theme(cause), Route::Theme(cause, Goal::Fewest)]));
        routes.extend(Unit::all().flat_map(Unit::steps).map(Route::from));
        for route in routes {
            assert!(Route::at(&route.href()) == route, "{}", route.href());
        }
        assert!(Route::at("#/learn/puzzles") == Route::Puzzles(Variant::Standard));
        assert!(Route::at("#/learn/midgame/six") == Route::Midgame(Variant::Standard));
        assert!(["#/learn/nowhere", "#/learn/unit/nowhere/win"].iter().all(|it| Route::at(it) == Route::Home));
    }
}
