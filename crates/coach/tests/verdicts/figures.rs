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

fn shared_file(name: &str) -> Option<Vec<u8>> {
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

#[test]
#[ignore = "a measurement: see docs/review.md"]
fn tournament_games() {
    let Some(file) = shared_file("wthor/WTH_2023.wtb") else { return };
    let (document, games) = (Document::open(&file, Variant::Standard, &|_| None).unwrap(), sample_size(40));
    let mut engine = engine(Variant::Standard);
    let [mut first, mut opening, mut proven, mut close] = [(); 4].map(|()| Vec::new());
    for record in document.games().step_by(document.count() / games).take(games) {
        let review = reviewed(&mut engine, &record.unwrap().game, None);
        for (index, played, assessment) in review.report().assessed() {
            first.extend((index == 0).then_some(assessment.loss() > 0));
            opening.extend((index < 10).then_some(assessment.loss() > 0));
            if played.position.empties().len() <= 22 {
                proven.push(assessment.is_exact());
                close.push(assessment.is_exact() || exact_loss(&mut engine, played).abs_diff(assessment.loss()) <= 2);
            }
        }
    }
    assert_eq!(share("First moves that lose discs", &first), 0);
    share("Moves among the first ten that lose discs", &opening);
    share("Losses at 22 empties or fewer that are proven", &proven);
    assert!(share("Those within 2 discs of exact", &close) >= 97);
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
                let (ticket, question) = review.next_question().unwrap();
                review.answer(ticket, &answer(&mut engine, question, None)).unwrap();
            }
            cases.extend(review.report().assessed().map(|(.., assessment)| assessment.loss() > 0));
        }
    }
    assert!(share("Best moves that are said to lose discs", &sound) <= 10);
    share("Moves that lose 6 discs and are said to lose some", &bad);
}

/// A game between two levels, where level 0 moves at random.
fn play(engine: &mut Engine, levels: [u8; 2], rng: &mut Rng) -> Game {
    let (mut game, seed) = (Game::new(Variant::Standard.start()), rng.u64(..));
    while let Some(any) = rng.choice(Vec::from_iter(game.position().moves())) {
        let position = game.position();
        let choose = |level| finish(engine.choose(position, level, seed, None, &mut Unattended)).unwrap().unwrap();
        game.play(Level::new(levels[position.turn() as usize]).map(choose).map_or(any, |it| it.square)).unwrap();
        game.pass_if_forced();
    }
    game
}

#[test]
#[ignore = "a measurement: see docs/review.md"]
fn accuracy_by_level() {
    const LEVELS: [u8; 6] = [0, 1, 3, 5, 7, 9];
    let (mut engine, mut rng) = (engine(Variant::Standard), Rng::with_seed(1));
    let mut accuracies = LEVELS.map(|_| Vec::new());
    let pairings = (0..LEVELS.len()).flat_map(|black| (0..LEVELS.len()).map(move |white| [black, white]));
    for players in pairings.cycle().take(sample_size(36)) {
        let game = play(&mut engine, players.map(|player| LEVELS[player]), &mut rng);
        let review = reviewed(&mut engine, &game, None);
        for (color, player) in Color::ALL.into_iter().zip(players) {
            accuracies[player].extend(review.accuracy(color));
        }
    }
    let means = accuracies.each_ref().map(|figures| figures.iter().sum::<u32>() / figures.len() as u32);
    for ((level, mean), figures) in LEVELS.iter().zip(means).zip(&accuracies) {
        println!("Level {level}: {mean}% on average, from {figures:?}");
    }
    assert!(means[0] < 45 && means.is_sorted());
}
