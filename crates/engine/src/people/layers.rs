//! The model's network: the inputs of one move, two rectified layers, and that move's appeal.
//!
//! It only adds and multiplies, in a fixed order, so every processor gives the same answer.

use super::{CUES, Cue};

/// The units of the first layer.
pub const FIRST: usize = 128;

/// The units of the second layer.
pub const SECOND: usize = 32;

/// The network's weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers {
    /// A row for each of the [`CUES`].
    pub first: Vec<[f32; FIRST]>,
    /// A row for each unit of the first layer.
    pub second: Vec<[f32; SECOND]>,
    /// Added to the units of the second layer.
    pub biases: [f32; SECOND],
    /// The weight of each of those in the appeal.
    pub outputs: [f32; SECOND],
}

impl Layers {
    /// A network to which every move has the same appeal.
    pub fn blank() -> Self {
        let zeros = [0.0; SECOND];
        Self { first: vec![[0.0; FIRST]; CUES], second: vec![zeros; FIRST], biases: zeros, outputs: zeros }
    }

    pub(super) fn appeal(&self, cues: &[Cue]) -> f32 {
        let (mut first, mut second) = ([0.0; FIRST], self.biases);
        cues.iter().for_each(|&(cue, value)| add(&mut first, value, &self.first[usize::from(cue)]));
        first.iter().zip(&self.second).for_each(|(unit, row)| add(&mut second, unit.max(0.0), row));
        second.iter().zip(self.outputs).map(|(unit, output)| unit.max(0.0) * output).sum()
    }

    /// Each row is stored as a step, and a byte for each weight that says how many steps it is.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        let narrow = self.second.iter().chain([&self.biases, &self.outputs]).map(|row| &row[..]);
        for row in self.first.iter().map(|row| &row[..]).chain(narrow) {
            let step = row.iter().fold(f32::MIN_POSITIVE, |step, weight| step.max(weight.abs() / f32::from(i8::MAX)));
            bytes.extend(step.to_le_bytes());
            bytes.extend(row.iter().map(|weight| ((weight / step).round() as i8).cast_unsigned()));
        }
    }

    pub(super) fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self {
            first: (0..CUES).map(|_| read_row(bytes)).collect::<Option<_>>()?,
            second: (0..FIRST).map(|_| read_row(bytes)).collect::<Option<_>>()?,
            biases: read_row(bytes)?,
            outputs: read_row(bytes)?,
        })
    }
}

fn add<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

fn read_row<const N: usize>(bytes: &mut &[u8]) -> Option<[f32; N]> {
    let step = f32::from_le_bytes(bytes.split_off(..size_of::<f32>())?.try_into().ok()?);
    let multiples: [u8; N] = bytes.split_off(..N)?.try_into().ok()?;
    Some(multiples.map(|multiple| f32::from(multiple.cast_signed()) * step))
}
