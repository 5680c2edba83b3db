//! The table's rows, and what follows from all of them.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use super::cases::{self, Group};
use super::counterexample::{Counterexample, Trigger};
use super::pace::LARGEST_RUN;
use super::runner::Runner;
use super::{judge_runs, report};
use crate::kinds::is_conflicting;
use crate::user_solver::TEN;
use crate::user_solver::verdict::Verdict;

const HDU_LIMIT: Duration = Duration::from_millis(1000);

pub struct Row<'a> {
    pub group: &'a Group,
    pub passed: usize,
    pub outcome: Outcome,
}

pub enum Outcome {
    Accepted,
    Failed(Box<Counterexample>),
    NotFinished,
    NotRun,
}

impl Row<'_> {
    pub const HEADER: &'static str = "group            cases passed  verdict";

    pub fn counterexample(&self) -> Option<&Counterexample> {
        if let Outcome::Failed(example) = &self.outcome { Some(example) } else { None }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:13}{:6} of {:6}  ", self.group.name, self.passed, self.group.len())?;
        match &self.outcome {
            Outcome::Accepted => Verdict::Accepted.fmt(f),
            Outcome::Failed(example) => example.failed.trial.verdict.fmt(f),
            Outcome::NotFinished => f.write_str("not finished"),
            Outcome::NotRun => f.write_str("not run"),
        }
    }
}

/// `largest` is the most cases that a run could have in the end.
pub fn print(
    rows: &[Row<'_>],
    runner: &Runner<'_>,
    largest: usize,
    is_quick: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out)?;
    if largest < LARGEST_RUN {
        let runs = if largest == TEN { "tens".into() } else { format!("runs of up to {largest}") };
        writeln!(
            out,
            "A large run failed although its parts pass, so the check went on in {runs}."
        )?;
        writeln!(out, "That is no fault: a judge sends at most ten cases.\n")?;
    }

    if let Some(first) = rows.iter().find_map(Row::counterexample) {
        report::print(first, runner, out)?;
        blame_conflicts(rows, is_quick, out)?;
    } else {
        let total: usize = rows.iter().map(|row| row.passed).sum();
        let covered = if is_quick { judge_runs::COVERED } else { cases::COVERED };
        writeln!(out, "Accepted on all {total} cases.\n{covered}")?;
    }

    if let Some(slowest) = runner.slowest.filter(|&slowest| slowest > HDU_LIMIT) {
        let [took, limit] = [slowest, HDU_LIMIT].map(|time| time.as_millis());
        writeln!(out, "\nA run of ten cases or fewer took {took} ms here. HDU allows {limit} ms.")?;
    }
    Ok(())
}

/// Says so if every failure takes a conflict, and no more of the other cases than has been seen.
fn blame_conflicts(rows: &[Row<'_>], is_quick: bool, out: &mut impl Write) -> io::Result<()> {
    let takes_a_conflict = |example: &Counterexample| {
        example.trigger != Trigger::Chance
            && example.failed.batch.puzzles.iter().any(is_conflicting)
    };
    if !rows.iter().filter_map(Row::counterexample).all(takes_a_conflict) {
        Ok(())
    } else if is_quick || rows.iter().any(|row| row.passed < row.group.len_without_conflicts()) {
        writeln!(out, "\nNo run without conflicting givens has failed, but not all were tried.")?;
        writeln!(out, "A judge's data might not contain such givens.")
    } else {
        writeln!(out, "\nOnly conflicting givens fail, which a judge's data might not contain.")
    }
}
