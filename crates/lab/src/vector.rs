//! Short vectors of floats, in blocks of eight.

use reversi_engine::network::{BLOCK, WIDTH};
use std::array;
use wide::f32x8;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<const BLOCKS: usize>(pub [f32x8; BLOCKS]);

impl<const BLOCKS: usize> Vector<BLOCKS> {
    pub const ZERO: Self = Self([f32x8::ZERO; BLOCKS]);

    pub fn from_numbers(mut number: impl FnMut(usize) -> f32) -> Self {
        Self(array::from_fn(|block| f32x8::from_array(array::from_fn(|lane| number(8 * block + lane)))))
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        for block in 0..BLOCKS {
            self.0[block] = combine(self.0[block], other.0[block]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32x8) -> f32x8) -> Self {
        self.zip(&Self::ZERO, |own, _| change(own))
    }

    /// Adds `other`, times `factor`.
    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        *self = self.zip(other, |own, other| other.mul_add(factor.into(), own));
    }
}

/// As long as a network's row. Each block is one orientation's.
pub type Wide = Vector<{ WIDTH / 8 }>;
const _: () = assert!(BLOCK == 8);
