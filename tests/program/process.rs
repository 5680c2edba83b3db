//! Processes that a test starts and waits for. A hang becomes a failure, and a failure ends them.

use std::io::Read;
use std::ops::{Deref, DerefMut};
use std::process::{Child, Command, ExitStatus, Output};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::Run;

/// No busy machine takes this long for one step of a test.
const PATIENCE: Duration = Duration::from_secs(120);

/// It is killed when it is dropped. So it stays in the test's own thread, which a failure unwinds.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    pub fn wait(&mut self) -> ExitStatus {
        wait_until(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }

    /// Waits for its end. An output that is no pipe, or has been taken, counts as empty.
    pub fn finish(mut self) -> Run {
        fn drain(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<Vec<u8>> {
            thread::spawn(|| {
                let mut bytes = Vec::new();
                if let Some(mut pipe) = pipe {
                    pipe.read_to_end(&mut bytes).unwrap();
                }
                bytes
            })
        }
        let outputs = [drain(self.stdout.take()), drain(self.stderr.take())];
        let status = self.wait();
        let [stdout, stderr] = without_hanging(|| outputs.map(|output| output.join().unwrap()));
        Output { status, stdout, stderr }.into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Deref for Process {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.0
    }
}

impl DerefMut for Process {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.0
    }
}

pub fn wait_until(mut is_true: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_true() {
        assert!(start.elapsed() < PATIENCE, "the wait did not end");
        thread::sleep(Duration::from_millis(1));
    }
}

/// For a step that may block, such as a read from a pipe.
pub fn without_hanging<T: Send + 'static>(step: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(step()));
    receiver.recv_timeout(PATIENCE).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_test_that_fails_ends_its_process() {
    let process = Process::start(Command::new("sleep").arg("600"));
    let directory = format!("/proc/{}", process.id());
    assert!(std::path::Path::new(&directory).exists());
    let failure = std::panic::catch_unwind(move || {
        let _process = process;
        std::panic::resume_unwind(Box::new(()))
    });
    assert!(failure.is_err() && !std::path::Path::new(&directory).exists());
}
