//! libtorch, taken from PyTorch's wheel.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::fetch;

/// Where torch-sys looks for libtorch.
pub const VARIABLE: &str = "LIBTORCH";

/// The release that the workspace's `tch` was written for.
const VERSION: &str = "2.11.0";

/// The Linux wheel's CPU library links these two even where there is no GPU.
const CUDA_RUNTIME: &[&str] = &["nvidia-cuda-runtime==13.0.96", "nvidia-cuda-cupti==13.0.85"];

/// The folder beside the wheel's own that the program is linked against.
const LINK_FOLDER: &str = "link";

/// The user's `LIBTORCH`, or else the pinned release, fetched if need be.
pub fn folder() -> Result<PathBuf> {
    if let Some(folder) = tcg_cache::path_from_variable(VARIABLE) {
        ensure!(
            folder.join("lib").is_dir() && folder.join("include").is_dir(),
            "{VARIABLE} is {}, which lacks the folders lib and include; \
             point it at libtorch {VERSION}, or unset it to have that fetched",
            folder.display()
        );
        // Build scripts run in other folders.
        return Ok(std::path::absolute(folder)?);
    }
    let package = if has_nvidia_gpu() {
        whole_package()?
    } else if cfg!(target_os = "linux") {
        package("cpu", &[&["--no-deps"], CUDA_RUNTIME].concat())?
    } else {
        package("cpu", &["--no-deps"])?
    };
    Ok(package.join(LINK_FOLDER))
}

/// PyTorch with all its dependencies, which both a GPU and `import torch` need.
pub fn whole_package() -> Result<PathBuf> {
    package("cuda", &[])
}

fn package(flavour: &str, pip_args: &[&str]) -> Result<PathBuf> {
    let package = tcg_cache::root()?.join(format!("torch-{VERSION}-{flavour}"));
    let torch = format!("torch=={VERSION}");
    fetch::once(&package, |staging| {
        staging.pip_install(&[&[fetch::ANY_PYTHON, &torch], pip_args].concat())?;
        make_link_folder(&staging.folder())
    })?;
    Ok(std::path::absolute(package)?)
}

/// Whether the driver has a device here: on Linux itself, or under WSL.
fn has_nvidia_gpu() -> bool {
    ["/dev/nvidiactl", "/usr/lib/wsl/lib/libcuda.so"].iter().any(|path| Path::new(path).exists())
}

/// Mirrors the wheel without its CUDA libraries, since torch-sys links any that it sees. The program
/// loads them when asked to, so one binary starts with or without a GPU.
fn make_link_folder(package: &Path) -> Result<()> {
    let link = package.join(LINK_FOLDER);
    fs::create_dir_all(link.join("lib"))?;
    symlink("../torch/include", link.join("include"))?;
    for entry in fs::read_dir(package.join("torch/lib"))? {
        let name = entry?.file_name();
        if !name.to_string_lossy().contains("cuda") {
            symlink(Path::new("../../torch/lib").join(&name), link.join("lib").join(&name))?;
        }
    }
    Ok(())
}
