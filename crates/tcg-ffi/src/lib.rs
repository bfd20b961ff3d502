//! The native library that a Kaggle submission loads. `tcg-kaggle/python/main.py` calls it.
//!
//! ```c
//! void       *tcg_open(const char *folder);
//! const char *tcg_answer(void *agent, const char *observation_json);
//! void        tcg_close(void *agent);
//! ```
//!
//! No call unwinds or aborts: a failure gives null.
#![allow(unsafe_code, reason = "this crate is a C interface")]

use std::ffi::{CStr, CString, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::ptr;

use tcg_kaggle::Submitted;

#[cfg(not(panic = "unwind"))]
compile_error!("a panic must be caught, or it would forfeit the match");

/// Present only in a build for a newer processor than the first x86-64, which `submit` refuses.
#[cfg(any(target_feature = "sse3", target_feature = "popcnt", target_feature = "bmi2"))]
#[unsafe(no_mangle)]
pub static TCG_NEEDS_A_NEWER_PROCESSOR: u8 = 1;

/// One seat of one match.
pub struct Agent {
    submitted: Submitted,
    reply: CString,
}

/// Opens the unpacked submission in `folder`, or gives null if it has no legal deck.
///
/// # Safety
/// `folder` is null or a NUL-terminated string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tcg_open(folder: *const c_char) -> *mut Agent {
    // SAFETY: the caller's promise.
    let folder = unsafe { bytes(folder) };
    let agent = guarded(|| {
        let submitted = Submitted::open(Path::new(OsStr::from_bytes(folder?))).ok()?;
        Some(Box::new(Agent { submitted, reply: CString::default() }))
    });
    agent.map_or(ptr::null_mut(), Box::into_raw)
}

/// Answers an observation with `{"answer": [...], "status": {...}}`, which lasts until the next
/// call on `agent`.
///
/// # Safety
/// `agent` is null, or open and not in use by another thread. `observation` is null or a
/// NUL-terminated string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tcg_answer(
    agent: *mut Agent,
    observation: *const c_char,
) -> *const c_char {
    // SAFETY: the caller's promises.
    let (agent, observation) = unsafe { (agent.as_mut(), bytes(observation)) };
    let reply = guarded(|| {
        let Agent { submitted, reply } = agent?;
        let answer = submitted.answer(str::from_utf8(observation?).ok()?);
        let json = serde_json::json!({ "answer": answer, "status": submitted.status() });
        *reply = CString::new(json.to_string()).ok()?;
        Some(reply.as_ptr())
    });
    reply.unwrap_or(ptr::null())
}

/// Frees an agent.
///
/// # Safety
/// `agent` is null, or open and never used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tcg_close(agent: *mut Agent) {
    // SAFETY: the caller's promise; `tcg_open` made it from a box.
    let agent = (!agent.is_null()).then(|| unsafe { Box::from_raw(agent) });
    guarded(|| agent.map(drop));
}

fn guarded<T>(call: impl FnOnce() -> Option<T>) -> Option<T> {
    catch_unwind(AssertUnwindSafe(call)).ok().flatten()
}

/// # Safety
/// `text` is null, or a NUL-terminated string that is left alone for `'a`.
unsafe fn bytes<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn null_and_a_folder_without_a_deck_give_null() {
        // SAFETY: each pointer is null or a literal.
        unsafe {
            assert!(tcg_open(ptr::null()).is_null() && tcg_open(c"src".as_ptr()).is_null());
            assert!(tcg_answer(ptr::null_mut(), c"{}".as_ptr()).is_null());
            tcg_close(ptr::null_mut());
        }
    }
}
