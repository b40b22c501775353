//! The model of people's moves, as it is trained and stored.

use super::{Decision, Knowledge, Layers, Popularity, SeenMove};
use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_rules::{Position, Square, Variant};

const FILE: FileKind = FileKind { tag: *b"RVPP", version: 1, packing: Packing::HuffmanOnly };

/// All that is known of how people play. It is learnt from standard games, and serves every variant.
#[derive(Clone, Debug, PartialEq)]
pub struct PeopleModel {
    /// What draws people to a move.
    pub layers: Layers,
    /// The openings that they play.
    pub popularity: Popularity,
}

impl PeopleModel {
    /// A model that knows only that better moves are likelier.
    pub fn blank() -> Self {
        Self { layers: Layers::blank(), popularity: Popularity::default() }
    }

    /// Reads its file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, UnpackError> {
        let contents = FILE.unpack(Variant::Standard as u8, file)?;
        let mut rest = &contents[..];
        let layers = Layers::read(&mut rest).ok_or(UnpackError::Damaged)?;
        Ok(Self { layers, popularity: Popularity::read(rest).ok_or(UnpackError::Damaged)? })
    }

    /// Writes its file, in which the weights are rounded.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut contents = Vec::new();
        self.layers.write(&mut contents);
        self.popularity.write(&mut contents);
        FILE.pack(Variant::Standard as u8, &contents)
    }

    /// The logarithm of each move's chance, give or take a constant.
    pub fn appeals(&self, decision: &Decision) -> Vec<f32> {
        let mut cues = Vec::new();
        let appeal = |index| {
            decision.cues(index, &mut cues);
            decision.prior(index) + self.layers.appeal(&cues)
        };
        (0..decision.seen.len()).map(appeal).collect()
    }

    /// The same in a position of any variant.
    pub(super) fn appeals_in(
        &self,
        position: Position,
        last: Option<Square>,
        skill: Option<f32>,
        seen: &[SeenMove],
    ) -> Vec<f32> {
        let board = position.board();
        let after = |seen: &SeenMove| board.play_unchecked(seen.square, board.flips(seen.square));
        let popularity: Vec<u8> = seen.iter().map(|seen| self.popularity.of(after(seen))).collect();
        // Moves differ by fewer discs in Anti-Reversi, and by more on the small board.
        let knowledge = match position.variant() {
            Variant::Standard => Knowledge::Standard(&popularity),
            Variant::Six => Knowledge::ScoresAlone(0.8),
            Variant::Anti | Variant::AntiSix => Knowledge::ScoresAlone(2.5),
        };
        self.appeals(&Decision { board, size: position.size(), last, skill, seen, knowledge })
    }
}

/// The chances that some appeals amount to.
pub fn chances(appeals: &[f32]) -> Vec<f32> {
    let greatest = appeals.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = appeals.iter().map(|appeal| libm::expf(appeal - greatest)).collect();
    let total: f32 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}
