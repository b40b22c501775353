//! The measurements in docs/review.md. Each takes minutes, and `GAMES` in the environment sets the size of its sample.

use crate::{answer, engine, project_file, reviewed};
use fastrand::Rng;
use reversi_coach::{GameReview, ReviewedMove};
use reversi_engine::{Engine, Unattended, finish};
use reversi_notation::Document;
use reversi_protocol::{Effort, Level};
use reversi_rules::{Color, Game, Goal, Position, Variant};

fn sample_size(usual: usize) -> usize {
    std::env::var("GAMES").map_or(usual, |count| count.parse().expect("GAMES is a number"))
}

pub fn shared_file(name: &str) -> Option<Vec<u8>> {
    let file = project_file(&format!("../shared/data/{name}"));
    file.is_none().then(|| eprintln!("skipped: ../shared/data/{name} is not here"));
    file
}

/// Prints how many of some cases hold, and gives that as a percentage.
fn share(name: &str, cases: &[bool]) -> usize {
    let count = cases.iter().filter(|&&holds| holds).count();
    println!("{name}: {count} of {}", cases.len());
    100 * count / cases.len()
}

fn exact_loss(engine: &mut Engine, &ReviewedMove { position, square, .. }: &ReviewedMove) -> u32 {
    let solved = finish(engine.analyse(position, square.to_set(), Effort::UNLIMITED, &mut Unattended)).unwrap();
    solved.lines[0].score.discs().abs_diff(solved.line_after(square.into()).unwrap().score.discs())
}

/// For each move at 22 empties or fewer, whether its loss is proven, and whether it is within 2 discs of exact.
fn late_losses(engine: &mut Engine, review: &GameReview) -> Vec<[bool; 2]> {
    let late = review.report().assessed().filter(|(_, played, _)| played.position.empties().len() <= 22);
    late.map(|(_, played, it)| [it.is_exact(), it.is_exact() || exact_loss(engine, played).abs_diff(it.loss()) <= 2])
        .collect()
}

fn assert_close(late: Vec<[bool; 2]>) {
    let (proven, close): (Vec<_>, Vec<_>) = late.into_iter().map(<(_, _)>::from).unzip();
    share("Losses at 22 empties or fewer that are proven", &proven);
    assert!(share("Those within 2 discs of exact", &close) >= 97);
}

#[test]
#[ignore = "a measurement: see docs/review.md"]
fn tournament_games() {
    let Some(file) = shared_file("wthor/WTH_2023.wtb") else { return };
    let (document, games) = (Document::from_bytes(&file, Variant::Standard, "").unwrap(), sample_size(12));
    let mut engine = engine(Variant::Standard);
    let (mut first, mut opening, mut late) = (Vec::new(), Vec::new(), Vec::new());
    for record in document.games().step_by(document.count() / games).take(games) {
        let review = reviewed(&mut engine, &record.unwrap().game, None);
        let loses = || review.report().assessed().map(|(.., assessment)| assessment.loss() > 0);
        first.extend(loses().take(1));
        opening.extend(loses().take(10));
        late.extend(late_losses(&mut engine, &review));
    }
    assert_eq!(share("First moves that lose discs", &first), 0);
    share("Moves among the first ten that lose discs", &opening);
    assert_close(late);
}

#[test]
#[ignore = "a measurement: see docs/review.md"]
fn hard_positions() {
    let Some(file) = shared_file("midgames/hard-30-half.obf") else { return };
    let mut engine = engine(Variant::Standard);
    let [mut sound, mut bad] = [(); 2].map(|()| Vec::new());
    for line in String::from_utf8(file).unwrap().lines().take(sample_size(145)) {
        let mut fields = line.split(';');
        let position = Position::parse(fields.next().unwrap(), Goal::Most).unwrap();
        let scores = fields.filter_map(|field| field.trim().split_once(':'));
        let scores = Vec::from_iter(scores.map(|(name, score)| (name.to_lowercase(), score.parse::<i32>().unwrap())));
        for (name, score) in &scores {
            let cases = match scores[0].1 - score {
                0 => &mut sound,
                6 => &mut bad,
                _ => continue,
            };
            let mut review = GameReview::new(&Game::from_transcript(position, name).unwrap());
            // The first look, and then the verdict.
            for _ in 0..2 {
                let (ticket, task) = review.next_task().unwrap();
                review.answer(ticket, &answer(&mut engine, task, None)).unwrap();
            }
            cases.extend(review.report().assessed().map(|(.., assessment)| assessment.loss() > 0));
        }
    }
    assert!(share("Best moves that are said to lose discs", &sound) <= 10);
    share("Moves that lose 6 discs and are said to lose some", &bad);
}

/// A game between two levels, where level 0 moves at random.
pub fn play(engine: &mut Engine, variant: Variant, levels: [u8; 2], rng: &mut Rng) -> Game {
    let (mut game, seed) = (Game::new(variant.start()), rng.u64(..));
    while let Some(any) = rng.choice(Vec::from_iter(game.position().moves())) {
        let position = game.position();
        let choose =
            |level| finish(engine.choose(position, None, level, seed, None, &mut Unattended)).unwrap().unwrap();
        game.play(Level::new(levels[position.turn() as usize]).map(choose).map_or(any, |it| it.square)).unwrap();
        game.pass_if_forced();
    }
    game
}

#[test]
#[ignore = "a measurement: see docs/review.md"]
fn games_between_levels() {
    const LEVELS: [u8; 5] = [0, 1, 3, 6, 9];
    let (mut engine, mut rng) = (engine(Variant::Standard), Rng::with_seed(1));
    let (mut accuracies, mut late) = (LEVELS.map(|_| Vec::new()), Vec::new());
    let pairings = (0..LEVELS.len()).flat_map(|black| (0..LEVELS.len()).map(move |white| [black, white]));
    for players in pairings.cycle().take(sample_size(25)) {
        let game = play(&mut engine, Variant::Standard, players.map(|player| LEVELS[player]), &mut rng);
        let review = reviewed(&mut engine, &game, None);
        late.extend(late_losses(&mut engine, &review));
        for (color, player) in Color::ALL.into_iter().zip(players) {
            accuracies[player].extend(review.accuracy(color));
        }
    }
    let means = accuracies.each_ref().map(|figures| figures.iter().sum::<u32>() / figures.len() as u32);
    for ((level, mean), figures) in LEVELS.iter().zip(means).zip(&accuracies) {
        println!("Level {level}: {mean}% on average, from {figures:?}");
    }
    assert_close(late);
    // Level 1 is about as weak as chance.
    assert!(means[..2].iter().all(|&mean| mean < 45) && means[1..].is_sorted());
}
