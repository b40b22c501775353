//! What the coach says is true on a board that shares no code with the rules, and has its words in every language.

use crate::{
    QUICK, answer, engine,
    naive::{Cell, Grid, around, cell, other},
    project_file, random_game,
};
use fastrand::Rng;
use reversi_coach::{
    Cause, Explanation, Feat, Inquiry, LineTally, Merit, Narration, Shortfall, Tallied, Way, every_move_task,
};
use reversi_protocol::{Effort, Line};
use reversi_rules::{Goal, Position, Square, Variant};
use reversi_text::{Catalogue, Conventions, LANGUAGES, entries};
use std::{collections::BTreeSet, fs};

/// What fits under the board of the smallest phone, during play.
const MAX_CHARACTERS: usize = 140;

/// A side's moves that are no X-square, and open no corner to the other side.
fn safe(grid: &Grid, side: char) -> Vec<Cell> {
    let mut grid = grid.clone();
    grid.turn = side;
    let is_x_square =
        |at| grid.rims(at) == 0 && around(at).iter().any(|&corner| grid.rims(corner) == 2 && grid.at(corner) == '-');
    let had = grid.moves(other(side));
    let opens_corner =
        |at| grid.play(Some(at)).moves(other(side)).iter().any(|it| grid.rims(*it) == 2 && !had.contains(it));
    grid.moves(side).into_iter().filter(|&at| !is_x_square(at) && !opens_corner(at)).collect()
}

