//! The one message that a long check gives. It has no forecast, since cases differ too much for the
//! ones that are done to predict the rest.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::{failure, progress};

const LONG_WAIT: Duration = Duration::from_secs(30);

/// A thread gives it, so that no run can hold it up. Once this is dropped, it is not given.
pub struct Notice {
    message: Arc<Mutex<String>>,
    cases: usize,
    pub cases_done: usize,
}

impl Notice {
    pub fn start(cases: usize) -> Self {
        let notice = Self { message: Arc::default(), cases, cases_done: 0 };
        let message = Arc::downgrade(&notice.message);
        // The check matters and the notice does not.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(LONG_WAIT);
            let message = message.upgrade()?.lock().ok()?.clone();
            progress::erase();
            failure::say(&message);
            Some(())
        });
        notice
    }

    /// Sets what it would say now, after the number of cases.
    pub fn update(&self, rest: &str) {
        if let Ok(mut message) = self.message.lock() {
            *message = format!("{} of {} cases are done; {rest}", self.cases_done, self.cases);
        }
    }
}
