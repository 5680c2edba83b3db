//! Shows one failed run in full.

use std::io::{self, Write};

use eight_circles::Puzzle;

use super::shrink::Fault;
use crate::commands::solve::reason;
use crate::escape;
use crate::runner::End;
use crate::solver::verdict::{self, Verdict, without_space};
use crate::solver::{Solver, batch};

/// How much of the solver's output is shown.
const LINES: usize = 12;
const WIDTH: usize = 100;

const VISIBLE_SPACE: char = '·';

pub fn fault(fault: &Fault, solver: &Solver, out: &mut impl Write) -> io::Result<()> {
    let (verdict, run) = (fault.trial.verdict, &fault.trial.run);
    let (expected, got) = (batch::expected(&fault.puzzles), verdict::text(&run.output));

    writeln!(out, "{verdict} on this input:\n\n{}", batch::input(&fault.puzzles))?;
    writeln!(out, "Expected:\n{expected}\nGot:")?;
    output(&got, out)?;
    writeln!(out)?;
    match run.end {
        End::OutOfTime => writeln!(out, "It was stopped after {:?}.", solver.timeout)?,
        End::TooMuchOutput => writeln!(out, "It was stopped after {} bytes.", run.output.len())?,
        End::Exited(status) if !status.success() => {
            writeln!(out, "It ended with {status}.")?;
            last_errors(&verdict::text(&run.errors), out)?;
        }
        End::Exited(_) if verdict == Verdict::PresentationError => {
            writeln!(out, "Only white space differs. A stray space is shown as {VISIBLE_SPACE}.")?;
        }
        End::Exited(_) => wrong_answer(&fault.puzzles, &expected, &got, out)?,
    }
    if fault.pass_alone {
        writeln!(out, "\nEach case passes alone, and one fails only after another.")?;
        writeln!(out, "Look for state that is kept between cases.")?;
    }
    if !solver.has_printed() {
        writeln!(out, "\nIt printed nothing at all. It may be reading a fixed file name, as with")?;
        writeln!(out, "freopen, instead of standard input.")?;
    }
    Ok(())
}

fn wrong_answer(
    puzzles: &[Puzzle],
    expected: &str,
    got: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let plain = |text: &str| without_space(text).to_lowercase();
    let mut lines = got.lines().map(plain).filter(|line| !line.is_empty());
    // Each answer is sought from the line of the one before, so other output does not hide it.
    let mut is_answered = |puzzle: &Puzzle| {
        let answer = plain(&puzzle.solve().to_string());
        lines.any(|line| line.contains(&answer))
    };
    match puzzles.iter().position(|puzzle| !is_answered(puzzle)) {
        _ if without_space(expected).starts_with(&without_space(got)) => {
            writeln!(out, "The output ends too early.")
        }
        Some(index) => {
            writeln!(out, "Why case {} is {}:", index + 1, puzzles[index].solve())?;
            reason::give(puzzles[index], out)
        }
        None if expected.lines().all(|line| got.contains(line)) => {
            writeln!(out, "The answers are right, but there is extra output.")
        }
        None => writeln!(out, "The answers are right, but a label or a letter differs."),
    }
}

fn output(text: &str, out: &mut impl Write) -> io::Result<()> {
    for line in text.split_terminator('\n').take(LINES) {
        match line {
            "" => writeln!(out, "(blank line)")?,
            _ => writeln!(out, "{}", mark_stray_spaces(&shown(line)))?,
        }
    }
    match text.split_terminator('\n').count() {
        0 => writeln!(out, "(nothing)"),
        lines if lines > LINES => writeln!(out, "({} more)", lines - LINES),
        _ if !text.ends_with('\n') => writeln!(out, "(no line end)"),
        _ => Ok(()),
    }
}

fn last_errors(text: &str, out: &mut impl Write) -> io::Result<()> {
    let lines: Vec<_> = text.lines().collect();
    if !lines.is_empty() {
        writeln!(out, "Its standard error ends with:")?;
    }
    let last = &lines[lines.len().saturating_sub(LINES)..];
    last.iter().try_for_each(|line| writeln!(out, "  {}", shown(line)))
}

fn shown(line: &str) -> String {
    escape::cut(&escape::controls(line), WIDTH)
}

/// A space is stray unless it stands alone between two words.
fn mark_stray_spaces(line: &str) -> String {
    let is_word = |c: Option<char>| c.is_some_and(|c| c != ' ');
    let is_stray = |at: usize| {
        !is_word(line[..at].chars().next_back()) || !is_word(line[at + 1..].chars().next())
    };
    line.char_indices()
        .map(|(at, c)| if c == ' ' && is_stray(at) { VISIBLE_SPACE } else { c })
        .collect()
}