/// Checks what the sentence says of the next moves, on a board that shares no code with the rules.
pub fn holds(position: Position, explanation: &Explanation) -> bool {
    let at = |square: Square| cell(&position.size().name(square));
    let [played, better, key, target] =
        [explanation.played, explanation.better, explanation.key, explanation.target].map(at);
    let start = Grid::parse(&position.to_string());
    let (you, they) = (start.turn, other(start.turn));
    let (worse_board, better_board) = (start.play(Some(played)), start.play(Some(better)));
    let can = |grid: &Grid, side, square: Cell| grid.moves(side).contains(&square);
    let captures = |grid: &Grid, side| grid.rims(target) > 0 && grid.flips(side, key).contains(&target);
    let touches_corner =
        |rims| start.rims(played) == rims && start.rims(target) == 2 && around(played).contains(&target);
    let attacks = |grid: &Grid, side| {
        let is_threat = !can(grid, side, target) && can(&grid.play(Some(key)), side, target);
        is_threat && start.rims(target) == 2 && start.rims(key) == 1 && (key.0 == target.0 || key.1 == target.1)
    };
    let also = explanation.also.as_deref();
    // Beside a second cause or a tally, the marks are those of both.
    let is_shared = also.is_some() || explanation.tally.is_some();
    let marked = || explanation.marked.into_iter().map(at);
    let Some(cause) = explanation.cause else { return true };
    if also.is_some_and(|also| also.also.is_some() || !holds(position, also)) {
        return false;
    }
    let is_opened = !can(&start, they, key) && can(&worse_board, they, key);
    match (cause, explanation.way) {
        (_, Way::Counts) => explanation.tally.is_some(),
        (Cause::XSquare, way) => touches_corner(0) && (way != Way::Allows || can(&worse_board, they, target)),
        (Cause::CSquare, way) => touches_corner(1) && (way != Way::Allows || can(&worse_board, they, target)),
        (Cause::GivesCorner | Cause::Access, Way::Does) => {
            let [disc, opened] = if cause == Cause::Access { [target, key] } else { [key, target] };
            start.flips(you, played).contains(&disc) && !can(&start, they, opened) && can(&worse_board, they, opened)
        }
        (Cause::GivesCorner, Way::Ignores) => can(&start, they, target) && !can(&better_board, they, target),
        (Cause::GivesCorner, Way::Spoils) => !can(&start, they, target) && can(&worse_board, they, target),
        (Cause::WinsCorner, Way::Misses) => attacks(&start, you),
        (Cause::WinsCorner, Way::Allows) => attacks(&worse_board, they),
        (Cause::Mobility, Way::Does | Way::Spoils) => {
            let is_new = |square| !can(&start, they, square) && safe(&worse_board, they).contains(&square);
            let is_counted = is_shared || (marked().count() == 1) == (explanation.way == Way::Does);
            safe(&start, they).len() <= 3 && is_opened && is_counted && (is_shared || marked().all(is_new))
        }
        (Cause::Mobility, Way::Allows) => safe(&worse_board.play(Some(key)), you).len() <= 5,
        (Cause::Mobility, Way::Prepares) => {
            let held = safe(&better_board, they).len();
            held <= 2 && held + 2 <= safe(&worse_board, they).len()
        }
        (Cause::Tempo, Way::Does) => {
            let opens_none = worse_board.moves(they).iter().all(|&it| can(&start, they, it));
            opens_none && !can(&start, they, played) && !can(&better_board, they, played)
        }
        (Cause::Tempo, Way::Prepares) => {
            let reply = explanation.moves[1].square().map(at);
            can(&better_board.play(reply), you, played)
        }
        (Cause::Tempo, Way::Hurries) => {
            let later = better_board.play(explanation.moves[1].square().map(at));
            can(&worse_board, they, key) && can(&later, you, played)
        }
        (Cause::Tempo, Way::Spoils) => start.rims(played) == 2 && start.rims(better) < 2,
        (Cause::Tempo, Way::Allows | Way::Ignores) => {
            let opens_none = safe(&worse_board.play(Some(key)), you).iter().all(|&it| can(&worse_board, you, it));
            start.rims(key) == 1 && opens_none && (explanation.way == Way::Allows || can(&start, they, key))
        }
        (Cause::Wall, Way::Spoils) => {
            worse_board.moves(they).into_iter().filter(|&it| !can(&start, they, it)).count() >= 3
        }
        (Cause::MissesCorner, Way::Denies) => {
            start.rims(better) == 2 && start.flips(you, better).iter().filter(|&&it| start.rims(it) == 1).count() >= 2
        }
        (Cause::MissesCorner, _) => better == target && start.rims(better) == 2,
        (Cause::EdgeCapture, Way::Misses) => key == better && captures(&start, you),
        (Cause::EdgeCapture, Way::Denies) => start.flips(you, better).contains(&target) && can(&worse_board, they, key),
        (Cause::EdgeCapture, Way::Ignores) => captures(&start, they) && captures(&worse_board, they),
        (Cause::EdgeCapture, Way::Does) => worse_board.flips(they, key).contains(&played) && start.rims(played) == 1,
        (Cause::EdgeCapture, _) => captures(&worse_board, they),
        (Cause::KeySquare, Way::Leaves) => key == better && explanation.moves[1..].contains(&explanation.key.into()),
        (Cause::Access, Way::Leaves) => can(&worse_board, they, key) && !can(&better_board, they, key) && key != better,
        (Cause::KeySquare, _) => key == better && can(&worse_board, they, key),
        (Cause::Access, Way::Opens) => key != target && can(&worse_board, they, key) && can(&worse_board, they, target),
        (Cause::AntiEdge, Way::Spoils) => target == played && start.rims(played) > 0 && start.rims(better) == 0,
        (Cause::Access, Way::Denies) => can(&start, they, key) && !can(&better_board, they, key),
        (Cause::Access, Way::Prepares) => !can(&start, you, key) && can(&better_board, you, key),
        (Cause::Access, Way::Spoils) => can(&start, you, key) && !can(&worse_board, you, key),
        (Cause::PoisonedMove, Way::Denies) => {
            better_board.flips(they, key).contains(&target) && !worse_board.flips(they, key).contains(&target)
        }
        (Cause::Swindle, Way::Misses) => around(better).contains(&target) && !can(&better_board, they, target),
        (Cause::ClosedRegion, _) => !can(&start, they, key),
        (Cause::Access | Cause::QuietMove, Way::Ignores) => can(&start, they, key) && can(&worse_board, they, key),
        (Cause::PoisonedMove, Way::Allows) => {
            let is_own = start.flips(you, played).contains(&target) && !start.flips(you, better).contains(&target);
            is_own && can(&better_board, they, key)
        }
        (Cause::QuietMove, Way::Misses) => {
            let touched = |board: &Grid, at| {
                let near = start.flips(you, at).into_iter().chain([at]).flat_map(around);
                BTreeSet::from_iter(near.filter(|&it| board.at(it) == '-')).len()
            };
            touched(&better_board, better) + 2 <= touched(&worse_board, played)
        }
        (Cause::Greed, _) => start.flips(you, played).len() >= start.flips(you, better).len() + 3,
        (Cause::Wall, _) => {
            let outside =
                |board: &Grid, at| board.frontier(you).iter().filter(|it| start.flips(you, at).contains(it)).count();
            outside(&worse_board, played) > outside(&better_board, better).max(1)
        }
        (Cause::Parity, Way::Prepares) => {
            around(key).contains(&target) && can(&better_board.play(Some(key)), you, target)
        }
        (Cause::Parity, way) => is_shared || marked().count() % 2 == usize::from(way == Way::Misses),
        (Cause::AntiCorner, Way::Spoils) => {
            let left = worse_board.play(Some(key)).moves(you);
            left.len() <= 3 && left.contains(&target) && start.rims(target) == 2
        }
        (Cause::AntiCorner, _) => start.rims(target) == 2,
        (_, Way::Allows) if cause != Cause::Pass => can(&worse_board, they, key),
        _ => true,
    }
}

