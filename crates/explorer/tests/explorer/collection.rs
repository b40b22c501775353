use crate::{game, naive::Count, random_games};
use reversi_explorer::{Collection, Continuations, PlayedGame};
use reversi_rules::{Game, Symmetry, Variant};

#[test]
fn it_agrees_with_a_naive_count_in_every_variant_and_from_any_start() {
    let games_of = |variant: Variant| {
        let usual = random_games(variant.start(), 40, variant as u64);
        let later = usual[0].history().nth(2).unwrap().after.transformed(Symmetry::MIRROR_FILES);
        [usual, random_games(later, 10, 9)].concat()
    };
    let games = Variant::ALL.map(games_of);
    // Some games have no result.
    let outcome = |game: &Game| game.position().outcome().filter(|_| game.position().final_score() % 3 != 0);
    let played = games.iter().flatten().map(|game| PlayedGame::new(game, outcome(game)));
    let collection: Collection = played.enumerate().collect();
    for games in &games {
        let mut count = Count::default();
        games.iter().for_each(|game| count.add(game, outcome(game)));
        for (ply, symmetry) in games.iter().step_by(7).flat_map(Game::history).zip(Symmetry::ALL.into_iter().cycle()) {
            let position = ply.before.transformed(symmetry);
            let visits: Vec<_> = collection.visits(position).collect();
            for (square, tally) in Continuations::of_visits(position, &visits).ranked() {
                assert_eq!(<[u32; 4]>::from(tally), count.of(position, square, 1), "{position}");
            }
        }
    }
}

#[test]
fn a_visit_tells_which_game_it_is_and_what_it_played_on_the_board_asked_about() {
    let lines = ["f5f6", "c4e3f6e6f5c5", "f5d6c4d3c3"];
    let collection: Collection = lines.iter().map(|moves| PlayedGame::new(&game(moves), None)).enumerate().collect();
    let tiger = game("f5d6c3d3c4").position();
    let mut visits: Vec<_> = collection.visits(tiger).collect();
    visits.sort_by_key(|visit| visit.game);
    let next = |square| tiger.size().name(square);
    let found: Vec<_> = visits.iter().map(|visit| (visit.game, visit.next.map(next))).collect();
    assert_eq!(found, [(1, Some("f4".into())), (2, None)]);
}
