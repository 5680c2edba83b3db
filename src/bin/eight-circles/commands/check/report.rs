//! Shows one failed run, with only such advice as its evidence supports.

use std::io::{self, Write};

use eight_circles::Answer;

use super::counterexample::{Cause, Counterexample};
use super::other_answer::OtherAnswer;
use super::{difference, excerpt, obeys};
use crate::commands::solve::reason;
use crate::user_solver::FailedRun;
use crate::user_solver::process::{End, Run};
use crate::user_solver::verdict::{self, Verdict};

const ONLY_ENDS_DIFFER: &str =
    "Only white space at the ends of lines differs: many judges accept that.";

pub fn print(example: &Counterexample, out: &mut impl Write) -> io::Result<()> {
    let failed @ FailedRun { batch, trial } = &example.failed;
    let got = verdict::text(&trial.run.output);
    if batch.is_large() {
        compare_one_case(failed, &got, out)?;
    } else {
        compare_whole_run(failed, &got, out)?;
    }
    let ends_note = example.only_ends_differ.then(|| ONLY_ENDS_DIFFER.into());
    let notes = [describe_end(&trial.run), describe_output(failed), ends_note];
    let notes = Vec::from_iter(notes.into_iter().flatten());
    if !notes.is_empty() {
        writeln!(out, "\n{}", notes.join("\n"))?;
    }
    if let Some(other) = example.other_answer() {
        explain_answer(failed, other, out)?;
    }
    if let Some(bad_board) = &example.bad_board {
        bad_board.explain(out)?;
    }
    excerpt::errors(&verdict::text(&trial.run.errors), out)?;
    describe_cause(example, out)
}

fn compare_whole_run(failed: &FailedRun, got: &str, out: &mut impl Write) -> io::Result<()> {
    let FailedRun { batch, trial } = failed;
    writeln!(out, "{} on this input:\n\n{}", trial.verdict, batch.input)?;
    writeln!(out, "Expected:\n{}", batch.expected)?;
    excerpt::output(got, out)
}

fn compare_one_case(failed: &FailedRun, got: &str, out: &mut impl Write) -> io::Result<()> {
    let FailedRun { batch, trial } = failed;
    let index = failed.suspect();
    let number = index + 1;
    let puzzle = batch.puzzles[index];
    write!(out, "{} in a run of {} cases. ", trial.verdict, batch.len())?;
    writeln!(out, "The output is right before case {number}:\n\n{puzzle}\n")?;
    writeln!(out, "Expected:\nCase {number}: {}\n", puzzle.solve())?;

    let mut lines = got.split_inclusive('\n').skip(index);
    if number == batch.len() {
        // After the last case, the fault may be in what follows its line.
        excerpt::output(&String::from_iter(lines), out)
    } else {
        excerpt::output(lines.next().unwrap_or_default(), out)
    }
}

fn explain_answer(failed: &FailedRun, other: OtherAnswer, out: &mut impl Write) -> io::Result<()> {
    let puzzle = failed.suspect_puzzle();
    writeln!(out, "\nWhy case {} is {}:", failed.suspect() + 1, puzzle.solve())?;
    match (other, puzzle.solutions().next()) {
        (OtherAnswer::Words(Answer::NoAnswer), Some(solution)) => {
            obeys::show(puzzle, solution, out)
        }
        _ => reason::give(puzzle, out),
    }
}

fn describe_end(run: &Run) -> Option<String> {
    Some(match run.end {
        End::Exited(status) if status.success() => return None,
        End::Exited(status) => match status.code().and_then(windows_crash) {
            Some(crash) => format!("It ended with {status} ({crash})."),
            None => format!("It ended with {status}."),
        },
        End::OutOfTime => format!("It was stopped after {:?}.", run.elapsed),
        End::TooMuchMemory(kib) => format!("It held more than {} MiB of memory.", kib >> 10),
        End::TooMuchOutput(limit) => format!("It printed more than {limit} bytes."),
    })
}

/// The place of a difference helps only with an output that may look like the right one.
fn describe_output(failed @ FailedRun { batch, trial }: &FailedRun) -> Option<String> {
    if trial.run.output.is_empty() || OtherAnswer::of(failed).is_some() {
        return None;
    }
    Some(match difference::first(batch.expected.as_bytes(), &trial.run.output) {
        Some(difference) => format!("First difference: {difference}."),
        None => "The output is right, but a judge also needs status 0.".into(),
    })
}

/// Windows gives a crash as an exit code, where Unix has a signal with a name.
fn windows_crash(code: i32) -> Option<&'static str> {
    match code as u32 {
        0xC000_0005 => Some("access violation"),
        0xC000_0094 => Some("integer division by zero"),
        0xC000_00FD => Some("stack overflow"),
        0xC000_0409 => Some("abort, or a stack buffer overrun"),
        _ => None,
    }
}

fn describe_cause(example: &Counterexample, out: &mut impl Write) -> io::Result<()> {
    let failed @ FailedRun { trial, .. } = &example.failed;
    // A line that is missing or has the wrong number shows no state.
    let second_case_fails = match trial.verdict {
        Verdict::WrongAnswer => failed.suspect() == 1 && OtherAnswer::of(failed).is_some(),
        verdict => verdict != Verdict::PresentationError,
    };
    match example.cause {
        Cause::Chance => {
            writeln!(out, "\nWhen the same run was repeated, it did not always fail in this way.")?;
            writeln!(out, "So the fault shows only now and then.")
        }
        Cause::EarlierCase if second_case_fails => {
            writeln!(out, "\nEach case passes alone, and one fails only after another.")?;
            writeln!(
                out,
                "Look for state that is kept between cases, or a case that is not read to its end."
            )
        }
        Cause::Together(slowest) if trial.verdict == Verdict::TimeLimitExceeded => {
            writeln!(out, "\nEach case passes alone, the slowest in {slowest:.2?}.")
        }
        Cause::Together(_) | Cause::EarlierCase => writeln!(out, "\nEach case passes alone."),
        Cause::SameOutput => {
            writeln!(out, "\nDifferent inputs all got the same output.")?;
            writeln!(out, "The usual cause is freopen, or another use of a fixed file name.")?;
            if trial.run.output.is_empty() {
                writeln!(out, "Or the output is never flushed, as with Java's PrintWriter.")?;
            }
            Ok(())
        }
        Cause::Input => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The codes are signed here, as `ExitStatus::code` gives them.
    #[test]
    fn the_commonest_crashes_on_windows_have_names() {
        assert_eq!(windows_crash(-1_073_741_819), Some("access violation"));
        assert_eq!(windows_crash(-1_073_741_676), Some("integer division by zero"));
        assert_eq!(windows_crash(-1_073_741_571), Some("stack overflow"));
        assert_eq!(windows_crash(-1_073_740_791), Some("abort, or a stack buffer overrun"));
        assert_eq!(windows_crash(5), None);
    }
}