/// A side's moves that take no corner, and flip nothing on an edge.
fn harmless(grid: &Grid, side: char) -> Vec<Cell> {
    let is_harmless = |&at: &Cell| grid.rims(at) < 2 && grid.flips(side, at).iter().all(|&disc| grid.rims(disc) == 0);
    grid.moves(side).into_iter().filter(is_harmless).collect()
}

/// Counts a tally again, in both lines.
fn adds_up(tally: LineTally, Shortfall { position, worse, better }: &Shortfall) -> bool {
    let (start, square) = (Grid::parse(&position.to_string()), cell(&position.size().name(tally.square)));
    let horizon = worse.moves.len().min(better.moves.len());
    let count = |line: &Line| {
        let mut grids = vec![start.clone()];
        for played in &line.moves {
            grids.push(grids[grids.len() - 1].play(played.square().map(|at| cell(&position.size().name(at)))));
        }
        let (end, you) = (&grids[grids.len() - 1], start.turn);
        let is_over = end.moves('X').is_empty() && end.moves('O').is_empty();
        let (end, then) =
            (if is_over { end } else { &grids[horizon] }, grids.get(usize::from(tally.plies)).unwrap_or(end));
        let shares_edge =
            |at: &Cell| if [0, start.width - 1].contains(&square.0) { at.0 == square.0 } else { at.1 == square.1 };
        match tally.counted {
            Tallied::Moves => then.moves(then.turn).len(),
            Tallied::SafeMoves if position.variant().goal() == Goal::Fewest => harmless(then, then.turn).len(),
            Tallied::SafeMoves => safe(then, then.turn).len(),
            Tallied::OwnCorner => usize::from(end.at(square) == you),
            Tallied::OpponentsCorner => usize::from(end.at(square) == other(you)),
            Tallied::EdgeDiscs => end.cells(you).into_iter().filter(shares_edge).count(),
            Tallied::HoleSquares => {
                let mut hole = vec![square];
                while let Some(next) =
                    hole.iter().flat_map(|&at| around(at)).find(|at| start.at(*at) == '-' && !hole.contains(at))
                {
                    hole.push(next);
                }
                let is_inside = |it: Square| hole.contains(&cell(&position.size().name(it)));
                grids
                    .iter()
                    .zip(&line.moves)
                    .filter(|(at, it)| at.turn == you && it.square().is_some_and(is_inside))
                    .count()
            }
            Tallied::Turns => {
                grids.iter().zip(&line.moves).filter(|(at, it)| at.turn == you && it.square().is_some()).count()
            }
        }
    };
    [worse, better].map(count) == tally.counts.map(usize::from) && tally.counts[0] != tally.counts[1]
}

