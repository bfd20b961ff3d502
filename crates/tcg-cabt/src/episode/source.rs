//! The text of a file or of a zip's member, plain or compressed.

use std::cell::Cell;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use flate2::CrcReader;
use flate2::bufread::{DeflateDecoder, MultiGzDecoder};
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};
use tcg_game::Seed;

use super::{Episode, Skip};

/// The most text that one file may hold. A real best-of-three match is under 20 MiB.
pub const SIZE_LIMIT: u64 = 256 << 20;
/// Only one thread at a time holds more text than this, so memory has a bound on many cores.
const USUAL_SIZE: u64 = 32 << 20;
const READ_AHEAD: usize = 1 << 16;

const GZIP: [u8; 2] = [0x1f, 0x8b];
const ZSTD: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
const ZIP: [u8; 4] = *b"PK\x03\x04";

static OUTSIZED: Mutex<()> = Mutex::new(());

thread_local! {
    /// Fresh pages for each file would cost as much as parsing it.
    static BUFFER: Cell<Vec<u8>> = Cell::default();
}

/// A file, or a member of a zip.
pub struct Source {
    path: PathBuf,
    member: Option<Member>,
}

struct Member {
    archive: Arc<ZipArchive<FileReader>>,
    place: ZipArchiveEntryWayfinder,
    /// `None` if it is encrypted.
    method: Option<CompressionMethod>,
    checksum: u32,
}

impl From<&Path> for Source {
    fn from(path: &Path) -> Source {
        Source { path: path.into(), member: None }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

impl Source {
    /// The files in a zip, by name.
    pub(super) fn members(zip: &Path) -> Result<Vec<Source>, Skip> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let archive = Arc::new(ZipArchive::from_file(File::open(zip)?, &mut buffer)?);
        let (mut entries, mut members) = (archive.entries(&mut buffer), Vec::new());
        while let Some(entry) = entries.next_entry()? {
            let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
            let member = Member {
                archive: archive.clone(),
                place: entry.wayfinder(),
                method: (!entry.flags().is_encrypted()).then(|| entry.compression_method()),
                checksum: entry.crc32(),
            };
            let path = zip.join(name.trim_start_matches('/'));
            members.extend((!entry.is_dir()).then_some(Source { path, member: Some(member) }));
        }
        members.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(members)
    }

    /// Where it is. A zip counts as a folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A number that changes when the contents do, and is known without reading them.
    pub fn stamp(&self) -> Option<u64> {
        let (size, mark) = match &self.member {
            Some(member) => (member.place.uncompressed_size_hint(), member.checksum.into()),
            None => {
                let facts = self.path.metadata().ok().filter(|facts| facts.is_file())?;
                let changed = facts.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
                (facts.len(), changed.as_nanos() as u64)
            }
        };
        Some(Seed(size).child(mark).0)
    }

    /// The episode in it.
    pub fn episode(&self) -> Result<Episode, Skip> {
        self.with_text(Episode::parse)?
    }

    /// Lends its text to `read`, which must not wait for another source to be read.
    pub fn with_text<T>(&self, read: impl FnOnce(&str) -> T) -> Result<T, Skip> {
        let Some(Member { archive, place, method, checksum }) = &self.member else {
            let file = File::open(&self.path)?;
            return with_text(file.metadata()?.len(), file, read);
        };
        let packed = BufReader::with_capacity(READ_AHEAD, archive.get_entry(*place)?.reader());
        let mut contents = CrcReader::<Box<dyn Read>>::new(match *method {
            Some(CompressionMethod::STORE) => Box::new(packed),
            Some(CompressionMethod::DEFLATE) => Box::new(DeflateDecoder::new(packed)),
            Some(CompressionMethod::ZSTD) => Box::new(zstd::Decoder::with_buffer(packed)?),
            Some(other) => return Err(unreadable(&format!("it is compressed by {other}"))),
            None => return Err(unreadable("it is encrypted")),
        });
        let value = with_text(place.uncompressed_size_hint(), &mut contents, read)?;
        let is_intact = contents.crc().sum() == *checksum;
        is_intact.then_some(value).ok_or_else(|| unreadable("its checksum is wrong"))
    }
}

fn unreadable(cause: &str) -> Skip {
    Skip::Unreadable(io::Error::other(cause))
}

fn with_text<T>(size: u64, contents: impl Read, read: impl FnOnce(&str) -> T) -> Result<T, Skip> {
    if size > SIZE_LIMIT {
        return Err(Skip::TooLarge);
    }
    let mut contents = BufReader::with_capacity(READ_AHEAD, contents);
    let mut text: Box<dyn Read> = match contents.fill_buf()? {
        start if start.starts_with(&GZIP) => Box::new(MultiGzDecoder::new(contents)),
        start if start.starts_with(&ZSTD) => Box::new(zstd::Decoder::with_buffer(contents)?),
        start if start.starts_with(&ZIP) => {
            return Err(unreadable("it is a zip inside a zip, or one not named .zip"));
        }
        _ => Box::new(contents),
    };
    // Declared first, so that it is let go after the bytes are.
    let mut turn = None;
    let mut bytes = BUFFER.take();
    bytes.clear();
    if (&mut text).take(USUAL_SIZE).read_to_end(&mut bytes)? as u64 == USUAL_SIZE {
        turn = Some(OUTSIZED.lock().unwrap_or_else(PoisonError::into_inner));
        text.take(SIZE_LIMIT + 1 - USUAL_SIZE).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(Skip::TooLarge);
    }
    let value = read(&encoding_rs::UTF_8.decode(&bytes).0);
    if turn.is_none() {
        BUFFER.set(bytes);
    }
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_stops_at_the_limit() {
        let length = |size| with_text(0, io::repeat(b' ').take(size), str::len);
        assert_eq!(length(USUAL_SIZE + 1).unwrap() as u64, USUAL_SIZE + 1);
        assert!(matches!(length(u64::MAX), Err(Skip::TooLarge)));
        assert!(matches!(with_text(SIZE_LIMIT + 1, io::empty(), str::len), Err(Skip::TooLarge)));
    }
}
