//! Reviews as they are stored. Every release must go on reading the files in `fixtures/`.

use reversi_coach::KeptReview;

/// The review of a game of 60 moves, as it was stored before reviews were packed.
const SPELT: &str = include_str!("../fixtures/review-spelt.json");
const PACKED: &str = include_str!("../fixtures/review-packed.json");

fn read(text: &str) -> Option<KeptReview> {
    serde_json::from_str(text).ok()
}

#[test]
fn a_review_is_the_same_in_either_form_and_packs_to_under_a_third() {
    let review = read(SPELT).unwrap();
    assert_eq!(serde_json::to_string(&review).unwrap(), PACKED.trim_end());
    assert_eq!(read(PACKED), Some(review));
    assert!(3 * PACKED.len() < SPELT.len());
}

#[test]
fn a_packed_review_that_is_cut_short_is_refused_and_no_change_to_one_panics() {
    let (start, packed) = PACKED.trim_end().strip_suffix("\"}").unwrap().rsplit_once('"').unwrap();
    let with = |packed: &str| read(&format!("{start}\"{packed}\"}}"));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (before, after) = packed.split_at(random.usize(..packed.len()));
        assert_eq!(with(before), None);
        with(&format!("{before}{}{}", random.alphanumeric().to_string().repeat(random.usize(1..9)), &after[1..]));
    }
}
