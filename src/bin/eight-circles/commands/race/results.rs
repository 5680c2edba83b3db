//! The times of one kind, round by round. The user's solvers come first, and then ours.

use std::fmt;

use crate::user_solver::excuse::Excused;
use crate::user_solver::verdict::Verdict;

pub type Timing = Result<Times, Untimed>;

/// One program's seconds in each round. On one kind, all programs have the same rounds.
pub struct Times {
    /// The size of a whole run.
    pub cases: usize,
    pub whole_run: Vec<f64>,
    /// From each size of run that can be told from the start-up. The largest comes last, and is reported.
    pub one_case: Vec<OneCase>,
}

/// The seconds of one case in each round, without start-up.
pub struct OneCase {
    /// The size of the run that shows them.
    pub cases: usize,
    pub seconds: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Untimed {
    Failed(Verdict),
    /// A run that is larger than a judge's has failed, and is excused.
    TooLarge(Excused),
    /// This program had no solver left to race.
    Alone,
}

impl fmt::Display for Untimed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(verdict) => verdict.fmt(f),
            Self::TooLarge(_) | Self::Alone => f.pad("not timed"),
        }
    }
}
