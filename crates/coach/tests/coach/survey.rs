//! How often the coach has an idea to offer, on real games.

use crate::{answer, claims::holds, engine, project_file};
use reversi_coach::Review;
use reversi_notation::Document;
use reversi_rules::Variant;
use reversi_text::Catalogue;
use std::{collections::BTreeMap, fs, time::Instant};

const GAMES: usize = 200;

#[test]
#[ignore = "a measurement that takes minutes: see docs/review.md"]
fn the_share_of_mistakes_with_a_named_idea() {
    let Ok(bytes) = fs::read(project_file("../shared/data/wthor/WTH_2023.wtb")) else {
        return eprintln!("skipped: ../shared/data/wthor is not here");
    };
    let document = Document::open(&bytes, Variant::Standard, &|_| None).unwrap();
    let (mut engine, catalogue, started) = (engine(Variant::Standard), Catalogue::english(), Instant::now());
    let mut tally = BTreeMap::new();
    let mut nodes = Vec::new();
    for record in document.games().step_by(document.count() / GAMES).take(GAMES) {
        let mut review = Review::new(&record.unwrap().game);
        engine.forget();
        nodes.push(0);
        while let Some((ticket, task)) = review.next_task() {
            let analysis = answer(&mut engine, &task, None);
            *nodes.last_mut().unwrap() += analysis.nodes;
            review.answer(ticket, &analysis).unwrap();
        }
        let reasons = review.report().assessed().filter_map(|(_, _, assessment)| assessment.reason.as_ref());
        for reason in reasons {
            assert!(reason.finding.is_none_or(|finding| holds(reason, finding)), "{reason:?}");
            if reason.loss() >= 6 {
                println!("{}  {}", reason.position, reason.sentence(&catalogue));
                *tally.entry(reason.idea()).or_insert(0) += 1;
            }
        }
    }
    nodes.sort_unstable();
    let mistakes: usize = tally.values().sum();
    let named = mistakes - tally.get(&None).unwrap_or(&0);
    println!("{tally:#?}\n{named} of {mistakes} moves that lose 6 discs or more have a named idea");
    println!("nodes a game: median {}, most {}; {:.0?} in all", nodes[GAMES / 2], nodes[GAMES - 1], started.elapsed());
    assert!(named * 4 >= mistakes * 3);
}
