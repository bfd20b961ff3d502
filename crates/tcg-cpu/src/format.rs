//! The number formats that products are taken in. Sums, and all else, are always fp32.

use std::time::Instant;

use tcg_net::{Device, Stored};

use crate::{
    Network,
    buffer::Buffer,
    lanes::update,
    linear::{self, Panels},
    product::{Finish, Product},
};

/// A number format that this processor can multiply in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(Option<bf16::Unit>);

impl Format {
    /// 32-bit floats, which every processor has.
    pub const FP32: Format = Format(None);

    /// 16-bit brain floats, if the processor has AVX-512 BF16.
    pub fn bf16() -> Option<Format> {
        bf16::Unit::find().map(|unit| Format(Some(unit)))
    }

    /// Chosen by a timing of a millisecond: bf16 doubles the speed of some processors, and slows
    /// others.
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
        Format::bf16().filter(|it| best_time(it) < best_time(&Format::FP32)).unwrap_or(Format::FP32)
    }

    /// The words that hold this many numbers.
    pub(crate) fn words(self, numbers: usize) -> usize {
        if self.0.is_some() { numbers.div_ceil(2) } else { numbers }
    }

    /// Makes words of `first` and, where words are pairs, of `second`. That may end early.
    #[inline(always)]
    pub(crate) fn pack(self, first: &[f32], second: &[f32], words: &mut [f32]) {
        let rounded = |number: f32| number.to_bits().wrapping_add(0x8000) & 0xffff_0000;
        let (pairs, singles) = words.split_at_mut(second.len());
        update(pairs, [first, second], |_, [a, b]| f32::from_bits(rounded(a) | rounded(b) >> 16));
        match self.0 {
            Some(_) => {
                update(singles, [&first[second.len()..]], |_, [a]| f32::from_bits(rounded(a)))
            }
            None => update(singles, [first], |_, [a]| a),
        }
    }

    pub(crate) fn multiply(self, product: Product) {
        match self.0 {
            Some(unit) => unit.multiply(product),
            None => product.of_floats(),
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
    pub struct Unit(());

    impl Unit {
        pub fn find() -> Option<Unit> {
            (V4::is_available() && is_x86_feature_detected!("avx512bf16")).then_some(Unit(()))
        }

        pub fn multiply(self, product: Product) {
            #[target_feature(enable = "avx512bf16,avx512cd,avx512dq,avx512vl,bmi1,bmi2,lzcnt")]
            fn compute(product: Product, simd: V4, unit: Unit) {
                product.compute(simd, unit);
            }
            // SAFETY: `find` has seen all these features.
            unsafe { compute(product, V4::new_unchecked(), self) }
        }
    }

    impl Multiply<V4> for Unit {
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
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Unit {}

    impl Unit {
        pub fn find() -> Option<Unit> {
            None
        }

        pub fn multiply(self, _: crate::product::Product) {}
    }
}
