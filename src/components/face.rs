//! Discs with faces: the coach, and a character for each of the computer's opponents. The CSS property `--face` is
//! their size. They decorate: the words beside them carry the meaning.

use reversi_game::Opponent;
use reversi_rules::Color;
use yew::prelude::*;

/// What a face shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Doubtful,
    Cheering,
    /// It has lost, and takes it well.
    Gracious,
}

impl Mood {
    /// Its name for the styles, and the eyes and the mouth that it puts in place of a face's own.
    fn features(self) -> (&'static str, Option<&'static str>, Option<&'static str>) {
        const SMILING_EYES: &str = "M12 18.5q2.5-4 5 0M23 18.5q2.5-4 5 0";
        match self {
            Self::Calm => ("calm", None, None),
            Self::Thinking => ("thinking", None, Some("M19 27.5l5-1")),
            Self::Pleased => ("pleased", None, Some("M13.5 24.5q6.5 7 13 0")),
            Self::Doubtful => ("doubtful", None, Some("M16 28.5q4-2.5 8.5-1.5")),
            Self::Cheering => ("cheering", Some(SMILING_EYES), Some("M13.5 24q6.5 11 13 0z")),
            Self::Gracious => ("gracious", Some("M12 17.5q2.5 3 5 0M23 17.5q2.5 3 5 0"), Some("M17 27q3 2 6 0")),
        }
    }
}

/// Paths around a disc of radius 20, whose centre is at 20, 20.
struct Character {
    /// The styles give each name a colour.
    name: &'static str,
    /// Thin lines behind the disc, such as an aerial.
    wires: &'static str,
    /// Coloured parts behind the disc, and on it.
    behind: &'static str,
    front: &'static str,
    eyes: &'static str,
    mouth: &'static str,
}

const EYES: &str = "M14.5 16v3M25.5 16v3";
const SMILE: &str = "M16 26q4 2.5 8 0";
/// Every character has a bolt on each side, and the coach has none.
const BOLTS: &str = "M2 14.5h-3a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h3zM38 14.5h3a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-3z";
const PLAIN: Character = Character { name: "", wires: "", behind: "", front: "", eyes: EYES, mouth: SMILE };

const LEVELS: [Character; 10] = [
    Character {
        name: "sprout",
        wires: "M20 1v-5",
        behind: "M20-3c0-5-4-8-10-7 0 5 4 8 10 7zM20-3c0-6 5-9 11-8 0 6-5 9-11 8z",
        front: "M6 24a3 2 0 1 0 6 0 3 2 0 1 0-6 0zM28 24a3 2 0 1 0 6 0 3 2 0 1 0-6 0z",
        ..PLAIN
    },
    Character {
        name: "gobble",
        wires: "M14 2l-4-7M26 2l4-7",
        behind: "M5.5-6.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0zM27.5-6.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0z",
        eyes: "M14.5 14.5v2M25.5 14.5v2",
        mouth: "M11 23h18c0 11-18 11-18 0zM17 23v3M23 23v3",
        ..PLAIN
    },
    Character {
        name: "scout",
        wires: "M20 1v-7",
        behind: "M20-7c-4-4-12-4-12 0s8 4 12 0zM20-7c4-4 12-4 12 0s-8 4-12 0z",
        front: "M2.7 10a20 20 0 0 1 34.6 0z",
        mouth: "M16 26.5q5 3 9-1.5",
        ..PLAIN
    },
    Character {
        name: "nook",
        wires: "M20 1v-12",
        behind: "M20-11l13 4.2-13 4.3z",
        eyes: "M13 16h3v3h-3zM24 16h3v3h-3z",
        mouth: "M15 25.5v2.5h10v-2.5",
        ..PLAIN
    },
    Character {
        name: "tempo",
        wires: "M-2 14c0-26 44-26 44 0",
        front: "M0 10h2a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3h-2a5 5 0 0 1-5-5v-10a5 5 0 0 1 5-5zM40 10h-2a3 3 0 0 0-3 3v14a3 3 0 0 0 3 3h2a5 5 0 0 0 5-5v-10a5 5 0 0 0-5-5z",
        eyes: "M12 16.5h5M15 17v2M23 16.5h5M26 17v2",
        ..PLAIN
    },
    Character {
        name: "fox",
        behind: "M2 13 1.5-8 17 1zM38 13l.5-21L23 1z",
        front: "M14 .9a20 20 0 0 1 12 0L20 12z",
        eyes: "M11.5 16l5 2.5M28.5 16l-5 2.5",
        mouth: "M14.5 26q2.7 3 5.5 0 2.8 3 5.5 0",
        ..PLAIN
    },
    Character {
        name: "owl",
        behind: "M5 9-1-5l14 7zM35 9l6-14-14 7z",
        front: "M5.5 17.5a7.8 7.8 0 1 1 15.6 0 7.8 7.8 0 1 1-15.6 0zM18.9 17.5a7.8 7.8 0 1 1 15.6 0 7.8 7.8 0 1 1-15.6 0z",
        mouth: "M17.5 27.5l2.5 3 2.5-3",
        ..PLAIN
    },
    Character {
        name: "radar",
        wires: "M20 1v-3M21-6l3-5",
        behind: "M11.5-10.5l18 7c-4 6-19 4-18-7z",
        front: "M10 12h20a5.5 5.5 0 0 1 0 11H10a5.5 5.5 0 0 1 0-11z",
        eyes: "M12.5 17.5h4M23.5 17.5h4",
        mouth: "M16 28h8",
    },
    Character {
        name: "oracle",
        wires: "M20 1v-3",
        behind: "M20-12l2 4 4 2-4 2-2 4-2-4-4-2 4-2zM7-5l1.2 2.3 2.3 1.2-2.3 1.2L7 2 5.8-.3 3.5-1.5l2.3-1.2zM33-5l1.2 2.3 2.3 1.2-2.3 1.2L33 2l-1.2-2.3-2.3-1.2 2.3-1.2z",
        front: "M20 3.5l3.5 4.5-3.5 4.5L16.5 8z",
        eyes: "M11.5 17.5q3 2.5 6 0M22.5 17.5q3 2.5 6 0",
        mouth: "M17.5 27h5",
    },
    Character {
        name: "zenith",
        front: "M7.5 6 5-8l8.5 6L20-11.5 26.5-2 35-8 32.5 6q-12.5-3-25 0z",
        eyes: "M11.5 14l5.5 1.5M15 17v2.5M28.5 14 23 15.5M25 17v2.5",
        mouth: "M16 27.5q5 1.5 8.5-1.5",
        ..PLAIN
    },
];

