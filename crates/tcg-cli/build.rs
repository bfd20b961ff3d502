//! Lets programs and tests find libtorch.

fn main() {
    #[cfg(feature = "train")]
    tcg_libtorch::link();
}
