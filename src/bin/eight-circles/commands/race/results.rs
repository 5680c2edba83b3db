//! What a race found, as plain data. Each list of programs has the user's solvers, and then ours.

use std::fmt;

use crate::user_solver::excuse::Excused;
use crate::user_solver::verdict::Verdict;

/// What reports call this program.
pub const OURS: &str = "eight-circles";

pub struct Results {
    /// The user's solvers, as a shell would take them.
    pub commands: Vec<String>,
    pub kinds: Vec<Row>,
    /// A judge's run, unless only one kind was asked for.
    pub ten_cases: Option<Row>,
}

pub struct Row {
    pub name: &'static str,
    /// One for each program.
    pub timings: Vec<Timing>,
}

pub type Timing = Result<Times, Untimed>;

/// One program's seconds in each round. The programs of a row have the same rounds.
pub struct Times {
    /// The size of a whole run.
    pub cases: usize,
    pub whole_run: Vec<f64>,
    /// Without start-up, if it can be told from that.
    pub one_case: Option<Vec<f64>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Untimed {
    Failed(Verdict),
    /// A run that is larger than a judge's has failed, and is excused.
    TooLarge(Excused),
    /// This program had no solver left to race.
    Alone,
}

impl Results {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.kinds.iter().chain(&self.ten_cases)
    }

    /// The index of this program in a row.
    pub fn ours(&self) -> usize {
        self.commands.len()
    }

    /// The short name of a program.
    pub fn name(&self, program: usize) -> String {
        if program == self.ours() {
            OURS.into()
        } else if self.commands.len() == 1 {
            "your solver".into()
        } else {
            format!("solver {}", program + 1)
        }
    }

    /// The solvers that failed in any row.
    pub fn failed(&self) -> impl Iterator<Item = usize> {
        (0..self.commands.len()).filter(|&solver| {
            self.rows().any(|row| matches!(row.timings[solver], Err(Untimed::Failed(_))))
        })
    }
}

impl fmt::Display for Untimed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(verdict) => verdict.fmt(f),
            Self::TooLarge(_) | Self::Alone => f.pad("not timed"),
        }
    }
}
