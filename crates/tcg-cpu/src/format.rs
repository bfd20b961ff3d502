//! The number formats that products are taken in. All else is always fp32.

use std::time::Instant;

use tcg_net::{Device, Stored};

use crate::{
    Network,
    buffer::Buffer,
    int16,
    lanes::update,
    linear::{self, Panels},
    product::{Finish, Product},
};

/// A number format that this processor can multiply in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(Numbers);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Numbers {
    Fp32,
    Bf16(bf16::Instructions),
    Int16(int16::Instructions),
}

impl Format {
    /// 32-bit floats, which every processor has.
    pub const FP32: Format = Format(Numbers::Fp32);

    /// 16-bit brain floats, if the processor has AVX-512 BF16.
    pub fn bf16() -> Option<Format> {
        bf16::Instructions::find().map(|it| Format(Numbers::Bf16(it)))
    }

    /// 16-bit integers with a scale for each row and column, if the processor has AVX2.
    pub fn int16() -> Option<Format> {
        int16::Instructions::find().map(|it| Format(Numbers::Int16(it)))
    }

    /// All that this processor has.
    pub(crate) fn offered() -> impl Iterator<Item = Format> {
        [Some(Format::FP32), Format::bf16(), Format::int16()].into_iter().flatten()
    }

    /// Chosen by a timing of a millisecond: each 16-bit format doubles the speed of some
    /// processors, and slows others.
    pub fn fastest() -> Format {
        const SIDE: usize = 128;
        let ones = vec![1.0; SIDE * SIDE];
        let best_time = |&format: &Format| {
            let (weight, mut out) = (Panels::new(format, &ones, SIDE, Buffer::stale), ones.clone());
            let time = |_| {
                let start = Instant::now();
                linear::multiply(format, &ones, &weight, &mut out, Finish::default());
                start.elapsed()
            };
            (0..10).map(time).min()
        };
        Format::offered().min_by_key(best_time).unwrap_or(Format::FP32)
    }

    /// The words that hold this many numbers.
    pub(crate) fn words(self, numbers: usize) -> usize {
        if self == Format::FP32 { numbers } else { numbers.div_ceil(2) }
    }

    /// Whether its words are made by [`int16`], and not by [`Format::pack`].
    pub(crate) fn counts_units(self) -> bool {
        matches!(self.0, Numbers::Int16(_))
    }

    /// Makes words of `first` and, where words are pairs, of `second`. That may end early.
    #[inline(always)]
    pub(crate) fn pack(self, first: &[f32], second: &[f32], words: &mut [f32]) {
        let rounded = |number: f32| number.to_bits().wrapping_add(0x8000) & 0xffff_0000;
        let (pairs, singles) = words.split_at_mut(second.len());
        update(pairs, [first, second], |_, [a, b]| f32::from_bits(rounded(a) | rounded(b) >> 16));
        match self.0 {
            Numbers::Bf16(_) => {
                update(singles, [&first[second.len()..]], |_, [a]| f32::from_bits(rounded(a)))
            }
            _ => update(singles, [first], |_, [a]| a),
        }
    }

    pub(crate) fn multiply(self, product: Product) {
        match self.0 {
            Numbers::Fp32 => product.of_floats(),
            Numbers::Bf16(instructions) => instructions.multiply(product),
            Numbers::Int16(instructions) => instructions.multiply(product),
        }
    }
}

impl Device for Format {
    type Policy = Network;

    fn place(self, stored: &Stored) -> Network {
        Network::new(stored.net.clone(), stored.weights.clone(), self)
    }
}

/// `pulp` lacks the one instruction, which nearly doubles the speed of training.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod bf16 {
    use std::{arch::x86_64::_mm512_dpbf16_ps, mem::transmute};

    use pulp::{f32x16, x86::V4};

    use crate::product::{Multiply, Product};

    /// Exists only where the processor has the instructions.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Instructions(());

    impl Instructions {
        pub fn find() -> Option<Instructions> {
            (V4::is_available() && is_x86_feature_detected!("avx512bf16"))
                .then_some(Instructions(()))
        }

        pub fn multiply(self, product: Product) {
            #[target_feature(enable = "avx512bf16,avx512cd,avx512dq,avx512vl,bmi1,bmi2,lzcnt")]
            fn compute(product: Product, simd: V4, instructions: Instructions) {
                product.compute(simd, instructions);
            }
            // SAFETY: `find` has seen all these features.
            unsafe { compute(product, V4::new_unchecked(), self) }
        }
    }

    impl Multiply<V4> for Instructions {
        #[inline(always)]
        #[expect(clippy::missing_transmute_annotations, reason = "the instruction names them")]
        fn add_to(self, _: V4, sums: f32x16, left: f32x16, right: f32x16) -> f32x16 {
            // SAFETY: `find` has seen the feature, and every type here is any 512 bits.
            unsafe {
                transmute(_mm512_dpbf16_ps(transmute(sums), transmute(left), transmute(right)))
            }
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod bf16 {
    pub use super::Lacking as Instructions;
}

/// Instructions that this family of processors never has.
#[cfg(not(target_arch = "x86_64"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lacking {}

#[cfg(not(target_arch = "x86_64"))]
impl Lacking {
    pub fn find() -> Option<Self> {
        None
    }

    pub(crate) fn multiply(self, _: Product) {}
}
