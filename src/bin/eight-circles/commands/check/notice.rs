//! The one message that a long check gives. It has no forecast, since cases differ too much for the
//! ones that are done to predict the rest.

use std::time::Duration;

const LONG_WAIT: Duration = Duration::from_secs(30);

pub struct Notice {
    pub is_wanted: bool,
    pub cases_done: usize,
    pub cases: usize,
}

impl Notice {
    /// The message, the first time that the check is seen to have taken long.
    pub fn take_if_due(&mut self, elapsed: Duration) -> Option<String> {
        if !self.is_wanted || elapsed < LONG_WAIT {
            return None;
        }
        self.is_wanted = false;
        let Self { cases_done, cases, .. } = self;
        Some(format!("{cases_done} of {cases} cases are done; `check --quick` makes only 20 runs"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_given_once_after_thirty_seconds() {
        let mut notice = Notice { is_wanted: true, cases_done: 12, cases: 345 };
        let messages = [29, 30, 31].map(|seconds| notice.take_if_due(Duration::from_secs(seconds)));
        let message = "12 of 345 cases are done; `check --quick` makes only 20 runs";
        assert_eq!(messages, [None, Some(message.into()), None]);
    }
}
