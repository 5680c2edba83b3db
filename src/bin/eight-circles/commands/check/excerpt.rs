//! Shows what a solver printed: escaped, and cut to a size that can be read.

use std::io::{self, Write};

use crate::escape;

const OUTPUT_LINES: usize = 12;
const OUTPUT_WIDTH: usize = 100;

/// Standard error shows so many lines from each end. Java and the sanitizers give the cause first,
/// and Python gives it last.
const ERROR_LINES: usize = 7;
const ERROR_WIDTH: usize = 200;

const VISIBLE_SPACE: char = '·';

pub fn output(text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Got:")?;
    let lines: Vec<_> = text.split_terminator('\n').collect();
    let mut has_mark = false;
    for line in lines.iter().take(OUTPUT_LINES) {
        if line.is_empty() {
            writeln!(out, "(blank line)")?;
        } else {
            let marked = mark_stray_spaces(&shown(line, OUTPUT_WIDTH));
            has_mark |= marked.contains(VISIBLE_SPACE) && !line.contains(VISIBLE_SPACE);
            writeln!(out, "{marked}")?;
        }
    }
    if lines.is_empty() {
        writeln!(out, "(nothing)")?;
    } else if lines.len() > OUTPUT_LINES {
        writeln!(out, "({} more)", lines.len() - OUTPUT_LINES)?;
    } else if !text.ends_with('\n') {
        writeln!(out, "(no line end)")?;
    }
    if has_mark {
        writeln!(out, "(a stray space is shown as {VISIBLE_SPACE})")?;
    }
    Ok(())
}

pub fn errors(text: &str, out: &mut impl Write) -> io::Result<()> {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > 2 * ERROR_LINES + 1 {
        lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["…"]);
    }
    if !lines.is_empty() {
        writeln!(out, "\nIts standard error:")?;
    }
    for line in lines {
        writeln!(out, "  {}", shown(&line.replace('\t', "    "), ERROR_WIDTH))?;
    }
    Ok(())
}

fn shown(line: &str, width: usize) -> String {
    escape::cut(&escape::controls(line), width)
}

/// A space is stray unless it stands alone between two words.
fn mark_stray_spaces(line: &str) -> String {
    let is_word = |c: Option<char>| c.is_some_and(|c| c != ' ');
    let mut marked = String::new();
    for (at, c) in line.char_indices() {
        let before = line[..at].chars().next_back();
        let after = line[at..].chars().nth(1);
        let is_stray = c == ' ' && !(is_word(before) && is_word(after));
        marked.push(if is_stray { VISIBLE_SPACE } else { c });
    }
    marked
}
