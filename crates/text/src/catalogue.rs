//! Looks entries up, and fills them in.

use crate::{ENGLISH, Value, Values};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::{Cell, OnceCell};

type Bundle = FluentBundle<FluentResource>;

/// How a region writes what is not words. The page takes these from the browser.
#[derive(Clone, Copy)]
pub struct Conventions {
    /// Writes a number, unless its bare figures will do.
    pub number: fn(f64) -> Option<String>,
    /// Joins things that all hold, as in "c4, d3 and e6".
    pub list: fn(&[String]) -> String,
}

impl Conventions {
    /// The command's: bare figures, and English lists.
    pub const PLAIN: Self = Self {
        number: |_| None,
        list: |items| match items.split_last() {
            Some((last, first @ [_, ..])) => format!("{} and {last}", first.join(", ")),
            _ => items.concat(),
        },
    };
}

/// The text of one language, with English where it has gaps.
pub struct Catalogue {
    translation: Option<Bundle>,
    /// Parsed when it is first needed, which beside a whole translation is never.
    english: OnceCell<Bundle>,
    conventions: Conventions,
}

impl Catalogue {
    /// English, as the command speaks it.
    pub fn english() -> Self {
        Self { translation: None, english: OnceCell::new(), conventions: Conventions::PLAIN }
    }

    /// The language with this tag, from its files joined together. An entry that does not parse is a gap.
    pub fn translated(tag: &str, source: String, conventions: Conventions) -> Self {
        Self { translation: Some(bundle(tag, source)), english: OnceCell::new(), conventions }
    }

    /// Whether there is such an entry.
    pub fn has(&self, id: &str) -> bool {
        self.bundle_for(id).has_message(id)
    }

    /// An entry that has no variables. A missing one shows as its id.
    pub fn text(&self, id: &str) -> String {
        self.fill(id, &[])
    }

    /// An entry with its variables filled.
    pub fn fill(&self, id: &str, values: Values) -> String {
        self.word(self.bundle_for(id), id, values)
    }

    /// The same, with `$count` among them.
    pub fn count(&self, id: &str, count: u32, values: Values) -> String {
        self.fill(id, &[&[("count", &count as &dyn Value)], values].concat())
    }

    /// Whole sentences, one after another, spaced as the language spaces them. Empty ones are left out.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        sentences.into_iter().fold(String::new(), |first, second| match (first.as_str(), second.as_ref()) {
            ("", only) | (only, "") => only.into(),
            (first, second) => self.fill("two-sentences", &[("first", &first), ("second", &second)]),
        })
    }

    /// Things that all hold, as in "c4, d3 and e6".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        (self.conventions.list)(&Vec::from_iter(items))
    }

    fn word(&self, bundle: &Bundle, id: &str, values: Values) -> String {
        let Some(pattern) = bundle.get_message(id).and_then(|entry| entry.value()) else { return id.into() };
        let mut variables = FluentArgs::with_capacity(values.len());
        for &(name, value) in values {
            if let Some(name_id) = value.name_id() {
                // A sentence that has fallen back to English has English names too.
                let namer = if bundle.has_message(&name_id) { bundle } else { self.bundle_for(&name_id) };
                variables.set(name, self.word(namer, &name_id, &[]));
                variables.set([name, "-is"].concat(), value.fluent());
            } else {
                variables.set(name, value.fluent());
            }
        }
        WRITE_NUMBER.set(self.conventions.number);
        // An unknown variable shows as its name, and the tests find it.
        bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }

    fn bundle_for(&self, id: &str) -> &Bundle {
        let translation = self.translation.as_ref().filter(|bundle| bundle.has_message(id));
        translation.unwrap_or_else(|| self.english.get_or_init(|| bundle("en", ENGLISH.into())))
    }
}

thread_local! {
    /// Fluent's formatter is a bare function, which can capture nothing.
    static WRITE_NUMBER: Cell<fn(f64) -> Option<String>> = Cell::new(Conventions::PLAIN.number);
}

fn bundle(tag: &str, source: String) -> Bundle {
    let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
    // Every language here is written from left to right, and isolation marks would get into labels and JSON.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => WRITE_NUMBER.get()(number.value),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ungrouped;
    use reversi_rules::Color;

    fn speaking(tag: &str, source: &str) -> Catalogue {
        Catalogue::translated(tag, source.into(), Conventions::PLAIN)
    }

    #[test]
    fn text_stays_text_and_only_counts_follow_the_region() {
        let conventions = Conventions { number: |number| Some(format!("<{number}>")), ..Conventions::PLAIN };
        let catalogue = Catalogue::translated("fr", "all = { $a }, { $b }, { $c }, { $d }, { $e }".into(), conventions);
        let filled = catalogue
            .fill("all", &[("a", &"{ $b }"), ("b", &"007"), ("c", &"black"), ("d", &7), ("e", &Ungrouped(1500))]);
        assert_eq!(filled, "{ $b }, 007, black, <7>, 1500");
    }

    #[test]
    fn each_language_counts_in_its_own_way() {
        let source = "n = { $count ->\n [one] one\n [few] few\n [many] many\n *[other] other\n }";
        let forms = |tag| [0, 1, 2, 5, 22].map(|count| speaking(tag, source).count("n", count, &[])).join(" ");
        assert_eq!(forms("en"), "other one other other other");
        assert_eq!(forms("pt-BR"), "one one other other other");
        assert_eq!(forms("pl"), "many one few many few");
        assert_eq!(forms("zh-Hans"), "other other other other other");
    }

    #[test]
    fn a_gap_or_a_broken_entry_is_english_and_counts_as_english_does() {
        let japanese = speaking("ja", "app-close = { 閉じる\napp-more = その他\ncolor-black = 黒");
        assert_eq!(japanese.fill("status-turn", &[("color", &Color::Black)]), "Black to move");
        assert_eq!(japanese.count("games-count", 1, &[]), "1 game");
        assert_eq!(["app-close", "app-more", "no-such"].map(|id| japanese.text(id)), ["Close", "その他", "no-such"]);
    }

    #[test]
    fn a_colour_can_be_shown_or_inflected() {
        let source = "color-black = Czarne\nboth = { $color }, { $color-is ->\n [black] czarnym\n *[white] białym\n }";
        assert_eq!(speaking("pl", source).fill("both", &[("color", &Color::Black)]), "Czarne, czarnym");
    }

    #[test]
    fn sentences_are_spaced_as_the_language_spaces_them() {
        assert_eq!(Catalogue::english().sentences(["", "One.", "", "Two.", "Three."]), "One. Two. Three.");
        assert_eq!(speaking("ja", "two-sentences = { $first }{ $second }").sentences(["一。", "二。"]), "一。二。");
    }
}
