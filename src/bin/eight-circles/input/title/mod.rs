//! The title: lines before the first value that start with a letter or `#`, and a table's header.
//! It is skipped, unless that could lose a case or hide the order of the columns.

mod checks;

pub use checks::{damaged_cell, reordered};

use super::stop::{Remark, Stop};
use super::streams::Streams;
use super::table::{Header, Table};
use super::words::{self, QUOTED, is_line_end};
use crate::escape;

/// A longer title is probably the wrong file. Line ends and indentation do not count.
const LONGEST: usize = 4096;

/// No line of a title has more bytes than this.
const LONGEST_IN_BYTES: usize = 4 * LONGEST;

#[derive(Default)]
pub struct Title {
    /// Each line's number and text.
    lines: Vec<(u64, String)>,
    /// In characters.
    len: usize,
}

impl Title {
    /// Also returns the table under the line that is likeliest to be a header.
    pub fn read(streams: &mut Streams<'_>) -> Result<(Self, Option<Table>), Stop> {
        let mut title = Self::default();
        let mut table: Option<Table> = None;
        while streams.skip_blank_lines()? && !streams.peek_words()?.is_plain() {
            let (whole, other) = peek_header(streams)?;
            if let Some(table) = &mut table {
                if table.starts_at(streams, &whole, other.as_ref())? {
                    break;
                }
            }
            let text = whole.trim_start_matches(words::is_separator);
            if starts_title(text) || other.is_some() {
                title.push(streams.text.line, text)?;
            } else if !text.is_empty() {
                break;
            }
            if let Some(other) = other {
                if table.as_ref().is_none_or(|table| other.header.replaces(&table.header)) {
                    table = Some(other);
                }
            }
            streams.text.skip_lines(whole.len());
        }
        Ok((title, table))
    }

    fn push(&mut self, line: u64, text: &str) -> Result<(), Remark> {
        if text.contains('\0') {
            return Err(Remark::at(line, words::NUL_FOUND.into()));
        }
        self.len += text.chars().count();
        if self.len > LONGEST {
            let text = format!("found a title of more than {LONGEST} characters, expected values");
            return Err(Remark::at(line, text));
        }
        self.lines.push((line, text.into()));
        Ok(())
    }

    pub fn last(&self) -> Option<(u64, &str)> {
        self.lines.last().map(|(line, text)| (*line, text.as_str()))
    }

    /// For input with no count, where nothing else would show that a case was lost.
    pub fn check_for_cases(&self, cases_are_compact: bool) -> Result<(), Remark> {
        self.lines.iter().try_for_each(|(line, text)| checks::case(*line, text, cases_are_compact))
    }

    /// For lines of values, which are always read from A to H.
    pub fn check_order(&self) -> Result<(), Remark> {
        self.lines.iter().try_for_each(|(line, text)| checks::order(*line, text))
    }

    /// Both checks, for the lines from a table's header on whose meaning is not known.
    pub fn check_below(&self, header: &Header) -> Result<(), Remark> {
        for (line, text) in self.lines.iter().filter(|(line, _)| *line >= header.line) {
            if !header.names_puzzle() {
                checks::order(*line, text)?;
            }
            if !header.names_puzzle() || *line > header.line {
                checks::case(*line, text, false)?;
            }
        }
        Ok(())
    }

    /// If there was a title, says that it was skipped, and what else was `left_out`.
    pub fn skipped(&self, left_out: &str) -> Option<Remark> {
        let (line, text) = self.lines.first()?;
        let quoted = escape::cut(text.trim_end_matches(words::is_separator), QUOTED);
        let mut text = format!("skipped the title \"{quoted}\"");
        if self.lines.len() > 1 {
            text += &format!(" ({} lines in all)", self.lines.len());
        }
        if !left_out.is_empty() {
            text += &format!(", and {left_out}");
        }
        Some(Remark::at(*line, text))
    }
}

/// The line ahead, and the table that it would be the header of. A header goes on over the line
/// ends in its quoted names.
fn peek_header(streams: &mut Streams<'_>) -> Result<(String, Option<Table>), Stop> {
    let first_end = streams.find(0, is_line_end)?;
    let mut end = first_end;
    while end <= LONGEST_IN_BYTES {
        let text = streams.text.unread();
        if !words::leaves_quote_open(&text[..end]) || end == text.len() {
            match Table::under(streams.text.line, &text[..end]) {
                Some(table) => return Ok((text[..end].into(), Some(table))),
                None => break,
            }
        }
        let start = end + 1;
        end = streams.find(start, is_line_end)?;
        // A stray quote in a title must not take in the cases.
        let next = &streams.text.unread()[start..end];
        if !next.contains('"') && next.contains(|c: char| c.is_ascii_digit()) {
            break;
        }
    }
    let text = &streams.text.unread()[..first_end];
    // A quote in the middle of a name, as in `size 5"`, opens nothing.
    let may_be_header = first_end < end && first_end <= LONGEST_IN_BYTES;
    let table = if may_be_header { Table::under(streams.text.line, text) } else { None };
    Ok((text.into(), table))
}

pub fn starts_title(text: &str) -> bool {
    text.starts_with(|c: char| c == '#' || (c.is_alphabetic() && !c.is_numeric()))
}

/// `#` and then a space or a digit, unlike a spreadsheet's `#N/A`.
pub fn is_comment(text: &str) -> bool {
    let next = text.strip_prefix('#').and_then(|rest| rest.chars().next());
    matches!(next.map(words::to_ascii), Some(' ' | '\t' | '0'..='9'))
}