/// Checks what the sentence says of a good move.
fn is_deserved(Merit { position, square, feat, marked }: Merit) -> bool {
    let at = |square: Square| cell(&position.size().name(square));
    let (start, marked) = (Grid::parse(&position.to_string()), Vec::from_iter(marked.into_iter().map(at)));
    let (you, they, after) = (start.turn, other(start.turn), start.play(Some(at(square))));
    let (flips, replies) = (start.flips(you, at(square)), after.moves(they));
    let always = |holds: &dyn Fn(Grid) -> bool| replies.iter().all(|&reply| holds(after.play(Some(reply))));
    let is_corner = |at: &Cell| start.rims(*at) == 2;
    match feat {
        Feat::OnlyMove => start.moves(you).len() == 1,
        Feat::Wins => replies.is_empty() && after.moves(you).is_empty(),
        Feat::TakesCorner => is_corner(&at(square)),
        Feat::ForcesPass => replies.is_empty(),
        Feat::WinsCorner => is_corner(&marked[0]) && always(&|next| next.moves(you).contains(&marked[0])),
        Feat::SavesCorner => {
            is_corner(&marked[0]) && start.moves(they).contains(&marked[0]) && !replies.contains(&marked[0])
        }
        Feat::CapturesEdge => {
            start.rims(marked[0]) == 1 && flips.contains(&marked[0]) && always(&|next| next.at(marked[0]) == you)
        }
        Feat::Wedges => marked.len() == 2 && marked.iter().all(|&disc| after.at(disc) == they && start.rims(disc) > 0),
        Feat::SecuresDiscs => always(&|next| marked.iter().all(|&disc| next.at(disc) == you)),
        Feat::FillsHole => {
            around(at(square)).iter().all(|&next| start.at(next) != '-') && start.moves(they).contains(&at(square))
        }
        Feat::StartsOddHole => marked.len() % 2 == 1 && marked.iter().all(|&empty| start.at(empty) == '-'),
        Feat::KeepsCornersShut => !replies.iter().any(is_corner),
        Feat::LimitsReplies(rival) => {
            start.play(Some(at(rival))).moves(they).len() > replies.len() + usize::from(replies.len() > 7)
        }
        Feat::LimitsSafeReplies(rival) => {
            let count = if position.variant().goal() == Goal::Fewest { harmless } else { safe };
            count(&start.play(Some(at(rival))), they).len() > count(&after, they).len()
        }
        Feat::OpensNothing => replies.iter().all(|reply| start.moves(they).contains(reply)),
        Feat::StaysInside => !after.frontier(you).iter().any(|disc| flips.contains(disc)),
        Feat::KeepsChoices(_) => always(&|next| next.moves(you).len() >= 2),
        Feat::ExposesLittle(_) => {
            after.frontier(you).iter().filter(|disc| flips.contains(disc)).count() == marked.len()
        }
        Feat::CountsDiscs(rival) => {
            (flips.len() > start.flips(you, at(rival)).len()) == (position.variant().goal() == Goal::Most)
        }
        Feat::ForcesCorner => !replies.is_empty() && replies.iter().all(is_corner),
        Feat::SparesEdges => harmless(&start, you).contains(&at(square)),
        Feat::Unseen => true,
    }
}

fn assert_worded(sentence: &str, longest: usize) {
    let gaps = [
        "{", "cause-", "because-", "tally-", "beat-", "merit-", "closing-", "color-", "  ", " 1 discs", " 1 moves",
        " .",
    ];
    assert!(!gaps.iter().any(|gap| sentence.contains(gap)) && sentence.chars().count() <= longest, "{sentence}");
}

fn assert_safe_moves_are_defined(text: &str) {
    assert!(!text.contains("safe move") || text.contains("A safe move "), "{text}");
}

fn catalogues() -> Vec<Catalogue> {
    let catalogue = |code| {
        let files =
            fs::read_dir(project_file(&format!("assets/text/{code}"))).unwrap().map(|file| file.unwrap().path());
        let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        Catalogue::translated(code, files.map(|path| fs::read_to_string(path).unwrap()).collect(), Conventions::PLAIN)
    };
    LANGUAGES.iter().map(|language| catalogue(language.code)).collect()
}

/// Checks the words of a reason, and that each of its lines is legal and narrated to its end.
fn assert_told(shortfall: &Shortfall, found: &Explanation, words: &Catalogue) {
    assert_worded(&found.advice(shortfall.position, words), MAX_CHARACTERS);
    assert_worded(&found.sentence(shortfall.position, words), 2 * MAX_CHARACTERS);
    assert_worded(&found.sentence_about(shortfall.position, words), 2 * MAX_CHARACTERS);
    let narrations = [Narration::why(shortfall, Some(found)), Narration::better(shortfall, Some(found))];
    for (narration, first) in narrations.map(Option::unwrap).into_iter().zip([found.played, found.better]) {
        assert_eq!(narration.beats[0].played, first.into());
        narration.beats.iter().fold(shortfall.position, |position, beat| {
            assert_worded(&beat.sentence(words), MAX_CHARACTERS);
            assert_eq!((beat.before, position.play(beat.played).ok()), (position, Some(beat.after)));
            beat.after
        });
        assert_worded(&narration.closing(true, words), 2 * MAX_CHARACTERS);
        assert_safe_moves_are_defined(&narration.closing(true, words));
    }
}

