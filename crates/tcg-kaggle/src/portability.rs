//! Whether a native library would load on Kaggle: Ubuntu 22.04, on any x86-64 processor.

use object::elf::EM_X86_64;
use object::read::elf::{ElfFile64, FileHeader};
use object::{Endianness, Object, ObjectSymbol};

/// What a bare system has.
const SYSTEM_LIBRARIES: [&str; 8] = [
    "ld-linux-x86-64.so.2",
    "libc.so.6",
    "libdl.so.2",
    "libgcc_s.so.1",
    "libm.so.6",
    "libpthread.so.0",
    "librt.so.1",
    "libstdc++.so.6",
];

/// The newest symbol versions of those libraries.
const NEWEST: [(&str, &[u32]); 3] =
    [("GLIBC_", &[2, 35]), ("GLIBCXX_", &[3, 4, 30]), ("CXXABI_", &[1, 3, 13])];

/// `tcg-ffi` exports this when it is compiled for processor extensions.
const PROCESSOR_MARK: &str = "TCG_NEEDS_A_NEWER_PROCESSOR";

/// Says why not, if it would not.
pub fn check(library: &[u8]) -> Result<(), String> {
    let file = ElfFile64::<Endianness>::parse(library).ok();
    let file = file
        .filter(|file| file.elf_header().e_machine(file.endian()) == EM_X86_64)
        .ok_or("it is no library for Linux on x86-64; submit from such a machine or container")?;
    let (libraries, versions) = needs(&file).map_err(|error| format!("it is damaged ({error})"))?;
    if let Some(library) = libraries.iter().find(|name| !SYSTEM_LIBRARIES.contains(&&***name)) {
        return Err(format!("it links {library}, which is not there"));
    }
    if let Some(version) = versions.iter().find(|version| is_too_new(version)) {
        return Err(format!(
            "it needs {version}, and Kaggle has Ubuntu 22.04 with glibc 2.35; \
             submit from a machine or container that is no newer than Debian 12"
        ));
    }
    if file.dynamic_symbols().any(|symbol| symbol.name() == Ok(PROCESSOR_MARK)) {
        return Err("it was compiled for particular processors; \
                    remove target-cpu and target-feature from your Rust flags"
            .into());
    }
    Ok(())
}

/// The libraries and the symbol versions that the file asks for.
fn needs(file: &ElfFile64<Endianness>) -> object::Result<(Vec<String>, Vec<String>)> {
    let (sections, endian, data) = (file.elf_section_table(), file.endian(), file.data());
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let (mut libraries, mut versions) = (Vec::new(), Vec::new());
    let dynamic = sections.dynamic_table(endian, data)?;
    for entry in dynamic.iter().filter(|entry| entry.tag == object::elf::DT_NEEDED) {
        libraries.push(text(dynamic.string(entry)?));
    }
    if let Some((mut entries, link)) = sections.gnu_verneed(endian, data)? {
        let strings = sections.strings(endian, data, link)?;
        while let Some((_, mut wanted)) = entries.next()? {
            while let Some(version) = wanted.next()? {
                versions.push(text(version.name(endian, strings)?));
            }
        }
    }
    Ok((libraries, versions))
}

fn is_too_new(version: &str) -> bool {
    NEWEST.iter().any(|(prefix, newest)| {
        // Versions with names, such as GLIBC_ABI_DT_RELR, came after 2.35.
        let numbers = |rest: &str| rest.split('.').map(str::parse).collect::<Result<Vec<u32>, _>>();
        version.strip_prefix(prefix).is_some_and(|it| !numbers(it).is_ok_and(|it| *it <= **newest))
    })
}

#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_as_numbers() {
        let allowed = ["GLIBC_2.2.5", "GLIBC_2.4", "GLIBC_2.35", "GLIBCXX_3.4.9", "GCC_4.3.0"];
        let refused = ["GLIBC_2.36", "GLIBC_2.100", "GLIBC_ABI_DT_RELR", "GLIBCXX_3.4.31"];
        assert!(!allowed.into_iter().any(is_too_new) && refused.into_iter().all(is_too_new));
    }

    #[test]
    fn each_way_of_depending_on_this_machine_is_refused() {
        let Ok(good) = std::fs::read(tcg_cache::ONNX_RUNTIME.library().unwrap()) else { return };
        assert_eq!(check(&good), Ok(()));
        let edited = |from: &[u8], to: &[u8]| {
            let at = good.windows(from.len()).position(|it| it == from).unwrap();
            [&good[..at], to, &good[at + to.len()..]].concat()
        };
        let mark = format!("{PROCESSOR_MARK}\0");
        for (library, reason) in [
            (edited(b"\x7fELF", b"\xcf\xfa\xed\xfe"), "no library for Linux on x86-64"),
            (edited(b"\x03\0\x3e\0", b"\x03\0\xb7\0"), "no library for Linux on x86-64"),
            (edited(b"libpthread.so.0", b"libtorch_cpu.so"), "it links libtorch_cpu.so"),
            (edited(b"GLIBC_2.27", b"GLIBC_2.38"), "it needs GLIBC_2.38"),
            (edited(b"OrtSessionOptionsAppendExec", mark.as_bytes()), "particular processors"),
        ] {
            assert!(check(&library).unwrap_err().contains(reason), "{reason}");
        }
    }
}
