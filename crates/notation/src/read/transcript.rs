//! Squares one after another: a game to a line, or one game over many lines.

use super::{
    Span, caption,
    facts::is_field,
    lines,
    replay::{Replay, orientation},
    typed_line::TypedLine,
    words::Written,
};
use crate::{Details, GameRecord, ReadFault};
use reversi_rules::{Position, Size, SquareSet, Symmetry, Variant};

/// So many squares in a row are no accident.
const CONVINCING: usize = 4;

/// A game while its lines are gathered. It only tries the moves; [`parse`] reports their faults.
#[derive(Clone, Copy)]
struct Draft {
    /// `None` once a move has failed.
    position: Option<Position>,
    orientation: Option<Symmetry>,
    written: SquareSet,
}

impl Draft {
    fn new(variant: Variant) -> Self {
        Self { position: Some(variant.start()), orientation: None, written: SquareSet::EMPTY }
    }

    /// The draft after a line, and how many of its squares could be played.
    fn after(mut self, line: &TypedLine) -> (Self, usize) {
        let mut played = 0;
        for written in line.moves.iter().filter(|&written| *written != Written::Pass) {
            self.position = self.position.and_then(|position| {
                let square = written.on(position.size())?;
                let orientation = self.orientation.get_or_insert_with(|| orientation(position, square));
                position.after_forced_pass().play(orientation.square(square)).ok()
            });
            played += usize::from(self.position.is_some());
        }
        self.written |= squares(line);
        (self, played)
    }
}

pub fn other_size(variant: Variant) -> Size {
    if variant.size() == Size::Eight { Size::Six } else { Size::Eight }
}

fn squares(line: &TypedLine) -> SquareSet {
    line.moves.iter().filter_map(|written| written.on(Size::Eight)).collect()
}

#[derive(PartialEq, Eq)]
enum Role {
    Prose,
    Opens,
    Continues,
}

/// Follows a text line by line, and says what each line is to the game before it.
struct Gatherer {
    variant: Variant,
    draft: Option<Draft>,
    after_prose: bool,
    /// Where the last line ended, so that a blank line shows.
    line_end: usize,
    /// Whether the game has gone on after a blank line, so that the next one means nothing either.
    is_spaced: bool,
    /// Whether each line of moves so far has been a game, as in a list of openings.
    is_list: bool,
    /// The most squares that a line has had.
    longest_line: usize,
}

impl Gatherer {
    fn new(variant: Variant) -> Self {
        Self { variant, draft: None, after_prose: false, line_end: 0, is_spaced: false, is_list: true, longest_line: 0 }
    }

    fn take(&mut self, span: &Span, line: &TypedLine) -> Role {
        let after_gap = std::mem::replace(&mut self.line_end, span.end) < span.start;
        let role = self.role(line, after_gap && !self.is_spaced);
        self.is_spaced = role != Role::Opens && self.is_spaced || role == Role::Continues && after_gap;
        let draft = match role {
            Role::Prose => None,
            Role::Opens => Some(Draft::new(self.variant)),
            Role::Continues => self.draft,
        };
        self.draft = draft.map(|draft| draft.after(line).0).or(self.draft);
        self.after_prose = role == Role::Prose;
        self.is_list &= role != Role::Continues;
        self.longest_line = self.longest_line.max(line.squares());
        role
    }

    fn role(&self, line: &TypedLine, is_set_apart: bool) -> Role {
        let count = line.squares();
        let goes_on = self.draft.is_some_and(|draft| draft.position.is_none_or(|position| !position.is_over()));
        if count == 0 {
            let is_damaged = matches!(&line.moves[..], [Written::Junk(_)]);
            return match line.moves.is_empty() || line.has_prose {
                false if goes_on => Role::Continues,
                _ if is_damaged => Role::Opens,
                _ => Role::Prose,
            };
        }
        let as_opening = Draft::new(self.variant).after(line).1;
        let as_sequel = self.draft.map_or(0, |draft| draft.after(line).1);
        let is_numbered = line.number.is_some();
        // A weight sets a row apart. Without one, a lone move among longer rows must be unable to carry on the last.
        let is_row = line.is_weighted
            || count == 1 && as_sequel == 0 && self.longest_line > 1 && !line.has_prose && !is_numbered;
        let is_usual_opening =
            line.moves[0].on(self.variant.size()).is_some_and(|first| self.variant.start().moves().contains(first));
        if self.is_list && is_row && is_usual_opening && as_opening == count {
            return Role::Opens;
        }
        if line.has_prose && count < CONVINCING {
            let opens = as_opening == count && (count > 1 || line.number == Some(1));
            if !opens && !(goes_on && (is_numbered || as_sequel == count && !self.after_prose)) {
                return Role::Prose;
            }
        }
        // As in "R2", above the game of that round.
        if count == 1 && !goes_on && !is_numbered && squares(line).is_empty() {
            return Role::Prose;
        }
        let Some(draft) = self.draft else { return Role::Opens };
        // A slip repeats one square, but only another game repeats several.
        let repeated = (draft.written & squares(line)).len();
        let repeats = repeated > 1 || repeated == 1 && count > 1 && as_opening == count;
        let is_announced = line.number == Some(1) || self.after_prose && !is_numbered || count >= CONVINCING;
        let opens = if as_sequel == count {
            // White's first move may be numbered 1 too.
            as_opening == count && is_announced && draft.written.len() > 1
        } else if draft.position.is_none() {
            as_opening >= CONVINCING || as_opening > 0 && line.number == Some(1)
        } else {
            as_opening > as_sequel && (count > 1 || is_announced || is_set_apart || !goes_on)
                || !goes_on && count >= CONVINCING
        };
        let other = Variant::new(other_size(self.variant), self.variant.goal());
        let opens_other = as_sequel < count && count >= CONVINCING && Draft::new(other).after(line).1 == count;
        if repeats || opens || opens_other { Role::Opens } else { Role::Continues }
    }
}

