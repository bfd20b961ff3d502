use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

/// The only writer to standard output, which with `--json` holds exactly one object.
pub struct Output {
    json: bool,
    reported: Cell<bool>,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { json, reported: Cell::new(false) }
    }

    #[cfg(feature = "train")]
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints a command's result, once. A check that finds differences reports, then fails.
    pub fn report(&self, report: &(impl Serialize + Display)) -> Result<()> {
        self.reported.set(true);
        let text = if self.json { serde_json::to_string(report)? } else { report.to_string() };
        Ok(print(text.trim_end())?)
    }

    /// Names a failure's cause, and gives the exit status.
    pub fn finish(self, outcome: Result<()>) -> ExitCode {
        let Err(error) = outcome else { return ExitCode::SUCCESS };
        let cause = format!("{error:#}");
        eprintln!("error: {cause}");
        if self.json && !self.reported.get() {
            // The cause is already on standard error, and the status says that it failed.
            let _ = print(&serde_json::json!({ "error": cause }).to_string());
        }
        ExitCode::FAILURE
    }
}

/// A name from a user's file, which must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
