//! The lines around a typed game that say who played it, when, and how it came out.

use super::{
    Span, counts,
    facts::{Fact, facts, unlabelled_facts},
    labels::dashed_label,
    lines,
    score::StatedScore,
    title::{Sign, Title},
};
use crate::{GameRecord, GameResult};
use reversi_rules::Color;
use std::mem::discriminant;

impl Fact {
    /// Whether the two are written in the same place, if a file has both.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Title(ours), Self::Title(theirs)) => (ours.sign == Sign::Colors) == (theirs.sign == Sign::Colors),
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// A dash below a game is more likely in a remark than between names.
    fn can_follow_its_game(&self) -> bool {
        let Self::Title(Title { sign: Sign::Dash, score: None, names }) = self else { return true };
        counts::readings(names).any(|(_, score)| score.shares_out_a_board())
    }
}

/// One fact of each kind that a text has.
fn kinds_of_fact(text: &str) -> Vec<Fact> {
    let mut kinds: Vec<Fact> = Vec::new();
    for fact in lines(text).flat_map(|(_, line)| facts(line)) {
        if !kinds.iter().any(|kind| kind.is_like(&fact)) {
            kinds.push(fact);
        }
    }
    kinds
}

/// Widens each game to take in its caption. Between two games, a line goes with the second if the first game has
/// such a line above it, and with the first if the last game has one below it.
pub fn attach(text: &str, games: &mut [Span]) {
    let (Some(first), Some(last)) = (games.first(), games.last()) else { return };
    let (above, below) = (kinds_of_fact(&text[..first.start]), kinds_of_fact(&text[last.end..]));
    let is_heading = |fact: &Fact| match [&above, &below].map(|facts| facts.iter().any(|other| other.is_like(fact))) {
        _ if !fact.can_follow_its_game() => true,
        [false, false] => !matches!(fact, Fact::StatedScore(_) | Fact::Ending(_) | Fact::Note(_)),
        [is_above, _] => is_above,
    };
    for index in 0..=games.len() {
        let start = index.checked_sub(1).map_or(0, |before| games[before].end);
        let end = games.get(index).map_or(text.len(), |game| game.start);
        for (line, facts) in
            lines(&text[start..end]).map(|(span, line)| (span, facts(line))).filter(|it| !it.1.is_empty())
        {
            if index == 0 || index < games.len() && facts.iter().any(is_heading) {
                games.get_mut(index).into_iter().for_each(|game| game.start = start + line.start);
                break;
            } else if facts.iter().all(Fact::can_follow_its_game) {
                games[index - 1].end = start + line.end;
            }
        }
    }
}

/// The facts of one game's lines. `White - Bo` labels a side only if the other is named too. Alone it is a remark, or
/// with a score the title of a game that someone called White played.
fn facts_together(lines: &[&str]) -> Vec<Fact> {
    let all = Vec::from_iter(lines.iter().flat_map(|line| facts(line)));
    let is_named = |color| all.iter().any(|fact| matches!(fact, Fact::Name(side, _) if *side == color));
    if Color::ALL.into_iter().all(is_named) {
        return all;
    }
    let reread = |line: &&str| match dashed_label(line) {
        Some(_) => unlabelled_facts(line).into_iter().filter(Fact::can_follow_its_game).collect(),
        None => facts(line),
    };
    lines.iter().flat_map(reread).collect()
}

/// Gives a record what these lines say. Of two titles the surer counts, and then the later.
pub fn apply<'a>(lines: impl Iterator<Item = &'a str>, record: &mut GameRecord) {
    let end = record.game.position();
    let [black, white] = Color::ALL.map(|color| end.discs(color).len() as u8);
    let (mut players, mut surest) = (<[String; 2]>::default(), Sign::Numbers);
    for fact in facts_together(&Vec::from_iter(lines)) {
        let details = &mut record.details;
        let result = |score: StatedScore| score.final_result(end.variant());
        match fact {
            Fact::Title(Title { names, score, sign }) => {
                let is_score =
                    score.is_some_and(|score| result(score).is_some() || score == StatedScore::Discs(black, white));
                if sign >= surest && (sign > Sign::Numbers || is_score) || is_score && surest < Sign::Versus {
                    (players, surest) = (names, sign);
                    details.result = score.and_then(result).or(details.result);
                }
            }
            Fact::Name(color, name) => (players[color as usize], surest) = (name, Sign::Colors),
            Fact::Event(event) => details.event = event,
            Fact::Site(site) => details.site = site,
            Fact::Date(date) => details.date = date,
            Fact::StatedScore(score) => details.result = result(score).or(details.result),
            Fact::Ending(ending) => details.result = Some(GameResult::from(ending)),
            Fact::Note(note) => record.describe(&note),
        }
    }
    counts::name_players(&players, record);
}
