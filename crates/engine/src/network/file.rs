//! The network as it is trained and stored.

use super::{HEADS, Head, Inputs, ROW_LIMIT, Scale, UNITS, WIDTH};
use crate::Spreads;
use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_rules::Variant;

/// Its numbers are like noise, so looking for repeats in them only makes the file longer.
const FILE: FileKind = FileKind { tag: *b"RVNN", version: 3, packing: Packing::HuffmanOnly };

/// All that a network has learnt about one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkModel {
    /// The game it judges.
    pub variant: Variant,
    /// As numbered by [`Inputs`].
    pub rows: Vec<Row>,
    /// Added to the sum of the rows, for each number of empties up to 64.
    pub offsets: Vec<[i16; WIDTH]>,
    /// As numbered by [`Head::index`].
    pub heads: Vec<Head>,
    /// How far shallow searches with this network stray from deep ones.
    pub spreads: Spreads,
    /// What a search with it must allow for, at each number of empties.
    pub scales: [Scale; 65],
}

/// Numbers that are all multiples of one step. A row that few positions use takes a coarse step, and so little room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Zero for a row of zeros, which takes no room at all.
    step: u8,
    multiples: [i8; WIDTH],
}

impl Row {
    /// A row of zeros.
    pub const BLANK: Self = Self { step: 0, multiples: [0; WIDTH] };

    /// The nearest row to some numbers, in steps from 1 to [`ROW_LIMIT`].
    pub fn rounded(numbers: [f32; WIDTH], step: u8) -> Self {
        let step = step.clamp(1, ROW_LIMIT as u8);
        let most = ROW_LIMIT / step as i8;
        let multiples = numbers.map(|number| ((number / f32::from(step)).round() as i8).clamp(-most, most));
        if multiples == Self::BLANK.multiples { Self::BLANK } else { Self { step, multiples } }
    }

    /// Its numbers, none larger than [`ROW_LIMIT`].
    pub fn numbers(&self) -> [i8; WIDTH] {
        self.multiples.map(|multiple| multiple * self.step as i8)
    }

    /// Whether each multiple fits in half a byte. Two in a byte pack better, as no byte packs into less than a bit.
    fn is_narrow(step: u8) -> bool {
        ROW_LIMIT as u8 / step < 8
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        if Self::is_narrow(self.step) {
            bytes.extend(self.multiples.as_chunks().0.iter().map(|&[high, low]| (high << 4 | low & 15) as u8));
        } else {
            bytes.extend(self.multiples.map(|multiple| multiple as u8));
        }
    }

    fn read(step: u8, bytes: &mut &[u8]) -> Option<Self> {
        let multiples: [i8; WIDTH] = if Self::is_narrow(step) {
            let pairs = bytes.split_off(..WIDTH / 2)?;
            std::array::from_fn(|index| (pairs[index / 2] as i8) << (index % 2 * 4) >> 4)
        } else {
            let whole = bytes.split_off(..WIDTH)?;
            std::array::from_fn(|index| whole[index] as i8)
        };
        let largest = multiples.iter().fold(0, |largest, multiple| multiple.unsigned_abs().max(largest));
        (largest <= ROW_LIMIT as u8 / step).then_some(Self { step, multiples })
    }
}

impl NetworkModel {
    /// A network that corrects nothing.
    pub fn blank(variant: Variant) -> Self {
        Self { rows: vec![Row::BLANK; Inputs::new().row_count()], ..Self::without_rows(variant) }
    }

    fn without_rows(variant: Variant) -> Self {
        let (offsets, heads) = (vec![[0; WIDTH]; 65], vec![Head::BLANK; HEADS]);
        Self { variant, rows: Vec::new(), offsets, heads, spreads: Spreads::CAUTIOUS, scales: [Scale::NEUTRAL; 65] }
    }

    /// Reads a network file.
    pub fn from_bytes(variant: Variant, file: &[u8]) -> Result<Self, UnpackError> {
        let mut rows = Self::blank(variant).rows;
        let rest = read(variant, file, rows.len(), |index, row| rows[index] = row)?;
        Ok(Self { rows, ..rest })
    }

    /// Writes a network file. Rows with the same step lie together, which packs best.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.spreads.bytes().collect();
        bytes.extend(self.scales.iter().flat_map(|scale| [scale.gain, scale.tempo]).flat_map(i16::to_le_bytes));
        let heads = self.heads.iter().flat_map(|head| head.links.iter().chain([&head.biases, &head.outputs]).flatten());
        bytes.extend(self.offsets.iter().flatten().chain(heads).flat_map(|number| number.to_le_bytes()));
        let steps: Vec<u8> = self.rows.iter().map(|row| row.step).collect();
        bytes.extend(&steps);
        stored_order(&steps).for_each(|index| self.rows[index].write(&mut bytes));
        FILE.pack(self.variant as u8, &bytes)
    }
}

fn stored_order(steps: &[u8]) -> impl Iterator<Item = usize> {
    (1..=ROW_LIMIT as u8).flat_map(move |step| (0..steps.len()).filter(move |&index| steps[index] == step))
}

/// Returns all but the rows. Those that are not blank go to `take` one by one, so that they are never held twice.
pub(super) fn read(
    variant: Variant,
    file: &[u8],
    row_count: usize,
    mut take: impl FnMut(usize, Row),
) -> Result<NetworkModel, UnpackError> {
    let contents = FILE.unpack(variant as u8, file)?;
    let mut model = NetworkModel::without_rows(variant);
    let mut parse = || {
        let mut rest;
        (model.spreads, rest) = Spreads::read(&contents)?;
        let heads = model.heads.iter_mut().flat_map(|head| {
            head.links.iter_mut().chain::<[&mut [i16; UNITS]; 2]>([&mut head.biases, &mut head.outputs]).flatten()
        });
        let scales = model.scales.iter_mut().flat_map(|Scale { gain, tempo }| [gain, tempo]);
        for number in scales.chain(model.offsets.iter_mut().flatten()).chain(heads) {
            *number = i16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
        }
        let steps = rest.split_off(..row_count)?;
        for index in stored_order(steps) {
            take(index, Row::read(steps[index], &mut rest)?);
        }
        rest.is_empty().then_some(())
    };
    parse().ok_or(UnpackError::Damaged)?;
    Ok(model)
}
