use crate::*;
use reversi_engine::*;
use reversi_rules::*;
use std::path::Path;
pub fn run(variant: Variant, model: &Model, a: &[String]) -> anyhow::Result<()> {
    match a[0].as_str() {
        "fit" => {
            let mut s = samples::Samples::default();
            for f in &a[4..] {
                s.add_folder(Path::new(f), std::env::var("LAM")?.parse()?)?;
            }
            let start = if a[1] == "-" { Model::blank(variant) } else { files::read_model(variant, Path::new(&a[1]))? };
            let mut m = train::fit(&start, &mut s.training, a[3].parse()?, 1);
            m.spreads = model.spreads.clone();
            let b = m.to_bytes();
            let e = train::errors(&m, &s.held_out);
            println!(
                "{} bytes; held {:.3?} = {:.4} train {:.2?}",
                b.len(),
                e,
                e.iter().sum::<f64>(),
                train::errors(&m, &s.training[..200000])
            );
            files::write(Path::new(&a[2]), &b)?;
 if variant == Variant::Standard { wthor::report(&m, &[std::env::var("WTB")?.into()])?; }
        }
        "pick" => {
            let n: u32 = a[2].parse()?;
            for s in samples::read_shard(Path::new(&a[1]))?
                .iter()
                .filter(|s| s.board.empties(variant.size()).len() == n && s.score.abs() < 20 * 32)
                .take(a[3].parse()?)
            {
                println!("{}", Position::new(variant, s.board.mover, s.board.opponent, Color::Black)?);
            }
        }
        "sigma" => {
            for e in [14, 18, 22, 26, 30, 40, 50] {
                println!(
                    "{e}: {:?}\n    {:?}",
                    &model.spreads.glance[e][3..=e.min(26)],
                    &model.spreads.probe[e][3..=e.min(26)]
                );
            }
        }
        _ => {
            // solve FILE DEPTH kernel settings...
            let text = std::fs::read_to_string(&a[1])?;
            let depth: u8 = a[2].parse()?;
            let mut engine =
                Engine::configured(model.weights(), 25, Processor::available().nth(a[3].parse()?).unwrap());
            for settings in &a[4..] {
                let mut tune = [0; 32];
                for s in settings.split(',').filter_map(|s| s.split_once('=')) {
                    tune[s.0.parse::<usize>()?] = s.1.parse()?;
                }
                // SAFETY: one thread.
                unsafe { TUNE = tune };
                let (mut nodes, mut time, mut sum, mut logs, mut count) = (0, 0.0, 0, 0.0, 0.0);
                for line in text.lines() {
                    let p = Position::parse(line.split(';').next().unwrap(), variant.goal())?;
                    engine.forget();
                    let t = std::time::Instant::now();
                    let v = finish(engine.best_move(
                        p.board(),
                        reversi_protocol::Effort { depth, exact_empties: 0 },
                        &mut Unattended,
                    ))?;
                    time += t.elapsed().as_secs_f64();
                    logs += (engine.nodes() as f64 / 1e6).ln();
                    count += 1.0;
                    nodes += engine.nodes();
                    sum += v.map_or(0, |v| v.score);
                }
                println!(
                    "{settings:24} {:8.2}M {time:.3}s geo {:.1}k {:.1}M/s sum {sum}",
                    nodes as f64 / 1e6,
                    (logs / count as f64).exp() * 1e3,
                    nodes as f64 / time / 1e6
                );
            }
        }
    }
    Ok(())
}
