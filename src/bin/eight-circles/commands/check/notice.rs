//! The one message that a long check gives. It has no forecast, since cases differ too much for the
//! ones that are done to predict the rest.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::{failure, progress};

const LONG_WAIT: Duration = Duration::from_secs(30);

/// A thread gives it, so that no run can hold it up. Once this is dropped, it is not given.
pub struct Notice {
    latest: Sender<String>,
    cases: usize,
    pub cases_done: usize,
}

impl Notice {
    pub fn start(cases: usize) -> Self {
        let due = Instant::now() + LONG_WAIT;
        let (latest, messages) = mpsc::channel();
        // The check matters and the notice does not.
        let _ = thread::Builder::new().spawn(move || {
            let mut message = String::new();
            loop {
                match messages.recv_timeout(due.saturating_duration_since(Instant::now())) {
                    Ok(later) => message = later,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => break,
                }
            }
            progress::erase();
            failure::say(&message);
        });
        Self { latest, cases, cases_done: 0 }
    }

    /// Sets what it would say now, after the number of cases.
    pub fn update(&self, rest: &str) {
        let _ = self
            .latest
            .send(format!("{} of {} cases are done; {rest}", self.cases_done, self.cases));
    }
}
