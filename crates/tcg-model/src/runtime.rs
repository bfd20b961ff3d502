//! What libtorch needs from the process, so that nobody has to set an environment variable.

use std::{error::Error, fs, path::PathBuf, sync::Once};

use crate::CudaError;

/// Makes libtorch compute on the calling thread alone. Callers run one thread for each core,
/// which is faster than splitting small operations, and OpenMP's idle threads would spin.
pub fn prepare_thread() {
    static PROCESS: Once = Once::new();
    PROCESS.call_once(|| {
        keep_freed_memory();
        tch::set_num_threads(1);
    });
    // A thread takes on the process's setting when it first asks for it.
    tch::get_num_threads();
}

/// By default glibc returns each large tensor to the kernel, and faults the next one in anew.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn keep_freed_memory() {
    const MIB: i32 = 1 << 20;
    for (setting, bytes) in [
        (libc::M_MMAP_THRESHOLD, 32 * MIB),
        (libc::M_TRIM_THRESHOLD, 1024 * MIB),
        (libc::M_TOP_PAD, 64 * MIB),
    ] {
        // SAFETY: mallopt takes two integers and changes only the allocator's thresholds.
        unsafe { libc::mallopt(setting, bytes) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn keep_freed_memory() {}

/// Loads libtorch's CUDA half. It is not linked, so that one binary also runs without a GPU.
/// libtorch looks for it once, so this must precede any other question about CUDA.
pub(crate) fn load_cuda() -> Result<(), CudaError> {
    const LIBRARY: &str = "libtorch_cuda.so";
    load("libcuda.so.1".into()).map_err(CudaError::NoDriver)?;
    let beside = loaded_libtorch().map(|path| path.with_file_name(LIBRARY));
    load(beside.filter(|path| path.exists()).unwrap_or(LIBRARY.into()))
        .map_err(|why| CudaError::Broken(format!("libtorch's CUDA half does not load ({why})")))
}

fn loaded_libtorch() -> Option<PathBuf> {
    let maps = fs::read_to_string("/proc/self/maps").ok()?;
    let line = maps.lines().find(|line| line.ends_with("/libtorch_cpu.so"))?;
    Some(line[line.find('/')?..].into())
}

#[allow(unsafe_code)]
fn load(library: PathBuf) -> Result<(), String> {
    // SAFETY: the driver's and libtorch's initialisers are made to run on loading, and neither
    // library is ever unloaded.
    let loaded = unsafe { libloading::Library::new(library) };
    loaded.map(std::mem::forget).map_err(|error| error.source().unwrap_or(&error).to_string())
}
