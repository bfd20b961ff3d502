use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::NonNull;
use std::sync::{Mutex, PoisonError};

use crate::{Error, location};

/// The cards that the simulator reads for each seat.
pub const DECK_SIZE: usize = 60;

#[repr(C)]
struct StartData {
    battle: *mut c_void,
    error_player: c_int,
    error_type: c_int,
}

#[repr(C)]
struct SerialData {
    json: *const c_char,
    search_blob: *const u8,
    search_blob_len: c_int,
    select_player: c_int,
}

/// The loaded simulator. Any number of threads may each run their own battles on it.
pub struct Library {
    all_cards: String,
    all_attacks: String,
    battle_start: unsafe extern "C" fn(*const c_int) -> StartData,
    battle_data: unsafe extern "C" fn(*mut c_void) -> SerialData,
    select: unsafe extern "C" fn(*mut c_void, *const c_int, c_int) -> c_int,
    visualize: unsafe extern "C" fn(*mut c_void) -> *const c_char,
    battle_finish: unsafe extern "C" fn(*mut c_void),
}

impl Library {
    /// The process's one simulator, loaded from [`location::library`] on first use.
    pub fn get() -> Result<&'static Library, Error> {
        // Initialising the library a second time aborts the process.
        static LOADED: Mutex<Option<&'static Library>> = Mutex::new(None);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        match *loaded {
            Some(library) => Ok(library),
            None => Ok(loaded.insert(Box::leak(Box::new(Self::load(&location::library()?)?)))),
        }
    }

    fn load(path: &Path) -> Result<Library, Error> {
        type Table = unsafe extern "C" fn() -> *const c_char;
        if !path.is_file() {
            return Err(Error::Absent(path.into()));
        }
        let failed = |source| Error::Load { path: path.into(), source };
        // SAFETY: the types are those of the simulator's C interface. The library is never
        // unloaded once initialised, so its functions stay valid, and `get` initialises it once.
        unsafe {
            let code = libloading::Library::new(path).map_err(failed)?;
            let initialize: unsafe extern "C" fn() = *code.get("GameInitialize").map_err(failed)?;
            let all_cards: Table = *code.get("AllCard").map_err(failed)?;
            let all_attacks: Table = *code.get("AllAttack").map_err(failed)?;
            let mut library = Library {
                all_cards: String::new(),
                all_attacks: String::new(),
                battle_start: *code.get("BattleStart").map_err(failed)?,
                battle_data: *code.get("GetBattleData").map_err(failed)?,
                select: *code.get("Select").map_err(failed)?,
                visualize: *code.get("VisualizeData").map_err(failed)?,
                battle_finish: *code.get("BattleFinish").map_err(failed)?,
            };
            std::mem::forget(code);
            initialize();
            // Copied here, under the lock, because the tables' buffers belong to no battle.
            library.all_cards.push_str(text(all_cards()).unwrap_or_default());
            library.all_attacks.push_str(text(all_attacks()).unwrap_or_default());
            Ok(library)
        }
    }

    /// The card table, as a JSON array.
    pub fn cards(&self) -> &str {
        &self.all_cards
    }

    /// The attack table, as a JSON array.
    pub fn attacks(&self) -> &str {
        &self.all_attacks
    }

    /// Starts a game between two lists of card ids. Seat 0 chooses who goes first.
    pub fn start(&self, decks: &[[u32; DECK_SIZE]; 2]) -> Result<Battle<'_>, Error> {
        // SAFETY: the simulator reads 120 ids, which is the array's size, and checks each of them.
        let start = unsafe { (self.battle_start)(decks.as_ptr().cast()) };
        let handle = NonNull::new(start.battle)
            .ok_or(Error::Deck { seat: start.error_player, code: start.error_type })?;
        Ok(Battle { library: self, handle })
    }
}

/// One running game. Its texts share a buffer, so each borrows the battle until the next call.
pub struct Battle<'a> {
    library: &'a Library,
    handle: NonNull<c_void>,
}

impl Battle<'_> {
    /// The observation of the seat that must answer, as JSON. Each call also records a frame.
    pub fn observe(&mut self) -> Result<&str, Error> {
        // SAFETY: the handle is live, and the text lasts until the next call on it.
        unsafe { text((self.library.battle_data)(self.handle.as_ptr()).json) }
    }

    /// [`Battle::observe`], with the text that Kaggle adds to it as `search_begin_input`.
    pub fn observe_for_agent(&mut self) -> Result<(&str, &str), Error> {
        // SAFETY: the handle is live, the blob has the given length, and both texts last until the
        // next call on the handle.
        unsafe {
            let data = (self.library.battle_data)(self.handle.as_ptr());
            let blob = match usize::try_from(data.search_blob_len) {
                Ok(length) if !data.search_blob.is_null() => {
                    std::slice::from_raw_parts(data.search_blob, length)
                }
                _ => &[],
            };
            Ok((text(data.json)?, str::from_utf8(blob).map_err(|_| Error::Text)?))
        }
    }

    /// Answers the prompt with option indexes. A refused answer changes nothing.
    pub fn select(&mut self, answer: &[usize]) -> Result<(), Error> {
        let saturate = |n: usize| c_int::try_from(n).unwrap_or(c_int::MAX);
        let indexes: Vec<c_int> = answer.iter().copied().map(saturate).collect();
        let count = saturate(indexes.len());
        // SAFETY: the handle is live, and `indexes` has at least `count` entries.
        match unsafe { (self.library.select)(self.handle.as_ptr(), indexes.as_ptr(), count) } {
            0 => Ok(()),
            code => Err(Error::Answer { answer: answer.to_vec(), code }),
        }
    }

    /// Every frame recorded so far, with nothing hidden, as a JSON array.
    pub fn frames(&mut self) -> Result<&str, Error> {
        // SAFETY: the handle is live, and the text lasts until the next call on it.
        unsafe { text((self.library.visualize)(self.handle.as_ptr())) }
    }
}

impl Drop for Battle<'_> {
    fn drop(&mut self) {
        // SAFETY: the handle is live, and is not used again.
        unsafe { (self.library.battle_finish)(self.handle.as_ptr()) }
    }
}

/// # Safety
/// `pointer` is null, or a NUL-terminated string that is left alone for `'a`.
unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a str, Error> {
    if pointer.is_null() {
        return Err(Error::Text);
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|_| Error::Text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_wrong_file_is_named() {
        let refusal = |path| Library::load(Path::new(path)).err().unwrap().to_string();
        assert!(refusal("absent.so").contains("not at absent.so; `cargo xtask setup simulator`"));
        assert!(refusal("./Cargo.toml").starts_with("cannot load the official simulator from"));
    }
}
