//! Shows one failed run, with only such hints as its evidence supports.

use std::io::{self, Write};

use super::counterexample::{Counterexample, Trigger};
use super::excerpt::{self, VISIBLE_SPACE};
use super::runner::Runner;
use crate::commands::solve::reason;
use crate::user_solver::TEN;
use crate::user_solver::batch::Batch;
use crate::user_solver::narrow::Failed;
use crate::user_solver::process::End;
use crate::user_solver::verdict::{self, Verdict, without_space};

/// What is wrong with a run.
enum Flaw {
    /// It crashed or was stopped.
    End,
    WhiteSpace,
    EndsEarly,
    /// The answer to the case at this index.
    Answer(usize),
    ExtraOutput,
    Label,
}

pub fn print(
    example: &Counterexample,
    runner: &Runner<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Failed { batch, trial, .. } = &example.failed;
    let (run, got) = (&trial.run, verdict::text(&trial.run.output));
    compare(&example.failed, &got, out)?;

    let flaw = match trial.verdict {
        Verdict::WrongAnswer => wrong_output(batch, &got, trial.suspect(batch)),
        Verdict::PresentationError => Flaw::WhiteSpace,
        _ => Flaw::End,
    };
    match flaw {
        Flaw::End => match run.end {
            End::Exited(status) => writeln!(out, "It ended with {status}.")?,
            End::OutOfTime => writeln!(out, "It was stopped after {:?}.", run.elapsed)?,
            End::TooMuchOutput => {
                writeln!(out, "It was stopped after {} bytes.", run.output.len())?
            }
        },
        Flaw::WhiteSpace => {
            writeln!(out, "Only white space differs. A stray space is shown as {VISIBLE_SPACE}.")?;
            if example.only_ends_differ {
                writeln!(
                    out,
                    "It is at the ends of lines or of the output: many judges accept that."
                )?;
            }
        }
        Flaw::EndsEarly => writeln!(out, "The output ends too early.")?,
        Flaw::Answer(index) => {
            writeln!(out, "Why case {} is {}:", index + 1, batch.puzzles[index].solve())?;
            reason::give(batch.puzzles[index], out)?;
        }
        Flaw::ExtraOutput => writeln!(out, "The answers are right, but there is extra output.")?,
        Flaw::Label => writeln!(out, "The answers are right, but a label or a letter differs.")?,
    }
    excerpt::errors(&verdict::text(&run.errors), out)?;

    match (example.trigger, &flaw) {
        (Trigger::Chance, _) => {
            writeln!(out, "\nThe same run passed when repeated: it fails only now and then.")?;
        }
        (Trigger::EarlierCase, Flaw::Answer(1) | Flaw::End) => {
            writeln!(out, "\nEach case passes alone, and one fails only after another.")?;
            writeln!(out, "Look for state that is kept between cases.")?;
        }
        (Trigger::Together(slowest), _) if trial.verdict == Verdict::TimeLimitExceeded => {
            writeln!(out, "\nEach case passes alone, the slowest in {slowest:.2?}.")?;
        }
        (Trigger::Together(_) | Trigger::EarlierCase, _) => {
            writeln!(out, "\nEach case passes alone.")?;
        }
        (Trigger::Input, Flaw::EndsEarly) if !runner.has_printed && run.errors.is_empty() => {
            writeln!(out, "\nIt ended normally, yet printed nothing at all.")?;
            writeln!(
                out,
                "It may be reading a fixed file name, or writing to one, as with freopen."
            )?;
        }
        (Trigger::Input, _) => {}
    }
    Ok(())
}

/// The input, the right output and what came instead. Of a large run it shows one case.
fn compare(
    Failed { batch, trial, .. }: &Failed,
    got: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let (verdict, len) = (trial.verdict, batch.len());
    if len <= TEN {
        writeln!(out, "{verdict} on this input:\n\n{}", batch.input)?;
        writeln!(out, "Expected:\n{}", batch.expected)?;
        return excerpt::output(got, out);
    }
    let index = trial.suspect(batch);
    let line = |text| str::split_inclusive(text, '\n').nth(index).unwrap_or_default();
    writeln!(
        out,
        "{verdict} in a run of {len} cases. The output is right before case {}:",
        index + 1
    )?;
    writeln!(out, "\n{}\n\nExpected:\n{}", batch.puzzles[index], line(&batch.expected))?;
    // After the last case, the fault may be in what follows its line.
    let rest: String = got.split_inclusive('\n').skip(index).collect();
    excerpt::output(if index + 1 == len { &rest } else { line(got) }, out)
}

fn wrong_output(batch: &Batch, got: &str, suspect: usize) -> Flaw {
    let plain = |text: &str| without_space(text).to_lowercase();
    let answer = |index: usize| plain(&batch.puzzles[index].solve().to_string());
    let label = format!("case{}:", suspect + 1);
    let is_misanswered =
        |line: String| line.starts_with(&label) && !line.contains(&answer(suspect));
    let mut lines = got.lines().map(plain);
    let unanswered = if lines.clone().nth(suspect).is_some_and(is_misanswered) {
        Some(suspect)
    } else {
        // Each answer is sought from the line of the one before, so other output does not hide it.
        (0..batch.len()).find(|&index| !lines.any(|line| line.contains(&answer(index))))
    };
    match unanswered {
        _ if without_space(&batch.expected).starts_with(&without_space(got)) => Flaw::EndsEarly,
        Some(index) => Flaw::Answer(index),
        None if batch.expected.lines().all(|line| got.contains(line)) => Flaw::ExtraOutput,
        None => Flaw::Label,
    }
}
