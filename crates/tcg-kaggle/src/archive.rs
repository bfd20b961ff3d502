//! `.tar.gz` files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};

use crate::KaggleError;

/// Kaggle's limit on an archive.
const MOST_BYTES: u64 = 197 << 20;

/// Far above what fits in [`MOST_BYTES`], unless it was made to fill a disk.
const MOST_UNPACKED_GIB: u64 = 4;

pub fn check_size(bytes: u64) -> Result<(), KaggleError> {
    if bytes > MOST_BYTES { Err(KaggleError::TooLarge(bytes)) } else { Ok(()) }
}

/// The same files always give the same bytes.
pub fn pack(files: &[(&str, Vec<u8>)]) -> io::Result<Vec<u8>> {
    // Weights hardly compress, so a higher level takes several times as long and saves little.
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        header.set_uid(0);
        header.set_gid(0);
        // tar warns of a time of zero.
        header.set_mtime(1_000_000_000);
        archive.append_data(&mut header, name, bytes.as_slice())?;
    }
    archive.into_inner()?.finish()
}

/// Writes nothing outside `folder`.
pub fn unpack(archive: &Path, folder: &Path) -> io::Result<()> {
    let mut contents = MultiGzDecoder::new(File::open(archive)?).take(MOST_UNPACKED_GIB << 30);
    // The checksum comes after the last entry.
    let unpacked = tar::Archive::new(&mut contents)
        .unpack(folder)
        .and_then(|()| io::copy(&mut contents, &mut io::sink()));
    if contents.limit() == 0 {
        return Err(io::Error::other(format!("it holds more than {MOST_UNPACKED_GIB} GiB")));
    }
    unpacked.map(drop)
}
