//! Shows one failed run, with only such hints as its evidence supports.

use std::io::{self, Write};

use super::counterexample::{Counterexample, Trigger};
use super::excerpt::{self, VISIBLE_SPACE};
use super::flaw::{self, Flaw};
use super::obeys;
use super::runner::Runner;
use crate::commands::solve::reason;
use crate::user_solver::Failed;
use crate::user_solver::process::{End, Run};
use crate::user_solver::verdict::{self, Verdict};

pub fn print(
    example: &Counterexample,
    runner: &Runner<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    let failed = &example.failed;
    let got = verdict::text(&failed.trial.run.output);
    let flaw = Flaw::of(failed, &got);
    if failed.batch.is_large() {
        compare_one_case(failed, &got, out)?;
    } else {
        compare_whole_run(failed, &got, out)?;
    }
    describe_flaw(example, flaw, &got, out)?;
    if let Some(bad_board) = &example.bad_board {
        bad_board.explain(out)?;
    }
    excerpt::errors(&verdict::text(&failed.trial.run.errors), out)?;
    hint(example, flaw, runner, out)
}

fn compare_whole_run(failed: &Failed, got: &str, out: &mut impl Write) -> io::Result<()> {
    let Failed { batch, trial, .. } = failed;
    writeln!(out, "{} on this input:\n\n{}", trial.verdict, batch.input)?;
    writeln!(out, "Expected:\n{}", batch.expected)?;
    excerpt::output(got, out)
}

fn compare_one_case(failed: &Failed, got: &str, out: &mut impl Write) -> io::Result<()> {
    let Failed { batch, trial, .. } = failed;
    let index = trial.suspect(batch);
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

fn describe_flaw(
    example: &Counterexample,
    flaw: Flaw,
    got: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    match flaw {
        Flaw::End => describe_end(&example.failed.trial.run, out),
        Flaw::WhiteSpace => {
            writeln!(out, "Only white space differs. A stray space is shown as {VISIBLE_SPACE}.")?;
            if example.only_ends_differ {
                write!(out, "It is at the ends of lines or of the output: ")?;
                writeln!(out, "many judges accept that.")?;
            }
            Ok(())
        }
        Flaw::EndsEarly => writeln!(out, "The output ends too early."),
        Flaw::Answer(index) => {
            let puzzle = example.failed.batch.puzzles[index];
            writeln!(out, "Why case {} is {}:", index + 1, puzzle.solve())?;
            match puzzle.solutions().next() {
                Some(solution) if flaw::says_no_answer(&example.failed.batch, got, index) => {
                    obeys::show(puzzle, solution, out)
                }
                _ => reason::give(puzzle, out),
            }
        }
        Flaw::ExtraOutput => writeln!(out, "Each expected line is there, with extra output."),
        Flaw::Form => {
            writeln!(out, "The answers are right, but their form is wrong.")?;
            writeln!(out, "Compare the label, the letters and the punctuation.")
        }
        Flaw::Unknown => writeln!(out, "The output differs."),
    }
}

fn describe_end(run: &Run, out: &mut impl Write) -> io::Result<()> {
    match run.end {
        End::Exited(status) => match status.code().and_then(windows_crash) {
            Some(crash) => writeln!(out, "It ended with {status} ({crash})."),
            None => writeln!(out, "It ended with {status}."),
        },
        End::OutOfTime => writeln!(out, "It was stopped after {:?}.", run.elapsed),
        End::TooMuchMemory(kib) => writeln!(out, "It held more than {} MiB of memory.", kib >> 10),
        End::TooMuchOutput(limit) => writeln!(out, "It printed more than {limit} bytes."),
    }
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

fn hint(
    example: &Counterexample,
    flaw: Flaw,
    runner: &Runner<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    let trial = &example.failed.trial;
    let is_silent = !runner.has_printed && trial.run.errors.is_empty();
    let second_case_fails = matches!(flaw, Flaw::Answer(1) | Flaw::End);
    match example.trigger {
        Trigger::Chance => {
            writeln!(out, "\nWhen the same run was repeated, it did not always fail in this way.")?;
            writeln!(out, "So the fault shows only now and then.")
        }
        Trigger::EarlierCase if second_case_fails => {
            writeln!(out, "\nEach case passes alone, and one fails only after another.")?;
            writeln!(out, "Look for state that is kept between cases.")
        }
        Trigger::Together(slowest) if trial.verdict == Verdict::TimeLimitExceeded => {
            writeln!(out, "\nEach case passes alone, the slowest in {slowest:.2?}.")
        }
        Trigger::Together(_) | Trigger::EarlierCase => writeln!(out, "\nEach case passes alone."),
        Trigger::Input if flaw == Flaw::EndsEarly && is_silent => {
            writeln!(out, "\nIt ended normally, yet printed nothing at all. Two common causes:")?;
            writeln!(out, "  output that is never flushed, as with Java's PrintWriter")?;
            writeln!(out, "  reading a fixed file name, or writing to one, as with freopen")
        }
        Trigger::Input => Ok(()),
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
