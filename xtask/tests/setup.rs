//! Fetching, against a stand-in for Python in a cache of the test's own.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

struct Machine(TempDir);

impl Machine {
    fn new() -> Machine {
        Machine(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn setup(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(["setup", "libtorch"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_clear().env("PATH", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bin"));
        command.env("TCG_CACHE", self.path("cache"));
        command
    }

    fn installs(&self) -> usize {
        fs::read_to_string(self.path("cache/installs")).unwrap_or_default().lines().count()
    }

    /// The cache's folders, whole or partial.
    fn packages(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("cache")).unwrap();
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect()
    }
}

fn refusal(output: Output) -> String {
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_failed_download_is_done_again() {
    recovers_from("exit 1");
}

#[test]
fn a_killed_download_is_done_again() {
    recovers_from("kill -9 $PPID");
}

fn recovers_from(failure: &str) {
    let machine = Machine::new();
    refusal(machine.setup().env("FAILURE", failure).output().unwrap());
    assert!(machine.setup().output().unwrap().status.success());
    let [package] = &machine.packages()[..] else { panic!("{:?}", machine.packages()) };
    assert!(package.join("link/lib/libtorch_cpu.so").is_file());
    assert!(!package.join("link/lib/libtorch_cuda.so").exists());
    assert!(!package.join("damaged").exists());
}

#[test]
fn concurrent_runs_fetch_once_and_keep_standard_output_clean() {
    let machine = Machine::new();
    let runs: Vec<_> = (0..8).map(|_| machine.setup().spawn().unwrap()).collect();
    for run in runs {
        let output = run.wait_with_output().unwrap();
        assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
    }
    assert_eq!(machine.installs(), 1);
}

#[test]
fn an_existing_libtorch_is_used_or_refused() {
    let machine = Machine::new();
    let run = || machine.setup().env("LIBTORCH", machine.path("own")).output().unwrap();
    assert!(refusal(run()).contains("lacks the folders lib and include"));
    for folder in ["own/lib", "own/include"] {
        fs::create_dir_all(machine.path(folder)).unwrap();
    }
    assert!(run().status.success());
    assert_eq!(machine.installs(), 0);
}

#[test]
fn a_missing_python_is_named() {
    let machine = Machine::new();
    assert!(
        refusal(machine.setup().env("PATH", machine.path("empty")).output().unwrap())
            .contains("install Python 3 with pip")
    );
}