#[test]
fn terms_of_art_are_only_in_titles() {
    let terms = [
        "frontier",
        "mobility",
        "tempo",
        "parity",
        "x-square",
        "c-square",
        "wedge",
        "key square",
        "swindle",
        "stable",
        "quiet",
        "hole",
    ];
    let is_said =
        |key: &str| ["cause-", "because-", "tally-", "merit-", "beat-"].iter().any(|area| key.starts_with(area));
    for (key, text) in entries(reversi_text::ENGLISH).filter(|(key, _)| is_said(key) && !key.ends_with("-title")) {
        let words = text.to_lowercase().replace("whole", "");
        assert!(!terms.iter().any(|term| words.contains(term)), "{key}");
    }
}

#[test]
fn every_explanation_is_true_worded_and_storable_in_every_variant() {
    const GLANCE: Effort = Effort { depth: 3, exact_empties: 8 };
    let (catalogues, mut rng, mut seen) = (catalogues(), Rng::with_seed(1), BTreeSet::new());
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        for game in (0..5).map(|_| random_game(variant, &mut rng)) {
            for position in game.line().map(|ply| ply.before).filter(|position| !position.must_pass()) {
                let analysis = answer(&mut engine, &every_move_task(position), Some(QUICK));
                let merit = Merit::of(position, analysis.lines[0].moves[0].square().unwrap()).unwrap();
                assert!(is_deserved(merit), "{position} {merit:?}");
                let most = MAX_CHARACTERS * if matches!(merit.feat, Feat::LimitsSafeReplies(_)) { 2 } else { 1 };
                catalogues.iter().for_each(|words| assert_worded(&merit.sentence(words), most));
                assert_safe_moves_are_defined(&merit.sentence(&Catalogue::english()));
                for line in &analysis.lines {
                    let Some(inquiry) = Inquiry::new(position, line.moves[0].square().unwrap(), &analysis) else {
                        continue;
                    };
                    let found = inquiry.run(|task| answer(&mut engine, &task, Some(GLANCE))).unwrap();
                    let shortfall = Shortfall::new(position, line, &analysis.lines[0]).unwrap();
                    assert!(holds(position, &found), "{position} {found:?}");
                    assert!(found.tally.is_none_or(|tally| adds_up(tally, &shortfall)), "{shortfall:?} {found:?}");
                    let is_count = found.way == Way::Counts && found.also.is_none();
                    assert!(!is_count || found.marked.len() <= 10, "{position} {found:?}");
                    let second = found.also.as_ref().and_then(|also| also.tally);
                    assert!(second.is_none_or(|tally| adds_up(tally, &shortfall)), "{shortfall:?} {found:?}");
                    assert_eq!(Explanation::unpack(&mut &found.pack()[..]).as_ref(), Some(&found));
                    assert_eq!(
                        serde_json::from_value::<Explanation>(serde_json::to_value(&found).unwrap()).unwrap(),
                        found
                    );
                    let tally = found.tally.map(|tally| (tally.counted, tally.plies.min(4), tally.counts.contains(&0)));
                    if shortfall.loss() >= 2
                        && seen.insert((
                            found.cause,
                            found.way,
                            tally,
                            found.also.as_ref().map(|it| (it.cause, it.way)),
                        ))
                    {
                        catalogues.iter().for_each(|words| assert_told(&shortfall, &found, words));
                    }
                }
            }
        }
    }
    // These are too rare to count on. The lessons have the last two.
    let rare = [Cause::WipeOut, Cause::UnbalancedEdge, Cause::StonerTrap];
    let unseen: Vec<_> =
        Cause::all().filter(|cause| seen.iter().all(|seen| seen.0 != Some(*cause)) && !rare.contains(cause)).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}
