//! A run that is out of memory ends with advice. That shows in three ways: the system refuses an
//! allocation, libtorch fails, or so little is left that the kernel is about to kill the process.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, panic, thread};

use anyhow::Result;

const ADVICE: &str = "out of memory; the last checkpoint is whole. Lower --threads, or write a \
    recipe with a lower minibatch, iteration_moves or games_per_actor under [cpu] or [cuda], and \
    go on with --recipe FILE --from OLD --out NEW";
/// How libtorch's allocators say so.
const SYMPTOMS: [&str; 3] = ["out of memory", "can't allocate memory", "bad_alloc"];
/// More than a run can touch between two looks.
const RESERVE: u64 = 128 << 20;
const LOOK_EVERY: Duration = Duration::from_millis(25);

/// What to write to each file descriptor. It is made early, since by then nothing can be allocated.
static LAST_WORDS: OnceLock<[(i32, String); 2]> = OnceLock::new();

#[global_allocator]
static ALLOCATOR: Advising = Advising;

/// From now on, running out of memory ends the process with advice.
pub fn guard(is_json: bool) -> Result<()> {
    let json = is_json.then(|| format!("{}\n", serde_json::json!({ "error": ADVICE })));
    LAST_WORDS.get_or_init(|| {
        [
            (libc::STDERR_FILENO, format!("\nerror: {ADVICE}\n")),
            (libc::STDOUT_FILENO, json.unwrap_or_default()),
        ]
    });
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().is_some_and(|text| SYMPTOMS.iter().any(|it| text.contains(it))) {
            give_up();
        }
        usual(panic);
    }));
    thread::Builder::new().name("memory".into()).spawn(|| {
        while let Some(room) = room("/".as_ref()) {
            if room < RESERVE {
                give_up();
            }
            thread::sleep(LOOK_EVERY);
        }
    })?;
    Ok(())
}

/// Returns only if the process is not guarded.
#[cold]
fn give_up() {
    let Some(last_words) = LAST_WORDS.get() else { return };
    // Any other thread that runs out waits here for the end.
    static FIRST: OnceLock<()> = OnceLock::new();
    // SAFETY: each pointer and length are those of one string. `_exit` runs no destructors, which
    // would pull libtorch from under the other threads.
    FIRST.get_or_init(|| unsafe {
        for (descriptor, text) in last_words {
            libc::write(*descriptor, text.as_ptr().cast(), text.len());
        }
        libc::_exit(1)
    });
}

/// The bytes that the machine, and each control group around this process, can still give.
/// Only Linux says.
fn room(root: &Path) -> Option<u64> {
    let read = |path: &Path| fs::read_to_string(path).ok();
    let field = |text: &str, name: &str| -> Option<u64> {
        text.lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
    };
    let machine = read(&root.join("proc/meminfo"))?;
    let of_machine = (field(&machine, "MemAvailable:")? + field(&machine, "SwapFree:")?) << 10;
    let groups = read(&root.join("proc/self/cgroup")).unwrap_or_default();
    let group =
        Path::new(groups.lines().find_map(|it| it.strip_prefix("0::/")).unwrap_or_default());
    // Cached files count towards a group's limit too, but the kernel drops them to make room.
    let of_group = |group: &Path| {
        let folder = root.join("sys/fs/cgroup").join(group);
        let limit = field(&read(&folder.join("memory.max"))?, "")?;
        Some(limit.saturating_sub(field(&read(&folder.join("memory.stat"))?, "anon ")?))
    };
    group.ancestors().filter_map(of_group).chain([of_machine]).min()
}

/// The system's allocator, which Rust would abort on.
struct Advising;

fn checked(pointer: *mut u8) -> *mut u8 {
    if pointer.is_null() {
        give_up();
    }
    pointer
}

// SAFETY: each method is the system allocator's, with the same arguments and the same result.
unsafe impl GlobalAlloc for Advising {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        checked(unsafe { System.realloc(pointer, layout, size) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_room_is_the_least_that_the_machine_or_any_enclosing_group_has() {
        let root = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            room(root.path())
        };
        assert_eq!(write("proc/self/cgroup", "0::/job/step\n"), None);
        let machine = "MemFree: 1 kB\nMemAvailable:   7 kB\nSwapFree:  1 kB\n";
        assert_eq!(write("proc/meminfo", machine), Some(8192));
        write("sys/fs/cgroup/job/step/memory.max", "max\n");
        write("sys/fs/cgroup/job/memory.max", "5000\n");
        assert_eq!(
            write("sys/fs/cgroup/job/memory.stat", "anon_thp 9\nanon 3000\nfile 2000\n"),
            Some(2000)
        );
    }
}
