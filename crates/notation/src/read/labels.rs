//! The labels that part a line of a caption into fields: `Black: Ann, White: Bo  Date: 2024-01-02`.

use super::{after, words::is_wide};
use reversi_rules::Color;

/// What a label announces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Side(Color),
    Result,
    Date,
    Event,
    Site,
    Note,
}

/// Each label's spellings, parted by commas.
const SPELLINGS: [(Label, &str); 9] = [
    (Label::Side(Color::Black), "black,black player,noir,noirs,schwarz,negro,negras,preto,pretas,nero,czarne,czarny"),
    (Label::Side(Color::White), "white,white player,blanc,blancs,weiß,weiss,blanco,blancas,branco,brancas,bianco"),
    (Label::Side(Color::White), "białe,biały,白,白番,後手,白方,白棋,백,○,【白】"),
    (Label::Side(Color::Black), "黒,黒番,先手,黑,黑方,黑棋,흑,●,【黒】"),
    (Label::Result, "result,score,résultat,ergebnis,resultado,risultato,wynik,結果,结果,결과"),
    (Label::Date, "date,year,datum,fecha,data,日付,対局日,日時,日期,날짜"),
    (Label::Event, "event,tournament,tournoi,turnier,torneo,torneio,turniej,大会,大会名,比赛,대회"),
    (Label::Site, "site,place,lieu,ort,lugar,local,luogo,miejsce,場所,地点,장소"),
    (Label::Note, "notes,note,comment,commentaire,kommentar,comentario,comentário,commento,komentarz,備考,备注,메모"),
];

/// What stands between a label and its value.
const SEPARATORS: [char; 4] = [':', '：', '=', '\t'];
const DASHES: [char; 3] = ['-', '–', '—'];

fn spellings() -> impl Iterator<Item = (Label, &'static str)> {
    SPELLINGS.into_iter().flat_map(|(label, words)| words.split(',').map(move |word| (label, word)))
}

impl Label {
    pub fn named(word: &str) -> Option<Self> {
        spellings().find(|(_, spelling)| spelling.eq_ignore_ascii_case(word)).map(|(label, _)| label)
    }

    pub fn color(self) -> Option<Color> {
        if let Self::Side(color) = self { Some(color) } else { None }
    }
}

pub fn color_named(word: &str) -> Option<Color> {
    Label::named(word)?.color()
}

/// The label that a text starts with, if a colon or the like follows, and the rest.
fn plain_label(text: &str) -> Option<(Label, &str)> {
    let (word, rest) = text.split_once(SEPARATORS)?;
    Some((Label::named(word.trim_end())?, rest))
}

/// As in `●Ann` and `黒 山田`.
fn bare_label(text: &str) -> Option<(Label, &str)> {
    spellings().filter(|(label, _)| label.color().is_some()).find_map(|(label, word)| {
        let rest = after(text, word)?;
        let is_sign = !word.ends_with(char::is_alphabetic);
        (is_sign || word.starts_with(is_wide) && rest.starts_with(char::is_whitespace)).then_some((label, rest))
    })
}

/// As in `Black - Ann`, which could also be the title of a game that someone called Black played.
pub fn dashed_label(text: &str) -> Option<(Label, &str)> {
    let (word, rest) = text.split_once(DASHES).filter(|(_, rest)| rest.starts_with(' '))?;
    let is_both_colors = rest.split_whitespace().next().and_then(color_named).is_some();
    Some((Label::Side(color_named(word.trim_end()).filter(|_| !is_both_colors)?), rest))
}

fn any_label(text: &str) -> Option<(Label, &str)> {
    plain_label(text).or_else(|| dashed_label(text)).or_else(|| bare_label(text))
}

/// Each label of a line with its value. Other words may come first only if both sides are labelled.
pub fn fields(line: &str) -> Vec<(Label, &str)> {
    let opening = any_label(line);
    if opening.is_none() && !line.contains(SEPARATORS) {
        return Vec::new();
    }
    let next_label = if opening.is_some_and(|(label, _)| label.color().is_some()) { any_label } else { plain_label };
    let mut fields = Vec::from_iter(opening);
    for (at, mark) in line.char_indices() {
        let (before, rest) = line.split_at(at);
        let is_in_word = mark.is_alphabetic() && before.ends_with(char::is_alphabetic);
        // A note runs to the end of its line, whatever it says.
        let is_taken = fields.last().is_some_and(|&(label, value)| label == Label::Note || rest.len() > value.len());
        if !is_in_word
            && !is_taken
            && let Some(field) = next_label(rest)
            && fields.iter().all(|&(label, _)| label != field.0)
        {
            if let Some((_, value)) = fields.last_mut() {
                *value = value[..value.len() - rest.len()].trim_end_matches([' ', '\t', ',', ';', '|']);
            }
            fields.push(field);
        }
    }
    let sides = fields.iter().filter_map(|(label, _)| label.color());
    if opening.is_some() || sides.count() == 2 { fields } else { Vec::new() }
}