const MATCHED: Character = Character {
    name: "echo",
    wires: "M20 1v-4M13.5-9.5a7 7 0 0 0 0 8M26.5-9.5a7 7 0 0 1 0 8",
    behind: "M17-5.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0z",
    front: "M20 0a20 20 0 0 1 0 40 27 27 0 0 0 0-40z",
    ..PLAIN
};

const RATED: Character = Character {
    name: "dial",
    wires: "M9-2.5l-2-2M14-7l-1-2.5M20-8.5v-2.5M26-7l1-2.5M31-2.5l2-2",
    behind: "M13 3V1.5a7 7 0 0 1 14 0V3z",
    mouth: "M14 27h12M22.5 25v4",
    ..PLAIN
};

/// The smiling disc that teaches.
pub fn coach_face(mood: Mood) -> Html {
    let (mood, eyes, mouth) = mood.features();
    html! {
        <svg class="face" viewBox="0 0 40 40" data-mood={mood} aria-hidden="true">
            <circle cx="20" cy="20" r="19" />
            <path d={eyes.unwrap_or(EYES)} />
            <path d={mouth.unwrap_or(SMILE)} />
        </svg>
    }
}

/// An opponent, as a disc of the colour that it plays.
pub fn opponent_face(opponent: Opponent, color: Color, mood: Mood) -> Html {
    let character = match opponent {
        Opponent::Level(level) => &LEVELS[usize::from(level.number() - 1)],
        Opponent::Matched(_) => &MATCHED,
        Opponent::Rated(_) => &RATED,
    };
    let (mood, eyes, mouth) = mood.features();
    html! {
        <svg
            class="face"
            viewBox="-7 -12.5 54 54"
            data-character={character.name}
            data-disc={color.to_string()}
            data-mood={mood}
            aria-hidden="true"
        >
            <path class="face-gear" d={[BOLTS, character.behind].concat()} />
            <path class="face-wires" d={character.wires} />
            <circle cx="20" cy="20" r="19.5" />
            <path class="face-gear" d={character.front} />
            <path class="face-eyes" d={eyes.unwrap_or(character.eyes)} />
            <path d={mouth.unwrap_or(character.mouth)} />
        </svg>
    }
}
