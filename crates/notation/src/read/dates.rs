//! Dates, as programs and people write them.

use super::words::narrow;
use crate::tidy::tidy;

/// Each month's name, in English and French.
const MONTHS: [&[&str]; 12] = [
    &["january", "janvier"],
    &["february", "février", "fevrier"],
    &["march", "mars"],
    &["april", "avril"],
    &["may", "mai"],
    &["june", "juin"],
    &["july", "juillet"],
    &["august", "août", "aout"],
    &["september", "septembre"],
    &["october", "octobre"],
    &["november", "novembre"],
    &["december", "décembre", "decembre"],
];

/// A field that holds a date, as ISO 8601. One that could be read two ways, such as 05/06/1997, stays as written.
pub fn tidy_date(text: &str) -> String {
    let text = tidy(text);
    let is_unknown = text.starts_with('?') || text.chars().all(|mark| "0.-/ ".contains(mark));
    if is_unknown { String::new() } else { iso_date(&text).unwrap_or(text) }
}

fn iso_date(text: &str) -> Option<String> {
    let text: String = text.chars().map(narrow).collect();
    // The last counts, since a French Tuesday is "mar." too.
    let named_month = text.rsplit(|mark: char| !mark.is_alphabetic()).find_map(month);
    let without_times = text.split_whitespace().filter(|word| !word.contains(':') || word.len() > 9);
    let numbers = without_times.flat_map(|word| word.split(|mark: char| !mark.is_ascii_digit()));
    let numbers = Vec::from_iter(numbers.filter(|number| !number.is_empty()));
    let number = |digits: &str| digits.parse::<u32>().ok();
    let (year, month, day) = match (&numbers[..], named_month) {
        // Servers count seconds or milliseconds since 1970.
        ([seconds], None) if matches!(seconds.len(), 9 | 10) => return of_timestamp(seconds.parse().ok()?),
        ([milliseconds], None) if matches!(milliseconds.len(), 12 | 13) => {
            return of_timestamp(milliseconds.parse::<i64>().ok()? / 1000);
        }
        ([glued, ..], None) if glued.len() == 8 => (&glued[..4], number(&glued[4..6]), number(&glued[6..])),
        (numbers, Some(month)) => {
            let day = numbers.iter().find(|digits| digits.len() <= 2).and_then(|day| number(day));
            (*numbers.iter().find(|digits| is_year(digits))?, Some(month), day)
        }
        ([year, rest @ ..], None) if text.starts_with(year) && year.len() == 4 => {
            (*year, rest.first().and_then(|it| number(it)), rest.get(1).and_then(|it| number(it)))
        }
        ([first, second, year, ..], None) if is_year(year) => {
            let (first, second) = (number(first)?, number(second)?);
            let is_certain = first == second || first.max(second) > 12;
            is_certain.then_some((*year, Some(first.min(second)), Some(first.max(second))))?
        }
        _ => return None,
    };
    let fields =
        [(month, 12), (day, 31)].into_iter().map_while(|(field, most)| field.filter(|it| (1..=most).contains(it)));
    is_year(year).then(|| fields.fold(year.into(), |date, field| format!("{date}-{field:02}")))
}

fn of_timestamp(seconds: i64) -> Option<String> {
    let date = time::UtcDateTime::from_unix_timestamp(seconds).ok()?;
    Some(format!("{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day()))
}

fn is_year(digits: &str) -> bool {
    digits.len() == 4 && digits.parse().is_ok_and(|year: u16| (1800..2200).contains(&year))
}

/// The number of a month's name, which may be cut short.
fn month(word: &str) -> Option<u32> {
    let word = Some(word).filter(|word| (3..=10).contains(&word.len()))?.to_lowercase();
    (1..).zip(MONTHS).find(|(_, names)| names.iter().any(|name| name.starts_with(&word))).map(|(number, _)| number)
}

/// Takes a whole date out of a line's words: `2024-05-18`, `18 May 2024` or `Sat May 18 14:00:11 2024`.
pub fn take_date(words: &mut Vec<&str>) -> Option<String> {
    fn bare(word: &str) -> &str {
        word.trim_matches(['(', ')', ',', '.', ':'])
    }
    let is_day = |word: &str| word.trim_end_matches(char::is_alphabetic).parse().is_ok_and(|day: u8| day <= 31);
    let is_numeric = |word: &str| {
        let fields = Vec::from_iter(word.trim_end_matches('日').split(['-', '/', '.', '年', '月']));
        matches!(fields[..], [year, a, b] | [a, b, year] if is_year(year) && is_day(a) && is_day(b))
    };
    let length = |words: &[&str]| match Vec::from_iter(words.iter().take(4).map(|word| bare(word)))[..] {
        [word, ..] if is_numeric(word) => Some(1),
        [a, b, year, ..] if is_year(year) && (is_day(a) && month(b).is_some() || is_day(b) && month(a).is_some()) => {
            Some(3)
        }
        [name, day, time, year] if is_year(year) && is_day(day) && time.contains(':') && month(name).is_some() => {
            Some(4)
        }
        _ => None,
    };
    let has_year = |word: &&str| word.split(|mark: char| !mark.is_ascii_digit()).any(is_year);
    let near = words.iter().position(has_year)?.saturating_sub(3);
    let (start, length) = (near..words.len()).find_map(|start| Some((start, length(&words[start..])?)))?;
    let date = Vec::from_iter(words.splice(start..start + length, [","]).map(bare)).join(" ");
    Some(tidy_date(&date))
}
