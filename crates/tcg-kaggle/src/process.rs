//! An [`Agent`] in a process of its own, for one game.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::agent::MAIN_FILE;
use crate::error::cannot;
use crate::{Agent, Fault, FaultKind, KaggleError, python};

/// No legal answer is nearly this long.
const LONGEST_REPLY: u64 = 1 << 16;
/// How much is kept of the end of what an agent prints.
const KEPT_OUTPUT: usize = 1 << 13;
/// How long to wait for that, in case a process that left the group holds the pipe open.
const LAST_WORDS_WAIT: Duration = Duration::from_secs(2);

pub struct Process {
    child: Child,
    requests: SyncSender<String>,
    replies: Receiver<String>,
    output: Receiver<String>,
    /// Set once the process has been ended: how, and the last of what it printed.
    ended: Option<(String, String)>,
}

impl Process {
    pub fn start(agent: &Agent, configuration: &str) -> Result<Self, KaggleError> {
        let mut command = Command::new(&agent.python);
        command.args(["-B", "-u", "-X", "utf8", "-c", python::HOST]);
        command.arg(agent.folder.join(MAIN_FILE)).arg(configuration).current_dir(&agent.folder);
        // Kaggle has the folder on Python's path only while the agent loads, and then last.
        command.env("PYTHONSAFEPATH", "1");
        // A group of its own, so that whatever it starts can be ended with it.
        command
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().map_err(cannot("start", &agent.python))?;
        let (requests, waiting) = mpsc::sync_channel(1);
        let (reply, replies) = mpsc::sync_channel(1);
        let (printed, output) = mpsc::sync_channel(1);
        // Either pipe can block for as long as the agent likes, so the referee touches neither.
        if let (Some(input), Some(answers), Some(chatter)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        {
            thread::spawn(move || converse(input, answers, &waiting, &reply));
            thread::spawn(move || printed.send(tail(chatter)));
        }
        Ok(Process { child, requests, replies, output, ended: None })
    }

    /// The agent's reply, as JSON.
    pub fn ask(&mut self, observation: &str, limit: Duration) -> Result<String, Fault> {
        // If this fails, so does the wait below.
        let _ = self.requests.send(format!("{observation}\n"));
        match self.replies.recv_timeout(limit) {
            Ok(reply) => Ok(reply),
            Err(RecvTimeoutError::Timeout) => Err(Fault::timeout()),
            Err(RecvTimeoutError::Disconnected) => {
                let (status, printed) = self.end(LAST_WORDS_WAIT);
                let detail = python::last_line(printed).unwrap_or(status).into();
                Err(Fault { kind: FaultKind::Crash, detail })
            }
        }
    }

    /// Ends the process, and gives the last of what it printed.
    pub fn finish(&mut self) -> &str {
        &self.end(Duration::ZERO).1
    }

    /// A failing agent is given `grace` to finish its traceback.
    fn end(&mut self, grace: Duration) -> &(String, String) {
        self.ended.get_or_insert_with(|| {
            let printed = self.output.recv_timeout(grace);
            // The child has not been waited for, so its id is still its own. It may have exited.
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.kill();
            let status = self.child.wait().map(|it| it.to_string()).unwrap_or_default();
            let printed = printed.or_else(|_| self.output.recv_timeout(LAST_WORDS_WAIT));
            (format!("its process ended ({status})"), printed.unwrap_or_default())
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.finish();
    }
}

fn converse(
    mut input: ChildStdin,
    answers: ChildStdout,
    requests: &Receiver<String>,
    replies: &SyncSender<String>,
) -> io::Result<()> {
    let mut answers = BufReader::new(answers);
    for request in requests {
        input.write_all(request.as_bytes())?;
        let mut reply = String::new();
        let length = answers.by_ref().take(LONGEST_REPLY).read_line(&mut reply)?;
        if length == 0 || replies.send(reply).is_err() {
            break;
        }
    }
    Ok(())
}

fn tail(mut chatter: ChildStderr) -> String {
    let (mut kept, mut buffer) = (Vec::new(), [0; KEPT_OUTPUT]);
    while let Ok(length @ 1..) = chatter.read(&mut buffer) {
        kept.extend_from_slice(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(KEPT_OUTPUT));
    }
    String::from_utf8_lossy(&kept).into_owned()
}
