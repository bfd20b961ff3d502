//! Tells programs and tests where libtorch is, so that they start without `LD_LIBRARY_PATH`.
//! Cargo passes linker arguments to no other package, so each that links libtorch runs this script.

use std::{env, path::Path};

fn main() {
    println!("cargo::rerun-if-env-changed=LIBTORCH");
    let Some(libtorch) = env::var_os("LIBTORCH") else { return };
    let folder = Path::new(&libtorch).join("lib");
    // The folder may hold links into a wheel, where libtorch finds its own dependencies.
    let library = folder.join("libtorch_cpu.so").canonicalize();
    let folder = library.as_deref().ok().and_then(Path::parent).unwrap_or(&folder);
    println!("cargo::rustc-link-arg=-Wl,-rpath,{}", folder.display());
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        // The CUDA libraries that libtorch refers to may be absent.
        println!("cargo::rustc-link-arg=-Wl,--allow-shlib-undefined");
    }
}
