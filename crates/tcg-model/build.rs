//! Lets programs and tests find libtorch.

fn main() {
    tcg_libtorch::link();
}
