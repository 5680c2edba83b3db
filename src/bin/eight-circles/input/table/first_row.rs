//! Where the rows start, and whether they are laid out as the header says.
//!
//! People also put a header above a count or above lines of values. Then it is only a title.

use super::columns::{Columns, Sign};
use super::row::Peeked;
use super::{Table, cells};
use crate::input::stop::{Remark, Stop};
use crate::input::streams::{FARTHEST, Streams};
use crate::input::title;
use crate::input::words::{self, LONG, Line, is_line_end};

/// How R, numpy and spreadsheets write a missing value.
const MISSING: [&str; 3] = ["NA", "NaN", "#N/A"];

impl Table {
    /// Whether the line ahead is the first row, though `text` is not plain values. If not, it is a
    /// comment or a further line of names, and perhaps the header of an `other` table.
    pub fn starts_at(
        &mut self,
        streams: &mut Streams<'_>,
        text: &str,
        other: Option<&Self>,
    ) -> Result<bool, Stop> {
        // A row may have eight names among its cells, or the numbers 1 to 8.
        let is_better = |Self { header, .. }: &Self| {
            header.sign > self.header.sign.max(Sign::Numbers) || header.outgrows(&self.header)
        };
        let is_indent = |c| words::is_separator(c) && c != '"' && c != self.row.separator.into();
        if title::is_comment(text.trim_start_matches(is_indent)) || other.is_some_and(is_better) {
            return Ok(false);
        }
        let Peeked::Row = self.row.peek(streams)? else {
            return Ok(title::damaged_cell(text, true).is_some());
        };
        let columns = &self.header.columns;
        // In a quoted or later cell, `#1` starts a comment only where it cannot be a label.
        let first = self.row.filled(0).next().unwrap_or_default();
        if columns.all().contains(&first) && title::is_comment(self.row.trimmed(first)) {
            return Ok(false);
        }
        let reaches = self.row.width > columns.rightmost();
        let mut cells = columns.all().iter().map(|&column| self.row.trimmed(column));
        let is_missing = |cell: &str| MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell));
        Ok(if let Columns::Puzzle(_) = columns {
            let is_damaged = |cell: &str| title::damaged_cell(cell, true).is_some();
            reaches && cells.any(|c| !title::starts_title(c) || is_missing(c) || is_damaged(c))
        } else {
            let has_value = cells.any(|cell| cells::circle(cell).is_ok() || is_missing(cell));
            has_value && (reaches || columns.leftmost() > 0)
        })
    }

    /// Settles the columns at the first row, which stays unread. Returns false if there is none, or
    /// if what follows is lines of values.
    pub fn fit_first_row(&mut self, streams: &mut Streams<'_>) -> Result<bool, Stop> {
        let words = streams.peek_words()?;
        match self.row.peek(streams)? {
            Peeked::Row => {}
            Peeked::Nothing => return Ok(false),
            Peeked::Fault(..) => return Ok(!words.is_plain()),
        }
        let text = &streams.text.unread()[..self.row.len];
        self.leave_out_blank_columns();
        self.allow_for_row_names(streams.text.line, text)?;

        if words.is_plain() && self.is_only_title(&words, text) {
            return Ok(false);
        }
        if self.is_count_and_only_case(&words, streams)? {
            return Ok(false);
        }
        match &self.header.columns {
            Columns::Unknown { cause, .. } => {
                Err(Remark::at(self.header.line, cause.clone()).into())
            }
            _ => Ok(true),
        }
    }

    /// A header with too many columns for the circles is clear enough if the others stay blank.
    fn leave_out_blank_columns(&mut self) {
        let Columns::Unknown { among, .. } = &self.header.columns else { return };
        let blank: Vec<usize> =
            among.iter().copied().filter(|&column| self.row.trimmed(column).is_empty()).collect();
        let mut names = self.header.names.clone();
        for &column in &blank {
            names[column].clear();
        }
        if let Some((_, columns @ Columns::Circles(_))) = Columns::find(&names) {
            self.header.columns = columns;
            self.doubtful = blank;
        }
    }

    /// R gives its column of row names no cell in the header, so each row has one cell more.
    fn allow_for_row_names(&mut self, line: u64, text: &str) -> Result<(), Remark> {
        let Some(shifted) = self.header.columns.shifted() else { return Ok(()) };
        if self.row.width != self.header.names.len() + 1 {
            return Ok(());
        }
        // The extra cell may also be a blank one at the end. Only R quotes the first cell alone.
        let is_quoted = text.starts_with('"');
        let is_from_r = is_quoted && text.matches('"').count() == 2;
        let fits = self.case().is_ok();
        let has_only_circles = self.end == 8;
        if has_only_circles && (is_from_r || !fits || self.header.is_reordered()) {
            self.header.names.insert(0, String::new());
            self.header.columns = shifted;
            self.end += 1;
            return Ok(());
        }
        let may_have_name = !has_only_circles && (is_quoted || self.row.cell(0) == b"1");
        if fits && may_have_name && cells::case(&shifted, &self.row, &mut self.line).is_ok() {
            let text = "found one cell more than the header has, and cannot tell whether the \
                        first is a row name; give each column a cell in the header";
            return Err(Remark::at(line, text.into()));
        }
        Ok(())
    }

    /// Whether a first row of plain values, which is `text` and starts with `words`, is no row.
    fn is_only_title(&mut self, words: &Line, text: &str) -> bool {
        if self.case().is_ok() {
            // These are lines of values as well, and the judge reads those far faster.
            let has_only_circles = self.header.names.len() == 8;
            return has_only_circles && self.header.columns.start() == Some(0) && words.len() == 8;
        }
        let is_one_cell = self.row.width == 1;
        match words.words()[..] {
            _ if is_one_cell => true,
            [word] if self.is_count(word) => true,
            _ if !self.is_astray() => false,
            _ if words.len() == 9 => {
                let has_row_number = words::number(self.row.trimmed(0)).is_ok();
                has_row_number && self.header.columns.start().is_some_and(|a| a <= 1)
            }
            _ if words.len() == LONG => words::split(text).count() % 8 == 1,
            _ => words.len() == 8 || words.case().is_some(),
        }
    }

    /// Whether the input is just `1` and a case, under too many names to tell the circles by.
    fn is_count_and_only_case(
        &self,
        words: &Line,
        streams: &mut Streams<'_>,
    ) -> Result<bool, Stop> {
        let is_count_and_case = words.is_plain() && words.len() == 9 && self.row.trimmed(0) == "1";
        if !is_count_and_case || !self.header.has_too_many_names() {
            return Ok(false);
        }
        let next_word =
            streams.find(self.row.len, |c| !words::is_separator(c) && !is_line_end(c))?;
        Ok(next_word == streams.text.unread().len() && next_word <= FARTHEST)
    }

    /// Whether a number among blank cells is a count, as a spreadsheet saves one. It may also be the
    /// number of a row with blank circles, or a compact puzzle that has lost its leading zeros.
    fn is_count(&self, word: &str) -> bool {
        let Ok(digits) = words::number(word) else { return false };
        let is_zero = digits.bytes().all(|digit| digit == b'0');
        let filled: Vec<usize> = self.row.filled(0).collect();
        let [column] = filled[..] else { return false };
        match self.header.columns {
            Columns::Puzzle(puzzle) => column == puzzle && !is_zero && !words::looks_compact(word),
            ref columns if column < columns.leftmost() => !is_zero,
            ref columns => column == columns.leftmost(),
        }
    }

    /// Whether the row's values take no notice of the columns: they fall short of them, run on past
    /// all of them, or stand in one circle's cell.
    pub(super) fn is_astray(&self) -> bool {
        let columns = &self.header.columns;
        let filled: Vec<usize> = self.row.filled(0).collect();
        let (Some(&first), Some(&last)) = (filled.first(), filled.last()) else { return false };
        // Tabs may be doubled to line values up. Any other gap is a blank cell.
        let has_no_gap = filled.len() == last + 1 - first || self.row.separator == b'\t';
        let runs_past = last >= self.header.names.len() && has_no_gap;
        let is_in_one_cell = filled == [columns.leftmost()];
        self.row.width <= columns.rightmost() || runs_past || is_in_one_cell
    }
}