/// The lines of a text, joined where mail has wrapped one in the middle of a square.
fn unwrapped_lines(text: &str) -> impl Iterator<Item = (Span, String)> {
    let is_cut = |line: &str, next: &str| {
        matches!(line.as_bytes(), [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'])
            && matches!(next.as_bytes(), [b'1'..=b'8'] | [b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H', ..])
    };
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let (mut span, mut line) = lines.next().map(|(span, line)| (span, line.to_string()))?;
        while let Some((next_span, next)) = lines.next_if(|(_, next)| is_cut(&line, next)) {
            span.end = next_span.end;
            line += next;
        }
        Some((span, line))
    })
}

/// A field of a caption holds no moves, whatever it spells.
fn read_line(line: &str) -> TypedLine {
    if is_field(line) { TypedLine { has_prose: true, ..TypedLine::default() } } else { TypedLine::read(line) }
}

/// Each game with its caption.
pub fn split(text: &str, variant: Variant) -> Vec<Span> {
    let mut games: Vec<Span> = Vec::new();
    let mut gatherer = Gatherer::new(variant);
    let mut titled = None::<TypedLine>;
    for (span, line) in unwrapped_lines(text) {
        let typed = read_line(&line);
        let role = gatherer.take(&span, &typed);
        if role == Role::Opens && titled.is_some_and(|above| names_opening(&above, &typed)) {
            games.pop();
        }
        titled = Some(typed).filter(|typed| role == Role::Opens && typed.has_prose);
        match (role, games.last_mut()) {
            (Role::Prose, _) => {}
            (Role::Continues, Some(game)) => game.end = span.end,
            _ => games.push(span),
        }
    }
    caption::attach(text, &mut games);
    games
}

/// Whether what looked like a game was a title that gives the opening of the next: "Diagonal, f5 f6".
fn names_opening(above: &TypedLine, game: &TypedLine) -> bool {
    let begins_it = above.moves.len() < game.moves.len() && game.moves.starts_with(&above.moves);
    !game.has_prose && game.squares() >= CONVINCING && (above.squares() < CONVINCING || begins_it)
}

pub fn parse(text: &str, variant: Variant) -> Result<GameRecord, ReadFault> {
    let mut gatherer = Gatherer::new(variant);
    let (mut moves, mut afterthought, mut caption) = (Vec::new(), Vec::new(), Vec::new());
    for (span, line) in unwrapped_lines(text) {
        let mut typed = read_line(&line);
        let role = gatherer.take(&span, &typed);
        if role == Role::Prose || role == Role::Opens && has_glued_game_among_words(&line, &typed) {
            caption.push(line);
        }
        if role == Role::Opens {
            // Whatever seemed to be moves above was a title that names the opening.
            moves.clear();
        }
        if role != Role::Prose {
            afterthought = if typed.squares() >= CONVINCING { typed.afterthought } else { Vec::new() };
            moves.append(&mut typed.moves);
        }
    }
    // A lone square after a remark is usually a suggestion, unless it is all that the game lacks.
    let is_convincing = |longer: &Replay| afterthought.len() > 1 || longer.position().is_over();
    let longer = (!afterthought.is_empty()).then(|| replay(&[&moves[..], &afterthought].concat(), variant).ok());
    let replay = longer.flatten().filter(is_convincing).map_or_else(|| replay(&moves, variant), Ok)?;
    let mut record = replay.finish(Details::default());
    caption::apply(caption.iter().map(String::as_str), &mut record);
    Ok(record)
}

/// As in "Ann vs Bo: f5d6c3d3", where the other words are the game's caption.
fn has_glued_game_among_words(line: &str, typed: &TypedLine) -> bool {
    let is_the_game = |word: &str| word.len() >= 2 * CONVINCING && TypedLine::read(word).squares() == typed.squares();
    typed.squares() >= CONVINCING && line.contains(char::is_whitespace) && line.split_whitespace().any(is_the_game)
}

/// Plays moves from the usual start. If they fail, and make a game on the other board, the error says so.
pub fn replay(moves: &[Written], variant: Variant) -> Result<Replay, ReadFault> {
    let on = |size| {
        let mut replay = Replay::oriented(Variant::new(size, variant.goal()).start(), None);
        moves.iter().try_for_each(|written| replay.play(written)).map(|()| replay)
    };
    let other = other_size(variant);
    on(variant.size()).map_err(|cause| {
        if moves.len() >= 4 && on(other).is_ok() { ReadFault::OtherSize(other.width()) } else { cause }
    })
}
