//! Finds libtorch at build time, so that a program starts without `LD_LIBRARY_PATH`.
//!
//! Cargo passes linker arguments to no other package. So each package whose programs or tests link
//! libtorch has this crate as a build dependency, and this as its `build.rs`:
//!
//! ```
//! tcg_libtorch::link();
//! ```

use std::env;

/// Tells Cargo how to link the package that is being built.
pub fn link() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{}", env!("LIBTORCH_FOLDER"));
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        // The CUDA libraries that libtorch refers to may be absent.
        println!("cargo::rustc-link-arg=-Wl,--allow-shlib-undefined");
    }
}
