//! Names and dates, made alike whichever file they come from.

/// A name on one line, or nothing for the marks that formats use for "unknown".
pub fn tidy(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    match line.trim() {
        "?" | "-" => String::new(),
        name => name.into(),
    }
}

/// A date that starts with its year, as ISO 8601. Others could be read two ways, so they stay as written.
pub fn tidy_date(text: &str) -> String {
    let mut fields = text.trim().split(['.', '-', '/', '_', 'T', ' ']);
    let Some(year) = fields.next().filter(|year| year.len() == 4 && year.bytes().all(|byte| byte.is_ascii_digit()))
    else {
        let is_unknown = text.starts_with('?') || text.chars().all(|mark| "0.-/ ".contains(mark));
        return if is_unknown { String::new() } else { tidy(text) };
    };
    let numbers = fields.zip([12, 31]).map_while(|(field, most)| field.parse().ok().filter(|n| (1..=most).contains(n)));
    numbers.fold(year.into(), |date, number: u8| format!("{date}-{number:02}"))
}
