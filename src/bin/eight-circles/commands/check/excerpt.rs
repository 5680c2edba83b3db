//! Shows what a solver printed: escaped, and cut to a size that can be read.

use std::io::{self, Write};

use crate::escape;

const OUTPUT_LINES: usize = 12;
const OUTPUT_WIDTH: usize = 100;

/// Standard error shows so many lines from each end. Java and the sanitizers give the cause first,
/// and Python gives it last.
const ERROR_LINES: usize = 7;
const ERROR_WIDTH: usize = 200;

pub const VISIBLE_SPACE: char = '·';

pub fn output(text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Got:")?;
    for line in text.split_terminator('\n').take(OUTPUT_LINES) {
        match line {
            "" => writeln!(out, "(blank line)")?,
            _ => writeln!(out, "{}", mark_stray_spaces(&shown(line, OUTPUT_WIDTH)))?,
        }
    }
    match text.split_terminator('\n').count() {
        0 => writeln!(out, "(nothing)")?,
        lines if lines > OUTPUT_LINES => writeln!(out, "({} more)", lines - OUTPUT_LINES)?,
        _ if !text.ends_with('\n') => writeln!(out, "(no line end)")?,
        _ => {}
    }
    writeln!(out)
}

pub fn errors(text: &str, out: &mut impl Write) -> io::Result<()> {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > 2 * ERROR_LINES + 1 {
        lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["…"]);
    }
    if !lines.is_empty() {
        writeln!(out, "\nIts standard error:")?;
    }
    let indented = |line: &str| shown(&line.replace('\t', "    "), ERROR_WIDTH);
    lines.into_iter().try_for_each(|line| writeln!(out, "  {}", indented(line)))
}

fn shown(line: &str, width: usize) -> String {
    escape::cut(&escape::controls(line), width)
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
