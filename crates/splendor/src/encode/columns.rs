//! Rows declared once, as structs whose fields give both the numbers and their names.

use tcg_game::Feature;

use crate::{Gem, Gems};

pub const FLAG: f32 = 1.0;
/// For counts of up to about three.
pub const FEW: f32 = 0.5;
/// For counts of up to about seven.
pub const SEVERAL: f32 = 0.25;
/// For counts of up to about fifteen.
pub const MANY: f32 = 0.1;
/// For counts of up to about forty.
pub const DOZENS: f32 = 0.04;

/// A number for each colour.
pub type Colours = [i8; 5];
/// A number for each colour and for gold.
pub type Tokens = [i8; 6];

/// The first `N` counts of `gems`.
#[inline]
pub fn counts<const N: usize>(gems: Gems) -> [i8; N] {
    std::array::from_fn(|at| gems.0[at] as i8)
}

#[inline]
pub fn change<const N: usize>(before: Gems, after: Gems) -> [i8; N] {
    std::array::from_fn(|at| after.0[at] as i8 - before.0[at] as i8)
}

/// A field of a row: one number, or one for each kind of gem.
pub trait Field {
    const WIDTH: usize = 1;

    fn write(self, to: &mut [i8]);

    fn features(name: &str, scale: f32) -> Vec<Feature> {
        let names = match Self::WIDTH {
            1 => vec![name.into()],
            width => Gem::ALL[..width].iter().map(|gem| format!("{name} {gem:?}")).collect(),
        };
        names.into_iter().map(|name| Feature { name, scale }).collect()
    }
}

impl Field for bool {
    fn write(self, to: &mut [i8]) {
        to[0] = self.into();
    }
}

impl Field for u8 {
    fn write(self, to: &mut [i8]) {
        to[0] = self.try_into().unwrap_or(i8::MAX);
    }
}

impl Field for i8 {
    fn write(self, to: &mut [i8]) {
        to[0] = self;
    }
}

impl<const N: usize> Field for [i8; N] {
    const WIDTH: usize = N;

    fn write(self, to: &mut [i8]) {
        to[..N].copy_from_slice(&self);
    }
}

/// Defines a struct of [`Field`]s, each with its scale. Stored weights follow the fields' names.
macro_rules! columns {
    ($name:ident { $($(#[$note:meta])* $field:ident: $type:ty = $scale:expr,)* }) => {
        #[derive(Clone, Copy, Default)]
        pub struct $name { $($(#[$note])* $field: $type,)* }

        impl $name {
            const WIDTH: usize = 0 $(+ <$type as Field>::WIDTH)*;

            pub fn features() -> Vec<tcg_game::Feature> {
                [$(<$type as Field>::features(stringify!($field), $scale),)*].concat()
            }

            #[inline]
            fn write(self, row: &mut [i8]) {
                let mut rest = &mut row[..Self::WIDTH];
                $(
                    self.$field.write(rest);
                    rest = &mut rest[<$type as Field>::WIDTH..];
                )*
                debug_assert!(rest.is_empty());
            }
        }
    };
}

/// Defines an enum of the kinds of row, each with the weight of one item in its bag.
macro_rules! kinds {
    ($name:ident { $($kind:ident = $weight:expr,)* }) => {
        #[derive(Clone, Copy)]
        pub enum $name { $($kind,)* }

        impl $name {
            pub const ALL: &[(&str, f32)] = &[$((stringify!($kind), $weight),)*];
        }
    };
}

pub(super) use {columns, kinds};
