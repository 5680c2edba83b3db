//! Each group's score, and what follows from all of them.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Write};

use super::cases::{self, Group};
use super::counterexample::{Cause, Counterexample};
use super::runner::Runner;
use super::{judge_runs, report};
use crate::escape;
use crate::kinds::is_conflicting;
use crate::user_solver::excuse::{Excused, Shortage};
use crate::user_solver::verdict::Verdict;

const HDU_MILLIS: u64 = 1000;
const HDU_JAVA_MILLIS: u64 = 2000;
const HDU_KIB: u64 = 32_768;

/// How a solver did on a group.
pub struct Score<'a> {
    pub group: &'a Group,
    /// How many of the first cases were in accepted runs.
    pub passed: usize,
    pub outcome: Outcome,
}

pub enum Outcome {
    Accepted,
    Failed(Box<Counterexample>),
    NotFinished,
    NotRun,
}

impl Score<'_> {
    pub const HEADER: &'static str = "group            cases passed  verdict";

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.outcome {
            Outcome::Failed(example) => Some(example),
            _ => None,
        }
    }
}

impl fmt::Display for Score<'_> {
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

pub fn print(
    scores: &[Score<'_>],
    runner: &Runner<'_>,
    excused: Option<Excused>,
    is_quick: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let examples: Vec<_> = scores.iter().filter_map(Score::counterexample).collect();
    let fails_by_chance = examples.iter().any(|example| example.cause == Cause::Chance);

    writeln!(out)?;
    // Chance may also be what made the large run fail.
    if let Some(excused) = excused.filter(|_| !fails_by_chance) {
        note_large_run(excused, out)?;
    }

    if let Some(first) = examples.first() {
        report::print(first, out)?;
        if examples.iter().copied().all(fails_on_a_conflict) {
            note_conflicts(scores, is_quick, out)?;
        }
    } else {
        let total: usize = scores.iter().map(|score| score.passed).sum();
        let covered = if is_quick { judge_runs::COVERED } else { cases::COVERED };
        writeln!(out, "Accepted on all {total} cases.\n{covered}")?;
    }

    note_limits(runner, out)
}

/// So that nobody takes `check bin/*` for a check of them all.
pub fn name_solver(command: &[OsString], out: &mut impl Write) -> io::Result<()> {
    let (program, args) = command.split_at(1);
    let [program, args] =
        [program, args].map(|words| escape::controls(&escape::command_line(words)));
    let args =
        if args.is_empty() { "no arguments".into() } else { format!("the arguments {args}") };
    writeln!(out, "\nChecked the program {program}, with {args}")
}

/// The language is not known, so these notes give the figures and no verdict.
fn note_limits(runner: &Runner<'_>, out: &mut impl Write) -> io::Result<()> {
    let millis = runner.slowest.unwrap_or_default().as_millis() as u64;
    if millis > HDU_MILLIS {
        writeln!(out, "\nA run of ten cases or fewer took {millis} ms here.")?;
        writeln!(out, "HDU allows {HDU_MILLIS} ms, or {HDU_JAVA_MILLIS} ms for Java.")?;
    }
    if let Some(kib) = runner.peak_kib.filter(|&kib| kib > HDU_KIB) {
        writeln!(out, "\nA run of ten cases or fewer held {kib} KB of memory here.")?;
        writeln!(out, "HDU allows {HDU_KIB} KB. The figure here includes the language's runtime,")?;
        writeln!(out, "and some, such as a JVM, can hold more than that before they do anything.")?;
    }
    Ok(())
}

fn note_large_run(excused: Excused, out: &mut impl Write) -> io::Result<()> {
    let Excused { cases, verdict, shortage, passing_size } = excused;
    writeln!(out, "{verdict} in a run of {cases} cases, which is excused:")?;
    match shortage {
        Shortage::Time => {
            writeln!(out, "{passing_size} of them passed, and took most of the time.")?
        }
        Shortage::Room => {
            writeln!(out, "cut down, it still needed more than ten of them to fail.")?
        }
    }
    let size = excused.safe_size();
    writeln!(
        out,
        "A judge sends at most ten cases, so the check went on in runs of up to {size}.\n"
    )
}

/// A case that fails only after another does not, even if that other is a conflict.
fn fails_on_a_conflict(Counterexample { failed, cause, .. }: &Counterexample) -> bool {
    *cause == Cause::Input && is_conflicting(&failed.suspect_puzzle())
}

/// For a solver that failed only on conflicting givens. It is told that nothing else
/// fails only if every other case has passed.
fn note_conflicts(scores: &[Score<'_>], is_quick: bool, out: &mut impl Write) -> io::Result<()> {
    let passed_the_others = |score: &Score<'_>| score.passed >= score.group.len_without_conflicts();
    if !is_quick && scores.iter().all(passed_the_others) {
        writeln!(out, "\nOnly conflicting givens fail. HDU's own data might have none.")
    } else {
        writeln!(out, "\nNo run without conflicting givens has failed, but not all were tried.")?;
        writeln!(out, "HDU's own data might have no such givens.")
    }
}
